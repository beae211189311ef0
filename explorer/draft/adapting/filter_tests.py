"""Finds the tests of a real card's filter in its code, and writes those of another filter in their place."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from explorer.cardtext.plain_forms import types_tested
from explorer.cardtext.shapes import Traits
from explorer.draft.adapting.arguments import SETTLED, Pair
from explorer.draft.errors import UnwritableError
from explorer.draft.filters import FilterWriter
from explorer.draft.fragments import Edit, Line, with_filter_tests
from explorer.draft.pieces import Dissection, Piece
from explorer.draft.text.pools import is_on_field
from explorer.lua.syntax import Node
from explorer.model.card_terms import TYPE_MONSTER

_TELLING_TOKEN = re.compile(
    r"\d+|(?:RACE|ATTRIBUTE|TYPE|POS)_\w+|Above|Below|LegendCard|MaximumMode|ContinuousEffect|Faceup|Facedown|AttackPos|DefensePos"
)
_REMOVED = "true"
_MONSTER, _FACE_UP = ("TYPE_MONSTER", False), ("Faceup", False)
Signature = frozenset[tuple[str, bool]]
AND_REMOVED = re.compile(rf"\s+and {_REMOVED}\b|\b{_REMOVED}\s+and ")


class Rewriting(NamedTuple):
    edits: list[Edit]
    rest: list[Pair]  # the values that it has not dealt with
    gone: set[str]  # the tokens that must not be left in the code


def rewrite_filters(
    writer: FilterWriter, script: Dissection, pieces: list[Piece], pairs: list[Pair], is_material: bool
) -> Rewriting:
    filters = [(old, new) for old, new in pairs if type(old) is Traits and type(new) is Traits]
    with_position = any(
        old.position != new.position or (old.printed != new.printed and _is_bare(old)) for old, new in filters
    )
    signatures = {old: _signature(writer.write(old, with_position)) for old, _ in filters}
    wanted: dict[Signature, tuple[Traits, Traits]] = {}
    for old, new in filters:
        if signatures[old] and _differs(wanted.setdefault(signatures[old], (old, new))[1], new):
            raise UnwritableError  # two filters look alike in the code, but must end up different
    edits: list[Edit] = []
    found: set[Signature] = set()
    for subject, tests in _tests_in(writer, script, pieces):
        signature, own = _recognised(script, tests, wanted)
        if not own:
            continue
        old, new = wanted[signature]
        code = [script.text(test) for test in own]
        if _differs(old, new):
            dialect = "Fusion" if is_material else _dialect_at(script, own[-1])
            code = writer.write(new, with_position, subject, dialect)
            if not code and new.printed is not True and not (new.of.place or new.of.among or dialect):
                code = [f"{subject}:IsType(TYPE_MONSTER)"]  # nothing says that only monsters get here
            own += [test for test in tests if test not in own and "MaximumMode" in script.text(test)]
        edits += [(test.start, test.end, _REMOVED) for test in own[1:]]
        edits.append((own[0].start, own[0].end, SETTLED.format(" and ".join(code)) if code else _REMOVED))
        found.add(signature)
    gone = {token for signature in found if _differs(*wanted[signature]) for token, _ in signature - {_MONSTER}}
    rest = [(old, new) for old, new in pairs if type(old) is not Traits or signatures[old] not in found]
    return Rewriting(edits, rest, gone)


def with_own_filter(writer: FilterWriter, lines: list[Line], pairs: list[Pair]) -> tuple[list[Line], list[Pair]]:
    """Where the real card's filter asks nothing of the print, ours may have to."""
    bare = {(old, new) for old, new in pairs if type(old) is Traits and _is_bare(old)}
    if len(bare) != 1:
        return lines, pairs
    old, new = bare.pop()
    if type(new) is not Traits or not _differs(old, new):
        return lines, pairs
    tests = SETTLED.format(" and ".join(writer.write(new, True)) or "true")
    return with_filter_tests(lines, tests, old.position is not True), [pair for pair in pairs if pair != (old, new)]


def _tests_in(writer: FilterWriter, script: Dissection, pieces: list[Piece]) -> Iterator[tuple[str, list[Node]]]:
    """For each `a and b and c` and each card that it is about: the tests of its print and position."""
    for chain in script.chains:
        by_subject: dict[str, list[Node]] = {}
        for test in chain:
            is_ours = any(piece.start <= test.start and test.end <= piece.end for piece in pieces)
            if is_ours and (subject := writer.subject_of(test, script.chunk)):
                by_subject.setdefault(subject, []).append(test)
        yield from by_subject.items()


def _recognised(script: Dissection, tests: list[Node], wanted: Iterable[Signature]) -> tuple[Signature, list[Node]]:
    """The largest of the filters that these tests spell out, and its own tests. No tests if there is none."""
    for signature in sorted(wanted, key=len, reverse=True):
        own = [test for test in tests if frozenset() < _signature([script.text(test)]) <= signature | {_MONSTER}]
        if own and _signature(map(script.text, own)) == signature:
            rest_of_line = script.chunk.text[own[0].end :].partition("\n")[0]
            is_about_this_card = signature == {_FACE_UP} and "IsRelateToEffect" in rest_of_line
            if not is_about_this_card:
                return signature, own
    return frozenset(), []


def _dialect_at(script: Dissection, test: Node) -> str:
    function_so_far = script.chunk.text[: test.end].rpartition("function")[2]
    return "Previous" if "Previous" in function_so_far else ""


def _is_bare(traits: Traits) -> bool:
    return traits.printed is True or (types_tested(traits.printed) == TYPE_MONSTER and is_on_field(traits.of))


def _differs(old: Traits, new: Traits) -> bool:
    """A monster needs a test of its own in the GY, and none in the Monster Zone."""
    return (old.printed, old.position, is_on_field(old.of)) != (new.printed, new.position, is_on_field(new.of))


def _signature(tests: Iterable[str]) -> Signature:
    """What tells a filter from the others of its script: each value, and whether it is refused."""
    found = frozenset((token, "not " in test) for test in tests for token in _TELLING_TOKEN.findall(test))
    return found - {_MONSTER} or found
