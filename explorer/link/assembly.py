"""Builds the linked library from parsed files, contracts and card data."""

import re
from collections.abc import Collection
from contextlib import suppress

from explorer.contracts.files import Contracts
from explorer.link.evaluator import Evaluator
from explorer.link.library import Callee, Default, Helper, Library, LibraryData
from explorer.link.loader import LibraryLoad
from explorer.link.side_effects import note_side_effects
from explorer.link.values import UNKNOWN, Value
from explorer.lua import syntax as s
from explorer.lua.parser import UnreadableError, parse
from explorer.lua.reading import ReadScript
from explorer.model.contract import Family, default_text
from explorer.model.names import SHORT_NAMESPACES

_ENGINE_NAMESPACES = ("Card", "Debug", "Duel", "Effect", "Group", "math", "string", "table", "utf8", "_G")
_ENGINE_VARIABLES = (
    "self_table",
    "self_code",
    "_VERSION",
    "math.pi",
    "math.huge",
    "math.maxinteger",
    "math.mininteger",
    "_ENV",
    # The fork that Rush runs on adds these.
    "coroutine",
    "_WIN32",
    *(f"CARDDATA_{name}" for name in ("CODE", "ALIAS", "SETCODE", "TYPE", "LEVEL", "ATTRIBUTE", "RACE", "ATTACK")),
    *(f"CARDDATA_{name}" for name in ("DEFENSE", "LSCALE", "RSCALE", "LINK_MARKER")),
    *(f"GETEFFECT_{name}" for name in ("ALL", "INITIAL", "COPY", "GAIN", "GRANT")),
    *(f"HINT_{name}" for name in ("MUSIC", "SOUND", "MUSIC_OGG")),
    "EFFECT_FLAG2_SPOSITCH",
    "EFFECT_FLAG2_AVAILABLE_BD",
    "EFFECT_FLAG2_ACTIVATE_MONSTER_SZONE",
    "EFFECT_CHANGE_LINK_MARKER_KOISHI",
    "EFFECT_ADD_LINK_MARKER_KOISHI",
    "EFFECT_REMOVE_LINK_MARKER_KOISHI",
    "EFFECT_CANNOT_LOSE_KOISHI",
    "EFFECT_EXTRA_TOMAIN_KOISHI",
    "EFFECT_OVERLAY_REMOVE_COST_CHANGE_KOISHI",
    "EFFECT_ALLOW_SYNCHRO_KOISHI",
    "EFFECT_MINIATURE_GARDEN_GIRL",
    "EFFECT_ADD_SUMMON_TYPE_KOISHI",
    "EFFECT_REMOVE_SUMMON_TYPE_KOISHI",
    "EFFECT_CHANGE_SUMMON_TYPE_KOISHI",
    "EFFECT_CHANGE_SUMMON_LOCATION_KOISHI",
    "EFFECT_LINK_SPELL_KOISHI",
    "EFFECT_SEA_PULSE",
    "EFFECT_MAP_OF_HEAVEN",
)
_CARD_TABLE = re.compile(r"c\d+\b")
_PLAIN_DEFAULT = re.compile(r"[\w.]+( ?[-+|*] ?[\w.]+)*|-\d+")


def link_library(
    engine: str, scripts: list[ReadScript], contracts: Contracts, loaded: Collection[str], lenders: list[ReadScript]
) -> LibraryData:
    """`loaded` names the files that scripts load, and `lenders` are the card scripts among them."""
    chunks = {script.file.name: script.chunk for script in scripts if script.chunk}
    data = LibraryData(engine, families=contracts.families, meanings=contracts.meanings)
    data.namespaces = {name: name for name in (*_ENGINE_NAMESPACES, *SHORT_NAMESPACES.values())} | SHORT_NAMESPACES
    data.absent_namespaces = set(SHORT_NAMESPACES.values())
    data.variables = set(_ENGINE_VARIABLES)
    for name, contract in contracts.helpers.items():
        if (origin := contracts.origins[name]) != "library":
            has_signature = bool(contract.params or contract.summary) or contract.min_args is not None
            data.helpers[name] = Helper(
                name, origin, "written" if contract.summary else "derived", contract, has_signature
            )
    library = Library(data)
    load = LibraryLoad(library, contracts, {script.file.name: script.chunk for script in scripts})
    load.run(loaded)
    for script, chunk in chunks.items():
        if script not in data.stray_files and not _CARD_TABLE.match(script):  # which reads its own table's
            data.field_names |= chunk.field_names
        _note_later_writes(data, script, chunk)
    _note_lent_names(data, lenders)
    data.newer_names = _newer_names(data, contracts)
    library.forget()
    note_side_effects(data, load.functions, chunks)
    _explain_constants(data, contracts)
    _fold_defaults(library)
    return data


