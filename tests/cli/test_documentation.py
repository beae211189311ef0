"""The manual names every command and option, and its examples run."""

import re
import shlex
import shutil

import pytest

from explorer import Explorer
from explorer.cli import COMMANDS, make_parser
from explorer.resources import ROOT
from tests.queries import sql_page

EVERYWHERE = {"--db", "--format", "--help"}


def manual(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", manual(name), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_documented_with_exactly_its_options(command, capsys):
    with pytest.raises(SystemExit):
        make_parser([command]).parse_args([command, "--help"])
    real = set(re.findall(r"^  (--[a-z-]+)", capsys.readouterr().out, re.MULTILINE))
    section = re.search(rf"^### {command}\n(.*?)(?=^#|\Z)", manual("commands"), re.MULTILINE | re.DOTALL)
    assert section, f"docs/commands.md has no section for {command}"
    assert set(re.findall(r"--[a-z][a-z-]+", section[1])) - EVERYWHERE == real - EVERYWHERE


@pytest.mark.parametrize(
    "line", [line for page in ("commands", "sql") for block in blocks(page, "sh") for line in block.splitlines()]
)
def test_a_documented_command_has_a_result(line, run):
    status, output, errors = run(*shlex.split(line)[1:])
    assert (status, errors) == (0, "")
    assert output.count("\n") > 2


@pytest.mark.parametrize("query", blocks("sql", "sql"), ids=lambda query: query[:40])
def test_a_documented_query_has_rows(query, sample):
    assert sample.rows(query)


def test_the_python_examples_run_and_print(sample, tmp_path, monkeypatch, capsys):
    (tmp_path / ".rush-explorer").mkdir()
    shutil.copy(sample.path, tmp_path / ".rush-explorer" / "index.db")
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks("python", "python"):
        exec(block, names)
        assert len(capsys.readouterr().out) > 20, block


def test_every_method_of_the_api_is_documented():
    documented = re.findall(r"^\| `(\w+)", manual("python"), re.MULTILINE)
    assert sorted(documented) == sorted(name for name in vars(Explorer) if not name.startswith("_"))


def test_the_schema_reference_is_current():
    assert manual("sql") == sql_page.page(), "run: python -m tests.queries.sql_page"
