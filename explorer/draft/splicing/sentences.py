"""A clause that says several things, which other cards say one at a time."""

from msgspec.structs import replace

from explorer.draft.fragments import Fragment, followed_by, together
from explorer.draft.splicing.splicer import Splicer
from explorer.draft.text.passage import Unit, is_about_event
from explorer.draft.text.runs import Run
from explorer.meaning.logic import combine, conjuncts
from explorer.meaning.records import Action, Requirement, Step


def requirement_in_parts(splicer: Splicer, run: Run) -> Fragment | None:
    """Its event, each thing that must be true, and its cost."""
    unit, *more = run.units
    if more or unit.section != "requirement" or not unit.is_guard or not run.passage.effect or run.passage.is_lasting:
        return None
    tests = [test for step in unit.steps if type(step) is Requirement for test in conjuncts(step.condition)]
    facts = [test for test in tests if not (unit.is_event and is_about_event((Requirement(test),)))]
    happenings = [test for test in tests if test not in facts]
    event = [Requirement(combine(True, *happenings))] if happenings else []
    cost = [step for step in unit.steps if type(step) is not Requirement]
    if len(facts) + len(event) + bool(cost) < 2 or unit.marks or (unit.is_event and not event):
        return None
    plain, untied = replace(unit, is_event=False), replace(run, cost_and_head=frozenset())
    parts = [splicer.write(untied, [unit.doing(step)]) for step in event]
    parts += [splicer.write(untied, [plain.doing(Requirement(fact))]) for fact in facts]
    parts += [splicer.write(run, [plain.doing(*cost)])] if cost else []
    return together(parts, [line for part in parts for line in part.lines])


def lasting_in_parts(splicer: Splicer, run: Run) -> Fragment | None:
    """ "It gains 300 ATK and inflicts piercing battle damage", as two Effects."""
    is_lasting = all(map(run.passage.is_continuous, run.units))
    units = [part for unit in run.units for part in _one_by_one(unit)]
    if not is_lasting or len(units) < 2 or any(unit.is_guard or unit.marks for unit in units):
        return None
    parts = [splicer.write(run, [unit]) for unit in units]
    return together(parts, [line for part in parts for line in part.lines])


def step_in_parts(splicer: Splicer, run: Run) -> Fragment | None:
    """ "If that monster is LIGHT, draw 1 card"."""
    unit, *more = run.units
    if not run.is_later_step or not unit.is_guard or not unit.actions or unit.is_about_cost or unit.marks:
        return None
    test = splicer.write(replace(run, link="beside"), [unit.doing(unit.steps[0])])
    return followed_by(test, splicer.write(run, [unit.doing(*unit.steps[1:]), *more]))


def _one_by_one(unit: Unit) -> list[Unit]:
    groups: list[list[Step]] = []
    for step in unit.steps:
        if groups and type(step) is Action and step.verb == "change_def":  # one helper changes ATK and DEF
            groups[-1].append(step)
        else:
            groups.append([step])
    return [unit.doing(*group, marks=unit.marks) for group in groups] if len(groups) > 1 else [unit]
