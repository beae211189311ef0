"""Gives a real script's code the values of another text, or refuses.

A filter is written anew where its tests can be found. Any other value is replaced wherever its token stands. A 0 or a 1
stands for too many things to be replaced, and a value that no clause accounts for means that the code depends on
something else, so both refuse.
"""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from explorer.cardtext.plain_forms import types_tested
from explorer.cardtext.shapes import Count, Traits, Value, outline_of
from explorer.draft.arguments import SETTLED, ArgumentEditor, Pair
from explorer.draft.filters import UnwritableError
from explorer.draft.fragments import Edit, Line, lines_of, with_filter_tests
from explorer.draft.passage import Unit
from explorer.draft.pieces import Dissection, Piece
from explorer.draft.places import Where, lasting_until, moved, where_of
from explorer.draft.pools import is_on_field
from explorer.draft.precedents import Precedents
from explorer.lua.syntax import Node
from explorer.meaning.records import CardName, walk
from explorer.model.card_terms import TYPE_MONSTER

_TOKEN = re.compile(
    r"""--[^\n]*|"[^"\n]*"|aux\.Stringid\([^()]*\)|\x01(?P<settled>[^\x02]*)\x02"""
    r"|(?P<before>>|<=|(?<=[(,=*\s])-)?\b(?P<value>\d+|(?:RACE|ATTRIBUTE|TYPE|POS)_(?!ALL\b)\w+)\b"
)
_MARK = re.compile(
    r"\d+|(?:RACE|ATTRIBUTE|TYPE|POS)_\w+|Above|Below|LegendCard|MaximumMode|ContinuousEffect|Faceup|Facedown|AttackPos|DefensePos"
)
_ROOM = re.compile(r"(MZone|Location|FieldGroup)Count\(tp(,LOCATION_(MZONE|SZONE|DECK,0)|,[a-z:()A-Z]+)?\)$")
_REMOVED = "true"
_AND_REMOVED = re.compile(rf"\s+and {_REMOVED}\b|\b{_REMOVED}\s+and ")
_MONSTER, _FACE_UP = ("TYPE_MONSTER", False), ("Faceup", False)
_FIRST_PASSCODE = 10**6
Marks = frozenset[tuple[str, bool]]


def pairs_of(theirs: list[Unit], ours: list[Unit]) -> list[Pair]:
    return [pair for old, new in zip(theirs, ours, strict=True) for pair in zip(old.values, new.values, strict=True)]


