"""Finding the helper that a user names."""

import re

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.model.names import SHORT_NAMESPACES
from explorer.queries.index import Index
from explorer.queries.spelling import did_you_mean, fold, listed, nearest, typed

_METHOD_CLASSES = ("Card", "Effect", "Group")
_SHORT = {long.lower(): short.lower() for long, short in SHORT_NAMESPACES.items()}


def bare(name: str) -> str:
    return name.rpartition(".")[2]


def helper_names(index: Index) -> list[str]:
    return index.column("SELECT helper FROM _helper ORDER BY helper")


def find_helper(index: Index, text: str, *, or_undefined: bool = False) -> str:
    """The canonical name for `RD.X`, `RushDuel.X`, `c:X()` or a bare `X`, in any letter case.

    `or_undefined` also accepts a name that scripts call and nothing in the index defines.
    """
    text = typed(text, "helper's name")
    if index.value("SELECT 1 FROM _helper WHERE helper = ?", text):
        return text
    defined = helper_names(index)
    found = meanings(text, defined)
    if not found:
        called = meanings(text, index.column("SELECT DISTINCT helper FROM _call WHERE helper IS NOT NULL ORDER BY 1"))
        if not (called and or_undefined):
            close = nearest(bare(text.replace(":", ".").removesuffix("()")), ((bare(name), name) for name in defined))
            problem = f"Scripts use {called[0]}, but nothing defines it." if called else f"No helper is called {text}."
            raise NotFoundError(problem + did_you_mean(close))
        found = called
    if len(found) > 1:
        raise ExplorerError(f"{text} may be {listed(found)}. Give the whole name.")
    return found[0]


def meanings(text: str, names: list[str]) -> list[str]:
    """The names that the text is a way to write."""
    wanted = fold(text).removesuffix("()")
    owner, colon, member = wanted.rpartition(":" if ":" in wanted else ".")
    found = [name for name in names if bare(name).lower() == member]
    if owner and (own := [name for name in found if name.lower() == f"{_SHORT.get(owner, owner)}.{member}"]):
        found = own
    elif colon == ":":
        found = [name for name in found if name.partition(".")[0] in _METHOD_CLASSES]
        # Scripts end a variable's name with its class: c, tc, e1, sg.
        initial = re.sub(r"\d+$", "", owner)[-1:].upper()
        found = [name for name in found if name[0] == initial] or found
    elif owner:
        return []
    else:
        found = [name for name in found if "." not in name] or found
    return [name for name in found if bare(name) in text] or found


def headline(index: Index, name: str) -> str:
    """The signature, and on a second line the summary if there is one."""
    query = "SELECT signature || coalesce(char(10) || summary, '') FROM _helper WHERE helper = ?"
    return str(index.value(query, name) or f"{name} is not defined in this index.")
