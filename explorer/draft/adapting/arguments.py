"""Changes the values that no token can be trusted to stand for, by the names of the parameters that take them."""

import re
from collections.abc import Callable, Iterator

from explorer.cardtext.shapes import Count, Sources, Traits, Value
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import Edit
from explorer.draft.pieces import Dissection, Piece
from explorer.lua.syntax import Node

Pair = tuple[Value, Value]

SETTLED = "\1{}\2"  # around code that has its new value already
_SEARCH = "Duel.IsExistingMatchingCard"
_NEEDS_ROOM = re.compile(r"Get(MZone|Location)Count")
_NOT_THE_AMOUNT = re.compile(r"^Card\.|Exist|Flag|OperationInfo|Select|Check")


class ArgumentEditor:
    def __init__(self, script: Dissection, pieces: list[Piece], pairs: list[Pair]) -> None:
        self._script, self._pieces = script, pieces
        self._code = "\n".join(map(script.text, pieces))
        self.pairs = pairs  # those that are left
        self.edits: list[Edit] = []
        self.elsewhere: dict[str, str] = {}  # a number that was changed, for any other use of it
        self._exclude_this_card()
        self._change_only(self._recount, {pair for pair in pairs if type(pair[0]) is Count})
        self._change_only(self._protect, {pair for pair in pairs if type(pair[0]) is Sources})
        self._change_only(self._raise_from_one, {pair for pair in pairs if type(pair[0]) is int and pair[0] == 1})

    def _change_only(self, change: Callable[[Value, Value], bool], candidates: set[Pair]) -> None:
        """With several values of one kind, nothing tells which argument belongs to which."""
        if len(candidates) == 1:
            old, new = candidates.pop()
            if old != new and change(old, new):
                self.pairs = [pair for pair in self.pairs if pair != (old, new)]

    def _arguments(self, *names: str) -> Iterator[tuple[str, str, Node]]:
        for site in self._script.calls:
            if any(piece.start <= site.node.start < piece.end for piece in self._pieces):
                given = zip(site.nodes, site.params, strict=False)
                yield from (
                    (site.helper or "", param.name, node) for node, param in given if param and param.name in names
                )

    def _set(self, node: Node, code: object) -> None:
        self.edits.append((node.start, node.end, SETTLED.format(code)))

    def _exclude_this_card(self) -> None:
        filters = [(old.of, new.of) for old, new in self.pairs if type(old) is Traits and type(new) is Traits]
        exclusions = {(bool(old.excluding), bool(new.excluding)) for old, new in filters if old.place}
        had, wanted = {old for old, _ in exclusions}, {new for _, new in exclusions}
        switches = list(self._arguments("except_self"))
        if len(wanted) == 1:  # a card that could not be chosen anyway may leave itself out, though its text does not
            for *_, node in switches:
                self._set(node, str(True in wanted).lower())
        if all(old == new for old, new in exclusions):
            return
        exceptions = list(self._arguments("except", "expect"))
        is_plain = {self._script.text(node) for *_, node in exceptions} <= {"nil", "e:GetHandler()"}
        if len(wanted) > 1 or len(had) > 1 or not is_plain or bool(switches) == bool(exceptions):
            raise UnwritableError
        for *_, node in exceptions:
            self._set(node, "e:GetHandler()" if True in wanted else "nil")

    def _recount(self, old: Value, new: Value) -> bool:
        assert type(old) is Count and type(new) is Count
        wanted = {"min": (old.least, new.least), "max": (old.most, new.most), "count": (old.least, new.least)}
        found = [
            (name, node)
            for helper, name, node in self._arguments(*wanted)
            if self._script.text(node) == str(wanted[name][0]) and (name != "count" or helper == _SEARCH)
        ]
        names = [name for name, _ in found]
        needs_as_many = old.least != new.least and (_NEEDS_ROOM.search(self._code) or names.count("count") > 1)
        is_for_one = old.most == 1 and "GetFirst(" in self._code
        if needs_as_many or is_for_one or (names.count("min"), names.count("max")) != (1, 1):
            return False
        for name, node in found:
            self._set(node, wanted[name][1])
        self.elsewhere = {str(old.least): str(new.least)} if old.least > 1 else {}
        return True

    def _protect(self, _: Value, new: Value) -> bool:
        assert type(new) is Sources
        found = list(self._arguments("self_type", "opponent_type"))
        if len(found) != 2:
            raise UnwritableError
        for _, name, node in found:
            self._set(node, 0 if new.whose == ("opponent" if name == "self_type" else "you") else "+".join(new.kinds))
        return True

    def _raise_from_one(self, _: Value, new: Value) -> bool:
        arguments = self._arguments("value", "level", "count")
        found = [node for helper, _, node in arguments if not _NOT_THE_AMOUNT.search(helper)]
        if not found or "OperationInfo" in self._code or any(self._script.text(node) != "1" for node in found):
            return False
        for node in found:
            self._set(node, new)
        return True
