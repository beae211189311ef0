"""What a step needs if it is not an effect's first: a test beforehand that it can be done, and a shuffled Deck."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from explorer.draft.fragments import Fragment, Line, code_of
from explorer.draft.lua_text import PLAYERS
from explorer.draft.text.passage import Passage
from explorer.meaning.records import FROM_THE_DECK, THIS_CARD, YOU, Action, Number, Pick

_DECK_CHECKS = {
    "draw": "Duel.IsPlayerCanDraw({},{})",
    "mill": "Duel.IsPlayerCanDiscardDeck({},{})",
    "excavate": "Duel.GetFieldGroupCount({},LOCATION_DECK,0)>={}",
}
_SHUFFLE = "Duel.ShuffleDeck(tp)"  # the engine would wait for the end of the effect
_CHANGES_ZONE = {"draw": "HAND", "mill": "GRAVE", "excavate": "DECK"}
_FIELD = re.compile("[MSF]ZONE|ONFIELD")
_SELECTION = re.compile(
    r"RD\.SelectAnd(?P<deed>\w+)\((?:HINTMSG_\w+,|aux\.Stringid\([^()]*\),)?(?:aux\.NecroValleyFilter\()?"
    r"(?P<filter>cm\.\w+|Card\.\w+|nil)\)?,tp,(?P<zones>[\w+]+,[\w+]+),(?P<least>\d+),\d+,(?P<but>nil|e:GetHandler\(\))"
)


def made_ready(code: Fragment, passage: Passage, start: int, end: int) -> Fragment:
    lines = [*code.lines, *(Line("check", test) for test in _checks(code, passage, start, end))]
    later = [at for at in passage.effect if at >= end and passage.units[at].actions][:1]
    is_drawn_next = any(passage.units[at].actions[0].verb in FROM_THE_DECK for at in later)
    is_shuffled_in = any(action.verb == "shuffle_into_deck" for action in passage.units[end - 1].actions)
    can_add_step = end - 1 in passage.effect and code.cards and code.exit > 0
    if is_drawn_next and is_shuffled_in and can_add_step and _SHUFFLE not in code_of(lines):
        lines.append(Line("step", _SHUFFLE, depth=code.exit))
    return replace(code, lines=lines)


def _checks(code: Fragment, passage: Passage, start: int, end: int) -> Iterator[str]:
    """For the steps that are sure to come. Code that also has the first step has its own."""
    if passage.is_lasting or start not in passage.effect or any(start <= at < end for at in passage.head):
        return
    for at in range(start, end):
        unit = passage.units[at]
        before = [one for one in passage.units[:at] if one.section != "preamble" and one.option in (0, unit.option)]
        done = [action for one in before for action in one.actions]
        is_sure = all(one.key is not None and not (one.section == "effect" and one.is_guard) for one in before)
        step = unit.steps[0] if unit.steps else None
        if not is_sure or type(step) is not Action or any(action.optional for action in (*done, step)):
            continue
        if step.verb in _DECK_CHECKS and not any(action.verb in FROM_THE_DECK for action in done):
            if (player := PLAYERS.get(step.side or step.player or YOU)) and type(step.amount) is Number:
                yield _DECK_CHECKS[step.verb].format(player, step.amount.value)
        elif type(step.cards) is Pick and at == start:
            yield from _selection_checks(code, [a for one in before if one.section == "effect" for a in one.actions])


def _selection_checks(code: Fragment, done: list[Action]) -> Iterator[str]:
    """Nothing is tested if an earlier step may bring the cards there."""
    first = next((found for line in code.lines if line.role == "step" and (found := _SELECTION.match(line.text))), None)
    moving = [action for action in done if not action.lasting and action.cards != THIS_CARD]
    if not first or any(_may_change(action, first["zones"]) for action in moving):
        return
    heading = re.compile(rf"function {re.escape(first['filter'])}\(c\b([\w,]*)\)")
    more = next((found[1] for line in code.lines if (found := heading.match(line.text))), "")
    if first["deed"] == "SpecialSummon" and not moving:
        leaves = any(action.cards == THIS_CARD and action.to for action in done)
        arguments = "tp,e:GetHandler()" if leaves else "tp"
        yield f"Duel.GetMZoneCount({arguments})>{int(first['least']) - 1}"
    yield f"Duel.IsExistingMatchingCard({first['filter']},tp,{first['zones']},{first['least']},{first['but']}{more})"


def _may_change(action: Action, zones: str) -> bool:
    to = _CHANGES_ZONE.get(action.verb) or "".join(getattr(action.to, "names", ()))
    return bool(to) and _FIELD.sub("FIELD", to) in _FIELD.sub("FIELD", zones)
