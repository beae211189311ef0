"""Writes the body of `initial_effect`."""

import re
from collections.abc import Iterator

from msgspec import Struct

from explorer.draft.assembly.functions import PlacedLine, Written
from explorer.draft.fragments import MAIN_EFFECT, Fragment, Line
from explorer.draft.lua_text import locals_of, prompt_call, renamed

NAME_SLOT = 99  # stands for the prompt that names an option, until the slots are numbered
_SETTER_ORDER = ("local", "SetDescription", "SetCategory", "SetType", "SetCode", "SetRange", "SetProperty", "SetLabel",
                 "SetCondition", "SetCost", "SetTarget", "SetValue", "SetOperation")  # fmt: skip


class Callbacks(Struct):
    """The functions of the effect that is activated, or of one of its options."""

    fragments: dict[int, Fragment]  # by place
    target: str | None
    operation: str | None

    def flags(self) -> dict[str, str]:
        own = self.fragments.values()
        categories = dict.fromkeys(flag for fragment in own for flag in fragment.categories)
        properties = dict.fromkeys(flag for fragment in own for flag in fragment.properties)
        return {"SetCategory": "+".join(categories), "SetProperty": "+".join(properties)}


def options_helper(count: int) -> str:
    return "RD.CreateMultiChooseEffect" + (str(count) if count > 2 else "")


def set_up(parts: list[list[Line]], label: str, condition: str | None, callbacks: list[Callbacks]) -> list[Written]:
    statements = list(_statements(parts, label, condition, callbacks))
    declared = [name for text, _ in statements for name in locals_of(text) if re.match(r"e\d", name)]
    names = {name: f"e{number}" for number, name in enumerate(dict.fromkeys(declared), 1)}
    return [(renamed(text, names), place) for text, place in statements]


def _statements(
    parts: list[list[Line]], label: str, condition: str | None, callbacks: list[Callbacks]
) -> Iterator[Written]:
    lines = [(line, place) for place, part in enumerate(parts) for line in part]
    effect = [(line, place) for line, place in lines if line.role in ("constructor", "frame", "setter")]
    # The effect that is activated stands where its first clause does.
    running = (place for line, place in lines if line.role in ("constructor", "condition", "setter", "step"))
    first = min((*running, *(place for line, place in effect if place)), default=0)
    statements = [(line.text, place) for line, place in lines if line.role == "set-up"]
    yield from (statement for statement in statements if statement[1] <= first)
    if len(callbacks) > 1:
        yield "--Multi-Choose Effect", -1
        yield from _with_options(effect, condition, callbacks)
    elif any(line.role == "frame" for line, _ in effect):
        if label:
            yield label, -1
        yield from _activated(effect, condition, callbacks[0])
    yield from (statement for statement in statements if statement[1] > first)
    declared = {name for text, _ in statements for name in locals_of(text)}
    calls = [line.text.rstrip(")").split(",") for line, _ in lines if line.role == "collector"]
    if calls:
        yield "--Continuous Effect", -1
        yield ",".join([calls[0][0], *(name for call in calls for name in call[1:] if name in declared)]) + ")", -1


def _activated(effect: list[PlacedLine], condition: str | None, callbacks: Callbacks) -> list[Written]:
    is_made_by_helper = any(line.role == "constructor" for line, _ in effect)
    statements = [
        (line.text, place)
        for line, place in effect
        if not (is_made_by_helper and line.role == "frame" and "CreateEffect(" in line.text)
        and not (callbacks.target and ":SetTarget(" in line.text)
    ]
    functions = {"SetCondition": condition, "SetTarget": callbacks.target, "SetOperation": callbacks.operation}
    settings = {**callbacks.flags(), **functions}
    statements += [(f"{MAIN_EFFECT}:{setter}({value})", -1) for setter, value in settings.items() if value]

    def rank(statement: Written) -> int:
        own = re.match(rf"(local) {MAIN_EFFECT}\b|{MAIN_EFFECT}:(\w+)", statement[0])
        if not own:
            return len(_SETTER_ORDER) + 1
        word = own[1] or own[2]
        return _SETTER_ORDER.index(word) if word in _SETTER_ORDER else len(_SETTER_ORDER)

    return sorted(statements, key=rank)


def _with_options(effect: list[PlacedLine], condition: str | None, options: list[Callbacks]) -> Iterator[Written]:
    cost = next((found[1] for line, _ in effect if (found := re.search(r":SetCost\((.*)\)", line.text))), None)
    arguments = ["c", condition, cost]
    for option in options:
        arguments += prompt_call(f"{min(option.fragments)}/{NAME_SLOT}"), option.target, option.operation
    effects = [f"{MAIN_EFFECT}_{number}" for number in range(len(options))]
    call = f"{options_helper(len(options))}({','.join(argument or 'nil' for argument in arguments)})"
    yield f"local {','.join(effects)}={call}", -1
    for name, option in zip(effects, options, strict=True):
        yield from ((f"{name}:{setter}({flags})", -1) for setter, flags in option.flags().items() if flags)
    yield from ((line.text, place) for line, place in effect if line.text.startswith("--"))
