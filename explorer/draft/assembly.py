"""Puts the chosen code together as one script."""

import re
from collections.abc import Callable
from itertools import chain, count

from msgspec import Struct
from msgspec.structs import replace

from explorer.draft import functions
from explorer.draft.fragments import MAIN_EFFECT, PROMPT, Fragment, Line
from explorer.draft.functions import Written, indented, locals_of
from explorer.draft.pieces import CODE_LIST, MEMBER, PASSCODE, TABLE, renamed
from explorer.draft.set_up import NAME_SLOT, Callbacks, set_up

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


class Script(Struct):
    text: str
    fragments: list[int]  # of each line; -1 for one that belongs to none
    prompts: list[tuple[int, int, bool]]  # a fragment, a slot of its card, and whether the set-up uses it


def assemble(fragments: list[Fragment], name: str, style: Style, is_card: Callable[[int], bool]) -> Script:
    """Prompts keep a mark of where they came from, until `with_slots` numbers them."""
    parts = _with_own_names(fragments, style)
    shared = [(line, place) for place, lines in enumerate(parts) for line in lines if not fragments[place].option]
    condition = list(functions.condition([(line, place) for line, place in shared if line.role == "condition"]))
    is_by_name = len(condition) == 1
    condition_name = condition[0][0] if is_by_name else f"{TABLE}.condition" if condition else None
    callbacks, resolving = [], []
    for option in sorted({fragment.option for fragment in fragments} - {0}) or [0]:
        own = {place: fragment for place, fragment in enumerate(fragments) if fragment.option == option}
        target = _target(parts, list(own), option, style)
        operation = f"{style.operation}{option or ''}"
        steps = list(functions.operation([parts[at] * (at in own) for at in range(len(parts))], fragments, operation))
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
    body: list[Written] = [*filters, *(() if is_by_name else condition), *others, *resolving]

    code = "\n".join(text for text, _ in (*statements, *body))
    named = list(dict.fromkeys(code for code in _PASSCODE.findall(code) if code and is_card(int(code))))
    header = [f"local {TABLE},{PASSCODE}=GetID()", *([f"local list={{{','.join(named)}}}"] if named else ())]
    header += [f"{TABLE}.name={_quoted(name)}", f"function {TABLE}.initial_effect(c)"]
    header += [f"\t{CODE_LIST}(c,list)"] if named and style.lists_names else []

    def listed(match: re.Match[str]) -> str:
        return f"list[{named.index(match[1]) + 1}]" if match[1] in named else match[0]

    written = [(text, -1) for text in header]
    for text, place in (*((indented(text, 1), place) for text, place in statements), ("end", -1), *body):
        written += [(line, place) for line in _PASSCODE.sub(listed, text).split("\n")]
    in_set_up = {found for text, _ in statements for found in _MARKED_PROMPT.findall(text)}
    prompts = [
        (int(found[0]), int(found[1]), found in in_set_up and int(found[1]) != NAME_SLOT)
        for found in dict.fromkeys(_MARKED_PROMPT.findall(code))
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
        code = "\n".join(line.text for lines in parts for line in lines)
        name = next(new for n in (option or "", *range(2, 99)) if f"{(new := f'{TABLE}.target{n}')}(" not in code)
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
    text = _MARKED_PROMPT.sub(lambda prompt: f"aux.Stringid({PASSCODE},{numbers[prompt[1], prompt[2]]})", script.text)
    return renamed(text, dict(zip((TABLE, PASSCODE), style.names, strict=True)))


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\\x00-\x1f\x7f]', lambda c: f"\\{c[0]}" if c[0] in '"\\' else " ", text) + '"'


def _with_own_names(fragments: list[Fragment], style: Style) -> list[list[Line]]:
    """Each fragment's lines, with functions and effects that no other has. Equal functions are shared."""
    defined = {"condition": "", style.operation: "", "initial_effect": "", "name": ""}
    if not any(line.role in ("condition", "step", "frame") for fragment in fragments for line in fragment.lines):
        del defined["condition"], defined[style.operation]
    defined |= {f"{style.operation}{fragment.option}": "" for fragment in fragments if fragment.option}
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
                numbered = [f"{stem}{fragment.option}"] if fragment.option and stem == "target" else []
                members[name] = next(new for new in chain(numbered, names) if new not in defined)
                defined[members[name]] = line.text if members[name] == name else ""
        declared = (line.text for line in fragment.lines if line.role in ("set-up", "frame"))
        effects = {name: f"e{place}_{name}" for text in declared for name in locals_of(text) if name != MAIN_EFFECT}
        lines = []
        for line in fragment.lines:
            text = MEMBER.sub(lambda member: f"{TABLE}.{members.get(member[1], member[1])}", line.text)  # noqa: B023
            text = PROMPT.sub(rf"aux.Stringid(m,{place}/\1)", text)
            text = renamed(text, effects) if line.role in ("set-up", "frame", "collector") else text
            lines += [] if line in shared else [replace(line, text=text)]
        parts.append(lines)
    return parts
