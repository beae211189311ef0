"""Input past a stated limit is refused without being loaded, and costs no other script."""

import zipfile

import pytest

from explorer.queries.index import Index

resource = pytest.importorskip("resource", reason="needs POSIX memory limits")

_CAP = 600 * 2**20


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (_CAP, _CAP))


def huge(path):
    with path.open("wb") as file:
        file.truncate(4 * _CAP)


def packed(path):
    with zipfile.ZipFile(path.with_suffix(".ypk"), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as pack:
        pack.writestr(f"script/{path.name}", b" " * 50_000_000)


TOO_MUCH = {
    "size": huge,
    "packed size": packed,
    "brackets": lambda path: path.write_text("x=" + "(" * 500_000 + "1" + ")" * 500_000),
    "chain": lambda path: path.write_text("x=1" + "+a" * 100_000),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_refused_under_a_memory_cap(cli, tmp_path, kind):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "c2.lua").write_text("Duel.Draw(0,1,0)")
    TOO_MUCH[kind](tmp_path / "cards" / "c1.lua")
    result = cli("index", "cards", "--db", "index.db", preexec_fn=cap_memory)
    assert (result.returncode, "1 broken script" in result.stdout) == (0, True), result.stderr
    with Index(tmp_path / "index.db") as index:
        assert index.rows("SELECT DISTINCT card_id FROM callsites") == [(2,)]
        assert index.rows("SELECT severity FROM findings WHERE card_id = 1") == [("error",)]
