"""The findings that a repository has accepted for now. One is known by its script, rule and code, not by its line."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import msgspec

from explorer.atomic import write_atomically
from explorer.checks.finding_in_file import FindingInFile
from explorer.model.errors import ExplorerError
from explorer.model.file_rules import CARD_DATA

FORMAT = 1
DEFAULT_BASELINE = "rush-explorer-baseline.json"
_MAX_BYTES = 50_000_000
_LONGEST_CODE = 200
# A finding about card data has no line of code, and an entry holds these words in its place. They are part of the
# file format: they stay as they are when a message is reworded.
_CARD_DATA_CODES: dict[object, str] = {
    "half": "card {card} has no row in `{table}`, so the game does not load it",
    "id": "the row with id {value} was not read: that is not a passcode",
    "number": "card {card} has {value} as its `{column}`, which is not an integer",
    "text": "card {card} has text that is not valid UTF-8",
    None: "{words}",  # taken over from an index of format 1, which has no other arguments
}
_OTHER_CARD_DATA_CODE = "card {card}: {case}"

Identity = tuple[str, str, str]
Baseline = Counter[Identity]


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    script: str
    rule: str
    code: str
    count: Annotated[int, msgspec.Meta(ge=1)]


class _Header(msgspec.Struct):
    format: int


class _File(_Header):
    findings: list[_Entry]


def identity(found: FindingInFile) -> Identity:
    """What stays the same when lines move or are indented anew."""
    finding = found.finding
    if finding.rule == CARD_DATA.id:
        arguments = dict(finding.arguments)
        code = _CARD_DATA_CODES.get(arguments.get("case"), _OTHER_CARD_DATA_CODE).format_map(arguments)
    else:
        code = "".join("".join(found.lines[:1]).partition("--")[0].split())[:_LONGEST_CODE]
    return finding.script, finding.rule, code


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
        json.dumps(msgspec.to_builtins(_Entry(*key, count)), ensure_ascii=False)
        for key, count in sorted(accepted.items())
    )
    body = ",".join(f"\n  {entry}" for entry in entries)
    try:
        write_atomically(path, f'{{"format": {FORMAT}, "findings": [{body}\n]}}\n'.encode())
    except OSError as error:
        raise ExplorerError(f"cannot write {path}: {error.strerror}") from error


def not_accepted(findings: list[FindingInFile], accepted: Baseline) -> list[FindingInFile]:
    """A second copy of an accepted line is a new finding."""
    left = accepted.copy()
    fresh = []
    for found in findings:
        left[identity(found)] -= 1
        if left[identity(found)] < 0:
            fresh.append(found)
    return fresh
