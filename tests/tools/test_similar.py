import csv
import json
from collections import defaultdict
from statistics import mean

import pytest

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.queries.designs import reprints
from explorer.queries.precedents import TextSearch
from explorer.queries.similar import all_similar, similar_to_card, similar_to_text
from tests.sources.source_files import write_cdb

DRAW = "function c{}.op(e,tp) Duel.Draw(tp,1,REASON_EFFECT) end"
BURN = "function c{}.op(e,tp) Duel.Damage(1-tp,500,REASON_EFFECT) end"


def ids(found):
    return [card.card_id for card in found]


@pytest.fixture
def small(index_of, tmp_path):
    rows = {
        1: {"name": "Pot", "desc": "RD/AA01-JP001\n自己从卡组抽1张。"},
        2: {"name": "Jar", "desc": "RD/BB02-JP777\n自己从卡组抽2张。"},
        3: {"name": "Fire", "desc": "RD/AA01-JP003\n给与对方500伤害。"},
        4: {"name": "Jar", "desc": "RD/CC03-JP004\n自己从卡组抽2张。", "alias": 2},  # loads the script of 2
        5: {"name": "Jar", "desc": "RD/CC03-JP005\n自己从卡组抽2张。", "alias": 2},  # has a copy of it
        6: {"name": "Gambler", "desc": "RD/CC03-JP006\n自己从卡组抽3张的梦。"},  # no script
        70: {"name": "Urn", "desc": "RD/CC03-JP007\n自己从卡组抽4张。", "alias": 1},  # only counts as Pot
    }
    french = {
        1: {"name": "Pot", "desc": "Piochez 1 carte."},
        3: {"name": "Feu", "desc": "Infligez 500 points de dommages."},
    }
    files = {f"c{n}.lua": DRAW.format(n) for n in (1, 2, 5, 70)}
    files |= {"c3.lua": BURN.format(3), "c4.lua": "RD.AlternateCard(2)"}
    files["cards.cdb"] = write_cdb(tmp_path / "cards.cdb", rows).read_bytes()
    return index_of(files, texts=(("fr", str(write_cdb(tmp_path / "fr.cdb", french))),))


def test_a_design_is_listed_once_and_never_beside_its_own_reprints(small):
    assert ids(similar_to_card(small, 1, 10)) == [2, 70, 3]
    assert ids(similar_to_card(small, 2, 10)) == [1, 70, 3]
    assert similar_to_card(small, 4, 10) == similar_to_card(small, 5, 10) == similar_to_card(small, 2, 10)


def test_a_card_without_a_script_is_compared_by_text(small):
    assert sorted(ids(similar_to_card(small, 6, 10))) == [1, 2, 70]
    assert 6 not in all_similar(small, 3)


def test_text_leads_to_scripts_in_every_language(small):
    assert ids(similar_to_text(small, "自己从卡组抽3张的梦。", 10)) == [1, 2, 70]
    assert ids(similar_to_text(small, "给与对方８００伤害", 10)) == [3]
    assert ids(similar_to_text(small, "INFLIGEZ\r\n 800 points", 10))[0] == 3
    assert similar_to_text(small, "zzzzzz \ud800", 10) == []


def test_set_numbers_count_for_nothing(small):
    assert similar_to_text(small, "RD/AA01-JP003 自己从卡组抽2张。", 10) == similar_to_text(
        small, "自己从卡组抽2张。", 10
    )


@pytest.mark.parametrize("text", ["", " \n", "抽", "RD/AA01-JP003", "x" * 20_001])
def test_unusable_text_is_refused(small, text):
    with pytest.raises(ExplorerError, match="characters"):
        similar_to_text(small, text, 10)


def test_scripts_alone_are_enough_and_equals_go_by_passcode(index_of):
    index = index_of({f"c{n}.lua": (BURN if n % 2 else DRAW).format(n) for n in range(1, 9)} | {"c9.lua": "f("})
    assert [(card.card_id, card.score) for card in similar_to_card(index, 4, 2)] == [(2, 1), (6, 1)]
    assert all_similar(index, 3)[9] == []
    with pytest.raises(ExplorerError, match="card database"):
        similar_to_text(index, "Draw 1 card.", 3)
    with pytest.raises(NotFoundError):
        similar_to_card(index, 10, 3)


def test_filter_terms_tell_scripts_apart(index_of):
    script = "function c{0}.f(c) return c:IsLevelAbove({1}) end Duel.IsExistingMatchingCard(c{0}.f,0,4,0,1,nil)"
    index = index_of({f"c{n}.lua": script.format(n, level) for n, level in {1: 7, 2: 5, 3: 7}.items()})
    assert ids(similar_to_card(index, 1, 2)) == [3, 2]


