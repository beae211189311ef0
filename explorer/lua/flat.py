"""Flat calls such as `c:IsType(TYPE_SPELL+TYPE_TRAP)`, and function headings of the same shape.

They make up most of a card and recur from card to card. Splitting their text once is much quicker than having
tree-sitter make nodes for them each time, so the mask shows each as a bare `xxx()`.
"""

import re
from functools import lru_cache
from itertools import accumulate
from sys import intern

from msgspec import Struct

from explorer.lua.syntax import Scalar
from explorer.lua.tokens import KEYWORD_VALUES, number_value

# It starts with the character before the call, which lets the regex engine skip the insides of words.
_CANDIDATE = re.compile(r"([ \t\n(,=])(\w++[.:]\w++\([\w.,+]{0,200}+\))", re.ASCII)
_SPLIT_NAME = re.compile(r"\.(?<!\.\.)\s")  # in `a. b.c()`, what looks like a flat call is only the end of one
_NAME = r"[A-Za-z_]\w*"
_CALL = re.compile(rf"({_NAME})([.:])(\w+)\((.*)\)")
_TERM = re.compile(rf"({_NAME})(?:\.({_NAME}))?|\d+")

# Its span within the call; a name, perhaps with a member, or else a literal; whether it is added to the one before.
Term = tuple[int, int, str | None, str | None, Scalar, bool]


class FlatCall(Struct, gc=False):
    mask: str
    length: int
    base: str
    member: str
    is_method: bool
    name_end: int
    terms: tuple[Term, ...]


def hide_flat_calls(mask: str) -> tuple[str, dict[int, FlatCall | None]]:
    """The mask without their insides, and the calls by where they end. Comments and strings are blank by now."""
    if _SPLIT_NAME.search(mask):
        return mask, {}
    pieces = _CANDIDATE.split(mask)  # every third is a candidate
    ends, codes = list(accumulate(map(len, pieces)))[2::3], pieces[2::3]
    calls = list(map(_split, codes))
    pieces[2::3] = [code if call is None else call.mask for code, call in zip(codes, calls, strict=True)]
    return "".join(pieces), dict(zip(ends, calls, strict=True))


@lru_cache(4096)
def _split(code: str) -> FlatCall | None:
    call = _CALL.fullmatch(code)
    if call is None:
        return None
    terms: list[Term] = []
    start = call.start(4)
    for text in re.split("[,+]", call[4]) if call[4] else ():
        term = _TERM.fullmatch(text)
        if term is None:
            return None
        end, is_added = start + len(text), code[start - 1] == "+"
        if text in KEYWORD_VALUES:
            terms.append((start, end, None, None, KEYWORD_VALUES[text], is_added))
        elif term[1]:
            terms.append((start, end, intern(term[1]), term[2], None, is_added))
        else:
            terms.append((start, end, None, None, number_value(text), is_added))
        start = end + 1
    mask = "()".rjust(len(code), "x")
    return FlatCall(mask, len(code), intern(call[1]), intern(call[3]), call[2] == ":", call.end(3), tuple(terms))
