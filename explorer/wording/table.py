"""An effect as a table of steps, each at the depth of the conditions and choices that it is under."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from explorer.meaning.logic import conjuncts, tests
from explorer.meaning.records import (
    Action,
    Branch,
    EffectMeaning,
    Grant,
    Junction,
    Loop,
    Offer,
    Options,
    Requirement,
    Span,
    Step,
)
from explorer.wording.conditions import runs
from explorer.wording.sentences import Said, Wording, confusable_in


class Line(Struct, gc=False):
    stage: str
    depth: int  # how many conditions and choices it is under
    text: str
    at: Span
    about: Any = None  # the action, condition or triggers that it words
    chooses: bool = False
    prompts: tuple[int, ...] = ()
    boilerplate: bool = False
    instead: bool = False  # it heads an alternative to the line before it at this depth


def lines_of(wording: Wording, effect: EffectMeaning) -> list[Line]:
    lines: list[Line] = []
    _effect(wording, lines, effect, 0, None)
    if not lines or all(line.about is effect.triggers for line in lines):
        name = "only_activates" if effect.kind == "activation" else "does_nothing"
        _add(wording, lines, "activation", 0, wording.phrase(name), effect.at)
    return lines


def _add(wording: Wording, lines: list[Line], stage: str, depth: int, said: Said, at: Span, *more: Any) -> None:
    case = wording.words.grammar.sentence_case
    text, notes = said
    if "\n" in text:  # a format 1 template with several steps
        text, *rest = text.split("\n")
        lines.append(Line(stage, depth, case(text), at, *more))
        lines += (Line(stage, depth + line.startswith(" "), case(line.strip()), at) for line in rest if line.strip())
    else:
        lines.append(Line(stage, depth, case(text), at, *more))
    for note in notes:
        lines.append(Line(stage, depth + 1, case(note), at, boilerplate=True))


def _effect(wording: Wording, lines: list[Line], effect: EffectMeaning, depth: int, stage: str | None) -> None:
    """`stage` is that of the step which grants the effect, if one does."""
    if effect.triggers and stage is None:
        _add(wording, lines, "condition", depth, (wording.trigger(effect), ()), effect.at, effect.triggers)
    if effect.maximum_mode == "only" and effect.kind == "lasting":
        _add(wording, lines, stage or "continuous", depth, wording.phrase("in_maximum_mode"), effect.at)
        depth += 1
    outer = wording.words.confusable
    confusable = confusable_in(effect) or outer
    for part in effect.parts:
        wording.words.confusable = confusable if part.stage == "resolution" else outer
        is_bare = stage is None and part.stage not in ("continuous", "procedure")
        _steps(wording, lines, part.steps, stage or part.stage, depth, "bare" if is_bare else "only_if")
    wording.words.confusable = confusable
    if effect.options:
        _add(wording, lines, "activation", depth, wording.phrase("pick_effect"), effect.at, effect, True)
    for number, option in enumerate(effect.options, 1):
        prompts = (option.prompt,) if option.prompt else ()
        _add(
            wording,
            lines,
            "activation",
            depth + 1,
            wording.phrase("nth_effect", number=str(number)),
            option.at,
            None,
            False,
            prompts,
        )
        lines[-1].instead = number > 1
        _effect(wording, lines, option, depth + 2, stage)
    wording.words.confusable = outer


def _steps(wording: Wording, lines: list[Line], steps: Sequence[Step], stage: str, depth: int, lead: str) -> None:
    for step in steps:
        inner: Sequence[Step] = ()
        if type(step) is Action:
            _add(
                wording,
                lines,
                stage,
                depth,
                wording.action(step),
                step.at,
                step,
                step.chooses,
                step.prompts,
                step.routine,
            )
            inner = step.steps
        elif type(step) is Requirement:
            parts = [run[0] if len(run) == 1 else Junction(True, tuple(run)) for run in runs(conjuncts(step.condition))]
            for place, part in enumerate(parts):
                # A bare parameter has no place but its function's, and guards the test that follows it.
                near = (test.at for other in (*parts[place:], *parts[:place][::-1]) for test, _ in tests(other))
                at = next((at for at in near if at.end and at != step.at), step.at)
                said = wording.condition(lead, part) if part is not False else wording.phrase("never_met")
                _add(wording, lines, stage, depth, said, at, part, False, (), step.routine)
        elif type(step) is Branch:
            _branch(wording, lines, step, stage, depth, lead, "if")
        elif type(step) is Offer:
            said, offered = wording.offer(step)
            _add(wording, lines, stage, depth, said, step.at, step, True, step.prompts)
            _steps(wording, lines, offered, stage, depth + 1, lead)
            _otherwise(wording, lines, step.otherwise, stage, depth, lead, step.at)
        elif type(step) is Options:
            _add(wording, lines, stage, depth, wording.phrase("options", player=step.player), step.at, step, True)
            for number, option in enumerate(step.options, 1):
                _add(
                    wording,
                    lines,
                    stage,
                    depth + 1,
                    wording.phrase("nth_option", number=str(number)),
                    step.at,
                    None,
                    False,
                    option.prompts,
                )
                lines[-1].instead = number > 1
                _steps(wording, lines, option.steps, stage, depth + 2, lead)
        elif type(step) is Loop:
            _add(wording, lines, stage, depth, wording.phrase(f"loop_{step.how}", over=step.over), step.at)
            inner = step.steps
        elif type(step) is Grant:
            _add(wording, lines, stage, depth, wording.grant(step), step.at, step)
            _effect(wording, lines, step.effect, depth + 1, stage)
        if inner:
            _steps(wording, lines, inner, stage, depth + 1, lead)


def _branch(wording: Wording, lines: list[Line], branch: Branch, stage: str, depth: int, lead: str, name: str) -> None:
    said = wording.condition(name, branch.condition)
    _add(wording, lines, stage, depth, said, branch.at, branch.condition, False, (), branch.routine)
    _steps(wording, lines, branch.steps, stage, depth + 1, lead)
    _otherwise(wording, lines, branch.otherwise, stage, depth, lead, branch.at)


def _otherwise(
    wording: Wording, lines: list[Line], steps: Sequence[Step], stage: str, depth: int, lead: str, at: Span
) -> None:
    head = len(lines)
    if len(steps) == 1 and type(only := steps[0]) is Branch and not only.routine:
        _branch(wording, lines, only, stage, depth, lead, "else_if")
    elif steps:
        _add(wording, lines, stage, depth, wording.phrase("else"), steps[0].at if steps[0].at.end else at)
        _steps(wording, lines, steps, stage, depth + 1, lead)
    if steps:
        lines[head].instead = True
