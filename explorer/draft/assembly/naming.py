"""Code from several cards may use one name for different things, so each fragment gets names of its own."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from explorer.draft.fragments import MAIN_EFFECT, Fragment, Line, code_of
from explorer.draft.lua_text import MEMBER, PROMPT, TABLE, locals_of, prompt_call, renamed, with_members


def with_own_names(fragments: list[Fragment], operation: str) -> list[list[Line]]:
    """Each fragment's lines, with functions and effects that no other has. Equal functions are shared."""
    reserved = [
        "initial_effect",
        "name",
        *(f"{operation}{fragment.option}" for fragment in fragments if fragment.option),
    ]
    if any(line.role in ("condition", "step", "frame") for fragment in fragments for line in fragment.lines):
        reserved += "condition", operation
    taken = dict.fromkeys(reserved, "")  # with the definition, if another fragment could share it
    return [_own_lines(fragment, place, taken) for place, fragment in enumerate(fragments)]


def _own_lines(fragment: Fragment, place: int, taken: dict[str, str]) -> list[Line]:
    members, kept = {}, []
    for line in fragment.lines:
        if line.role == "definition" and (names := MEMBER.findall(line.text)):
            name = names[0]
            if taken.get(name) == line.text and len(names) == 1 and not PROMPT.search(line.text):
                continue
            members[name] = next(new for new in _names_for(name, fragment) if new not in taken)
            taken[members[name]] = line.text if members[name] == name else ""
        kept.append(line)
    declared = (line.text for line in fragment.lines if line.role in ("set-up", "frame"))
    effects = {name: f"e{place}_{name}" for text in declared for name in locals_of(text) if name != MAIN_EFFECT}
    lines = []
    for line in kept:
        text = PROMPT.sub(prompt_call(rf"{place}/\1"), with_members(line.text, members))
        if line.role in ("set-up", "frame", "collector"):
            text = renamed(text, effects)
        lines.append(replace(line, text=text))
    return lines


def _names_for(name: str, fragment: Fragment) -> Iterator[str]:
    """The best first."""
    stem = name.rstrip("0123456789")
    if fragment.option and stem == "target":
        yield f"{stem}{fragment.option}"
    is_stem_free = name == stem or f"{TABLE}.{stem}=" not in code_of(fragment.lines)
    yield stem if is_stem_free else f"{stem}1"
    yield from (f"{stem}{number}" for number in count(2))
