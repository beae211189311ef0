import os
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.model.card_terms import attribute_name, race_name, type_name
from explorer.model.corpus import Recipe, Translation
from explorer.model.errors import ExplorerError
from explorer.sources.cdb import decode_card, parse_set_number
from explorer.sources.load import load_cards, load_corpus
from tests.sources.source_files import cards_and_findings, recipe, write, write_cdb

byte = st.integers(0, 255)


@settings(derandomize=True)
@given(byte, byte, byte, st.lists(st.integers(1, 0xFFFF), max_size=4), st.integers(0, 31), st.booleans())
def test_packed_columns_round_trip(level, left, right, setcodes, race_bit, signed):
    setcode = int.from_bytes(b"".join(c.to_bytes(2, "little") for c in setcodes).ljust(8, b"\0"), "little", signed=True)
    packed = int.from_bytes(bytes([left, right, 0, level]), signed=signed)
    race = int.from_bytes((1 << race_bit).to_bytes(4), signed=signed)
    card = decode_card(1, [0, setcode, 0x1000021, -2, 0, packed, race, 1], Translation("", ""), "o")
    assert (card.level, card.left_scale, card.right_scale) == (level, left, right)
    assert (list(card.setcodes), card.race, card.atk, card.defense) == (setcodes, 1 << race_bit, None, 0)


def test_rows_decode(project):
    spell = {
        "type": 2,
        "name": "魔",
        "desc": "RD/KP01-JP003\t<传说卡>\r\na\r\r\nb",
        "str2": "p",
        "str9": None,
    }
    folder = project / "卡 #1%20"
    write_cdb(folder / "a b.CDB", {1: spell, 2: {"type": 0x4000021, "def": 5, "level": 2, "alias": 1}})
    cards, findings = cards_and_findings(recipe(folder))
    assert (cards[1].set_number, cards[1].text) == ("RD/KP01-JP003", "RD/KP01-JP003\t<传说卡>\na\nb")
    assert (cards[1].strings, cards[1].atk, cards[1].level, cards[1].alias) == (("", "p"), None, None, None)
    assert (cards[2].link_markers, cards[2].defense, cards[2].alias, findings) == (5, None, 1, [])


@pytest.mark.parametrize("text", ["", "XYZ-Dragon Cannon", "TG-EX300 is a machine", "a\nRD/KP01-JP003"])
def test_ordinary_text_has_no_set_number(text):
    assert parse_set_number(text) is None


def test_faulty_rows_keep_what_can_be_read(project):
    rows = {-1: {}, 1: {"name": None, "desc": None}, 2: {"type": 1}, 3: {"name": "three"}, 4: {}}
    rows[5] = {"type": 1, "atk": "many", "name": 7}
    damage = """DELETE FROM texts WHERE id = 2; DELETE FROM datas WHERE id = 3;
        UPDATE texts SET name = CAST(x'41ff' AS TEXT) WHERE id = 4"""
    cards, findings = cards_and_findings(recipe(write_cdb(project / "a.cdb", rows, damage)))
    assert [card.name for card in cards.values()] == ["", "", "three", "A\ufffd", "7"]
    assert (cards[2].type, cards[5].atk) == (1, None)
    causes = ["not a passcode", "UTF-8", "no row in `texts`", "no row in `datas`", "not an integer"]
    assert all(cause in finding.message for cause, finding in zip(causes, findings, strict=True))


def test_a_wal_database_is_read_open_or_closed_and_leaves_no_files(project):
    path = write_cdb(project / "set/a.cdb", {1: {"name": "old"}}, "PRAGMA journal_mode = WAL")
    digest = load_corpus(recipe(path)).card_data_digest
    assert load_cards(recipe(path)).cards[1].name == "old"
    assert os.listdir(path.parent) == ["a.cdb"]
    with closing(sqlite3.connect(path)) as editor:
        editor.executescript("UPDATE texts SET name = 'new'")
        assert load_cards(recipe(path)).cards[1].name == "new"
        assert load_corpus(recipe(path)).card_data_digest != digest


def test_a_locked_database_is_one_line(project, monkeypatch):
    monkeypatch.setattr("explorer.sources.database._LOCK_WAIT_SECONDS", 0)
    path = write_cdb(project / "a.cdb", {1: {}})
    with closing(sqlite3.connect(path)) as editor:
        editor.execute("BEGIN EXCLUSIVE")
        with pytest.raises(ExplorerError, match="is locked by another program"):
            load_cards(recipe(path))


@pytest.mark.parametrize(
    ("name", "message"),
    [("junk", "not an SQLite file"), ("empty", "is empty"), ("cut", "corrupt"), ("view", "no `datas` table")],
)
def test_an_unusable_database_is_one_line(project, name, message):
    whole = write_cdb(project / "a.cdb", {1: {}}).read_bytes()
    write(project, {"junk.cdb": "junk" * 99, "empty.cdb": "", "cut.cdb": whole[:4200]})
    write_cdb(project / "view.cdb", {}, "DROP TABLE datas; CREATE VIEW datas AS SELECT 1 AS id")
    with pytest.raises(ExplorerError, match=message):
        load_cards(recipe(f"{name}.cdb"))


def test_a_real_translation_beats_a_match(project):
    stats = {n: {"type": 17, "atk": n} for n in (1, 2)}
    write_cdb(project / "zh.cdb", {n: s | {"name": f"卡{n}", "desc": f"RD/AB01-JP00{n}"} for n, s in stats.items()})
    write_cdb(project / "other.cdb", {500 + n: s | {"name": f"M{n}", "str1": "no"} for n, s in stats.items()})
    write_cdb(project / "en.cdb", {1: {"name": "Real", "str1": "yes"}, 2: {}, 9: {"name": "x"}}, "DROP TABLE datas")
    cards, _ = cards_and_findings(recipe("zh.cdb", texts=(("en-US", "en.cdb"),), match_english="other.cdb"))
    assert [card.translations for card in cards.values()] == [
        {"en": Translation("Real", "", ("yes",))},
        {"en": Translation("M2", "", matched=True)},
    ]


def test_bits_have_english_names():
    assert [type_name(bits) for bits in (0x61, 0x40002, 0x19, 0)] == [
        *("Fusion Effect Monster", "Equip Spell", "Legend Normal Monster", None)
    ]
    assert (race_name(1 << 30), race_name(1 << 30, "edopro")) == ("Galaxy", "Celestial Warrior")
    assert (race_name(1 << 40), attribute_name(0x30)) == ("0x10000000000", "LIGHT/DARK")


def test_the_sample_has_card_data_for_its_scripts(project):
    corpus, (cards, findings) = load_corpus(Recipe(corpus="sample")), cards_and_findings(Recipe(corpus="sample"))
    assert corpus.is_sample
    assert len(cards) >= 60
    assert {script.card_id for script in corpus.scripts} <= cards.keys()
    assert findings == corpus.findings == []
