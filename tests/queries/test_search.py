import random
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.model.errors import ExplorerError
from explorer.queries.card_names import find_card
from explorer.queries.search import cards_named, search
from explorer.queries.search.catalogue import vocabulary
from explorer.queries.search.learning import worded
from explorer.queries.search.words import is_one_slip
from tests.search_cases import FIRST, named, with_a_slip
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


def test_the_best_hit_comes_first(sample):
    assert {request: named(sample, request)[0] for request in FIRST} == FIRST


def test_a_pasted_statement_is_searched_as_code_and_not_for_its_words(sample):
    assert {hit.kind for hit in search(sample, "if chk==0 then")} == {"code"}
    assert "Card.IsLevel" in named(sample, "level = 7")


def test_the_limit_is_for_each_kind(sample):
    kinds = [hit.kind for hit in search(sample, "fusio", limit=1)]
    assert sorted(kinds[:3]) == ["card", "constant", "helper"] and kinds[3:] == ["text", "code"]
    with pytest.raises(ExplorerError, match="mode must be"):
        search(sample, "fusion", "card")


def test_card_text_is_found_by_words_in_any_order_and_either_spelling(sample):
    def cards(request):
        return [hit.card_id for hit in search(sample, request, "text", 999)]

    assert cards("GY") == cards("graveyard") != []
    assert set(cards("hand your from")) == set(cards("from your hand")) > set(cards('"from your hand"')) != set()
    assert set(cards("draws")) == set(cards("draw")) != set()


def test_code_can_be_searched_exactly_or_by_pattern(index):
    def lines(request, **options):
        return [hit.line for hit in search(index, request, "code", **options)]

    assert (lines("A_B", exact=True), lines("a_b", exact=True)) == ([], [2])
    assert lines("a.b=", regex=True) == [2, 3]
    assert lines('a_b[^"]*axb', regex=True) == []
    with pytest.raises(ExplorerError, match="not a valid regular expression"):
        lines("(", regex=True)


def test_cards_are_named_for_an_editor(index):
    assert cards_named(index, "epe") == [(100003, "龙", None)]
    assert [card.card_id for card in cards_named(index, "龙", limit=2)] == [100003, 100002]
    assert cards_named(index, "") == []


LIBRARY = """
-- 让时间倒流
function Alpha(tp) end
function Beta(tp) end
function _rewind_time(tp) end
function RewindTimeSlowly(tp) end
function RewindTimeSwiftly(tp) end
"""


def test_comments_use_and_privacy_decide_the_order(index_of):
    card = "function c100001.initial_effect(c) RewindTimeSwiftly(0) end"
    index = index_of({"utility.lua": LIBRARY, "c100001.lua": card}, library=False)
    assert named(index, "时间倒流")[0] == "Alpha"
    assert named(index, "rewinding time")[:3] == ["RewindTimeSwiftly", "RewindTimeSlowly", "_rewind_time"]


def test_words_are_learned_from_the_clauses_that_a_helper_implements(sample):
    links = dict(worded(sample, lambda text: text.lower().split()))
    assert "gains" in links["RD.AttachAtkDef"]
    assert "gains" not in links["RD.CostSendHandToGrave"]


def test_what_is_stored_follows_the_index_and_survives_damage(index_of, cli):
    def found(path):
        return cli("search", "alpha", "--mode", "helpers", "--db", path).stdout

    first, second = (index_of({"utility.lua": f"function Alpha{n}() end", "c1.lua": ""}, library=False) for n in "AB")
    first.close(), second.close()
    assert "AlphaA" in found(first.path)
    (kept,) = first.path.parent.glob(f"{first.path.name}.search-*")
    kept.write_bytes(kept.read_bytes().replace(b"AlphaA", b"AlphaX"))
    assert "AlphaA" in found(first.path)
    kept.write_bytes(b"")
    assert "AlphaA" in found(first.path)
    second.path.replace(first.path)
    assert "AlphaB" in found(first.path)


