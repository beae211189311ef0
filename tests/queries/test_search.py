import pytest

from explorer.model.errors import ExplorerError
from explorer.queries.search import search
from tests.sources.source_files import write_cdb


@pytest.fixture
def index(index_of, tmp_path):
    rows = {
        100001: {"name": "大青龙王", "desc": "RD/AB01-JP001\r\n攻击力上升１０００（100%）。"},
        100002: {"name": "龙王", "desc": "Draw 1\r\ncard."},
        100003: {"name": "龙"},
        100004: {"name": "ＣＡＮ：Ｄ"},
        100005: {"name": "100% a_b!"},
        100006: {"name": "1000 axb"},
    }
    files = {
        "cards.cdb": write_cdb(tmp_path / "cards.cdb", rows).read_bytes(),
        "c100001.lua": "-- 你好，世界\nlocal a_b=5%2 --!\nlocal axb='\\\\'\n" + f"-- {'x' * 900} needle {'y' * 900}",
    }
    french = write_cdb(tmp_path / "fr.cdb", {100003: {"name": "Épée", "desc": "Détruisez-la."}})
    return index_of(files, library=False, texts=(("fr", str(french)),))


@pytest.mark.parametrize(
    ("text", "mode", "expected"),
    [
        ("龙", "cards", [100003, 100002, 100001]),
        ("青龙", "cards", [100001]),
        ("can:d", "cards", [100004]),
        ("ＡＸＢ", "cards", [100006]),
        ("éPÉE", "cards", [100003]),
        ("0%", "cards", [100005]),
        ("a_b", "cards", [100005]),
        ("100003", "cards", [100003]),
        ("ab01-jp001", "cards", [100001]),
        ("上升1000(100%)", "text", [100001]),
        ("ｄｒａｗ 1 CARD", "text", [100002]),
        ("DÉTRUISEZ", "text", [100003]),
        (".*", "text", []),
    ],
)
def test_cards_are_found_in_any_language_and_form(index, text, mode, expected):
    assert [hit.card_id for hit in search(index, text, mode)] == expected


@pytest.mark.parametrize(
    ("text", "lines"),
    [("A_B", [2]), ("%", [2]), ("!", [2]), ("\\", [3]), ("，", [1]), ("ｌｏｃａｌ", [2, 3]), ("a%b", [])],
)
def test_code_is_searched_literally(index, text, lines):
    assert [hit.line for hit in search(index, text, "code")] == lines


def test_a_long_line_is_cut_around_the_match(index):
    (hit,) = search(index, "needle")
    assert hit.text.startswith("…x") and " needle " in hit.text and len(hit.text) < 400


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [
        ("rushduel.draw", "helper", "RD.Draw"),
        ("c:israce", "helper", "Card.IsRace"),
        ("race_dragon", "constant", "RACE_DRAGON"),
        ("Downburst", "card", "Downburst"),
        ("c199000045.lua", "card", "Downburst"),
    ],
)
def test_an_exact_match_comes_first(sample, text, kind, name):
    assert search(sample, text)[0][:3] == (kind, True, name)


def test_an_exact_helper_beats_cards_that_contain_its_name(sample):
    hits = search(sample, "draw")
    assert {hit.name for hit in hits[:2]} == {"RD.Draw", "Duel.Draw"}
    assert {hit.kind for hit in hits} >= {"helper", "constant", "text", "code"}


def test_a_helper_is_found_by_its_middle_and_by_its_summary(sample):
    assert "RD.CreateFusionEffect" in [hit.name for hit in search(sample, "ateFusionEff", "helpers")]
    assert "RD.AttachAtkDef" in [hit.name for hit in search(sample, "def atk lowers", "helpers")]


def test_the_limit_is_for_each_kind(sample):
    assert [hit.kind for hit in search(sample, "fusio", limit=1)] == ["card", "helper", "constant", "text", "code"]
    with pytest.raises(ExplorerError, match="mode must be"):
        search(sample, "fusion", "card")
