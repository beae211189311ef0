"""A candidate for completion, and the kinds that several contexts offer."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lsprotocol.types import CompletionItemKind as Kind

from explorer.link import stages
from explorer.link.facts import Function, Table
from explorer.link.library import Helper
from explorer.link.values import Value
from explorer.lsp.behaviour import code_of, filter_at
from explorer.lsp.cursor import Cursor
from explorer.lua.repairs import HOLE

_OWN_TABLE = re.compile(r"\b(?:cm|s|c\d+)(?=\.\w)")
_OWN_PASSCODE = re.compile(r"(?<=Stringid\()(?:m|id|\d+)\b")
_WEIGHT_OF_A_STAGE = 0.2
_WEIGHT_OF_ANYWHERE = 1e-7  # for each use, so that it settles little more than ties
_FEW_CALLS = 20  # so that a name which one card gave a function counts for little


class Offer(NamedTuple):
    label: str
    kind: Kind
    note: str = ""  # shown beside the label
    text: str | None = None  # what is inserted, if not the label
    is_snippet: bool = False
    found_by: str | None = None  # what the typed word is matched with, if not the label
    replaces: str | None = None  # what was typed for it, if that is not the word and has been matched already
    prefix: str = ""  # for the start of the statement, before what has been typed
    about: tuple[str, str | int] | None = None  # a helper, constant or card, which is described on demand


def in_own_names(cursor: Cursor, code: str) -> str:
    """Another card's code, with this script's names for its table and passcode."""
    return _OWN_PASSCODE.sub(cursor.passcode_name, _OWN_TABLE.sub(cursor.table_name, code))


def by_use(cursor: Cursor, names: Iterable[str]) -> list[str]:
    uses = cursor.document.knowledge.habits.uses
    return sorted(names, key=lambda name: (-uses[name], name))


def likelihoods(cursor: Cursor) -> dict[str, float]:
    """Of each helper: its share in real functions that have this one's name, in those of its stages, and anywhere."""
    habits, function = cursor.document.knowledge.habits, cursor.function
    evidence = [habits.in_functions.get((function.enclosing_name or "").rpartition(".")[2], Counter())]
    evidence += (habits.in_stages.get(stage, Counter()) for stage in stages.names_of(function.stages))
    shares = {name: _WEIGHT_OF_ANYWHERE * habits.uses[name] for name in cursor.linked.library.data.helpers}
    for place, counts in enumerate(evidence):
        weight = (_WEIGHT_OF_A_STAGE if place else 1) / (counts.total() + _FEW_CALLS)
        for name in counts.keys() & shares.keys():
            shares[name] += weight * counts[name]
    return shares


def helper_offer(helper: Helper, label: str, is_method: bool = False) -> Offer:
    names = ", ".join(param.name for param in helper.contract.params[is_method:])
    return Offer(label, Kind.Method if is_method else Kind.Function, f"({names})", about=("helper", helper.name))


def constant_offer(cursor: Cursor, name: str, note: str = "") -> Offer:
    label = cursor.linked.library.data.constants[name].label
    return Offer(name, Kind.Constant, " · ".join(filter(None, (label, note))), about=("constant", name))


def value_offer(cursor: Cursor, label: str, value: Value) -> Offer:
    if type(value.ref) is Function:
        described = filter_at(cursor.document, code_of(value.ref))
        params = value.ref.node.params if value.ref.node else ()
        names = f"({', '.join(variable.name for variable in params)})" if value.ref.node else ""
        return Offer(label, Kind.Function, described.summary if described else names)
    card = cursor.document.card(value.const)
    return Offer(label, Kind.Variable, card.name if card else value.type or "")


def members_of(table: Table) -> Iterator[tuple[str, Value]]:
    for key, value in table.fields.items():
        if type(key) is str and key.isidentifier() and key != HOLE:
            yield key, value
