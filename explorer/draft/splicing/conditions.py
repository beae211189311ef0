"""Clauses that start with "if" or "while"."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from explorer.cardtext.clauses import read_clause
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import Fragment, Line, code_of, definitions_for, substituted, together
from explorer.draft.lua_text import MEMBER, with_members
from explorer.draft.splicing.amounts import lasting_function
from explorer.draft.splicing.splicer import LABEL, Splicer
from explorer.draft.text.passage import MAXIMUM_MODE, Unit, is_one_sentence
from explorer.draft.text.runs import Run, own_units
from explorer.meaning.logic import combine, conjuncts
from explorer.meaning.records import Condition, Requirement

_TURNS = {"during you": "Duel.GetTurnPlayer()==tp", "during opponent": "Duel.GetTurnPlayer()~=tp"}
_SAY_NO_MORE = {"requirement", "or"}
_SEARCH = re.compile(r"Duel\.IsExistingMatchingCard\((cm\.\w+),([^,]+),[^()]*\)")
_EFFECT_TYPE = re.compile(r":SetType\((.*)\)")
_MAXIMUM_MODE = "RD.MaximumMode"
_ANY_FACT = "if you control a face-up level 7 or higher monster"


def as_test(splicer: Splicer, run: Run) -> Fragment | None:
    """A requirement of an effect that is activated, or a test in its resolution."""
    unit, *more = own_units(run)
    is_required = unit.section == "requirement" and run.passage.effect and not run.passage.is_lasting
    if more or unit.actions or not unit.is_guard or unit.is_event or not (is_required or run.is_later_step):
        return None
    formulas = splicer.formulas(run, unit)
    code = " and ".join([*_turns(unit), *(formulas.fact(condition) for condition in _required(unit))])
    if is_required:
        return Fragment([], [*formulas.definitions, Line("condition", code, "test")], 0)
    if "paid" not in formulas.sources:
        return Fragment([], [*formulas.definitions, Line("step", code, "test")], 1)
    if len(formulas.sources) > 1 or "tp" in code:
        return None
    cost = splicer.remembering(run, f"{code} and 1 or 0")
    return replace(cost, lines=[*formulas.definitions, *cost.lines, Line("step", f"{LABEL}==1", "test")], exit=1)


def in_maximum_mode(splicer: Splicer, run: Run) -> Fragment | None:
    """ "Maximum Mode:" before the first requirement of an effect that is activated."""
    first, *rest = run.units
    if not first.is_in_maximum_mode or not run.passage.effect or not splicer.has(_MAXIMUM_MODE):
        return None
    others = combine(True, *(test for test in conjuncts(_required(first)[0]) if test != MAXIMUM_MODE))
    steps = [*([] if others is True else [Requirement(others)]), *first.steps[1:]]
    units = [*([first.doing(*steps, marks=first.marks)] if steps else ()), *rest]
    fragment = splicer.write(run, units) if units else Fragment([], [], 0)
    return replace(fragment, lines=[Line("condition", _MAXIMUM_MODE, "function"), *fragment.lines])


def in_procedure(splicer: Splicer, run: Run) -> Fragment | None:
    """A way to Summon the card while something is true: that of a card which needs some monster, with another test."""
    first, *rest = run.units
    sense = read_clause(_ANY_FACT, "en")
    if first.section != "preamble" or not first.is_guard or not sense:
        return None
    formulas = splicer.formulas(run, first)
    code = formulas.fact(_required(first)[0])
    fragment = splicer.write(run, [first.doing(*sense.steps, *first.steps[1:], marks=first.marks), *rest])
    searches = [(line, search) for line in fragment.lines for search in _SEARCH.finditer(line.text)]
    if len(searches) != 1 or "e:" in code:
        return None
    line, search = searches[0]
    changed = replace(line, text=line.text.replace(search[0], re.sub(r"\btp\b", search[2], code)))
    kept = (other for other in fragment.lines if not other.text.startswith(f"function {search[1]}("))
    return replace(fragment, lines=[*formulas.definitions, *(changed if other is line else other for other in kept)])


def under_condition(splicer: Splicer, run: Run) -> Fragment | None:
    """Continuous Effects that hold while something is true: each as if it always held, and then the condition."""
    lasting = [unit for unit in run.units if unit.actions]
    is_lasting = all(map(run.passage.is_continuous, lasting))
    has_guard = len(lasting) < len(run.units) or any(unit.is_guard or unit.marks for unit in lasting)
    if not (lasting and is_lasting and has_guard) or run.units[-1] not in lasting:
        return None
    is_of_spell = any(unit.section == "requirement" and run.passage.is_lasting for unit in run.units)
    if is_of_spell or run.maximum_mode not in ("", "only"):
        return None
    parts = []
    lines: list[Line] = []
    conditions: dict[tuple[object, ...], Fragment] = {}
    for unit in lasting:
        before = run.units[: run.units.index(unit)]
        guards = [other for other in before if other.section == "requirement" or is_one_sentence(other, unit)]
        guards = [other for other in guards if other.is_guard]
        if unit.is_guard or unit.marks:
            guards.append(unit)
        always = unit.doing(*(step for step in unit.steps if type(step) is not Requirement))
        parts.append(splicer.write(replace(run, maximum_mode=""), [always]))
        key = tuple(guard.place for guard in guards)
        if guards and key not in conditions:
            conditions[key] = _condition(splicer, run, guards)
        lines += _with_condition(parts[-1].lines, conditions[key].lines[0]) if guards else parts[-1].lines
    if run.maximum_mode:
        lines = substituted(lines, _EFFECT_TYPE, _as_material)
    definitions = [line for condition in conditions.values() for line in condition.lines[1:]]
    return together([*parts, *conditions.values()], [*definitions, *lines])


def _as_material(setter: re.Match[str]) -> str:
    """A side piece lies under the centre, and works from there."""
    if setter[1] == "EFFECT_TYPE_SINGLE":
        return ":SetType(EFFECT_TYPE_XMATERIAL)"
    if setter[1] == "EFFECT_TYPE_FIELD":
        return ":SetType(EFFECT_TYPE_XMATERIAL+EFFECT_TYPE_FIELD)"
    raise UnwritableError


def _with_condition(lines: list[Line], setter: Line) -> Iterator[Line]:
    for line in lines:
        if line.role == "set-up" and re.search(r"SetCondition|GRANT|local \w+=RD\.", line.text):
            raise UnwritableError
        yield line
        made = re.search(r"(\w+):SetCode\(", line.text)
        if made and not any(f"local {made[1]}=" in other.text and "Clone" in other.text for other in lines):
            yield replace(setter, text=re.sub(r"^\w+", made[1], setter.text))


def _condition(splicer: Splicer, run: Run, guards: list[Unit]) -> Fragment:
    """The `SetCondition`, and then its functions. A real card's may also test for its other clauses."""
    try:
        return _written(splicer, run, guards)
    except UnwritableError:
        return _borrowed(splicer, run, guards)


