import pytest

from explorer.sources.load import load_corpus
from tests.sources.source_files import cards_and_findings, recipe, write, write_cdb, write_pack

RUSH, CUSTOM, EITHER = 0x200, 0x20, 0x4
NUMBERED = "RD/AB01-JP001\n"


def database(path, *rows):
    """Each row is a scope and a text."""
    scopes = "".join(f"UPDATE datas SET ot = {scope} WHERE id = {n};" for n, (scope, _) in enumerate(rows, 1))
    cards = {n: {"type": 0x11, "race": 1 << 31, "desc": text} for n, (_, text) in enumerate(rows, 1)}
    return write_cdb(path, cards, f"ALTER TABLE datas ADD ot; {scopes}")


@pytest.mark.parametrize(
    ("rows", "files", "engine"),
    [
        ([(RUSH, "")], {}, "edopro"),
        ([(RUSH, NUMBERED)], {}, "edopro"),
        ([(CUSTOM, ""), (EITHER, ""), (EITHER, "")], {}, "edopro"),
        ([(RUSH, ""), (EITHER, NUMBERED), (EITHER, NUMBERED)], {}, "ygopro"),
        ([(EITHER, ""), ("'text'", ""), ("NULL", "")], {}, "ygopro"),
        ([(RUSH, "")], {"c1.lua": "Duel.Draw(0,1,0)"}, "edopro"),
        ([(RUSH, "")], {"c1.lua": "RD.Draw()"}, "ygopro"),
        ([(RUSH, "")], {"utility.lua": "aux={}"}, "ygopro"),
        ([(EITHER, "")], {"utility.lua": 'Duel.LoadScript("proc_workaround.lua")'}, "edopro"),
    ],
)
def test_the_files_tell_the_engine(project, rows, files, engine):
    database(write(project / "my", files) / "a.cdb", *rows)
    assert load_corpus(recipe("my")).engine == engine


def test_a_packed_database_tells_too_and_the_user_overrules_it(project):
    write_pack(project / "a.zip", {"a.cdb": database(project / "a.cdb", (RUSH, "")).read_bytes()})
    assert [load_corpus(recipe("a.zip", engine=engine)).engine for engine in (None, "ygopro")] == ["edopro", "ygopro"]


def test_any_of_edopro_s_scopes_warns_under_ygopro(project):
    database(project / "a.cdb", (RUSH, ""), (CUSTOM, ""), (EITHER, ""))
    assert [dict(found.arguments)["card"] for found in cards_and_findings(recipe("a.cdb"))[1]] == [1, 2]
    assert cards_and_findings(recipe("a.cdb"), "edopro")[1] == []
