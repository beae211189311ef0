"""Amounts that the duel decides, such as "the number of cards in your GY x 100"."""

import re

from msgspec.structs import replace

from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import Fragment, Line, deeper, past, split_steps, substituted, together
from explorer.draft.splicing.formulas import Formulas
from explorer.draft.splicing.splicer import LABEL, STAND_IN, Splicer
from explorer.draft.text.passage import Unit
from explorer.draft.text.runs import Run, own_units
from explorer.meaning.records import Action, Number, Pick, Step, Term, Thing

_LOCALS = {
    "change_atk": "atk", "change_def": "atk", "change_level": "lv", "damage": "dam", "gain_lp": "rec", "draw": "ct",
    "mill": "ct",
}  # fmt: skip
_STAND_IN = re.compile(rf"\b{STAND_IN}\b")
_TAKES_TARGET = re.compile(r"(RD\.\w+)\(\)")
_IN_THE_CHECK = re.compile(rf"chk==0 then((?! end).)*\b{STAND_IN}\b", re.DOTALL)


def with_formulas(splicer: Splicer, run: Run) -> Fragment | None:
    """One formula, which may be used several times."""
    found: dict[Thing, tuple[Unit, str]] = {}
    units = [
        unit.doing(*(_plain(step, unit, found) for step in unit.steps), marks=unit.marks) for unit in own_units(run)
    ]
    if len(found) != 1 or any(unit.section not in ("effect", "continuous") or unit.is_about_cost for unit in units):
        return None
    ((term, (unit, local)),) = found.items()
    formulas = splicer.formulas(run, unit)
    code, costs = formulas.number(term), []
    if "paid" in formulas.sources:
        if len(formulas.sources) > 1 or "tp" in code:
            return None
        code, costs = LABEL, [splicer.remembering(run, code)]
    elif "moved" in formulas.sources and unit.place != units[0].place:
        return None
    fragment = splicer.write(run, units)
    if any(line.role == "step" for line in fragment.lines):
        is_chosen_here = "chosen" in formulas.sources and any(a.verb == "choose" for u in units for a in u.actions)
        needs_test = local == "ct" or any(action.optional for action in unit.actions)
        fragment = _in_steps(fragment, code, local, formulas, is_chosen_here, needs_test)
        fragment.lines += [Line("check", test) for test in formulas.needed if run.has_head]
    else:
        fragment = replace(fragment, lines=_in_value(fragment.lines, code, splicer.new_name("atkval")))
    lines = [*formulas.definitions, *(line for cost in costs for line in cost.lines), *fragment.lines]
    prompts = {slot: unit.prompt(text) if str(STAND_IN) in text else text for slot, text in fragment.prompts.items()}
    return together([replace(fragment, prompts=prompts), *costs], lines, fragment.exit)


def _plain(step: Step, unit: Unit, found: dict[Thing, tuple[Unit, str]]) -> Step:
    if type(step) is not Action:
        return step
    if step.verb in _LOCALS and type(step.amount) is Term:
        is_loss = step.amount.word == "negative"
        found.setdefault(step.amount.args[0] if is_loss else step.amount, (unit, _LOCALS[step.verb]))
        return replace(step, amount=Number(-STAND_IN if is_loss else STAND_IN))
    if type(step.cards) is Pick and type(step.cards.max) is Term and step.cards.min == Number(1):
        found.setdefault(step.cards.max, (unit, "ct"))
        return replace(step, cards=replace(step.cards, max=Number(STAND_IN)))
    return step


def _in_steps(
    fragment: Fragment, code: str, local: str, formulas: Formulas, is_chosen_here: bool, needs_test: bool
) -> Fragment:
    """The amount is worked out once, before anything is done that could change it."""
    steps, others = split_steps(fragment.lines)
    if not any(_STAND_IN.search(line.text) for line in steps):  # it would use the amount that the activation announced
        steps = substituted(steps, _TAKES_TARGET, rf"\1(nil,{STAND_IN})")
    announced = "\n".join(line.text for line in others if _STAND_IN.search(line.text))
    is_known_too_late = (announced and formulas.sources - {"paid"}) or (
        code == LABEL and _IN_THE_CHECK.search(announced)
    )
    if is_known_too_late or not any(_STAND_IN.search(line.text) for line in steps):
        raise UnwritableError
    at = 0
    if is_chosen_here:
        at = next((place + 1 for place, line in enumerate(steps) if line.form == "callback"), 0)
    depth = steps[at].depth
    declaration = Line("step", f"local {local}={code}", depth=depth)
    tests = [Line("step", f"{local}>0", "test", depth)] if needs_test else []
    rest = deeper(substituted(steps[at:], _STAND_IN, local), len(tests))
    lines = [*substituted(others, _STAND_IN, code), *steps[:at], declaration, *tests, *rest]
    return replace(fragment, lines=lines, exit=past(fragment.exit, len(tests)))


def _in_value(lines: list[Line], code: str, name: str) -> list[Line]:
    value = re.compile(rf"SetValue\((-?){STAND_IN}\)")
    signs = {sign for line in lines for sign in value.findall(line.text)}
    lines = substituted(lines, value, f"SetValue({name})")
    if len(signs) != 1 or any(_STAND_IN.search(line.text) for line in lines):
        raise UnwritableError
    return [*lines, lasting_function(f"{name}(e,c)", signs.pop() + code)]


def lasting_function(heading: str, code: str) -> Line:
    player = "\tlocal tp=e:GetHandlerPlayer()\n" if re.search(r"\btp\b", code) else ""
    return Line("definition", f"function {heading}\n{player}\treturn {code}\nend")
