"""Puts the chosen code together as one script."""

import re
from collections.abc import Callable, Iterator
from itertools import count, groupby

from msgspec import Struct
from msgspec.structs import replace

from explorer.draft.fragments import MAIN_EFFECT, PROMPT, TO_TOP, Fragment, Line
from explorer.draft.pieces import CODE_LIST, MEMBER, OPERATION_PARAMETERS, PASSCODE, TABLE, Role, renamed

_PARAMETERS = ",".join(OPERATION_PARAMETERS)
_LOCAL = re.compile(r"^\s*local ([\w, ]+?) ?=", re.MULTILINE)
_MARKED_PROMPT = re.compile(r"aux\.Stringid\(m,(\d+)/(\d+)\)")
_PASSCODE = re.compile(r"""--[^\n]*|"[^"\n]*"|\b(\d{7,9})\b""")
_SETTER_ORDER = ("local", "SetDescription", "SetCategory", "SetType", "SetCode", "SetRange", "SetProperty",
                 "SetCondition", "SetCost", "SetTarget", "SetValue", "SetOperation")  # fmt: skip
_WIDEST_TEST = 100

Written = tuple[str, int]  # a line of the script, and the place of its fragment


class Style(Struct):
    """What a real card of the same type has, whatever its text."""

    names: tuple[str, str] = (TABLE, PASSCODE)
    operation: str = "operation"
    lists_names: bool = False  # the library has a helper that declares the cards that a text names


class Script(Struct):
    text: str
    fragments: list[int]  # of each line; -1 for one that belongs to none
    prompts: list[tuple[int, int, bool]]  # a fragment, a slot of its card, and whether the set-up uses it


def assemble(fragments: list[Fragment], name: str, style: Style, is_card: Callable[[int], bool]) -> Script:
    """Prompts keep a mark of where they came from, until `with_slots` numbers them."""
    parts = _with_own_names(fragments, style)
    by_role: dict[Role, list[tuple[Line, int]]] = {}
    for place, lines in enumerate(parts):
        for line in lines:
            by_role.setdefault(line.role, []).append((line, place))
    condition = list(_condition(by_role.get("condition", [])))
    operation = list(_operation(parts, fragments, style.operation))
    set_up = _numbered(list(_set_up(parts, fragments, condition, style.operation if operation else None)))
    definitions = [(line.text, place) for line, place in by_role.get("definition", [])]
    # A filter stands before whatever uses it, since a cost is made as the script loads.
    early = [
        entry for entry in definitions if not re.match(rf"function {TABLE}\.target\d*\(e,|{TABLE}\.cost\d*=", entry[0])
    ]
    is_direct = len(condition) == 1
    body = [
        *early,
        *(() if is_direct else condition),
        *(entry for entry in definitions if entry not in early),
        *operation,
    ]

    code = "\n".join(text for text, _ in (*set_up, *body))
    named = list(dict.fromkeys(code for code in _PASSCODE.findall(code) if code and is_card(int(code))))
    header = [f"local {TABLE},{PASSCODE}=GetID()", *([f"local list={{{','.join(named)}}}"] if named else ())]
    header += [f"{TABLE}.name={_quoted(name)}", f"function {TABLE}.initial_effect(c)"]
    header += [f"\t{CODE_LIST}(c,list)"] if named and style.lists_names else []

    def listed(match: re.Match[str]) -> str:
        return f"list[{named.index(match[1]) + 1}]" if match[1] in named else match[0]

    written = [(text, -1) for text in header]
    for text, place in (*((_indented(text, 1), place) for text, place in set_up), ("end", -1), *body):
        written += [(line, place) for line in _PASSCODE.sub(listed, text).split("\n")]
    in_set_up = {found for text, _ in set_up for found in _MARKED_PROMPT.findall(text)}
    prompts = [
        (int(found[0]), int(found[1]), found in in_set_up) for found in dict.fromkeys(_MARKED_PROMPT.findall(code))
    ]
    return Script("".join(f"{text}\n" for text, _ in written), [place for _, place in written], prompts)


def with_slots(script: Script, slots: list[int], style: Style) -> str:
    numbers = {(str(place), str(slot)): new for (place, slot, _), new in zip(script.prompts, slots, strict=True)}
    text = _MARKED_PROMPT.sub(lambda prompt: f"aux.Stringid({PASSCODE},{numbers[prompt[1], prompt[2]]})", script.text)
    return renamed(text, dict(zip((TABLE, PASSCODE), style.names, strict=True)))


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f\x7f]', lambda c: f"\\{c[0]}" if c[0] in '"\\' else " ", text) + '"'


