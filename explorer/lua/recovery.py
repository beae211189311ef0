"""A text that does not compile, mended so that the rest of it can be read.

The layout splits the text into sections, each a function or the statements between two, and each is mended alone. So
a mistake in one function cannot reach another. Every line keeps its number, and all that was not mended its column.
"""

import re
from itertools import pairwise

from msgspec import Struct

from explorer.lua.compiler import CompileError
from explorer.lua.parser import UnreadableError, parse
from explorer.lua.repairs import BrokenCode, Edit, blanked, error_in, repairs
from explorer.lua.syntax import Chunk
from explorer.lua.tokens import COMMENT_OR_STRING, KEYWORDS
from explorer.model.finding import Position

_MOST_BROKEN_SECTIONS = 30  # with more, it is hardly Lua
_LONGEST_TEXT = 1_000_000
_SECTION_START = re.compile(r"^(?=(?:local +)?function[ \t]+\w)|(?<=\nend\n)(?=\s*^(?!e(?:nd|lse))\w)", re.MULTILINE)
_BLOCK_ERRORS = ("'end' expected", "<eof> expected near 'e")


class Mistake(Struct):
    error: CompileError  # what Lua says once the other mistakes are mended
    token: tuple[Position, Position] | None  # the one that it stops at, if that is on the error's line
    unfinished: int | None = None  # an earlier line that seems to be the cause
    unclosed: int | None = None  # the first line of a block that seems to lack its `end`


class Damage(Struct):
    """What may be read otherwise than its author means it."""

    lines: dict[int, int] = {}  # those that were changed, and from which column
    sections: list[range] = []  # the lines of the sections that hold them
    keeps_every_word: bool = True  # no name or number was made up or dropped
    drops_an_end: bool = False  # so the lines above it may lack the start of their block
    may_lose_variables: bool = False  # a line outside the functions is broken
    may_lose_members: bool = False  # or a function's name is

    def note(self, line: int, old: str, new: str) -> None:
        same = next((col for col, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(old))
        self.lines[line] = same + 1
        keeps_every_word = _words(old) == _words(new) and old.count("()") == new.count("()")
        self.keeps_every_word &= keeps_every_word
        self.drops_an_end |= old.count("end") > new.count("end")
        if not old[:1].isspace() and not old.startswith("end"):
            self.may_lose_variables |= not old.startswith("function ")
            self.may_lose_members |= not (keeps_every_word and old.startswith("function "))


class Mended(Struct):
    chunk: Chunk
    mistakes: list[Mistake]
    damage: Damage


def mend(text: str) -> Mended | None:
    if len(text) > _LONGEST_TEXT:
        return None
    mask = COMMENT_OR_STRING.sub(lambda match: blanked(match[0]), text)
    starts = sorted({0, len(text), *(match.start() for match in _SECTION_START.finditer(mask))})
    sections = [text[start:end] for start, end in pairwise(starts)]
    errors = {place: error for place, code in enumerate(sections) if (error := error_in(code))}
    if len(errors) > _MOST_BROKEN_SECTIONS:
        return None
    # A block around whole functions, with nothing indented, is cut in two. Its halves need no mending.
    inside = [place for place, error in errors.items() if not error.message.startswith(_BLOCK_ERRORS)]
    return (_mended(sections, inside) if 0 < len(inside) < len(errors) - 1 else None) or _mended(sections, [*errors])


def _mended(sections: list[str], broken: list[int]) -> Mended | None:
    steps = {place: list(repairs(sections[place])) for place in broken}
    whole = list(sections)
    for place, [*_, (last, edit)] in steps.items():
        whole[place] = edit.applied_to(last.code)
    if error_in("".join(whole)):  # what was mended now ends the file, as a `return` outside any function does
        whole = [blanked(code) if place in steps else code for place, code in enumerate(sections)]
    if error_in(text := "".join(whole)):
        return None
    try:
        mended = Mended(parse(text), [], Damage())
    except UnreadableError:
        return None
    for place, made in steps.items():
        before, after = "".join(whole[:place]), "".join(whole[place + 1 :])
        first = before.count("\n") + 1
        lines = list(zip(sections[place].split("\n"), whole[place].split("\n"), strict=True))
        for line, (old, new) in enumerate(lines, first):
            if old != new:
                mended.damage.note(line, old, new)
        mended.damage.sections.append(range(first, first + len(lines) - bool(after)))
        for number, (code, edit) in enumerate(made):
            # After a section's first mistake, the next may be the mending's own. A wide character cannot be.
            is_sure = not number or (code.token and not code.token[0].isascii())
            if is_sure and (error := error_in(before + code.code + after)):
                mended.mistakes.append(_mistake(error, code, edit, first - 1))
    return mended


def _words(line: str) -> list[str]:
    return [word for word in re.findall(r"\w+", line) if word not in KEYWORDS]


def _mistake(error: CompileError, code: BrokenCode, edit: Edit, lines_before: int) -> Mistake:
    mistake = Mistake(error, None)
    if (token := code.token) and code.line_of(token.start()) + lines_before == error.line:
        col = token.start() - code.code.rfind("\n", 0, token.start())
        mistake.token = (error.line, col), (error.line, col + len(token[0].partition("\n")[0]))
    if edit.unclosed is not None:
        mistake.unclosed = code.line_of(edit.unclosed) + lines_before
    elif edit.start == edit.end and (line := code.line_of(edit.start) + lines_before) < error.line:
        mistake.unfinished = None if set(edit.text.split()) == {"end"} else line
    return mistake