@given(st.text("ab", max_size=5), st.text("ab", max_size=5))
def test_one_slip_is_one_edit_or_swap(typed, meant):
    cuts = [(meant[:at], meant[at:]) for at in range(len(meant) + 1)]
    slips = {head + new + tail[drop:] for head, tail in cuts for new in ("", "a", "b") for drop in (0, 1)}
    slips |= {head + tail[1::-1] + tail[2:] for head, tail in cuts}
    assert is_one_slip(typed, meant) == (typed in slips)


def test_no_phrase_of_the_vocabulary_has_two_meanings():
    meanings = defaultdict(set)
    for phrase, terms in vocabulary():
        meanings[" ".join(phrase)].add(" ".join(terms))
    assert {phrase: found for phrase, found in meanings.items() if len(found) > 1} == {}


REAL = {
    "draw cards": "RD.Draw",
    "gain atk": "RD.AttachAtkDef",
    "mill": "RD.SendDeckTopToGraveAndExists",
    "send from hand to graveyard as cost": "RD.CostSendHandToGrave",
    "融合": "RD.CreateFusionEffect",
    "sevens road magican": "Sevens Road Magician",
    "wind spirits protection": "Wind Spirit's Protection",
    "大道魔法爆发": "大道魔法-爆发",
    "st01jp011": 120105011,
    "script/c120105011.lua": 120105011,
    "RD.Drwa": "RD.Draw",
    "Pot of Greed": 120181003,
    "Zaborg": 120244020,
    "Luster Dragon": 120221001,
    "Ancient Gear Golem": "Ancient Gear Golem",
}


def test_real_requests_have_their_answer_in_the_first_five(rush):
    for request, wanted in REAL.items():
        assert any(wanted in (hit.name, hit.name_en, hit.card_id) for hit in search(rush, request)[:5]), request
    assert "Lumière" in search(rush, "lumiere")[0].name_en
    assert find_card(rush, "Ancient Gear Golem") == find_card(rush, "Ancient Gear Golem (Rush)")
    assert len(search(rush, r'RD\.CreateFusionEffect[^"]*LOCATION_GRAVE', "code", 99, regex=True)) == 17


def test_plain_requests_have_their_helper_in_the_first_five(rush):
    lines = Path(__file__).with_name("plain_requests.txt").read_text(encoding="utf-8").splitlines()[1:]
    missed = []
    for request, wanted in (line.split(" | ") for line in lines):
        found = [str(name).rpartition(".")[2] for name in named(rush, request, 5)[:5]]
        missed += [request] * (not any(fnmatchcase(name, one) for name in found for one in wanted.split()))
    print(f"{len(lines) - len(missed)} of {len(lines)} plain requests")
    assert len(missed) <= 0.07 * len(lines), missed


@pytest.mark.parametrize(
    ("view", "column"), [("cards", "name"), ("cards", "name_en"), ("helpers", "helper"), ("constants", "name")]
)
def test_names_with_one_slip_are_in_the_first_five(large, view, column):
    chance = random.Random(2)
    every = large.column(f"SELECT DISTINCT {column} FROM {view} WHERE length({column}) > 1 ORDER BY 1")
    found = sum(
        any(name in (hit.name, hit.name_en) for hit in search(large, with_a_slip(name, chance), limit=5)[:5])
        for name in chance.sample(every, 100)
    )
    print(f"{found} of 100 with a slip in {view}.{column}")
    assert found >= 95


def test_a_helper_is_found_by_what_it_returns(sample):
    assert "Duel.TossCoin" in named(sample, "tails", 5)


def test_making_an_effect_is_not_taken_for_what_the_effect_does(sample):
    assert not {"Effect.CreateEffect", "Effect.Clone"} & {hit.name for hit in search(sample, "gain atk", "helpers", 5)}
    assert search(sample, "create an effect", "helpers")[0].name == "Effect.CreateEffect"
