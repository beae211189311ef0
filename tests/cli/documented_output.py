"""Runs every example of the README and the manual that needs only the sample, and keeps a record of what each prints.

`python -m tests.cli.documented_output` writes the record again. Read its diff: an example must still show its point.
"""

import io
import re
import shlex
import shutil
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path

from explorer.cli import main
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.queries.index import Index
from explorer.resources import ROOT

RECORD = Path(__file__).with_suffix(".txt")
FENCE = re.compile(r"^```(sh|sql|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These need files of the reader's own or a download, or are slow, and have tests of their own.
OTHER_COMMANDS = re.compile(r"rush-explorer (fetch|index|demo|build|serve|diff|stubs|extension|lsp|verify|check [^-])")
MOST_LINES, MOST_COLUMNS = 25, 160


def of_every_example(sample, folder):
    """`folder` becomes a project, as `demo` leaves it."""
    (folder / ".rush-explorer").mkdir()
    shutil.copy(sample.path, folder / ".rush-explorer/index.db")
    with chdir(folder):
        pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
        return "".join(_entry(page, *example) for page in pages for example in _examples(page, sample))


def _examples(page, sample):
    names = {}  # a page's Python examples follow on from each other
    for language, code in FENCE.findall(page.read_text(encoding="utf-8")):
        if language == "python":
            yield code, partial(exec, code, names)
        elif language == "sql":
            yield code, partial(_query, sample, code)
        else:
            for line in code.splitlines():
                if line.startswith("rush-explorer ") and not OTHER_COMMANDS.match(line):
                    yield line, partial(main, shlex.split(line, comments=True)[1:])


def _query(sample, sql):
    for row in sorted(map(repr, sample.rows(sql))):
        print(row)


def _entry(page, code, run):
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
        status = run()
    lines = re.sub(r"\S*corpus[/\\]sample[/\\]script[/\\]", "", output.getvalue()).splitlines()
    assert lines, f"{page.name} has an example that prints nothing:\n{code}\n{errors.getvalue()}"
    shown = [line[:MOST_COLUMNS].rstrip() for line in lines[:MOST_LINES]]
    shown += [f"({len(lines)} lines in all)"] * (len(lines) > MOST_LINES)
    shown += [f"(stderr) {line}".rstrip() for line in errors.getvalue().splitlines()]
    shown += [f"(exit status {status})"] * bool(status)
    return "\n".join([*(f">>> {line}".rstrip() for line in code.splitlines()), *shown, "", ""])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        build_index(Recipe(corpus="sample", project=str(ROOT), separate=True), Path(name, "sample.db"))
        with Index(Path(name, "sample.db")) as index:
            RECORD.write_text(of_every_example(index, Path(name)), encoding="utf-8", newline="\n")
