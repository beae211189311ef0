"""The findings that a repository has accepted for now. One is known by its script, rule and code, not by its line."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import msgspec

from explorer.atomic import write_atomically
from explorer.checks.located import Located
from explorer.model.errors import ExplorerError

FORMAT = 1
_MAX_BYTES = 50_000_000

Baseline = Counter[tuple[str, str, str]]


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    script: str
    rule: str
    code: str
    count: Annotated[int, msgspec.Meta(ge=1)]


class _Header(msgspec.Struct):
    format: int


class _File(_Header):
    findings: list[_Entry]


def read_baseline(path: Path) -> Baseline:
    if not path.is_file():
        raise ExplorerError(f"There is no baseline at {path}. Make one with `rush-explorer check --write-baseline`.")
    if path.stat().st_size > _MAX_BYTES:
        raise ExplorerError(f"{path} is not a baseline: it is larger than {_MAX_BYTES:,} bytes.")
    try:
        text = path.read_text(encoding="utf-8-sig")
        if (version := msgspec.json.decode(text, type=_Header).format) != FORMAT:
            raise ExplorerError(f"{path} has baseline format {version}, and this version reads {FORMAT}.")
        entries = msgspec.json.decode(text, type=_File).findings
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ExplorerError(f"{path} is not a baseline: {error}.") from error
    return Counter({(entry.script, entry.rule, entry.code): entry.count for entry in entries})


def write_baseline(path: Path, accepted: Baseline) -> None:
    """One sorted entry a line, so that it merges well."""
    entries = (
        json.dumps(msgspec.to_builtins(_Entry(*identity, count)), ensure_ascii=False)
        for identity, count in sorted(accepted.items())
    )
    body = ",".join(f"\n  {entry}" for entry in entries)
    try:
        write_atomically(path, f'{{"format": {FORMAT}, "findings": [{body}\n]}}\n'.encode())
    except OSError as error:
        raise ExplorerError(f"cannot write {path}: {error.strerror}") from error


def not_accepted(findings: list[Located], accepted: Baseline) -> list[Located]:
    """A second copy of an accepted line is a new finding."""
    left = accepted.copy()
    fresh = []
    for located in findings:
        left[located.identity] -= 1
        if left[located.identity] < 0:
            fresh.append(located)
    return fresh