class Adapter:
    def __init__(self, corpus: Precedents) -> None:
        self._writer, self._passcode, self._type_of = corpus.writer, corpus.passcode, corpus.type_of

    def adapt(self, script: Dissection, pieces: list[Piece], theirs: list[Unit], ours: list[Unit]) -> list[Line]:
        pairs = pairs_of(theirs, ours)
        is_material = any(action.verb == "fusion_materials" for unit in ours for action in unit.actions)
        others = [value for unit in script.passage.units if unit not in theirs for value in unit.values]
        foreign = {str(abs(value)) for value in others if type(value) is int}
        try:
            edits, rest, gone = self._rewrite_filters(script, pieces, pairs, is_material)
            lines = self._with_values(script, pieces, pairs, edits, rest, foreign | gone)
        except UnwritableError:
            lines = self._with_values(script, pieces, pairs, [], pairs, foreign)
        durations = {
            (old.duration, new.duration) for old, new in zip(theirs, ours, strict=True) if old.duration or new.duration
        }
        if any(old != new for old, new in durations):
            if len(durations) > 1:
                raise UnwritableError
            lines = lasting_until(lines, *durations.pop())
        names = (part for unit in ours for part in walk(unit.steps) if type(part) is CardName)
        return moved(lines, self.moves(theirs, ours), any(not self._type_of(name) & TYPE_MONSTER for name in names))

    def _with_values(
        self,
        script: Dissection,
        pieces: list[Piece],
        pairs: list[Pair],
        edits: list[Edit],
        rest: list[Pair],
        foreign: set[str],
    ) -> list[Line]:
        editor = ArgumentEditor(script, pieces, pairs)
        rest = [pair for pair in rest if pair in editor.pairs]
        lines, rest = self._with_own_filter(lines_of(script, pieces, edits + editor.edits), rest)
        return self._replace_tokens(lines, rest, foreign, editor.elsewhere)

    def moves(self, theirs: list[Unit], ours: list[Unit]) -> Iterator[tuple[Where, Where]]:
        for their_unit, unit in zip(theirs, ours, strict=True):
            for pair in pairs_of([their_unit], [unit]):
                old, new = (where_of(v, self._type_of, not unit.actions) if type(v) is Traits else None for v in pair)
                if old and new:
                    yield old, new

    def _with_own_filter(self, lines: list[Line], pairs: list[Pair]) -> tuple[list[Line], list[Pair]]:
        """Where the real card's filter asks nothing of the print, ours may have to."""
        bare = {(old, new) for old, new in pairs if type(old) is Traits and _is_bare(old)}
        old, new = next(iter(bare), (None, None))
        if len(bare) != 1 or type(old) is not Traits or type(new) is not Traits or not _differs(old, new):
            return lines, pairs
        tests = SETTLED.format(" and ".join(self._writer.write(new, True)) or "true")
        return with_filter_tests(lines, tests, old.position is not True), [pair for pair in pairs if pair != (old, new)]

    def _rewrite_filters(
        self, script: Dissection, pieces: list[Piece], pairs: list[Pair], is_material: bool
    ) -> tuple[list[Edit], list[Pair], set[str]]:
        """The edits, the values that were not found, and the tokens that must be gone."""
        filters = [(old, new) for old, new in pairs if type(old) is Traits and type(new) is Traits]
        with_position = any(
            old.position != new.position or (old.printed != new.printed and _is_bare(old)) for old, new in filters
        )
        wanted: dict[Marks, tuple[Traits, Traits]] = {}
        marks_of = {old: _marks(self._writer.write(old, with_position)) for old, _ in filters}
        for old, new in filters:
            if marks_of[old] and _differs(wanted.setdefault(marks_of[old], (old, new))[1], new):
                raise UnwritableError
        edits: list[Edit] = []
        found: set[Marks] = set()
        for subject, tests in self._tests_in(script, pieces):
            for marks in sorted(wanted, key=len, reverse=True):
                own = [test for test in tests if frozenset() < _marks([script.text(test)]) <= marks | {_MONSTER}]
                if own and _marks(map(script.text, own)) == marks:
                    old, new = wanted[marks]
                    function = script.chunk.text[: own[-1].end].rpartition("function")[2]
                    code = [script.text(test) for test in own]
                    if marks == {_FACE_UP} and "IsRelateToEffect" in script.chunk.text[own[0].end :].partition("\n")[0]:
                        continue  # this is about the card itself
                    if _differs(old, new):
                        dialect = "Fusion" if is_material else "Previous" * ("Previous" in function)
                        code = self._writer.write(new, with_position, subject, dialect)
                        if not code and new.printed is not True and not (new.of.place or new.of.among or dialect):
                            code = [f"{subject}:IsType(TYPE_MONSTER)"]  # nothing says that only monsters get here
                        own += [test for test in tests if test not in own and "MaximumMode" in script.text(test)]
                    edits += [(test.start, test.end, _REMOVED) for test in own[bool(code) :]]
                    edits += [(own[0].start, own[0].end, SETTLED.format(" and ".join(code)))] if code else []
                    found.add(marks)
                    break
        gone = {token for marks in found if _differs(*wanted[marks]) for token, _ in marks - {_MONSTER}}
        return (
            edits,
            [(old, new) for old, new in pairs if type(old) is not Traits or marks_of[old] not in found],
            gone,
        )

    def _tests_in(self, script: Dissection, pieces: list[Piece]) -> Iterator[tuple[str, list[Node]]]:
        """For each `a and b and c` and each card that it is about: the tests of its print and position."""
        for chain in script.chains:
            by_subject: dict[str, list[Node]] = {}
            for test in chain:
                is_ours = any(piece.start <= test.start and test.end <= piece.end for piece in pieces)
                if is_ours and (subject := self._writer.subject_of(test, script.chunk)):
                    by_subject.setdefault(subject, []).append(test)
            yield from by_subject.items()

    def _replace_tokens(
        self,
        lines: list[Line],
        pairs: Iterable[tuple[Value, Value]],
        foreign: set[str],
        optional: dict[str, str],
    ) -> list[Line]:
        tokens = dict(optional)
        for old, new in self._token_pairs(pairs):
            if tokens.setdefault(old, new) != new or (old != new and old in ("0", "1", "-1")):
                raise UnwritableError
        missing = {old for old, new in tokens.items() if old != new}
        has_new_number = any(old.lstrip("-").isdigit() and int(old) < _FIRST_PASSCODE for old in missing)
        missing -= optional.keys()
        written = {match["value"] for line in lines for match in _TOKEN.finditer(line.text)}

        def new_token(match: re.Match[str]) -> str:
            token, before = match["value"], match["before"] or ""
            if token is None:
                return match["settled"] or match[0]
            if before == "-" and f"-{token}" in tokens:
                token, before = f"-{token}", ""
            least = str(int(token) + 1) if before in (">", "<=") and token.isdigit() else ""  # `>9` is 10 or more
            if (
                least in written
                and tokens.get(least, least) != least
                and not _ROOM.search(match.string[: match.start()])
            ):
                raise UnwritableError  # it may belong to another clause
            if least in tokens:
                missing.discard(least)
                return f"{before}{int(tokens[least]) - 1}"
            if token in tokens:
                missing.discard(token)
                return before + tokens[token]
            is_number = token.isdigit()
            if token not in ("0", "1") and (
                token in foreign
                or (is_number and (has_new_number or int(token) >= _FIRST_PASSCODE))
                or token.startswith(("RACE_", "ATTRIBUTE_"))
            ):
                raise UnwritableError
            return match[0]

        adapted = [replace(line, text=_TOKEN.sub(new_token, _AND_REMOVED.sub("", line.text))) for line in lines]
        if missing:
            raise UnwritableError
        return adapted

    def _token_pairs(self, pairs: Iterable[tuple[Value, Value]]) -> Iterator[tuple[str, str]]:
        for old, new in pairs:
            if type(old) is Traits and type(new) is Traits:
                theirs: list[Value] = []
                ours: list[Value] = []
                if (
                    old.position != new.position
                    or is_on_field(old.of) != is_on_field(new.of)
                    or outline_of(old.printed, theirs) != outline_of(new.printed, ours)
                ):
                    raise UnwritableError
                yield from self._token_pairs(zip(theirs, ours, strict=True))
            elif type(old) is Count and type(new) is Count:
                yield from ((str(old.least), str(new.least)), (str(old.most), str(new.most)))
            elif type(old) is CardName and type(new) is CardName:
                yield str(self._passcode(old)), str(self._passcode(new))
            else:
                yield str(old), str(new)


def _is_bare(traits: Traits) -> bool:
    return traits.printed is True or (types_tested(traits.printed) == TYPE_MONSTER and is_on_field(traits.of))


def _differs(old: Value, new: Traits) -> bool:
    """A monster needs a test of its own in the GY, and none in the Monster Zone."""
    assert type(old) is Traits
    return (old.printed, old.position, is_on_field(old.of)) != (new.printed, new.position, is_on_field(new.of))


def _marks(tests: Iterable[str]) -> Marks:
    """What tells a filter from the others of its script: each value, and whether it is refused."""
    found = frozenset((token, "not " in test) for test in tests for token in _MARK.findall(test))
    return found - {_MONSTER} or found