def _indented(text: str, depth: int) -> str:
    return "\n".join("\t" * depth + line for line in text.split("\n"))


def _with_own_names(fragments: list[Fragment], style: Style) -> list[list[Line]]:
    """Each fragment's lines, with functions and effects that no other has. Equal functions are shared."""
    defined = {"condition": "", style.operation: "", "initial_effect": "", "name": ""}
    if not any(line.role in ("condition", "step", "frame") for fragment in fragments for line in fragment.lines):
        del defined["condition"], defined[style.operation]
    parts = []
    for place, fragment in enumerate(fragments):
        members, shared = {}, set()
        for line in fragment.lines:
            if line.role == "definition" and (member := MEMBER.search(line.text)):
                name = member[1]
                if (
                    defined.get(name) == line.text
                    and len(MEMBER.findall(line.text)) == 1
                    and not PROMPT.search(line.text)
                ):
                    shared.add(line)
                    continue
                stem = name.rstrip("0123456789")
                is_stem_free = name == stem or not any(f"{TABLE}.{stem}=" in other.text for other in fragment.lines)
                names = (stem if n == 1 and is_stem_free else f"{stem}{n}" for n in count(1))
                members[name] = next(new for new in names if new not in defined)
                defined[members[name]] = line.text if members[name] == name else ""
        declared = (line.text for line in fragment.lines if line.role in ("set-up", "frame"))
        effects = {name: f"e{place}_{name}" for text in declared for name in _locals_of(text) if name != MAIN_EFFECT}
        lines = []
        for line in fragment.lines:
            text = MEMBER.sub(lambda member: f"{TABLE}.{members.get(member[1], member[1])}", line.text)  # noqa: B023
            text = PROMPT.sub(rf"aux.Stringid(m,{place}/\1)", text)
            text = renamed(text, effects) if line.role in ("set-up", "frame", "collector") else text
            lines += [] if line in shared else [replace(line, text=text)]
        parts.append(lines)
    return parts


def _locals_of(text: str) -> list[str]:
    return [name.strip() for names in _LOCAL.findall(text) for name in names.split(",")]


def _numbered(set_up: list[Written]) -> list[Written]:
    declared = [name for text, _ in set_up for name in _locals_of(text) if re.match(r"e\d", name)]
    names = {name: f"e{number}" for number, name in enumerate(dict.fromkeys(declared), 1)}
    return [(renamed(text, names), place) for text, place in set_up]


def _set_up(
    parts: list[list[Line]], fragments: list[Fragment], condition: list[Written], operation: str | None
) -> Iterator[Written]:
    lines = [(line, place) for place, part in enumerate(parts) for line in part]
    effect = [(line, place) for line, place in lines if line.role in ("constructor", "frame", "setter")]
    # The effect that is activated stands where its first clause does.
    running = (place for line, place in lines if line.role in ("constructor", "condition", "setter", "step"))
    first = min((*running, *(place for line, place in effect if place)), default=0)
    statements = [(line.text, place) for line, place in lines if line.role == "set-up"]
    yield from (statement for statement in statements if statement[1] <= first)
    if any(line.role == "frame" for line, _ in effect):
        yield from [(fragment.label, -1) for fragment in fragments if fragment.label][:1]
        yield from _activated(effect, fragments, condition, operation)
    yield from (statement for statement in statements if statement[1] > first)
    declared = {name for text, _ in statements for name in _locals_of(text)}
    calls = [line.text.rstrip(")").split(",") for line, _ in lines if line.role == "collector"]
    if calls:
        yield "--Continuous Effect", -1
        yield ",".join([calls[0][0], *(name for call in calls for name in call[1:] if name in declared)]) + ")", -1


def _activated(
    effect: list[tuple[Line, int]], fragments: list[Fragment], condition: list[Written], operation: str | None
) -> list[Written]:
    is_made_by_helper = any(line.role == "constructor" for line, _ in effect)
    statements = [
        (line.text, place)
        for line, place in effect
        if not (is_made_by_helper and line.role == "frame" and "CreateEffect(" in line.text)
    ]
    settings = {
        "SetCategory": "+".join(dict.fromkeys(flag for fragment in fragments for flag in fragment.categories)),
        "SetProperty": "+".join(dict.fromkeys(flag for fragment in fragments for flag in fragment.properties)),
        "SetCondition": condition and (condition[0][0] if len(condition) == 1 else f"{TABLE}.condition"),
        "SetOperation": operation and f"{TABLE}.{operation}",
    }
    statements += [(f"{MAIN_EFFECT}:{setter}({value})", -1) for setter, value in settings.items() if value]

    def rank(statement: Written) -> int:
        own = re.match(rf"(local) {MAIN_EFFECT}\b|{MAIN_EFFECT}:(\w+)", statement[0])
        word = own and (own[1] or own[2])
        return _SETTER_ORDER.index(word) if word in _SETTER_ORDER else len(_SETTER_ORDER) + (not own)

    return sorted(statements, key=rank)


