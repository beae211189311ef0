import json
import shutil
from typing import NamedTuple

import pytest

from explorer.cli import main
from tests.conftest import SAMPLE
from tests.sources.source_files import write


class Result(NamedTuple):
    status: int
    out: str
    err: str


def card(body="c:EnableReviveLimit()", top=""):
    return f"{top}local cm,m=GetID()\nfunction cm.initial_effect(c)\n{body}\nend\n"


class Scripter:
    """Runs commands in this process, in a project folder."""

    def __init__(self, folder, capsys):
        self.folder = folder
        self._capsys = capsys

    def write(self, files):
        write(self.folder, files)

    def run(self, *args):
        return Result(main([*map(str, args)]), *self._capsys.readouterr())

    def json(self, *args):
        result = self.run(*args, "--format", "json")
        assert result.status in (0, 1) and result.out, result.err
        return json.loads(result.out)

    def column(self, query, *args):
        return [next(iter(row.values())) for row in self.json("sql", query, *args)]

    def cards(self, *args):
        return self.column("SELECT card_id FROM cards ORDER BY 1", *args)

    def findings(self, *args):
        return [(found["script"], found["rule"]) for found in self.json("check", *args)]


@pytest.fixture
def me(tmp_path, monkeypatch, capsys):
    """A project with nothing in it but the sample's library, in `lib`."""
    folder = tmp_path / "project"
    shutil.copytree(SAMPLE / "script", folder / "lib", ignore=shutil.ignore_patterns("c[0-9]*"))
    monkeypatch.chdir(folder)
    return Scripter(folder, capsys)
