"""`check --fix` and `check --diff`."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from difflib import diff_bytes, unified_diff
from io import BytesIO

from explorer.checks.finding_in_file import FindingInFile
from explorer.checks.fixes import is_fixable
from explorer.checks.lookups import grouped
from explorer.cli.output import say, warn
from explorer.model.plurals import counted
from explorer.project.findings import Outcome, in_order
from explorer.project.fixing import Change, Choice, Fixer, NotFixedError, write
from explorer.project.opening import ProjectIndex


def apply_fixes(index: ProjectIndex, outcome: Outcome, choose: Choice) -> list[FindingInFile]:
    """Returns the findings that are left."""
    changes = list(_changes(index, outcome, choose, writes=True))
    warn(f"Fixed {_total(changes)}.")
    replaced = {found for change in changes for found in change.old_findings}
    kept = [found for found in outcome.findings if found not in replaced]
    return in_order([*kept, *(found for change in changes for found in change.new_findings)])


def show_diff(index: ProjectIndex, outcome: Outcome, choose: Choice) -> bool:
    """Whether there is anything to fix. A pipe gets the files' own bytes, so that `git apply` takes them."""
    changes = list(_changes(index, outcome, choose, writes=False))
    for change in changes:
        name = os.fsencode(change.path)
        end = b"\t" * (b" " in name)  # how `patch` finds the end of a name with spaces
        old, new = (BytesIO(data).readlines() for data in (change.old, change.new))
        for line in diff_bytes(unified_diff, old, new, b"a/" + name + end, b"b/" + name + end):
            line += b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n"
            if sys.stdout.isatty():
                say(line.decode(index.meta["encoding"], "replace").rstrip("\r\n"))
            else:
                sys.stdout.buffer.write(line)
    warn(f"--fix would fix {_total(changes)}.")
    return bool(changes)


def _changes(index: ProjectIndex, outcome: Outcome, choose: Choice, writes: bool) -> Iterator[Change]:
    fixer = Fixer(index, outcome, choose)
    refused: defaultdict[str, list[str]] = defaultdict(list)
    by_path = grouped((found.path, found.finding) for found in choose(outcome.findings) if is_fixable(found.finding))
    for path, findings in by_path.items():
        try:
            change = fixer.change(path, findings)
            if writes and change.fixed:
                write(change)
        except NotFixedError as reason:
            refused[str(reason)].append(path)
            continue
        if any(is_fixable(found.finding) for found in choose(change.new_findings)):
            refused["a fix in it would bring another finding, or meets text in another encoding"].append(path)
        if change.fixed:
            yield change
    for why, paths in refused.items():
        others = f" The same goes for {counted(len(paths) - 1, 'other file')}." if paths[1:] else ""
        warn(f"Not fixed: {paths[0]}, as {why}.{others}")


def _total(changes: list[Change]) -> str:
    return f"{counted(sum(change.fixed for change in changes), 'finding')} in {counted(len(changes), 'file')}"
