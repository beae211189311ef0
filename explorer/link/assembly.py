"""Builds the linked library from parsed files, contracts and card data."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress

from explorer.contracts.files import Contracts
from explorer.link.effects import TRACKED
from explorer.link.evaluator import Evaluator
from explorer.link.library import ANY_ARGUMENT, Callee, Default, Helper, Library, LibraryData
from explorer.link.loader import LibraryLoad
from explorer.link.values import UNKNOWN, Value
from explorer.lua import syntax as s
from explorer.lua.parser import UnreadableError, parse
from explorer.lua.reading import ReadScript
from explorer.model.contract import Family
from explorer.model.names import SHORT_NAMESPACES

TABLE_MUTATORS = frozenset({"table.insert", "table.remove", "table.sort", "table.move", "setmetatable", "rawset"})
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
_TRACKED_METHODS = frozenset(name.partition(".")[2] for name in TRACKED) - {"Clone"}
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
    _spread_traits(data, load.functions, chunks)
    _explain_constants(data, contracts)
    _fold_defaults(library)
    return data


def _note_lent_names(data: LibraryData, lenders: list[ReadScript]) -> None:
    """A card that loads another card's script gets that script's globals."""
    for script in lenders:
        if script.chunk:
            data.loaded_cards.add(script.file.name)
            targets = (target for function in script.chunk.functions for target in function.stores)
            paths = {path for target in targets if (path := _resolve(data, target)) and not _CARD_TABLE.match(path)}
            data.variables |= paths.difference(data.helpers, data.constants, data.namespaces)
    data.missing_files = [name for name in data.missing_files if name not in data.loaded_cards]


def _newer_names(data: LibraryData, contracts: Contracts) -> set[str]:
    """A library with nothing from after the pinned one is no newer than that, so what it lacks of it came later."""
    known = {*data.helpers, *data.constants, *data.variables}
    newer = set(contracts.added_since_pin)
    if newer.isdisjoint(known):
        newer.update(name for name in contracts.helpers.keys() - contracts.own if name.startswith("RD."))
    return set() if "RD" in data.absent_namespaces else newer - known


def _resolve(data: LibraryData, node: s.Node) -> str | None:
    path = s.global_path(node)
    if path is None:
        return None
    base, dot, name = path.rpartition(".")
    root, inner_dot, rest = base.partition(".")
    return f"{data.namespaces.get(root, root)}{inner_dot}{rest}{dot}{name}".removeprefix("_G.")


def _note_later_writes(data: LibraryData, script: str, chunk: s.Chunk) -> None:
    """What library functions assign during a duel is not constant."""
    is_stray = script in data.stray_files
    for function in chunk.functions[1:]:
        for target in function.stores:
            own = data.constants.get(_resolve(data, target) or "")
            if is_stray and not (own and own.script in data.stray_files):
                continue  # it may never run, so it changes nothing but what such files define
            if (
                type(target) is s.Index
                and not _is_script_table(target, function)
                and (base := _resolve(data, target.base)) in data.namespaces
            ):
                data.open_namespaces.add(base)
            if type(target) is s.Field and _resolve(data, target.base) not in data.namespaces:
                data.written_fields.add(target.name)
            path = _resolve(data, target)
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


def _spread_traits(data: LibraryData, functions: dict[str, s.Function], chunks: dict[str, s.Chunk]) -> None:
    """A helper touches effects, makes closures or changes a table that it is given, if one that it calls does."""
    callers: defaultdict[str, list[tuple[Helper, list[int | None] | None]]] = defaultdict(list)
    for name in TABLE_MUTATORS & data.helpers.keys():
        data.helpers[name].mutates = {0, 4} if name == "table.move" else {0}
    for name, function in functions.items():
        helper = data.helpers[name]
        inside = _with_closures(chunks[helper.script or ""], function)
        helper.makes_closures = len(inside) > 1
        stored = (_parameter_in(target, function) for inner in inside for target in inner.stores)
        helper.mutates = {place for place in stored if place is not None}
        for call in function.calls:
            path = None if call.method else _resolve(data, call.callee)
            helper.touches_effects |= path in TRACKED or call.method in _TRACKED_METHODS
            if path in data.helpers:
                callers[path].append((helper, [_parameter_in(argument, function) for argument in call.args]))
    for helper in data.helpers.values():
        if helper.alias_of:
            callers[helper.alias_of].append((helper, None))
    pending = list(data.helpers.values())
    for callee in pending:
        for caller, handed in callers.get(callee.name, ()):
            places = callee.mutates if handed is None else [p for n, p in enumerate(handed) if callee.may_change(n)]
            before = caller.mutates, caller.touches_effects, caller.makes_closures
            caller.mutates = caller.mutates.union(place for place in places if place is not None)
            caller.touches_effects |= callee.touches_effects
            caller.makes_closures |= callee.makes_closures
            if before != (caller.mutates, caller.touches_effects, caller.makes_closures):
                pending.append(caller)


def _with_closures(chunk: s.Chunk, function: s.Function) -> list[s.Function]:
    return chunk.functions[function.index : bisect_left(chunk.functions, function.end, key=lambda inner: inner.start)]


def _parameter_in(node: s.Node | None, function: s.Function) -> int | None:
    """The position of the parameter that a node is, or is a member of."""
    while True:
        match node:
            case s.Field(base=inner) | s.Index(base=inner):
                node = inner
            case s.Name(variable=s.Variable(position=None, source=source)):
                node = source
            case s.Name(variable=s.Variable(position=position, owner=function.index)):
                return position
            case s.Call(callee=s.Name(name="ipairs" | "pairs"), args=[s.Table(items=[(None, s.Vararg())])]):
                return ANY_ARGUMENT
            case s.Call(callee=s.Name(name="ipairs" | "pairs"), args=[inner]):
                node = inner
            case _:
                return None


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


def default_text(default: str | int | bool) -> str:
    return default if isinstance(default, str) else str(default).lower()


def _fold(library: Library, text: str) -> Value:
    if _PLAIN_DEFAULT.fullmatch(text):
        with suppress(UnreadableError, ValueError, IndexError):
            chunk = parse(f"return {text}")
            return _Folder(library, chunk).value(chunk.functions[0].returns[0].values[0])
    return UNKNOWN
