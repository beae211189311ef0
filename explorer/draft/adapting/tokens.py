"""Replaces a value wherever its token stands.

A 0 or a 1 stands for too many things to be replaced, and a value that no clause accounts for means that the code
depends on something else, so both refuse.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from explorer.cardtext.shapes import Count, Traits, Value, outline_of
from explorer.draft.adapting.arguments import Pair
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import Line, code_of, substituted
from explorer.draft.text.pools import is_on_field
from explorer.meaning.records import CardName

_TOKEN = re.compile(
    r"""--[^\n]*|"[^"\n]*"|aux\.Stringid\([^()]*\)|\x01(?P<settled>[^\x02]*)\x02"""
    r"|(?P<before>>|<=|(?<=[(,=*\s])-)?\b(?P<value>\d+|(?:RACE|ATTRIBUTE|TYPE|POS)_(?!ALL\b)\w+)\b"
)
_ROOM = re.compile(r"(MZone|Location|FieldGroup)Count\(tp(,LOCATION_(MZONE|SZONE|DECK,0)|,[a-z:()A-Z]+)?\)$")
_FIRST_PASSCODE = 10**6


_AMBIGUOUS = ("0", "1", "-1")


def token_pairs(pairs: Iterable[Pair], passcode: Callable[[CardName], int]) -> Iterator[tuple[str, str]]:
    """How each old and new value is spelt in code."""
    for old, new in pairs:
        if type(old) is Traits and type(new) is Traits:
            theirs: list[Value] = []
            ours: list[Value] = []
            if (
                old.position != new.position
                or is_on_field(old.of) != is_on_field(new.of)
                or outline_of(old.printed, theirs) != outline_of(new.printed, ours)
            ):
                raise UnwritableError
            yield from token_pairs(zip(theirs, ours, strict=True), passcode)
        elif type(old) is Count and type(new) is Count:
            yield from ((str(old.least), str(new.least)), (str(old.most), str(new.most)))
        elif type(old) is CardName and type(new) is CardName:
            yield str(passcode(old)), str(passcode(new))
        else:
            yield str(old), str(new)


def with_tokens(
    lines: list[Line], required: Iterable[tuple[str, str]], optional: dict[str, str], forbidden: set[str]
) -> list[Line]:
    """Each `required` change must find its token, and no `forbidden` token may be left."""
    tokens = dict(optional)
    for old, new in required:
        if tokens.setdefault(old, new) != new or (old != new and old in _AMBIGUOUS):
            raise UnwritableError
    missing = {old for old, new in tokens.items() if old != new}
    has_new_number = any(old.lstrip("-").isdigit() and int(old) < _FIRST_PASSCODE for old in missing)
    missing -= optional.keys()
    written = {match["value"] for match in _TOKEN.finditer(code_of(lines))}

    def is_unaccounted(token: str) -> bool:
        if token in _AMBIGUOUS:
            return False
        is_suspect_number = token.isdigit() and (has_new_number or int(token) >= _FIRST_PASSCODE)
        return is_suspect_number or token in forbidden or token.startswith(("RACE_", "ATTRIBUTE_"))

    def new_token(match: re.Match[str]) -> str:
        token, before = match["value"], match["before"] or ""
        if token is None:
            return match["settled"] or match[0]
        if before == "-" and f"-{token}" in tokens:
            token, before = f"-{token}", ""
        least = str(int(token) + 1) if before in (">", "<=") and token.isdigit() else ""  # `>9` is 10 or more
        if least in tokens:
            if least in written and tokens[least] != least and not _ROOM.search(match.string[: match.start()]):
                raise UnwritableError  # it may belong to another clause
            missing.discard(least)
            return f"{before}{int(tokens[least]) - 1}"
        if token in tokens:
            missing.discard(token)
            return before + tokens[token]
        if is_unaccounted(token):
            raise UnwritableError
        return match[0]

    adapted = substituted(lines, _TOKEN, new_token)
    if missing:
        raise UnwritableError
    return adapted