def test_indexes_with_nothing_to_compare(index_of):
    assert all_similar(index_of({"lib.lua": "x=1"}, library=False), 3) == {}
    index = index_of("", library=False)
    assert all_similar(index, 3) == {100001: []}
    assert similar_to_card(index, 100001, 3) == []


def test_reprints_in_a_loop(index_of):
    index = index_of({"c1.lua": "RD.AlternateCard(2)", "c2.lua": "RD.AlternateCard(1)", "c3.lua": DRAW.format(3)})
    assert all_similar(index, 3).keys() == {1, 2, 3}


def scores(found):
    return [(card.card_id, card.score) for card in found]


def test_one_card_and_all_cards_give_the_same_lists(sample):
    lists = all_similar(sample, 5)
    scripted = sample.column("SELECT card_id FROM cards WHERE script IS NOT NULL")
    assert lists == {card: scores(similar_to_card(sample, card, 5)) for card in scripted}
    assert sum(len(found) == 5 for found in lists.values()) > 55


def test_a_hit_has_its_text_and_says_what_it_shares(sample, cli):
    first = similar_to_card(sample, 199000041, 1)[0]
    assert "RD.CreateFusionEffect" in first.helpers and "RD.CreateFusionEffect" in first.why
    printed = " ".join(cli("similar", 199000041, "--limit", 1, "--db", sample.path).stdout.split())
    assert first.why in printed and " ".join(first.text.split()) in printed
    first = similar_to_text(sample, "Pay 900 LP. Flip the table over.", 1)[0]
    assert (first.clauses, first.why) == (["Pay 900 LP"], "It has clause 1.")


def test_quoted_names_do_not_decide(index_of, tmp_path):
    name = '"Supreme Machine Magnum Overlord of the Seventh Road"'
    rows = {1: {"name": "A", "desc": f"Destroy 1 {name}."}, 2: {"name": "B", "desc": 'Add 1 "Kit" to your hand.'}}
    cdb = write_cdb(tmp_path / "cards.cdb", rows).read_bytes()
    index = index_of({"c1.lua": BURN.format(1), "c2.lua": DRAW.format(2), "cards.cdb": cdb})
    assert ids(similar_to_text(index, f"Add 1 {name} to your hand.", 2))[0] == 2


def test_command(cli, small):
    def run(*args, **options):
        return cli("similar", "--db", small.path, *args, **options)

    assert [card["card_id"] for card in json.loads(run("pot", "--limit", 2, "--format", "json").stdout)] == [2, 70]
    rows = csv.DictReader(run("--text", "-", "--format", "csv", input="给与对方800伤害").stdout.splitlines())
    assert [row["script"] for row in rows] == ["c3.lua"]
    assert "c2.lua" in run("c1.lua").stdout
    assert [run(*args).returncode for args in (["99"], [], ["1", "--text", "abc"], ["--text", ""])] == [1, 2, 2, 2]


def test_a_rush_card_is_found_by_its_own_text(rush):
    for text in rush.rows("SELECT text, text_en FROM cards WHERE card_id = 120238024")[0]:
        assert similar_to_text(rush, text, 1)[0].card_id == 120238024
    assert all_similar(rush, 8)[120238024] == scores(similar_to_card(rush, 120238024, 8))


def test_the_nearest_card_by_text_alone_shares_over_half_its_helpers(large):
    """One design in twenty has its text treated as pasted, with that design and its reprints held out."""
    helpers = defaultdict(set)
    for card_id, helper in large.rows(
        "SELECT card_id, helper FROM callsites WHERE kind = 'call'"
        " AND (helper GLOB 'RD.*' OR helper GLOB 'aux.*' OR helper GLOB 'Duel.*')"
    ):
        helpers[card_id].add(helper)
    query = "SELECT card_id, text FROM cards WHERE script NOT NULL AND text != '' ORDER BY card_id"
    copies = reprints(large)
    designs = [row for row in large.rows(query) if row[0] not in copies]
    overlaps = []
    for card_id, text in designs[::20]:
        (nearest,) = TextSearch(large, text, [card_id]).cards(1)
        mine, theirs = helpers[card_id], helpers[nearest.card_id]
        overlaps.append(len(mine & theirs) / max(1, len(mine | theirs)))
    print(f"{len(overlaps)} designs: {mean(overlaps):.3f}")
    assert mean(overlaps) > 0.52
