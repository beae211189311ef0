"""An effect cannot be activated if a later step that must happen needs more cards than the Deck has."""

from collections.abc import Iterator

from explorer.draft.fragments import Line
from explorer.draft.passage import Passage
from explorer.draft.runs import FROM_DECK
from explorer.meaning.records import OPPONENT, YOU, Action, Number, Thing

_CHECKS = {
    "draw": "Duel.IsPlayerCanDraw({},{})",
    "mill": "Duel.IsPlayerCanDiscardDeck({},{})",
    "excavate": "Duel.GetFieldGroupCount({},LOCATION_DECK,0)>={}",
}
_PLAYERS: dict[Thing, str] = {None: "tp", YOU: "tp", OPPONENT: "1-tp"}


def later_checks(passage: Passage, start: int, end: int) -> Iterator[Line]:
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
