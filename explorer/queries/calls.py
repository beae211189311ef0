"""Calls and their arguments, as cards, helpers and examples all show them."""

import re
from typing import Any, NamedTuple

from explorer.queries.index import Index

_ONLY_DIGITS = re.compile(r"[0-9][0-9a-fA-FxX+| ]*")


class Argument(NamedTuple):
    """One parameter of a call. See the `arguments` view."""

    position: int
    param: str | None
    state: str  # given, nil or omitted
    text: str | None
    value: int | float | str | None
    names: str | None
    type: str | None
    default_text: str | None
    role: str | None
    prompt: str | None
    prompt_en: str | None
    card_name: str | None  # of the card whose passcode it is; in English if there is one

    @property
    def folded(self) -> str | None:
        """The value, or the default that applies, as a script would write it. None if it is not known."""
        if self.value is None or self.names:
            return self.names
        if self.type == "boolean":
            return "true" if self.value else "false"
        return f'"{self.value}"' if self.type == "string" else str(self.value)

    @property
    def key(self) -> str:
        """Equal for arguments that pass the same thing: the same plain value, or the same constants in any order."""
        return "+".join(sorted(self.label.split("+"))) if self.names else self.label

    @property
    def label(self) -> str:
        """What is passed, in a few characters."""
        if self.text is None or self.state != "given":
            return self.state
        if self.names and _ONLY_DIGITS.fullmatch(self.text):  # a mask, written without its constants
            return self.text
        if self.folded is not None and (self.names or self.role != "prompt"):  # a string id is unique to its card
            return self.folded
        is_inline = self.text.startswith("function") and self.text[8:].lstrip().startswith("(")
        return "function(…)" if is_inline else " ".join(self.text.split())


_COLUMNS = (
    "a.position, a.param, a.state, a.text, a.value, a.names, a.type, a.default_text, a.role, a.prompt, a.prompt_en, "
    "CASE WHEN a.role IN ('passcode', 'material_slot') THEN "
    "(SELECT coalesce(name_en, name) FROM _card WHERE card_id = a.value) END"
)


def arguments_of(index: Index, shape_id: int) -> list[Argument]:
    return index.records(Argument, f"SELECT {_COLUMNS} FROM _argument a WHERE shape_id = ? ORDER BY position", shape_id)


def arguments_by_shape(index: Index, helper: str) -> dict[int, list[Argument]]:
    """The arguments of every call of a helper. Calls that read alike and mean the same share a shape."""
    found: dict[int, list[Argument]] = {}
    query = f"""SELECT shape_id, {_COLUMNS} FROM _argument a
        WHERE shape_id IN (SELECT shape_id FROM _call WHERE helper = ?) ORDER BY 1, 2"""
    for row in index.rows(query, helper):
        found.setdefault(row[0], []).append(Argument._make(row[1:]))
    return found


def arguments_as_written(index: Index, helper: str) -> list[Any]:
    """(call_id, script, line, col, code, text, param, default_text) for a helper's calls, in source order."""
    query = """SELECT call_id, script, line, col, code, text, param, default_text
        FROM _call c CROSS JOIN _shape USING (shape_id) CROSS JOIN _argument USING (shape_id)
        WHERE c.helper = ? ORDER BY call_id, offset"""
    return index.rows(query, helper)
