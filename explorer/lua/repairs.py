"""Makes one function, or a few statements, compile with as little change as will do.

There is no grammar here: Lua's compiler is asked. Halving finds the token at which the code goes wrong, and the
compiler's messages say what would finish the code before it. Each likely edit is then tried, and the one that lets
the compiler get furthest is kept. No edit adds or removes a line.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from explorer.lua.compiler import CompileError, compile_error
from explorer.lua.tokens import TOKEN

HOLE = "__"  # stands for a name or an expression that is not written yet

_MOST_REPAIRS = 8
_MOST_CLOSERS = 40
_LINES_BACK = 2  # an unfinished line can swallow the next one before the compiler objects
_TO_THE_END, _COMPILES = 10**9, 10**9 + 1
_EXPECTED = re.compile(r"'([^']+)'(?: or '[^']+')? expected")
_NAMED_LINE = re.compile(r"(?:break|no visible label).* at line (\d+)")
_OPENERS, _CLOSERS = ("function", "if", "do", "repeat"), ("end", "until")
_QUOTES = str.maketrans("“”‘’。、【】", "\"\"''.,[]")

Token = re.Match[str]


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    unclosed: int | None = None  # where the block starts that this closes

    def applied_to(self, code: str) -> str:
        return code[: self.start] + self.text + code[self.end :]


def error_in(code: str) -> CompileError | None:
    return compile_error(code.encode())


def blanked(code: str) -> str:
    return re.sub(r"[^\n]", " ", code)


def plain_mark(character: str) -> str | None:
    """The ASCII mark that a Chinese input method stood in for."""
    plain = normalize("NFKC", character).translate(_QUOTES)
    return plain if plain.isascii() and len(plain) == 1 else None


def repairs(code: str) -> Iterator[tuple["BrokenCode", Edit]]:
    """Each mistake in turn, with the edit that gets past it. The last edit leaves code that compiles."""
    for attempt in range(_MOST_REPAIRS + 1):
        if (error := error_in(code)) is None:
            return
        broken = BrokenCode(code, error)
        edit = (broken.best_edit() if attempt < _MOST_REPAIRS else None) or broken.cut_short()
        yield broken, edit
        code = edit.applied_to(code)


def _reach(code: str) -> int:
    """The line that the compiler gets to."""
    error = error_in(code)
    return _COMPILES if error is None else _TO_THE_END if error.wants_more else error.line


def _closers(code: str) -> Iterator[str]:
    """Ever more of what would finish the code."""
    added = ""
    for _ in range(_MOST_CLOSERS):
        error = error_in(code + added)
        if error is None or not error.wants_more:
            return
        if expected := _EXPECTED.match(error.message):
            added += f" {expected[1]}"
        else:
            added += "()" if error.message.startswith(("function arguments", "syntax error")) else f" {HOLE}"
        if not added.endswith(("until", "=", ",", "(")):  # or the next line would be taken for the rest
            yield f"{added} "


class BrokenCode:
    def __init__(self, code: str, error: CompileError) -> None:
        self.code, self.error = code, error
        self._tokens = [token for token in TOKEN.finditer(code) if token.lastgroup != "comment"]

    @cached_property
    def _place(self) -> int:
        """Of the first token that cannot follow those before it."""
        if self.error.wants_more:
            return len(self._tokens)
        if named := _NAMED_LINE.match(self.error.message):  # these are noticed only where their function ends
            jumps = (n for n, token in enumerate(self._tokens) if token[0] in ("break", "goto"))
            with suppress(StopIteration):
                return next(n for n in jumps if self.line_of(self._tokens[n].start()) == int(named[1]))
        return bisect_left(self._tokens, True, key=lambda token: _reach(self.code[: token.end()]) < _TO_THE_END)

    @property
    def token(self) -> Token | None:
        """None if the code only stops too soon."""
        return self._tokens[self._place] if self._place < len(self._tokens) else None

    def line_of(self, offset: int) -> int:
        return self.code.count("\n", 0, offset) + 1

    def best_edit(self) -> Edit | None:
        """Of edits that get equally far, the likeliest."""
        best, furthest = None, _reach(self.code)
        for edit in self._edits():
            if (reach := _reach(edit.applied_to(self.code))) > furthest:
                best, furthest = edit, reach
                if reach == _COMPILES:
                    break
        return best

    def cut_short(self) -> Edit:
        """The last resort keeps only what comes before the mistake, and failing that, nothing."""
        at = self._tokens[self._place - 1].end() if self._place else 0
        closers = ["", *_closers(self.code[:at])][-1]
        edit = Edit(at, len(self.code), closers + blanked(self.code[at:]))
        return Edit(0, len(self.code), blanked(self.code)) if error_in(edit.applied_to(self.code)) else edit

    def _edits(self) -> Iterator[Edit]:
        token = self.token
        yield from self._as_heading()
        if self.error.message.startswith(("'end' expected", "<eof> expected", "'until' expected")):
            yield from self._by_indentation()
        if token is None:
            yield from self._finishing(self._tokens[-1].end()) if self._tokens else ()
            return
        if not token[0].isascii() and token.lastgroup != "string":
            yield from self._in_ascii(token.start())
        earlier = self._ends_of_earlier_lines(token.start())
        start, end = token.span()
        starts_line = not self.code[self._line_start(start) : start].strip()
        for at, is_continued in earlier:
            if not is_continued or (starts_line and at == earlier[-1][0]):
                yield from self._finishing(at)
        yield from self._finishing(start)
        yield from (Edit(start, start, ","), self._blanking(start, end))
        if token[0] in "=!":
            yield Edit(start, end, "==" if token[0] == "=" else "~")
        if self._place:
            yield self._blanking(*self._tokens[self._place - 1].span())
        if token.lastgroup == "number":  # it has run into the next word
            yield Edit(start, end, HOLE)
        rest = self._blanking(start, max(end, self._line_end(start)))
        yield rest
        yield from (Edit(start, rest.end, closers + rest.text) for closers in _closers(self.code[:start]))
        for at in (start, *(end for end, _ in reversed(earlier))):
            yield self._blanking(self._line_start(at), self._line_end(at))

    def _finishing(self, at: int) -> Iterator[Edit]:
        return (Edit(at, at, closers) for closers in _closers(self.code[:at]))

    def _blanking(self, start: int, end: int) -> Edit:
        return Edit(start, end, blanked(self.code[start:end]))

    def _in_ascii(self, start: int) -> Iterator[Edit]:
        """The rest of a line with its wide marks made plain, and any words as a name or as nothing."""
        end = self._line_end(start)
        for filler in "_ ":
            yield Edit(start, end, "".join(c if c.isascii() else plain_mark(c) or filler for c in self.code[start:end]))

    def _ends_of_earlier_lines(self, offset: int) -> list[tuple[int, bool]]:
        """Where the code of the last few lines ends, and whether the line after each is indented as its sequel."""
        found: list[tuple[int, bool]] = []
        for token in reversed(self._tokens[: self._place]):
            if token.end() < self._line_start(offset):
                found.insert(0, (token.end(), self._indentation(offset) > self._indentation(token.start())))
                offset = token.start()
                if len(found) == _LINES_BACK:
                    break
        return found

    def _as_heading(self) -> Iterator[Edit]:
        """What is left of a function's first line, above an indented body and an `end` that closes nothing."""
        words = [token[0] for token in self._tokens]
        if sum(map(words.count, _CLOSERS)) > sum(map(words.count, _OPENERS)):
            for line in re.finditer(r"^(?!function )\S.*(?=\n[ \t])", self.code, re.MULTILINE):
                yield Edit(*line.span(), f"function {HOLE}()")

    def _by_indentation(self) -> Iterator[Edit]:
        """An `end` where the indentation first leaves a block that is still open, or none where it closes too much."""
        if not re.search(r"\n[ \t]", self.code):
            return
        blocks: list[Token] = []
        last_end = 0
        for token in self._tokens:
            if blocks and "\n" in self.code[last_end : token.start()]:
                deeper = self._indentation(token.start()) - self._indentation(blocks[-1].start())
                if deeper > 0 and token[0] == "end":
                    yield self._blanking(*token.span())
                elif deeper < 0 or (deeper == 0 and token[0] not in (*_CLOSERS, "else", "elseif", "then")):
                    yield from (edit._replace(unclosed=blocks[-1].start()) for edit in self._finishing(last_end))
                    return
            if token[0] in _OPENERS:
                blocks.append(token)
            elif token[0] in _CLOSERS and blocks:
                blocks.pop()
            last_end = token.end()

    def _line_start(self, offset: int) -> int:
        return self.code.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        end = self.code.find("\n", offset)
        return len(self.code) if end < 0 else end

    def _indentation(self, offset: int) -> int:
        before = self.code[self._line_start(offset) : offset].expandtabs(4)
        return len(before) - len(before.lstrip())
