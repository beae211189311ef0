"""What `diff` reports. `change` is `added`, `removed` or `changed`."""

from typing import NamedTuple

Value = int | float | str | None


class FieldChange(NamedTuple):
    field: str
    old: Value
    new: Value


class CardChange(NamedTuple):
    card_id: int
    name: str | None
    change: str
    parts: list[str]  # of `script`, `comments` (the script, but none of its code), `data` and `text`
    fields: list[FieldChange]  # behind `data` and `text`


class FileChange(NamedTuple):
    script: str
    change: str
    parts: list[str]  # `script` or `comments`


class Rebinding(NamedTuple):
    """What became of one argument of a call."""

    how: str  # `moved` to another parameter, its parameter `renamed`, or left out with another `default`
    argument: int | None  # its place in the call, from 1; None for a default
    text: str  # the argument as written; for a default, the parameter
    old: str | None  # the parameter, None if it had none; or the default
    new: str | None


class ReboundCall(NamedTuple):
    script: str
    line: int
    col: int
    code: str
    arguments: list[Rebinding]


class HelperChange(NamedTuple):
    helper: str
    change: str
    parts: list[str]  # of `signature` and `body`
    old_signature: str | None
    new_signature: str | None
    cards: list[int]  # that reach it: in OLD if it is removed, else in NEW
    rebound_calls: list[ReboundCall]


class ConstantChange(NamedTuple):
    name: str
    change: str
    old: Value
    new: Value
    cards: list[int]  # that name it: in OLD if it is removed, else in NEW


class ChangedFinding(NamedTuple):
    rule: str
    severity: str
    script: str
    card_id: int | None
    line: int  # in NEW for a new finding, in OLD for a fixed one
    col: int
    message: str


class Diff(NamedTuple):
    cards: list[CardChange]
    library_files: list[FileChange]
    helpers: list[HelperChange]
    constants: list[ConstantChange]
    new_findings: list[ChangedFinding]
    fixed_findings: list[ChangedFinding]
