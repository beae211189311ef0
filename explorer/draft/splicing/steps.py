"""Choosing, and asking whether a step is to be done."""

import re

from msgspec.structs import replace

from explorer.draft.fragments import CHOSEN, TO_TOP, Fragment, Line, deeper, followed_by, past
from explorer.draft.lua_text import BREAK, prompt_call
from explorer.draft.splicing.giving import STAT_CHANGES, reaching
from explorer.draft.splicing.splicer import STAND_IN, Splicer
from explorer.draft.text.referents import Referents
from explorer.draft.text.runs import Run, as_later_step, own_units
from explorer.meaning.records import THAT_CARD, THIS_CARD, Action, Cards, Number, Pick

_RAISING = Action("change_atk", cards=THAT_CARD, amount=Number(STAND_IN), lasting=True)
_ALWAYS_POSSIBLE = ("damage", "gain_lp", *STAT_CHANGES)
_SELECTS = re.compile(r"RD\.(Select\w+)\(")


def after_choice(splicer: Splicer, run: Run) -> Fragment | None:
    """A choice of cards, and then whatever uses them."""
    first, *rest = run.units
    choice = first.steps[0] if first.steps else None
    if type(choice) is not Action or choice.verb != "choose" or first.marks or not (run.has_head or run.is_later_step):
        return None
    rest = [*([first.doing(*first.steps[1:])] if first.steps[1:] else ()), *rest]
    actions = [action for unit in rest for action in unit.actions]
    if len(rest) != 1 or not actions:
        return None
    if run.has_head and actions[0].verb not in _ALWAYS_POSSIBLE:  # the legality check would have to allow for it
        return None
    frame, _, _ = reaching(splicer, run, [first.doing(choice), rest[0].doing(_RAISING)])
    opening = next(line for line in frame.lines if line.form == "callback" or line is frame.lines[-1])
    if not re.match(r"RD\.(Can)?Select", opening.text):
        return None
    lines = [line for at, line in enumerate(frame.lines) if line.role != "step" or at <= frame.lines.index(opening)]
    choosing = replace(frame, lines=lines, exit=opening.depth + 1, name=rest[0].prompt() if run.has_head else "")
    return followed_by(choosing, splicer.write(as_later_step(run), rest))


def done_to_chosen(splicer: Splicer, run: Run) -> Fragment | None:
    """Cards that an earlier clause chose are moved: the inside of a step that chooses and moves them at once."""
    unit, *more = run.units
    action = next(iter(unit.actions), None)
    if more or not run.is_later_step or len(unit.steps) != 1 or not action or action.lasting or action.optional:
        return None
    referents = Referents(run.passage, unit)
    if referents.of(action.cards) != "chosen" or (type(action.cards) is Cards and action.cards.filter is not True):
        return None
    fragment = splicer.write(run, [unit.doing(replace(action, cards=referents.actions["chosen"].cards))])
    opening, *steps = [line for line in fragment.lines if line.role == "step"]
    tests = {
        test for line in fragment.lines if line.role != "step" for test in re.findall(r"Is(?:Able|Can)\w+", line.text)
    }
    if opening.form != "callback" or tests or any("cm." in line.text for line in steps) or fragment.exit == 0:
        return None
    group = opening.text.rpartition("(")[2].rstrip(")")
    lines = [replace(line, text=re.sub(rf"\b{group}\b", CHOSEN, line.text), depth=line.depth - 1) for line in steps]
    return replace(fragment, lines=lines, exit=max(fragment.exit - 1, TO_TOP))


def as_offer(splicer: Splicer, run: Run) -> Fragment | None:
    """ "You can": the step as it is written when it must be done, and a question before it."""
    first, *rest = own_units(run)
    action = first.steps[0] if first.steps else None
    if not run.is_later_step or type(action) is not Action or not action.optional or first.is_about_cost:
        return None
    is_picking = type(action.cards) is Pick
    is_there = action.cards in (None, THIS_CARD) or Referents(run.passage, first).of(action.cards) == "chosen"
    if not is_picking and not (is_there and action.verb in (*_ALWAYS_POSSIBLE, "destroy")):
        return None
    fragment = splicer.write(
        run, [first.doing(replace(action, optional=False), *first.steps[1:], marks=first.marks), *rest]
    )
    slot = splicer.new_slot()
    prompt, prompts = prompt_call(slot), {**fragment.prompts, slot: first.prompt("?")}
    steps = [line for line in fragment.lines if line.role == "step"]
    if not is_picking:
        lines = [Line("step", f"Duel.SelectYesNo(tp,{prompt})", "test"), *deeper(fragment.lines, 1)]
        return replace(fragment, lines=lines, prompts=prompts, exit=past(fragment.exit, 1))
    acting = [line for line in steps if not line.text.startswith("local ") and line.text != BREAK]
    call = _SELECTS.match(acting[0].text)
    if not call or splicer.parameters(f"RD.Can{call[1]}")[1:] != (splicer.parameters(f"RD.{call[1]}") or None):
        return None
    asking = replace(acting[0], text=f"RD.Can{call[1]}({prompt},{acting[0].text[call.end() :]}")
    lines = [asking if line is acting[0] else line for line in fragment.lines if line.text != BREAK or line.depth]
    return replace(fragment, lines=lines, prompts=prompts)
