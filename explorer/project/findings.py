"""What `check` reports: the index's findings, and those of files that it does not hold."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from explorer.checks.evidence import gaps_for_every_script, in_words
from explorer.checks.finding_in_file import FindingInFile
from explorer.checks.loading import missing_scripts
from explorer.indexer.record import Record, absolute, relative
from explorer.model.corpus import CardData, FileFinding, SourceFile
from explorer.model.file_rules import SHADOWED_FILE
from explorer.project.opening import ProjectIndex
from explorer.project.outside import library_names, session_for
from explorer.queries.findings import findings_with_lines
from explorer.sources.load import NamedFiles, load_named


class Named(NamedTuple):
    """What the named paths add to the index's library and cards."""

    files: Sequence[SourceFile]
    cards: dict[int, CardData]
    paths: set[str]


class Outcome(NamedTuple):
    findings: list[FindingInFile]
    scripts: set[str] | None  # those that were checked; None for the whole index
    unchecked: list[str]
    set_apart: list[FindingInFile]  # the findings in someone else's files
    named: Named = Named((), {}, set())


class _Stored(NamedTuple):
    in_file: FindingInFile
    path: str  # as the record has it
    own: bool
    is_about_file: bool


def check_index(index: ProjectIndex, everything: bool = False) -> Outcome:
    if not index.keeps("record"):  # a site's copy has the findings, but no paths
        findings = [FindingInFile.among(lines, found, found.script) for found, lines in findings_with_lines(index)]
        return Outcome(findings, None, [], [])
    record = Record.decode(index.local("record"))
    stored = _stored_findings(index, record)
    others = set() if everything else set(record.not_own)
    return Outcome(
        [found.in_file for found in stored if found.own or everything],
        None,
        in_words(gap for name in sorted(record.gaps.keys() - others) for gap in record.gaps[name]),
        [found.in_file for found in stored if not (found.own or everything)],
    )


def check_paths(index: ProjectIndex, paths: list[str]) -> Outcome:
    """A file that the index holds as it is now is not analysed again, unless other files change what it builds on."""
    record = Record.decode(index.local("record"))
    held = {*record.scripts.values(), *(database.path for database in record.databases)} if index.is_current else set()

    def is_held(path: str) -> bool:
        return relative(path, index.project) in held

    named = load_named(paths, library_names(index), index.meta["engine"], is_held)
    fresh = [file for file in named.files if not is_held(file.path)]
    if named.table.cards or any(file.card_id is None for file in fresh):
        fresh = named.files
    kept = {relative(file.path, index.project) for file in {*named.files} - {*fresh}}
    names = {name for name, path in record.scripts.items() if path in kept}
    tops = [os.path.abspath(path) for path in paths]

    def is_asked_for(found: _Stored) -> bool:
        if not found.is_about_file:
            return found.path in kept
        return index.is_current and any(map(Path(absolute(found.path, index.project)).is_relative_to, tops))

    findings = [found.in_file for found in _stored_findings(index, record) if is_asked_for(found)]
    gaps = [gap for name in sorted({"", *names}) for gap in record.gaps.get(name, ())]
    added = Named(fresh, named.table.cards, set(tops))
    if fresh:
        session = session_for(index, *added)
        gaps = gaps_for_every_script(session.library.data) + gaps[len(record.gaps.get("", ())) :]
        for analysis in map(session.analyse, fresh):
            path, lines = _shown_path(analysis.file.path), analysis.text.split("\n")
            findings += (FindingInFile.among(lines, finding, path) for finding in analysis.findings)
            gaps += analysis.gaps
    seen = {(found.finding.rule, found.path) for found in findings}
    extra = (FindingInFile(found.finding, _shown_path(found.path)) for found in _about_files(index, named, is_held))
    findings += (found for found in extra if (found.finding.rule, found.path) not in seen)
    scripts = names | {file.name for file in fresh} | {found.finding.script for found in findings}
    return Outcome(in_order(findings), scripts, in_words(gaps), [], added)


def _about_files(index: ProjectIndex, named: NamedFiles, is_held: Callable[[str], bool]) -> Iterator[FileFinding]:
    yield from (found for found in named.findings if found.finding.rule == SHADOWED_FILE.id or not is_held(found.path))
    yield from named.table.findings
    if named.table.databases:
        scripted = {*index.column("SELECT card_id FROM scripts"), *(file.card_id for file in named.files)}
        yield from missing_scripts(named.table.databases, scripted)


def _stored_findings(index: ProjectIndex, record: Record) -> list[_Stored]:
    about_files = {found.finding: found for found in (*record.file_findings, *record.card_findings)}
    others = set(record.not_own)
    stored = []
    for finding, lines in findings_with_lines(index):
        about = about_files.get(finding)
        path, own = (about.path, about.own) if about else (record.scripts[finding.script], finding.script not in others)
        in_file = FindingInFile.among(lines, finding, _shown_path(absolute(path, index.project)))
        stored.append(_Stored(in_file, path, own, about is not None))
    return sorted(stored, key=lambda found: _order(found.in_file))


def in_order(findings: Iterable[FindingInFile]) -> list[FindingInFile]:
    return sorted(findings, key=_order)


def _order(in_file: FindingInFile) -> tuple[object, ...]:
    """The library first, then cards by passcode."""
    finding = in_file.finding
    digits = finding.script.removeprefix("c").removesuffix(".lua")
    passcode = int(digits) if digits.isdecimal() else -1
    return passcode, finding.script, in_file.path, finding.line, finding.col, finding.rule, finding.message


def _shown_path(path: str) -> str:
    """From the current folder, which is what code hosts expect."""
    return relative(path, os.getcwd()).replace(os.sep, "/")
