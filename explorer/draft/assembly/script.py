"""Puts the chosen code together as one script."""

import re
from collections.abc import Callable
from itertools import chain, count
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from explorer.draft.assembly import functions
from explorer.draft.assembly.functions import Written
from explorer.draft.assembly.naming import with_own_names
from explorer.draft.assembly.set_up import NAME_SLOT, Callbacks, set_up
from explorer.draft.assembly.words import NAME_MARK
from explorer.draft.fragments import MAIN_EFFECT, Fragment, Line, code_of
from explorer.draft.lua_text import (
    CODE_LIST,
    PASSCODE,
    TABLE,
    indented,
    prompt_call,
    renamed,
)

_MARKED_PROMPT = re.compile(r"aux\.Stringid\(m,(\d+)/(\d+)\)")
_PASSCODE = re.compile(r"""--[^\n]*|"[^"\n]*"|\b(\d{7,9})\b""")
_SETS_TARGET = re.compile(rf"{MAIN_EFFECT}:SetTarget\(([\w.]+)\)")
_MAY_CALL_FILTERS = re.compile(rf"function {TABLE}\.target\d*\(e,|{TABLE}\.cost\d*=")


class Style(Struct):
    """What a real card of the same type has, whatever its text."""

    names: tuple[str, str] = (TABLE, PASSCODE)
    operation: str = "operation"
    lists_names: bool = False  # the library has a helper that declares the cards that a text names
    announces: bool = False  # its effect is one among several of a Maximum Monster


class UsedPrompt(NamedTuple):
    fragment: int
    slot: int  # in the card that the fragment is from
    is_in_set_up: bool


class Script(Struct):
    text: str
    fragments: list[int]  # of each line; -1 for one that belongs to none
    prompts: list[UsedPrompt]


def assemble(fragments: list[Fragment], style: Style, is_card: Callable[[int], bool]) -> Script:
    """Prompts keep a mark of where they came from, until `with_slots` numbers them. `with_words` comes last."""
    parts = with_own_names(fragments, style.operation)
    shared = [(line, place) for place, lines in enumerate(parts) for line in lines if not fragments[place].option]
    condition = list(functions.condition([(line, place) for line, place in shared if line.role == "condition"]))
    condition_name = f"{TABLE}.condition" if condition else None
    if len(condition) == 1:  # only the name of a function that is there already
        condition_name, _ = condition.pop()
    callbacks, resolving = [], []
    for option in sorted({fragment.option for fragment in fragments} - {0}) or [0]:
        own = {place: fragment for place, fragment in enumerate(fragments) if fragment.option == option}
        target = _target(parts, list(own), option, style)
        operation = f"{style.operation}{option or ''}"
        steps = list(functions.operation(parts, own, operation))
        callbacks.append(Callbacks(own, target, f"{TABLE}.{operation}" if steps else None))
        resolving += steps
    label = next((fragment.label for fragment in fragments if fragment.label), "")
    statements = set_up(parts, label, condition_name, callbacks)
    definitions = [(line.text, at) for at, lines in enumerate(parts) for line in lines if line.role == "definition"]
    # A filter stands before whatever uses it, since a cost is made as the script loads.
    filters = [entry for entry in definitions if not _MAY_CALL_FILTERS.match(entry[0])]
    others = sorted(
        (entry for entry in definitions if entry not in filters), key=lambda entry: ".target" in entry[0][:20]
    )
    body: list[Written] = [*filters, *condition, *others, *resolving]
    return _script(statements, body, style, is_card)


def _script(statements: list[Written], body: list[Written], style: Style, is_card: Callable[[int], bool]) -> Script:
    """`initial_effect` with its statements, and then the body. The cards that they name are listed at the top."""
    code = "\n".join(text for text, _ in (*statements, *body))
    named = list(dict.fromkeys(code for code in _PASSCODE.findall(code) if code and is_card(int(code))))
    header = [f"local {TABLE},{PASSCODE}=GetID()"]
    if named:
        header.append(f"local list={{{','.join(named)}}}")
    header += [f'{TABLE}.name="{NAME_MARK}"', f"function {TABLE}.initial_effect(c)"]
    if named and style.lists_names:
        header.append(f"\t{CODE_LIST}(c,list)")

    def listed(match: re.Match[str]) -> str:
        return f"list[{named.index(match[1]) + 1}]" if match[1] in named else match[0]

    written = [(text, -1) for text in header]
    for text, place in (*((indented(text, 1), place) for text, place in statements), ("end", -1), *body):
        written += [(line, place) for line in _PASSCODE.sub(listed, text).split("\n")]
    in_set_up = {found for text, _ in statements for found in _MARKED_PROMPT.findall(text)}
    prompts = [
        UsedPrompt(int(place), int(slot), (place, slot) in in_set_up and int(slot) != NAME_SLOT)
        for place, slot in dict.fromkeys(_MARKED_PROMPT.findall(code))
    ]
    return Script("".join(f"{text}\n" for text, _ in written), [place for _, place in written], prompts)


def _target(parts: list[list[Line]], own: list[int], option: int, style: Style) -> str | None:
    """The name of the target, which gets the tests that other clauses ask for and those of an option's condition."""
    lines = [line for place in own for line in parts[place]]
    checks = [line.text for line in lines if line.role == "check"]
    if option:
        checks += functions.as_tests([line for line in lines if line.role == "condition"])
    name = next((found[1] for line in lines if (found := _SETS_TARGET.fullmatch(line.text))), None)
    if not (checks or style.announces or (option and name)):
        return name
    if name is None:
        code = code_of(chain(*parts))
        names = (f"{TABLE}.target{number}" for number in chain([option or ""], count(2)))
        name = next(new for new in names if f"{new}(" not in code)
        parts[own[-1]].append(Line("definition", functions.target(name, None, [], False)))
    for place in own:
        parts[place] = [
            replace(line, text=functions.target(name, line.text, checks, bool(option) or style.announces))
            if line.text.startswith(f"function {name}(")
            else line
            for line in parts[place]
        ]
    return name


def with_slots(script: Script, slots: list[int], style: Style) -> str:
    numbers = {(str(place), str(slot)): new for (place, slot, _), new in zip(script.prompts, slots, strict=True)}
    text = _MARKED_PROMPT.sub(lambda prompt: prompt_call(numbers[prompt[1], prompt[2]]), script.text)
    return renamed(text, dict(zip((TABLE, PASSCODE), style.names, strict=True)))
