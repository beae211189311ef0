"""Calls that are written alike in two versions, but whose arguments now mean something else."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from explorer.contracts.signature import fingerprint
from explorer.queries.calls import arguments_as_written
from explorer.queries.index import Index
from explorer.tools.changes import Rebinding, ReboundCall


class _Call(NamedTuple):
    script: str
    line: int
    col: int
    code: str
    written: list[tuple[str, str | None]]  # each argument's text and parameter
    defaults: dict[str, str]  # that apply, by parameter

    @property
    def identity(self) -> tuple[str, str]:
        """Equal for calls that read alike in one script, wherever they stand and however they are laid out."""
        return self.script, fingerprint(self.code)


def rebound_calls(old: Index, new: Index, helper: str) -> list[ReboundCall]:
    query = "SELECT param, default_text FROM params WHERE helper = ? ORDER BY position"
    old_params, new_params = dict(old.rows(query, helper)), dict(new.rows(query, helper))
    if list(old_params.items()) == list(new_params.items()):
        return []
    unknown = "SELECT signature LIKE '%(…)' FROM helpers WHERE helper = ?"
    if old.value(unknown, helper) or new.value(unknown, helper):
        return []
    renames = {
        (before, after)
        for before, after in zip(old_params, new_params, strict=False)
        if before not in new_params and after not in old_params and "..." not in (before, after)
    }
    earlier = {call.identity: call for call in _calls(old, helper)}
    return [
        ReboundCall(call.script, call.line, call.col, call.code, changes)
        for call in _calls(new, helper)
        if (before := earlier.get(call.identity)) and (changes := list(_rebindings(before, call, renames)))
    ]


def _calls(index: Index, helper: str) -> Iterator[_Call]:
    rows = arguments_as_written(index, helper)
    for (_, script, line, col, code), group in groupby(rows, key=lambda row: row[:5]):
        arguments = [row[5:] for row in group]
        written = [(text, param) for text, param, _ in arguments if text is not None]
        yield _Call(script, line, col, code, written, {param: default for _, param, default in arguments if default})


def _rebindings(old: _Call, new: _Call, renames: set[tuple[str, str]]) -> Iterator[Rebinding]:
    for place, ((_, before), (text, after)) in enumerate(zip(old.written, new.written, strict=False), 1):
        if before != after:
            yield Rebinding("renamed" if (before, after) in renames else "moved", place, text, before, after)
    # A default that only one version shows may still be there in the other, written in a way that is not recognised.
    for param, default in new.defaults.items():
        if param in old.defaults and fingerprint(old.defaults[param]) != fingerprint(default):
            yield Rebinding("default", None, param, old.defaults[param], default)
