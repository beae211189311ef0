"""The card's own words in its script: its name, and the clauses that are left to do.

They go in last, because a script is put together by searching its code, and words can look like code.
"""

import re
from collections.abc import Mapping

NAME_MARK = "\0name"
_MARK = re.compile(rf"\x00(todo|reason) (-?\d+)|{NAME_MARK}")
_ENDS_A_COMMENT = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_ENDS_A_STRING = re.compile(r'["\\\x00-\x1f\x7f]')


def todo_marks(key: int) -> str:
    return f"-- \0todo {key}\n-- \0reason {key}"


def with_words(script: str, name: str, todo: Mapping[int, tuple[str, str, list[str]]]) -> str:
    """Each TODO has its clause, its reason and the places to look at."""

    def words(mark: re.Match[str]) -> str:
        if mark[0] == NAME_MARK:
            return _ENDS_A_STRING.sub(lambda found: f"\\{found[0]}" if found[0] in '"\\' else " ", name)
        text, reason, nearest = todo[int(mark[2])]
        line = f"TODO: {text}" if mark[1] == "todo" else reason + (f" See {', '.join(nearest)}." if nearest else "")
        return _ENDS_A_COMMENT.sub(" ", line).strip()

    return _MARK.sub(words, script)