def _note_lent_names(data: LibraryData, lenders: list[ReadScript]) -> None:
    """A card that loads another card's script gets that script's globals."""
    for script in lenders:
        if script.chunk:
            data.loaded_cards.add(script.file.name)
            targets = (target for function in script.chunk.functions for target in function.stores)
            paths = {path for target in targets if (path := data.path_of(target)) and not _CARD_TABLE.match(path)}
            data.variables |= paths.difference(data.helpers, data.constants, data.namespaces)
    data.missing_files = [name for name in data.missing_files if name not in data.loaded_cards]


def _newer_names(data: LibraryData, contracts: Contracts) -> set[str]:
    """A library with nothing from after the pinned one is no newer than that, so what it lacks of it came later."""
    known = {*data.helpers, *data.constants, *data.variables}
    newer = set(contracts.added_since_pin)
    if newer.isdisjoint(known):
        newer.update(name for name in contracts.helpers.keys() - contracts.own if name.startswith("RD."))
    return set() if "RD" in data.absent_namespaces else newer - known


def _note_later_writes(data: LibraryData, script: str, chunk: s.Chunk) -> None:
    """What library functions assign during a duel is not constant."""
    is_stray = script in data.stray_files
    for function in chunk.functions[1:]:
        for target in function.stores:
            own = data.constants.get(data.path_of(target) or "")
            if is_stray and not (own and own.script in data.stray_files):
                continue  # it may never run, so it changes nothing but what such files define
            if (
                type(target) is s.Index
                and not _is_script_table(target, function)
                and (base := data.path_of(target.base)) in data.namespaces
            ):
                data.open_namespaces.add(base)
            if type(target) is s.Field and data.path_of(target.base) not in data.namespaces:
                data.written_fields.add(target.name)
            path = data.path_of(target)
            if path is None or path in data.namespaces:
                continue
            if path in data.helpers:
                data.helpers[path].replaced_at = script, chunk.line(target.start)
            else:
                data.constants.pop(path, None)
                data.variables.add(path)


def _is_script_table(target: s.Index, function: s.Function) -> bool:
    """Whether a computed global is a card's table, as `_G["c"..code]` is. Such a store defines no other name."""
    if s.global_path(target.base) != "_G":
        return False
    start = target.key.left if type(target.key) is s.Binary else None
    loads_a_card = any(s.global_path(store) == "self_table" for store in function.stores)
    return loads_a_card or (type(start) is s.Literal and start.value == "c")


def _explain_constants(data: LibraryData, contracts: Contracts) -> None:
    by_member = {member: name for name, family in data.families.items() for member in family.members}
    by_prefix = _prefixes(data.families)
    for name, entry in data.constants.items():
        prefixes = (name[:length] for length in range(len(name), 0, -1))
        entry.family = by_member.get(name) or next((by_prefix[p] for p in prefixes if p in by_prefix), None)
        if written := contracts.constants.get(name):
            entry.label, entry.doc = written.label, written.doc


def _prefixes(families: dict[str, Family]) -> dict[str, str]:
    return {prefix: name for name, family in families.items() for prefix in family.prefixes}


class _Folder(Evaluator):
    def call(self, node: s.Call) -> Value:
        return UNKNOWN

    def function(self, node: s.Function) -> Value:
        return UNKNOWN


def _fold_defaults(library: Library) -> None:
    folded: dict[str | int | bool, Default] = {}
    for helper in library.data.helpers.values():
        helper.defaults = {}
        for param in helper.contract.params:
            if param.default is not None:
                text = default_text(param.default)
                if text not in folded:
                    value = _fold(library, text)
                    name = value.ref.name if type(value.ref) is Callee else None
                    folded[text] = Default(value.type, value.const, value.names, name)
                helper.defaults[param.name] = folded[text]


def _fold(library: Library, text: str) -> Value:
    if _PLAIN_DEFAULT.fullmatch(text):
        with suppress(UnreadableError, ValueError, IndexError):
            chunk = parse(f"return {text}")
            return _Folder(library, chunk).value(chunk.functions[0].returns[0].values[0])
    return UNKNOWN
