"""Files as people save them give the clean file's calls, at the same places."""

import codecs

import pytest

CLEAN = '--抽卡\nlocal cm,m=GetID()\ncm.name="青眼" Duel.Draw(0,1,0)\n--[[ Duel.Damage(0,1,0)\n]] Duel.Recover(0,2,0)\n'
CALLS = [(2, 12, "GetID"), (3, 14, "Duel.Draw"), (5, 4, "Duel.Recover")]
READING_RULES = "('syntax', 'encoding', 'byte-order-mark', 'unreadable')"


def calls(index):
    return index.rows("SELECT line, col, helper FROM callsites WHERE card_id AND kind = 'call' ORDER BY call_id")


def findings(index):
    return index.rows(f"SELECT rule, line, col FROM findings WHERE card_id AND rule IN {READING_RULES}")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\r"])
@pytest.mark.parametrize("text", [CLEAN, CLEAN.rstrip()])
def test_line_ends_and_columns_in_characters(index_of, text, line_end):
    index = index_of(text.replace("\n", line_end))
    assert calls(index) == CALLS
    assert findings(index) == []


def test_blank_lines_count_as_lua_counts_them(index_of):
    index = index_of({"c100001.lua": "\n\r\n\r\r\nDuel.Draw(0,1,0)", "c100002.lua": "\n\r\n\r\r\n?"})
    assert calls(index) == [(4, 1, "Duel.Draw")]
    assert findings(index) == [("syntax", 4, 1)]


def test_a_byte_order_mark_is_reported_and_skipped(index_of):
    index = index_of({"c100001.lua": codecs.BOM_UTF8 + CLEAN.encode()})
    assert calls(index) == CALLS
    assert findings(index) == [("byte-order-mark", 1, 1)]


def test_gbk_in_its_own_encoding(index_of):
    index = index_of({"c100001.lua": (CLEAN + 'Debug.Message("青眼")').encode("gbk")}, encoding="gbk")
    assert calls(index)[:3] == CALLS
    assert index.value("SELECT value FROM arguments WHERE card_id AND helper = 'Debug.Message'") == "青眼"
    assert findings(index) == []


def test_gbk_read_as_utf8_keeps_its_calls_and_claims_no_text(index_of):
    index = index_of({"c100001.lua": (CLEAN + 'Debug.Message("青眼")').encode("gbk")})
    assert [(line, helper) for line, _, helper in calls(index)[:3]] == [(line, helper) for line, _, helper in CALLS]
    assert index.rows(
        "SELECT type, value FROM arguments WHERE helper = 'Debug.Message' AND card_id AND position = 1"
    ) == [("string", None)]
    assert [rule for rule, *_ in findings(index)] == ["encoding"]


def test_a_gbk_character_that_ends_in_a_backslash_breaks_the_string_as_in_the_engine(index_of):
    index = index_of({"c100001.lua": b'Debug.Message("\x81\x5c")'}, encoding="gbk")
    assert findings(index) == [("syntax", 1, 1)]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf16_does_not_load(index_of, encoding):
    index = index_of({"c100001.lua": CLEAN.encode(encoding)})
    assert calls(index) == []
    assert "syntax" in [rule for rule, *_ in findings(index)]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("local a\nDuel.Draw(0，1)", (2, 12), "U+FF0C"),
        ("a.end=1", (1, 3), "<name> expected"),
        ("local a <const> =1\na=2", (2, 2), "const variable"),
        ("\n\nif a then", (3, 1), "'end' expected"),
    ],
)
def test_a_broken_script_gets_the_message_of_lua(index_of, text, place, words):
    index = index_of(text)
    assert findings(index) == [("syntax", *place)]
    assert words in index.value("SELECT message FROM findings WHERE rule = 'syntax'")


def test_a_local_env_is_refused(index_of):
    assert findings(index_of("local _ENV={Duel={}}\nDuel.Draw(0,1,0)")) == [("unreadable", 1, 7)]


def test_an_empty_file_is_a_script(index_of):
    assert index_of("").rows("SELECT compiles FROM scripts WHERE card_id") == [(1,)]