def _condition(lines: list[tuple[Line, int]]) -> Iterator[Written]:
    """The function, or only the name of one if that is all."""
    if len(lines) == 1 and lines[0][0].form == "function":
        yield lines[0][0].text, lines[0][1]
        return
    declared: dict[str, str] = {}
    before: list[Written] = []
    tests: list[Written] = []
    for place, own in groupby(lines, key=lambda entry: entry[1]):
        names: dict[str, str] = {}
        for line, _ in own:
            if line.form in ("test", "function"):
                text = f"{line.text}({_PARAMETERS})" if line.form == "function" else renamed(line.text, names)
                tests += [(text, place)] if text != "true" else []
            elif line.text not in declared.values():
                for name in _locals_of(line.text):
                    names[name] = next(
                        new for new in (name, *(f"{name}{n}" for n in range(2, 99))) if new not in declared
                    )
                    declared[names[name]] = line.text if names[name] == name else ""
                before.append((renamed(line.text, names), place))
    if tests:
        yield f"function {TABLE}.condition({_PARAMETERS})", -1
        yield from ((_indented(text, 1), place) for text, place in before)
        yield from _joined("return ", tests, "", 1)
        yield "end", -1


def _joined(opening: str, tests: list[Written], closing: str, depth: int) -> Iterator[Written]:
    tests = [(f"({text})" if len(tests) > 1 and _has_bare_or(text) else text, place) for text, place in tests]
    rows = [(opening + tests[0][0], tests[0][1])]
    for text, place in tests[1:]:
        if len(rows[-1][0]) + len(text) < _WIDEST_TEST and place == rows[-1][1]:
            rows[-1] = f"{rows[-1][0]} and {text}", place
        else:
            rows.append((f"\tand {text}", place))
    rows[-1] = rows[-1][0] + closing, rows[-1][1]
    return ((_indented(text, depth), place) for text, place in rows)


def _has_bare_or(text: str) -> bool:
    while (bare := re.sub(r"\([^()]*\)", "", text)) != text:
        text = bare
    return bool(re.search(r"\bor\b", text))


def _operation(parts: list[list[Line]], fragments: list[Fragment], name: str) -> Iterator[Written]:
    steps: list[tuple[Line, int]] = []
    base = 0
    for place, (lines, fragment) in enumerate(zip(parts, fragments, strict=True)):
        own = [(replace(line, depth=base + line.depth), place) for line in lines if line.role == "step"]
        steps += own
        if own:
            base = 0 if fragment.exit == TO_TOP else base + fragment.exit
    if steps:
        yield f"function {TABLE}.{name}({_PARAMETERS})", -1
        yield from _block(steps, 1, {})
        yield "end", -1


def _block(steps: list[tuple[Line, int]], indent: int, outer: dict[str, str]) -> Iterator[Written]:
    """Nests the lines again by their depths. `outer` has the declaration of each local that is in scope."""
    scope = dict(outer)
    while steps:
        line, place = steps[0]
        inner, steps = _split(steps)
        if line.form == "test":
            tests = [(line.text, place)]
            while inner and inner[0][0].form == "test" and not _split(inner)[1]:
                tests.append((inner[0][0].text, inner[0][1]))
                inner = inner[1:]
            if tests := [test for test in tests if test[0] != "true"]:
                yield from _joined("if ", tests, " then", indent)
            yield from _block(inner, indent + bool(tests), scope)
            yield from [(_indented("end", indent), place)] if tests else []
        elif line.form == "callback":
            parameters = dict.fromkeys(re.findall(r"\w+", line.text.rpartition("(")[2]), "")
            yield _indented(line.text, indent), place
            yield from _block(inner, indent + 1, scope | parameters)
            yield _indented("end)", indent), place
        else:
            if not (line.form == "shorthand" and line.text in scope.values()):
                scope |= dict.fromkeys(_locals_of(line.text.partition("\n")[0]), line.text)
                yield _indented(line.text, indent), place
            steps = inner + steps


def _split(steps: list[tuple[Line, int]]) -> tuple[list[tuple[Line, int]], list[tuple[Line, int]]]:
    """The lines inside the first one, and those after it."""
    end = next((at for at in range(1, len(steps)) if steps[at][0].depth <= steps[0][0].depth), len(steps))
    return steps[1:end], steps[end:]
