"""Cards that get something for a time. What they get is taken from cards that get it themselves."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from explorer.draft.adapting.joints import relinked
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import (
    CHOSEN,
    IS_STILL_THERE,
    TO_TOP,
    Fragment,
    Line,
    substituted,
    together,
    with_filter_tests,
)
from explorer.draft.lua_text import renamed
from explorer.draft.splicing.splicer import STAND_IN, Splicer
from explorer.draft.text.passage import Unit
from explorer.draft.text.referents import Referents
from explorer.draft.text.runs import Run, as_later_step
from explorer.meaning.records import THIS_CARD, Action, Duration, Number, Result, Term, walk

_GETS_STAND_IN = re.compile(rf"[\w.]+\(e,([\w:()]+),{STAND_IN},.*\)")
_CHANGES_STATS = re.compile(rf"(([\w.]+)\(e,[\w:()]+,){STAND_IN},0,")
_ONLY_A_CHECK = re.compile(r"function .*?\)\s+if chk==0 then return ((?:(?! end).)*) end\s+end", re.DOTALL)
_ABOUT_THIS_CARD = re.compile(r"GetHandler\(|\bc\b")
STAT_CHANGES = ("change_atk", "change_def", "change_level")


def given_to_earlier_cards(splicer: Splicer, run: Run) -> Fragment | None:
    """To those that an earlier clause chose or Summoned."""
    if not run.is_later_step or not _is_plain(run.units) or run.units[0].actions[0].optional:
        return None
    referents = Referents(run.passage, run.units[0])
    source = referents.of(run.units[0].actions[0].cards)
    if not isinstance(source, str) or source == "paid" or not _has_one_subject(run, run.units):
        return None
    if source == "moved" and referents.actions[source].verb not in ("special_summon", "change_position"):
        return None
    group = CHOSEN if source == "chosen" else "Duel.GetOperatedGroup()"
    is_one = referents.is_one_card(source)
    reach = (
        Line("step", f"local tc={group}:GetFirst()")
        if is_one
        else Line("step", f"{group}:ForEach(function(tc)", "callback")
    )
    parts, given = _given(splicer, as_later_step(run), run.units, "tc", int(not is_one))
    return _linked(splicer, run, parts, [reach, *given])


def given_to_cards(splicer: Splicer, run: Run) -> Fragment | None:
    """The way to reach the cards is taken from a card that raises their ATK."""
    first = next((at for at, unit in enumerate(run.units) if any(action.lasting for action in unit.actions)), None)
    if first is None or not (run.has_head or run.is_later_step):
        return None
    giving = run.units[first:]
    choice = [step for step in giving[0].steps[:1] if type(step) is Action and step.verb == "choose"]
    giving[0] = giving[0].doing(*giving[0].steps[len(choice) :], marks=giving[0].marks)
    if not _is_plain(giving) or not _has_one_subject(run, giving):
        return None
    actions = [action for unit in giving for action in unit.actions]
    if actions[0].cards == THIS_CARD and len(actions) == 1 and actions[0].verb != "change_def":
        return None
    raising = replace(actions[0], verb="change_atk", amount=Number(STAND_IN), details=())
    frame, at, card = reaching(splicer, run, [*run.units[:first], giving[0].doing(*choice, raising)])
    must_change = run.has_head and not any(action.verb in STAT_CHANGES for action in actions)
    if must_change and len(actions) > 1:
        return None
    alone = replace(run, cost_and_head=frozenset()) if must_change else as_later_step(run)
    parts, given = _given(splicer, alone, giving, card, frame.lines[at].depth)
    if must_change:
        frame, given = _with_legality(frame, given)
        at = max(place for place, line in enumerate(frame.lines) if line.role == "step")
    frame = replace(frame, name=giving[0].prompt() if run.has_head else "")
    return _linked(splicer, run, [frame, *parts], [*frame.lines[:at], *given, *frame.lines[at + 1 :]])


def reaching(splicer: Splicer, run: Run, units: list[Unit]) -> tuple[Fragment, int, str]:
    """The code for clauses that end in the stand-in's ATK, the place of that line, and how it names the card."""
    frame = splicer.write(replace(run, link=None), [*units[:-1], replace(units[-1], duration=Duration("PHASE_END"))])
    at = max(place for place, line in enumerate(frame.lines) if line.role == "step")
    if not (marked := _GETS_STAND_IN.fullmatch(frame.lines[at].text)):
        raise UnwritableError
    prompts = {slot: units[0].prompt(text) for slot, text in frame.prompts.items()}
    return replace(frame, categories=[], prompts=prompts), at, marked[1]