def _borrowed(splicer: Splicer, run: Run, guards: list[Unit]) -> Fragment:
    if len(guards) != 1 or guards[0].actions:
        raise UnwritableError
    for _, precedent, theirs in splicer.borrower.nearest(replace(run, units=guards)):
        script = precedent.script
        has_turns = any(unit.marks for unit in theirs.passage.units)
        if script and not has_turns and (setter := script.conditions.get(theirs.places[0])):
            pieces = [setter, *definitions_for(script, [setter])]
            try:
                lines = splicer.borrower.adapter.adapt(script, pieces, theirs.units, guards)
            except UnwritableError:
                continue
            names = {name: splicer.new_member(name) for name in MEMBER.findall(code_of(lines))}
            lines = [replace(line, text=with_members(line.text, names)) for line in lines]
            return Fragment([precedent.card_id], sorted(lines, key=lambda line: line.role != "set-up"))
    raise UnwritableError


def _written(splicer: Splicer, run: Run, guards: list[Unit]) -> Fragment:
    formulas, name = splicer.formulas(run, guards[0]), splicer.new_name("condition")
    tests = [test for guard in guards for condition in _required(guard) for test in conjuncts(condition)]
    is_maximum = any(guard.is_in_maximum_mode for guard in guards) and splicer.has(_MAXIMUM_MODE)
    facts = [f"{_MAXIMUM_MODE}(e)" if is_maximum and test == MAXIMUM_MODE else formulas.fact(test) for test in tests]
    facts = list(dict.fromkeys([*(turn for guard in guards for turn in _turns(guard)), *facts]))
    if facts == [f"{_MAXIMUM_MODE}(e)"]:
        return Fragment([], [Line("set-up", f"e1:SetCondition({_MAXIMUM_MODE})")])
    if any("GetEquipTarget" in fact for fact in facts):
        facts.insert(0, "e:GetHandler():GetEquipTarget()")
    function = lasting_function(f"{name}(e)", "\n\t\tand ".join(facts))
    return Fragment([], [Line("set-up", f"e1:SetCondition({name})"), *formulas.definitions, function])


def _required(unit: Unit) -> list[Condition]:
    return [step.condition for step in unit.steps if type(step) is Requirement]


def _turns(unit: Unit) -> list[str]:
    if unit.words or not unit.marks - _SAY_NO_MORE <= _TURNS.keys():
        raise UnwritableError
    return [test for mark, test in _TURNS.items() if mark in unit.marks]
