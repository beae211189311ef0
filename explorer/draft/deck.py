"""What a later step needs if it takes cards from the Deck: that there are enough, and that they are shuffled."""

from collections.abc import Iterator

from msgspec.structs import replace

from explorer.draft.fragments import Fragment, Line
from explorer.draft.passage import Passage
from explorer.draft.runs import FROM_DECK
from explorer.meaning.records import OPPONENT, YOU, Action, Number, Thing

_CHECKS = {
    "draw": "Duel.IsPlayerCanDraw({},{})",
    "mill": "Duel.IsPlayerCanDiscardDeck({},{})",
    "excavate": "Duel.GetFieldGroupCount({},LOCATION_DECK,0)>={}",
}
_SHUFFLE = "Duel.ShuffleDeck(tp)"  # the engine would wait for the end of the effect
_PLAYERS: dict[Thing, str] = {None: "tp", YOU: "tp", OPPONENT: "1-tp"}


def with_deck_ready(code: Fragment, passage: Passage, start: int, end: int) -> Fragment:
    lines = [*code.lines, *_checks(passage, start, end)]
    later = [at for at in passage.effect if at >= end and passage.units[at].actions][:1]
    is_drawn_next = any(passage.units[at].actions[0].verb in FROM_DECK for at in later)
    is_shuffled_in = any(action.verb == "shuffle_into_deck" for action in passage.units[end - 1].actions)
    if is_drawn_next and is_shuffled_in and end - 1 in passage.effect and code.cards and code.exit > 0:
        lines += [] if any(_SHUFFLE in line.text for line in lines) else [Line("step", _SHUFFLE, depth=code.exit)]
    return replace(code, lines=lines)


def _checks(passage: Passage, start: int, end: int) -> Iterator[Line]:
    """Code that also has the first step has its own check."""
    is_later = not passage.is_lasting and not set(passage.head) & set(range(start, end))
    for at in range(start, end) if is_later and start in passage.effect else ():
        unit = passage.units[at]
        before = [
            other for other in passage.units[:at] if other.section != "preamble" and other.option in (0, unit.option)
        ]
        is_sure = all(
            other.key is not None and not any(action.optional or action.verb in FROM_DECK for action in other.actions)
            and not (other.section == "effect" and other.is_guard)
            for other in before
        )  # fmt: skip
        step = unit.steps[0] if unit.steps else None
        if is_sure and type(step) is Action and step.verb in _CHECKS and not step.optional:
            player = _PLAYERS.get(step.side or step.player)
            if player and type(step.amount) is Number:
                yield Line("check", _CHECKS[step.verb].format(player, step.amount.value))
