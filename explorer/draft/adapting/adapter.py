"""Gives a real script's code the values of another text, or refuses.

A filter is written anew where its tests can be found, and a few values are changed by the names of their parameters.
Any other value is replaced wherever its token stands. The duration and the places come last.
"""

from collections.abc import Iterator

from explorer.cardtext.shapes import Traits
from explorer.draft.adapting.arguments import ArgumentEditor, Pair
from explorer.draft.adapting.filter_tests import AND_REMOVED, Rewriting, rewrite_filters, with_own_filter
from explorer.draft.adapting.places import Where, lasting_until, moved, where_of
from explorer.draft.adapting.tokens import token_pairs, with_tokens
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import Line, lines_of, substituted
from explorer.draft.pieces import Dissection, Piece
from explorer.draft.precedents import Precedents
from explorer.draft.text.passage import Unit
from explorer.meaning.records import CardName, walk
from explorer.model.card_terms import TYPE_MONSTER


def pairs_of(theirs: list[Unit], ours: list[Unit]) -> list[Pair]:
    return [pair for old, new in zip(theirs, ours, strict=True) for pair in zip(old.values, new.values, strict=True)]


class Adapter:
    def __init__(self, precedents: Precedents) -> None:
        self._writer, self._passcode, self._type_of = precedents.filter_writer, precedents.passcode, precedents.type_of

    def adapt(self, script: Dissection, pieces: list[Piece], theirs: list[Unit], ours: list[Unit]) -> list[Line]:
        pairs = pairs_of(theirs, ours)
        is_material = any(action.verb == "fusion_materials" for unit in ours for action in unit.actions)
        others = [value for unit in script.passage.units if unit not in theirs for value in unit.values]
        foreign = {str(abs(value)) for value in others if type(value) is int}

        def with_values(rewriting: Rewriting) -> list[Line]:
            editor = ArgumentEditor(script, pieces, pairs)
            lines = lines_of(script, pieces, rewriting.edits + editor.edits)
            lines, rest = with_own_filter(
                self._writer, lines, [pair for pair in rewriting.rest if pair in editor.pairs]
            )
            lines = substituted(lines, AND_REMOVED, "")
            return with_tokens(lines, token_pairs(rest, self._passcode), editor.elsewhere, foreign | rewriting.gone)

        try:
            lines = with_values(rewrite_filters(self._writer, script, pieces, pairs, is_material))
        except UnwritableError:  # filters of the same outline can still be changed token by token
            lines = with_values(Rewriting([], pairs, set()))
        lines = _with_duration(lines, theirs, ours)
        names = (part for unit in ours for part in walk(unit.steps) if type(part) is CardName)
        return moved(lines, self.moves(theirs, ours), any(not self._type_of(name) & TYPE_MONSTER for name in names))

    def moves(self, theirs: list[Unit], ours: list[Unit]) -> Iterator[tuple[Where, Where]]:
        for their_unit, unit in zip(theirs, ours, strict=True):
            for pair in pairs_of([their_unit], [unit]):
                old, new = (where_of(v, self._type_of, not unit.actions) if type(v) is Traits else None for v in pair)
                if old and new:
                    yield old, new


def _with_duration(lines: list[Line], theirs: list[Unit], ours: list[Unit]) -> list[Line]:
    durations = {(old.duration, new.duration) for old, new in zip(theirs, ours, strict=True)} - {(None, None)}
    if all(old == new for old, new in durations):
        return lines
    if len(durations) > 1:
        raise UnwritableError
    return lasting_until(lines, *durations.pop())