def _is_plain(units: list[Unit]) -> bool:
    """Whether they only give, and give each card the same."""
    actions = [action for unit in units for action in unit.actions]
    values = walk(tuple((action.amount, action.details) for action in actions))
    return (
        all(type(step) is Action and step.lasting and not step.side for unit in units for step in unit.steps)
        and not any(type(part) is Result or (type(part) is Term and part.kind in ("card", "cards")) for part in values)
        and not any(action.optional or action.then for action in actions[1:])
        and not any(unit.marks for unit in units)
    )


def _has_one_subject(run: Run, units: list[Unit]) -> bool:
    first = units[0].actions[0].cards
    subject = Referents(run.passage, units[0]).of(first)
    return all(
        action.cards == first or (subject is not None and Referents(run.passage, unit).of(action.cards) == subject)
        for unit in units
        for action in unit.actions
    )


def _given(splicer: Splicer, run: Run, units: list[Unit], card: str, depth: int) -> tuple[list[Fragment], list[Line]]:
    parts = []
    for unit in units:
        own = [replace(action, cards=THIS_CARD, optional=False, then=False) for action in unit.actions]
        alone = replace(run, link=None, stands_in=True)
        if {action.verb for action in own} in ({"change_def"}, {"change_atk", "change_def"}):
            parts.append(_stats(splicer, alone, unit, own))
        else:
            parts += [splicer.write(alone, [unit.doing(action)]) for action in own]
    return parts, [line for part in parts for line in _for_other_card(part.lines, card, depth)]


def _stats(splicer: Splicer, run: Run, unit: Unit, actions: list[Action]) -> Fragment:
    """DEF is changed by the helper that changes ATK."""
    amounts = {action.verb: action.amount.value for action in actions if type(action.amount) is Number}
    fragment = splicer.write(run, [unit.doing(replace(actions[0], verb="change_atk", amount=Number(STAND_IN)))])
    calls = [found for line in fragment.lines if (found := _CHANGES_STATS.match(line.text))]
    if len(amounts) != len(actions) or len(calls) != 1 or splicer.parameters(calls[0][2])[2:4] != ["atk", "def"]:
        raise UnwritableError
    both = rf"\g<1>{amounts.get('change_atk', 0)},{amounts['change_def']},"
    lines = substituted(fragment.lines, _CHANGES_STATS, both)
    categories = [flag for verb in amounts for flag in splicer.precedents.categories(verb, False)]
    return replace(fragment, lines=lines, categories=categories)


def _for_other_card(lines: list[Line], card: str, depth: int) -> Iterator[Line]:
    around: list[int] = []  # the depths of the tests that are left out
    for line in lines:
        around = [at for at in around if at < line.depth or line.role != "step"]
        if line.role != "step":
            yield line
        elif line.text in IS_STILL_THERE:
            around.append(line.depth)
        elif re.search(r"\breturn\b", line.text):
            raise UnwritableError
        elif line.text != "local c=e:GetHandler()":
            text = renamed(line.text.replace("(e,e:GetHandler(),", "(e,c,"), {"c": card})
            # The Effect must still belong to this card.
            text = text.replace(f"CreateEffect({card})", "CreateEffect(e:GetHandler())")
            yield replace(line, text=text, depth=depth + line.depth - len(around))


def _with_legality(frame: Fragment, given: list[Line]) -> tuple[Fragment, list[Line]]:
    """What the other card's condition asks of itself is asked of the cards to choose, and its check joins theirs."""
    tests, kept = [], []
    for line in given:
        if line.form == "function":
            raise UnwritableError
        if line.role == "definition" and "chk" in line.text:
            if not (check := _ONLY_A_CHECK.fullmatch(line.text)) or _ABOUT_THIS_CARD.search(check[1]):
                raise UnwritableError
            kept.append(Line("check", check[1]))
        elif line.role == "condition" and _ABOUT_THIS_CARD.search(line.text):
            if line.form == "test":
                tests.append(line.text.replace("e:GetHandler()", "c"))
        elif line.role != "setter":
            kept.append(line)
    if any(re.search(r"\b(e|tp)\b", test) for test in tests):
        raise UnwritableError
    return replace(frame, lines=with_filter_tests(frame.lines, " and ".join(tests), False)) if tests else frame, kept


def _linked(splicer: Splicer, run: Run, parts: list[Fragment], lines: list[Line]) -> Fragment:
    lines, exit_depth = relinked(lines, run.link, splicer.library) if run.link else (lines, TO_TOP)
    return together(parts, lines, exit_depth)
