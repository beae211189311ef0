"""What belongs in an argument: what real cards pass there, the constants of its family, and the script's own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lsprotocol.types import CompletionItemKind as Kind

from explorer.link.facts import Effect, Function
from explorer.link.values import without_nil
from explorer.lsp.behaviour import code_of, filter_at
from explorer.lsp.callbacks import parameters_for
from explorer.lsp.completion.cards import takes_passcodes
from explorer.lsp.completion.offers import Offer, by_use, constant_offer, in_own_names, members_of, value_offer
from explorer.lsp.cursor import Cursor
from explorer.lua import syntax as s
from explorer.lua.tokens import KEYWORDS
from explorer.model.contract import FILTER_ROLES
from explorer.model.loading import ENTRY_POINT
from explorer.model.plurals import counted

_USUAL_VALUES = 12
_NAME = re.compile(r"(?<![\w.:])[A-Za-z_]\w*")
_PORTABLE = re.compile(r"[\w.:+\-|]+(?:\(\))?")  # anything longer is about its own card
_WRAPPING = re.compile(r"([\w.]+)\((?:cm|s|c\d+)\.\w+\)")
_COMPARED = re.compile(r"\s*(?:==|~=|&)\s*(?:\w+\s*[+|]\s*)*$")
_ADDED_TO = re.compile(r"(?:\w+\s*[+|]\s*)+")


def offers(cursor: Cursor) -> Iterator[Offer]:
    if families := _families_compared_with(cursor):
        yield from _constants(cursor, families, Counter())
        return
    param, item = cursor.param, cursor.item
    if param is None or item is None or cursor.call is None:
        return
    if cursor.call[0].helper == "aux.Stringid" and cursor.document.card(cursor.linked.card_id):
        return  # the card's own prompts are the only ones that fit
    passed, lead = usually_passed(cursor), item.removesuffix(cursor.word)
    if lead:
        if _ADDED_TO.fullmatch(lead):
            present = set(_NAME.findall(lead))
            together = Counter({text: n for text, n in passed.items() if present <= set(_NAME.findall(text))})
            yield from (o for o in _constants(cursor, param.family, together, passed) if o.label not in present)
        return
    yield from (own := list(own_functions(cursor)))
    yield from _wrapped(cursor, own, passed)
    data = cursor.linked.library.data
    usable = ((text, count) for text, count in passed.most_common() if _can_be_written(cursor, text))
    for _, (text, count) in zip(range(_USUAL_VALUES), usable, strict=False):
        note = counted(count, "use")
        about = ("helper", text) if text in data.helpers else None
        other = Offer(text, Kind.Value, note, found_by=text.partition("+")[0], about=about)
        yield constant_offer(cursor, text, note) if text in data.constants else other
    yield from _constants(cursor, param.family, passed)
    if param.callback:
        heading = f"function({','.join(parameters_for(cursor.linked, cursor.call[0], param))})"
        yield Offer(f"{heading} … end", Kind.Snippet, text=f"{heading}\n\t$0\nend", is_snippet=True)
    kinds = set(param.type.split("|")) - {"integer", "number", "nil"}  # too many variables are numbers
    for name, value in cursor.variables.items():
        if without_nil(value.type) in kinds and value.ref is not cursor.linked.table:
            yield value_offer(cursor, name, value)


def families_wanted(cursor: Cursor) -> Sequence[str]:
    """Those whose constants belong at the cursor, where a passcode does not."""
    param = cursor.param
    families = _families_compared_with(cursor) or (param.family if param and not takes_passcodes(cursor) else ())
    return () if "CARD" in families else families


def constants_described_as_typed(cursor: Cursor, families: Sequence[str]) -> Iterator[Offer]:
    """For a word such as `龙`, which the description of `RACE_DRAGON` has. The constant that it names comes first."""
    constants, found = cursor.linked.library.data.constants, []
    for offer in _constants(cursor, families):
        if terms := [term for term in re.findall(r"\w+", constants[offer.label].doc) if cursor.word in term]:
            found.append((min(map(len, terms)), offer._replace(replaces=cursor.word)))
    return (offer for _, offer in sorted(found, key=lambda pair: pair[0]))


def usually_passed(cursor: Cursor) -> Counter[str]:
    if cursor.call is None or cursor.param is None:
        return Counter()
    site, habits = cursor.call[0], cursor.document.knowledge.habits
    effect = site.args[0].ref if site.helper == "Effect.SetCode" else None
    if type(effect) is Effect and (kind := effect.settings.get("type")):
        return habits.codes.get("+".join(kind.value.names)) or Counter()
    return habits.passed.get((site.helper or "", cursor.param.name), Counter())


def own_functions(cursor: Cursor) -> Iterator[Offer]:
    """Those that suit a parameter which takes a function: the ones that nothing uses yet come first."""
    param, linked = cursor.param, cursor.linked
    if param is None or not (param.callback or param.role == "material_slot"):
        return
    wants_filter = param.role in FILTER_ROLES or param.role == "material_slot"
    roles: dict[object, set[str | None]] = {}
    for use in linked.uses:
        roles.setdefault(use.function.ref, set()).add(use.role)
    suitable = []
    for key, value in members_of(linked.table):
        if type(function := value.ref) is Function and key != ENTRY_POINT:
            first = function.node.params[0].name if function.node and function.node.params else None
            is_filter = first == "c" or filter_at(cursor.document, code_of(function)) is not None
            used_as = roles.get(function, set())
            if is_filter if wants_filter else param.role in used_as or not (is_filter or used_as):
                is_inside = function.node and function.node.start < cursor.offset < function.node.end
                suitable += [] if is_inside else [((bool(used_as), (param.role or "") not in key), key, value)]
    for _, key, value in sorted(suitable, key=lambda entry: entry[0]):
        yield value_offer(cursor, f"{cursor.table_name}.{key}", value)
    if not wants_filter:  # an effect is set up before its callbacks are written
        for text, count in usually_passed(cursor).most_common(3):
            name = in_own_names(cursor, text)
            key = name.removeprefix(f"{cursor.table_name}.")
            if key != name and key.isidentifier() and key not in linked.table.fields:
                yield Offer(name, Kind.Field, f"not defined yet · {counted(count, 'use')}")


def _wrapped(cursor: Cursor, own: list[Offer], passed: Counter[str]) -> Iterator[Offer]:
    """The script's filters inside what real cards wrap theirs in here, such as `aux.NecroValleyFilter`."""
    wrappers = (found[1] for text, _ in passed.most_common(_USUAL_VALUES) if (found := _WRAPPING.fullmatch(text)))
    for wrapper in dict.fromkeys(wrappers) if cursor.param and cursor.param.role in FILTER_ROLES else ():
        yield from (offer._replace(label=f"{wrapper}({offer.label})", about=("helper", wrapper)) for offer in own)


