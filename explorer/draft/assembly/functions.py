"""Writes an effect's condition, target and operation from the lines that its clauses brought."""

import re
from collections.abc import Iterator
from itertools import chain, count, groupby

from msgspec.structs import replace

from explorer.draft.fragments import CHOSEN, IS_STILL_THERE, TO_TOP, Fragment, Line
from explorer.draft.lua_text import OPERATION_PARAMETERS, TABLE, has_bare_or, indented, locals_of, renamed

PARAMETERS = ",".join(OPERATION_PARAMETERS)
_CHECK = re.compile(r"if chk==0 then return (.*?) end", re.DOTALL)
_ANNOUNCEMENT = "Duel.Hint(HINT_OPSELECTED,1-tp,e:GetDescription())"
_WIDEST_TEST = 100

PlacedLine = tuple[Line, int]  # with the place of its fragment
Written = tuple[str, int]  # a line of the script, and the place of its fragment


def target(name: str, function: str | None, checks: list[str], announces: bool) -> str:
    """With more tests. One effect among several also tells the opponent which it is."""

    def joined(check: re.Match[str]) -> str:
        tests = [test for test in (check[1], *(test for test in checks if test not in check[1])) if test != "true"]
        tests = [f"({test})" if len(tests) > 1 and has_bare_or(test) else test for test in dict.fromkeys(tests)]
        code = "\n\t\tand ".join(tests) or "true"
        return f"if chk==0 then return {code} end" + (f"\n\t{_ANNOUNCEMENT}" if announces else "")

    return _CHECK.sub(joined, function or f"function {name}({PARAMETERS},chk)\n\tif chk==0 then return true end\nend")


def as_tests(lines: list[Line]) -> list[str]:
    """The tests of a condition, with its locals spelt out."""
    values = dict(line.text.removeprefix("local ").split("=", 1) for line in lines if line.text.startswith("local "))
    tests = (line for line in lines if line.form in ("test", "function"))
    return [f"{line.text}({PARAMETERS})" if line.form == "function" else renamed(line.text, values) for line in tests]


def condition(lines: list[PlacedLine]) -> Iterator[Written]:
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
                text = f"{line.text}({PARAMETERS})" if line.form == "function" else renamed(line.text, names)
                if text != "true":
                    tests.append((text, place))
            elif line.text not in declared.values():
                for name in locals_of(line.text):
                    candidates = chain([name], (f"{name}{number}" for number in count(2)))
                    names[name] = next(new for new in candidates if new not in declared)
                    declared[names[name]] = line.text if names[name] == name else ""
                before.append((renamed(line.text, names), place))
    if tests:
        yield f"function {TABLE}.condition({PARAMETERS})", -1
        yield from ((indented(text, 1), place) for text, place in before)
        yield from _joined("return ", tests, "", 1)
        yield "end", -1


def _joined(opening: str, tests: list[Written], closing: str, depth: int) -> Iterator[Written]:
    tests = [(f"({text})" if len(tests) > 1 and has_bare_or(text) else text, place) for text, place in tests]
    rows = [(opening + tests[0][0], tests[0][1])]
    for text, place in tests[1:]:
        if len(rows[-1][0]) + len(text) < _WIDEST_TEST and place == rows[-1][1]:
            rows[-1] = f"{rows[-1][0]} and {text}", place
        else:
            rows.append((f"\tand {text}", place))
    rows[-1] = rows[-1][0] + closing, rows[-1][1]
    return ((indented(text, depth), place) for text, place in rows)


def operation(parts: list[list[Line]], fragments: dict[int, Fragment], name: str) -> Iterator[Written]:
    steps: list[PlacedLine] = []
    base = 0
    for place, fragment in fragments.items():
        own = [(replace(line, depth=base + line.depth), place) for line in parts[place] if line.role == "step"]
        steps += own
        if own:
            base = 0 if fragment.exit == TO_TOP else base + fragment.exit
    if steps:
        yield f"function {TABLE}.{name}({PARAMETERS})", -1
        yield from _block(steps, 1, {})
        yield "end", -1


def _block(steps: list[PlacedLine], indent: int, outer: dict[str, str]) -> Iterator[Written]:
    """Nests the lines again by their depths. `outer` has the locals in scope, and the tests that have passed."""
    scope, line = dict(outer), Line("step", "")
    while steps:
        previous = line.text if "ShuffleDeck" in line.text else None  # the clauses on both sides may have it
        line, place = steps[0]
        inner, steps = _split(steps)
        if line.form == "test":
            tests = [(line.text, place)]
            while inner and inner[0][0].form == "test" and not _split(inner)[1]:
                tests.append((inner[0][0].text, inner[0][1]))
                inner = inner[1:]
            tests = [(_about(text, scope), at) for text, at in tests if text not in (*scope, "true")]
            if tests:
                yield from _joined("if ", tests, " then", indent)
            known = {text: "" for text, _ in tests if text in IS_STILL_THERE}
            yield from _block(inner, indent + bool(tests), scope | known)
            if tests:
                yield indented("end", indent), place
        elif line.form == "callback":
            parameters = dict.fromkeys(re.findall(r"\w+", line.text.rpartition("(")[2]), "")
            selected = {CHOSEN: next(iter(parameters))} if "Select" in line.text and parameters else {}
            yield indented(_about(line.text, scope), indent), place
            yield from _block(inner, indent + 1, scope | parameters | selected)
            yield indented("end)", indent), place
        else:
            if not (line.form == "shorthand" and line.text in scope.values()) and line.text != previous:
                scope |= dict.fromkeys(locals_of(line.text.partition("\n")[0]), line.text)
                yield indented(_about(line.text, scope), indent), place
            steps = inner + steps


def _about(text: str, scope: dict[str, str]) -> str:
    return renamed(text, {CHOSEN: scope.get(CHOSEN, CHOSEN)})


def _split(steps: list[PlacedLine]) -> tuple[list[PlacedLine], list[PlacedLine]]:
    """The lines inside the first one, and those after it."""
    end = next((at for at in range(1, len(steps)) if steps[at][0].depth <= steps[0][0].depth), len(steps))
    return steps[1:end], steps[end:]
