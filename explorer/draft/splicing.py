"""Writes a run of clauses that no one card has, from cards that have its parts."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from explorer.draft.borrowing import Borrower
from explorer.draft.filters import UnwritableError
from explorer.draft.fragments import PROMPT, TO_TOP, Fragment, Line, definitions_for, with_filter_tests
from explorer.draft.joints import relinked
from explorer.draft.passage import Unit, is_one_sentence
from explorer.draft.pieces import MEMBER, TABLE, renamed
from explorer.draft.prompts import prompt_text
from explorer.draft.runs import Run
from explorer.meaning.records import THAT_CARD, THIS_CARD, Action, Cards, Duration, Number, Result, Term, walk

_MERGE = "RD.CostMerge"
_STAND_IN = 777  # an amount of ATK that marks the line where a card gets something
_GETS_STAND_IN = re.compile(rf"[\w.]+\(e,([\w:()]+),{_STAND_IN},.*\)")
_THIS_CARD_IS_THERE = ("local c=e:GetHandler()", "c:IsFaceup()", "c:IsRelateToEffect(e)")
_CHECK = re.compile(r"(if chk==0 then return .*?) end", re.DOTALL)
_ONLY_A_CHECK = re.compile(r"function .*?\)\s+if chk==0 then return ((?:(?! end).)*) end\s+end", re.DOTALL)
_SLOTS = 16


def spliced(borrower: Borrower, run: Run) -> Fragment | None:
    sections = {unit.section for unit in run.units}
    if any(unit.key is None for unit in run.units) or len(sections) > 1:
        return None
    try:
        if sections == {"requirement"}:
            return _merged_costs(borrower, run)
        if run.has_head or run.is_later_step:
            return _given_to_cards(borrower, run)
        return _under_condition(borrower, run) if sections != {"preamble"} else None
    except UnwritableError:
        return None


def _best(borrower: Borrower, run: Run, units: list[Unit], part: int) -> Fragment:
    """With names and prompt slots that the other parts do not have."""
    for fragment in borrower.forms(replace(run, units=units))[:1]:
        return _as_part(fragment, part)
    raise UnwritableError


def _as_part(fragment: Fragment, part: int) -> Fragment:
    def own(line: Line) -> Line:
        text = MEMBER.sub(rf"{TABLE}.\g<1>0{part}", line.text)
        text = renamed(text, {f"e{n}": f"e{n}0{part}" for n in range(1, 10)}) if line.role != "step" else text
        return replace(line, text=PROMPT.sub(lambda slot: f"aux.Stringid(m,{int(slot[1]) + _SLOTS * part})", text))

    prompts = {slot + _SLOTS * part: text for slot, text in fragment.prompts.items()}
    return replace(fragment, lines=[*map(own, fragment.lines)], prompts=prompts) if part else fragment


def _together(parts: list[Fragment], lines: list[Line], exit_depth: int = 0) -> Fragment:
    cards = [card for part in parts for card in part.cards]
    prompts = {slot: text for part in parts for slot, text in part.prompts.items()}
    categories = [flag for part in parts for flag in part.categories]
    return replace(parts[0], cards=cards, lines=lines, exit=exit_depth, prompts=prompts, categories=categories)


def _merged_costs(borrower: Borrower, run: Run) -> Fragment | None:
    """Two costs that cannot take the same card."""
    zones = [_own_zones(unit) for unit in run.units]
    is_two_costs = len(run.units) == 2 and all(unit.actions and not unit.is_guard for unit in run.units)
    if not is_two_costs or zones[0] & zones[1] or _MERGE not in borrower.corpus.session.library.data.helpers:
        return None
    parts = [_best(borrower, run, [unit], number) for number, unit in enumerate(run.units, 1)]
    setters = [line for part in parts for line in part.lines if line.role == "setter"]
    costs = [name for line in setters for name in re.findall(r"SetCost\((.*)\)", line.text)]
    if len(costs) != len(parts):
        return None
    lines = [line for part in parts for line in part.lines if line.role == "definition"]
    lines.append(Line("definition", f"{TABLE}.cost={_MERGE}({','.join(costs)})"))
    return _together(parts, [*lines, replace(setters[0], text=setters[0].text.replace(costs[0], f"{TABLE}.cost"))])


def _own_zones(unit: Unit) -> set[str]:
    places = (part.place for part in walk(unit.steps) if type(part) is Cards and part.place)
    return {name for place in places if type(place.own) is Number for name in place.own.names}


def _under_condition(borrower: Borrower, run: Run) -> Fragment | None:
    """Continuous Effects that hold while something is true: each as if it always held, and then the condition."""
    first, *units = run.units
    guard = first
    if not first.is_guard and first.marks and all(mark.startswith("during") for mark in first.marks):
        units.insert(0, first.doing(*first.steps))
        guard = first.doing(
            Action("change_atk", cards=THIS_CARD, amount=Number(_STAND_IN), lasting=True), marks=first.marks
        )
        guard.words = ""
    elif first.actions or not first.is_guard:
        return None
    if not units or any(unit.is_guard or not is_one_sentence(unit, first) for unit in units):
        return None
    if (condition := next(_conditions(borrower, replace(run, units=[guard])), None)) is None:
        return None
    parts = [_best(borrower, run, [unit], number) for number, unit in enumerate(units, 1)]
    setter, *lines = condition.lines
    for line in (line for part in parts for line in part.lines):
        if line.role == "set-up" and re.search(r"SetCondition|GRANT|local \w+=RD\.", line.text):
            return None
        lines.append(line)
        if made := re.search(r"(\w+):SetCode\(", line.text):
            is_clone = any(f"local {made[1]}=" in other.text and "Clone" in other.text for other in lines)
            lines += [] if is_clone else [replace(setter, text=re.sub(r"^\w+", made[1], setter.text))]
    return _together([*parts, condition], lines)


def _conditions(borrower: Borrower, run: Run) -> Iterator[Fragment]:
    for _, precedent, theirs in borrower.nearest(run):
        script = precedent.script
        if script and (setter := script.conditions.get(theirs.places[0])):
            pieces = [setter, *definitions_for(script, [setter])]
            try:  # a condition that is part of a clause has none of its values
                lines = borrower.adapter.adapt(
                    script, pieces, *(([], []) if run.units[0].actions else (theirs.units, run.units))
                )
            except UnwritableError:
                continue
            yield Fragment([precedent.card_id], sorted(lines, key=lambda line: line.role != "set-up"))


def _given_to_cards(borrower: Borrower, run: Run) -> Fragment | None:
    """Takes the way to reach the cards from one that raises their ATK, and what they get from cards that get it."""
    first = next((at for at, unit in enumerate(run.units) if any(action.lasting for action in unit.actions)), None)
    if first is None:
        return None
    giving = run.units[first:]
    choice = [step for step in giving[0].steps[:1] if type(step) is Action and step.verb == "choose"]
    giving[0] = giving[0].doing(*giving[0].steps[len(choice) :], marks=giving[0].marks)
    actions = [action for unit in giving for action in unit.actions]
    subject = actions[0].cards
    is_plain = all(type(step) is Action and step.lasting and not step.side for unit in giving for step in unit.steps)
    is_one_subject = all(action.cards in (subject, THAT_CARD) or _is_chosen(action.cards) for action in actions)
    depends_on_cards = any(
        part in (THAT_CARD, THIS_CARD)
        or type(part) is Result
        or (type(part) is Term and part.kind in ("card", "cards"))
        for action in actions
        for part in walk((action.amount, action.details))
    )
    is_sure_to_change = any(
        action.verb in ("change_atk", "change_def") and type(action.amount) is Number for action in actions
    )
    has_joints = any(action.optional or action.then for action in actions[1:])
    if not (is_plain and is_one_subject) or depends_on_cards or has_joints or any(unit.marks for unit in giving):
        return None

    raising = replace(actions[0], verb="change_atk", amount=Number(_STAND_IN), details=())
    stand_in = replace(giving[0].doing(*choice, raising), duration=Duration("PHASE_END"), words="")
    frame = _best(borrower, replace(run, link=None), [*run.units[:first], stand_in], 0)
    at = max(place for place, line in enumerate(frame.lines) if line.role == "step")
    if not (marked := _GETS_STAND_IN.fullmatch(frame.lines[at].text)):
        return None
    alone = replace(run, link=None, has_head=False, is_later_step=True, relies_on_this_card=True)
    if run.has_head and not is_sure_to_change:  # it must also test that it would change something
        if len(giving) > 1:
            return None
        alone = replace(run, link=None, cost_and_head=frozenset())
    parts: list[Fragment] = []
    given: list[Line] = []
    for number, unit in enumerate(giving, 1):
        own = [replace(action, cards=THIS_CARD, optional=False, then=False) for action in unit.actions]
        parts.append(_best(borrower, alone, [unit.doing(*own)], number))
        given += _for_other_card(parts[-1].lines, marked[1], frame.lines[at].depth)
    language = run.passage.text.language
    choosing = {
        slot: prompt_text({"": (text,)}, 0, False, run.units[: first + 1], language)
        for slot, text in frame.prompts.items()
    }
    lines, exit_depth = [*frame.lines[:at], *given, *frame.lines[at + 1 :]], TO_TOP
    if alone.has_head:
        lines = _with_one_legality_check(lines, frame.lines)
    if run.link:
        lines, exit_depth = relinked(lines, run.link, borrower.corpus.session.library)
    name = prompt_text({}, 0, False, giving[:1], language) * run.has_head
    return _together([replace(frame, categories=[], prompts=choosing, name=name), *parts], lines, exit_depth)


def _with_one_legality_check(lines: list[Line], reaching: list[Line]) -> list[Line]:
    """What the other card's condition asks of itself is asked of the cards to choose, and its check joins theirs."""
    other = [line for line in lines if line not in reaching]
    of_itself = [line for line in other if line.role == "condition" and re.search(r"GetHandler\(|\bc\b", line.text)]
    checks = [line for line in other if line.role == "setter" or (line.role == "definition" and "chk" in line.text)]
    own = [line for line in reaching if line.role == "definition" and _CHECK.search(line.text)]
    tests = [line.text.replace("e:GetHandler()", "c") for line in of_itself if line.form == "test"]
    more = [_ONLY_A_CHECK.fullmatch(line.text) for line in checks if line.role == "definition"]
    if (
        len(own) != 1
        or not all(more)
        or any(line.form == "function" for line in other)
        or re.search(r"\b(e|tp)\b", str(tests))
    ):
        raise UnwritableError
    added = "".join(f"\n\t\tand {check[1]}" for check in more if check and check[1] != "true")
    joined = replace(own[0], text=_CHECK.sub(lambda check: f"{check[1]}{added} end", own[0].text))
    ours = [joined if line == own[0] else line for line in lines if line in reaching]
    ours = with_filter_tests(ours, " and ".join(tests), False) if tests else ours
    added_filters, ours = (
        ours[: len(ours) - sum(line in reaching for line in lines)],
        ours[len(ours) - sum(line in reaching for line in lines) :],
    )
    changed = iter(ours)
    return added_filters + [
        next(changed) if line in reaching else line for line in lines if line not in of_itself + checks
    ]


def _is_chosen(cards: object) -> bool:
    return type(cards) is Result and cards.word in ("that", "chosen")


def _for_other_card(lines: list[Line], card: str, depth: int) -> Iterator[Line]:
    for line in lines:
        if line.role != "step":
            yield line
        elif line.text in _THIS_CARD_IS_THERE:
            yield from [Line("step", "true", "test", depth + line.depth)] if line.form == "test" else []
        elif line.text == "return":
            raise UnwritableError
        else:
            yield replace(line, text=renamed(line.text, {"c": card}), depth=depth + line.depth)