def _can_be_written(cursor: Cursor, text: str) -> bool:
    """Whether another card's argument means the same here."""
    if not _PORTABLE.fullmatch(text) or (cursor.param and cursor.param.role in ("passcode", "material_slot")):
        return False
    if in_own_names(cursor, text).startswith(f"{cursor.table_name}."):
        return False
    known = cursor.linked.library.value_of
    return all(name in KEYWORDS or name in cursor.variables or known(name) for name in _NAME.findall(text))


def _constants(cursor: Cursor, families: Sequence[str], *evidence: Counter[str]) -> Iterator[Offer]:
    """By how often each is passed here, alone or in a sum, and then by its use anywhere."""
    members = cursor.linked.library.family_members
    names = by_use(cursor, (name for family in families for name, _ in members.get(family, ())))
    for passed in reversed(evidence if names else ()):
        counts: Counter[str] = Counter()
        for text, count in passed.items():
            for name in _NAME.findall(text):
                counts[name] += count
        names.sort(key=lambda name: -counts[name])
    return (constant_offer(cursor, name) for name in names)


def _families_compared_with(cursor: Cursor) -> list[str]:
    """As in `c:GetRace()==`."""
    if operator := _COMPARED.search(cursor.before_word[-200:]):
        end = cursor.offset - len(cursor.word) - len(operator[0])
        for node, site in cursor.linked.sites.items():
            if type(node) is s.Call and node.end == end and site.callee and site.callee.contract.returns:
                return site.callee.contract.returns[0].family
    return []
