"""After a dot or a colon."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from lsprotocol.types import CompletionItemKind as Kind

from explorer.link.effects import SETTERS
from explorer.link.facts import Effect, Table
from explorer.link.library import CLASSES, Namespace
from explorer.link.values import UNKNOWN
from explorer.lsp.callbacks import undefined_callbacks
from explorer.lsp.completion import arguments, snippets
from explorer.lsp.completion.offers import Offer, constant_offer, helper_offer, likelihoods, members_of, value_offer
from explorer.lsp.cursor import Cursor
from explorer.lua import syntax as s

# A function that nothing uses yet has no types, but scripts name their variables alike.
_USUAL_NAMES = {"Card": r"[a-z]{0,2}c\d*|card", "Group": r"[a-z]{0,2}g\d*|mat|group", "Effect": r"[a-z]?e\d*"}
_UNLIKELY = 0.03  # a call that was just made, a test as a statement, or an action as a value


def offers(cursor: Cursor) -> Iterator[Offer]:
    receiver = cursor.receiver
    if (
        receiver is None
        or cursor.access is None
        or (re.match(r"\s*function\b", cursor.in_line) and "(" not in cursor.in_line)
    ):
        return
    ref = cursor.linked.values.get(receiver, UNKNOWN).ref
    if type(ref) is Table:
        yield from _table_members(cursor, ref, cursor.linked.chunk.source(receiver))
    elif type(ref) is Namespace:
        yield from _library_members(cursor, [ref.path], is_method=False)
    elif cursor.access[1] == ":":
        yield from _library_members(cursor, _classes(cursor, receiver), is_method=True)


def _classes(cursor: Cursor, receiver: s.Node) -> list[str]:
    if kind := cursor.linked.values[receiver].type:
        return [owner for owner in kind.split("|") if owner in (*CLASSES, "string")]
    if type(receiver) is s.Name:
        used_as = cursor.linked.classes.get(receiver.variable) if receiver.variable else None
        named_as = [owner for owner, usual in _USUAL_NAMES.items() if re.fullmatch(usual, receiver.name)]
        return list(dict.fromkeys([*named_as, *sorted(used_as or ())])) or list(CLASSES)
    return list(CLASSES)


def _library_members(cursor: Cursor, owners: list[str], is_method: bool) -> Iterator[Offer]:
    data, prefixes = cursor.linked.library.data, tuple(f"{owner}." for owner in owners)
    names = [name for name in data.helpers if name.startswith(prefixes) and name.count(".") == 1]
    for name in _likeliest_first(cursor, names, is_method):
        helper, label = data.helpers[name], name.partition(".")[2]
        takes_receiver = not helper.contract.params or helper.contract.params[0].type in ("any", *owners)
        if not label.startswith("__") and (not is_method or takes_receiver or "|" in helper.contract.params[0].type):
            yield helper_offer(helper, label, is_method)
            yield from snippets.call(cursor, name, label) if cursor.word and not is_method else ()
    for name in () if is_method else (*data.constants, *sorted(data.variables), *data.namespaces):
        if name.startswith(prefixes) and (label := name.partition(".")[2]).isidentifier():
            yield (
                constant_offer(cursor, name)._replace(label=label)
                if name in data.constants
                else Offer(label, Kind.Field)
            )


def _likeliest_first(cursor: Cursor, names: list[str], is_method: bool) -> list[str]:
    helpers, forms = cursor.linked.library.data.helpers, cursor.document.knowledge.habits.calls
    shares, settings = likelihoods(cursor), _settings_of_receiver(cursor)
    passed = Counter[str]() if is_method else arguments.usually_passed(cursor)
    access = cursor.linked.chunk.source(cursor.receiver) + ":" if cursor.receiver else ""
    called = re.findall(rf"(?<![\w.:]){re.escape(access)}(\w+)\(", cursor.before_word)

    def rank(name: str) -> tuple[int, float, str]:
        is_statement = helpers[name].contract.returns == [] or (name in forms and not forms[name].before)
        is_repeated = SETTERS.get(name) in settings or name.partition(".")[2] in called
        is_unlikely = is_repeated or is_statement != cursor.starts_statement
        return -passed[name], -shares[name] * (_UNLIKELY if is_unlikely else 1), name

    return sorted(names, key=rank)


def _settings_of_receiver(cursor: Cursor) -> Collection[str]:
    effect = cursor.linked.values[cursor.receiver].ref if cursor.receiver else None
    return effect.settings if type(effect) is Effect else ()


def _table_members(cursor: Cursor, table: Table, written: str) -> Iterator[Offer]:
    if table is cursor.linked.table:
        for offer in arguments.own_functions(cursor):
            if offer.label.startswith(f"{written}."):
                yield offer._replace(label=offer.label.removeprefix(f"{written}."))
    yield from (
        value_offer(cursor, key, value) for key, value in members_of(table) if not _is_being_typed(cursor, key, table)
    )
    for callback in undefined_callbacks(cursor.linked) if table is cursor.linked.table else ():
        if cursor.linked.chunk.line(callback.node.start) != cursor.line:
            yield Offer(callback.name.rpartition(".")[2], Kind.Field, "not defined yet")


def _is_being_typed(cursor: Cursor, key: str, table: Table) -> bool:
    """`cm.co` above `cm.target=...` reads as an assignment to itself."""
    stores = (store for store in cursor.linked.stores if store.table is table and store.key == key)
    return all(store.node.start <= cursor.offset <= store.node.end for store in stores) and key == cursor.word
