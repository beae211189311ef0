"""The manual names every command and option, and its examples print what they did when they were last read."""

import re

import pytest

from explorer import Explorer
from explorer.cli import COMMANDS, make_parser
from explorer.resources import ROOT
from tests.cli import documented_output
from tests.meaning.conftest import card_with
from tests.queries import sql_page
from tests.sources.source_files import write

EVERYWHERE = {"--db", "--format", "--help"}
REFRESH = "run: python -m tests.cli.documented_output"
FREE = "e1:SetCode(EVENT_FREE_CHAIN)"
RETURNING = "Duel.SendtoDeck(Duel.GetMatchingGroup(cm.tdfilter,tp,LOCATION_GRAVE,0,nil),nil,2,REASON_EFFECT)"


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


@pytest.mark.parametrize(("columns", "widest"), [("60", 58), ("200", 198), ("0", 78), ("-3", 78), ("wide", 78)])
def test_help_is_as_wide_as_the_environment_asks(columns, widest, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", columns)
    with pytest.raises(SystemExit):
        make_parser(["index"]).parse_args(["index", "--help"])
    assert widest / 2 < max(map(len, capsys.readouterr().out.splitlines())) <= widest


def test_each_example_on_the_sample_prints_what_is_on_record(sample, tmp_path):
    printed = documented_output.of_every_example(sample, tmp_path)
    assert printed == documented_output.RECORD.read_text(encoding="utf-8"), f"read the change, then {REFRESH}"


def test_the_output_that_the_checks_page_shows_is_real(run, tmp_path, monkeypatch):
    command, *shown = blocks("checks", "console")[0].splitlines()
    line, code = re.match(r" *(\d+) \| (.*)", shown[1]).groups()
    script = card_with("function cm.tdfilter(c) return c:IsFaceup() end", FREE, condition=code, operation=RETURNING)
    padding = "\n" * (int(line) - 1 - script.splitlines().index(code))
    write(tmp_path, {command.split()[-1]: padding + script.replace(code, f"\t{code}")})
    monkeypatch.chdir(tmp_path)
    assert run(*command.split()[2:])[1].splitlines() == shown


def test_every_method_of_the_api_is_documented():
    documented = re.findall(r"^\| `(\w+)", manual("python"), re.MULTILINE)
    assert sorted(documented) == sorted(name for name in vars(Explorer) if not name.startswith("_"))


def test_the_schema_reference_is_current():
    assert manual("sql") == sql_page.page(), "run: python -m tests.queries.sql_page"
