"""Contracts from the user's folder, and what becomes of one when its function changes."""

import re

import pytest

from explorer.contracts.files import load_contracts
from explorer.contracts.signature import fingerprint
from explorer.model.errors import ExplorerError
from explorer.resources import ROOT

BIG = "function RD.IsBig(c, least)\n  least = least or 2000\n  return c:IsAttackAbove(least)\nend"
CONTRACT = """format: 1
helpers:
  RD.IsBig:
    summary: Tests for high ATK.
    params:
      - {name: c, type: Card, doc: The card.}
      - {name: least, type: integer, optional: true, default: 2000, doc: The lowest ATK.}
    returns: [{type: boolean}]
    test: {slot: clause, says: "is big ({least})", denies: "is small ({least})"}
    sql: "atk >= {least}"
"""
CARD = "local cm,m=GetID()\nfunction cm.f(c) return RD.IsBig(c) end"


@pytest.fixture
def configured(tmp_path):
    def write(contract):
        (tmp_path / "mine").mkdir(exist_ok=True)
        (tmp_path / "mine" / "big.yaml").write_bytes(contract if isinstance(contract, bytes) else contract.encode())
        (tmp_path / "config.toml").write_text('format = 1\ncontracts = ["mine"]\n')
        return str(tmp_path / "config.toml")

    return write


@pytest.fixture
def big(index_of, configured):
    """The index of a library that was `BIG` when its contract was written."""
    first = index_of({"mine.lua": BIG})
    mark = first.value("SELECT fingerprint FROM helpers WHERE helper = 'RD.IsBig'")
    config = configured(f'{CONTRACT}    fingerprints: ["{mark}"]\n')
    return lambda source: index_of({"mine.lua": source, "c100001.lua": CARD}, config=config)


def status(index, helper="RD.IsBig"):
    return index.value("SELECT contract FROM helpers WHERE helper = ?", helper)


def params(index):
    return index.rows("SELECT param, type, default_text FROM params WHERE helper = 'RD.IsBig' ORDER BY position")


def wording(index):
    return index.rows("SELECT summary, sql FROM filters WHERE card_id")[0]


def test_comments_and_layout_do_not_matter(big):
    index = big(
        "-- Big?\r\nfunction RD.IsBig( c,least ) --[[x]] least=least or 2000;\r\n\treturn c:IsAttackAbove(least) end"
    )
    assert status(index) == "written"
    assert wording(index) == ("card that is big (2000)", "(atk >= 2000)")


def test_text_in_a_string_does_matter():
    assert fingerprint("f('a -- b')") != fingerprint("f('a -- c')")
    assert fingerprint("f('a  b')") != fingerprint("f('a b')")


def test_a_changed_body_is_stale_and_the_source_decides_the_default(big):
    index = big(BIG.replace("2000", "2500"))
    assert status(index) == "stale"
    assert params(index) == [("c", "Card", None), ("least", "integer", "2500")]
    assert wording(index) == ("card that is big (2500)", "NULL")


def test_facts_about_a_parameter_that_moved_are_dropped(big):
    index = big(BIG.replace("(c, least)", "(c, tp, least)"))
    assert status(index) == "stale"
    assert params(index) == [("c", "Card", None), ("tp", None, None), ("least", None, "2000")]
    assert wording(index) == ("card with 2000 or more ATK", "(type_value & 1 != 0 AND atk >= 2000)")  # from its body


def test_a_helper_without_a_contract_shows_what_its_source_does(index_of):
    index = index_of({"mine.lua": f"-- High ATK?\n{BIG}"})
    row = index.rows("SELECT contract, summary, comment FROM helpers WHERE helper = 'RD.IsBig'")
    assert row == [("derived", None, "High ATK?")]
    assert params(index) == [("c", None, None), ("least", None, "2000")]


@pytest.mark.parametrize("encode", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_folder_adds_a_contract(index_of, configured, encode):
    index = index_of({"mine.lua": BIG}, config=configured(encode(CONTRACT.replace("high ATK", "高攻击力"))))
    assert index.rows("SELECT contract, summary FROM helpers WHERE helper = 'RD.IsBig'") == [
        ("written", "Tests for 高攻击力.")
    ]


def test_an_override_needs_neither_fingerprints_nor_parameters(index_of, configured):
    index = index_of("", config=configured("format: 1\nhelpers:\n  RushDuel.Draw: {summary: Mine.}\n"))
    assert index.rows("SELECT contract, summary FROM helpers WHERE helper = 'RD.Draw'") == [("written", "Mine.")]
    assert index.column("SELECT param FROM params WHERE helper = 'RD.Draw' ORDER BY position") == ["player", "count"]


def test_a_fingerprint_needs_no_list_of_parameters(index_of, configured):
    mark = fingerprint(BIG.removeprefix("function RD.IsBig"))
    config = configured(f'format: 1\nhelpers:\n  RD.IsBig: {{summary: Mine., fingerprints: ["{mark}"]}}\n')
    assert status(index_of({"mine.lua": BIG}, config=config)) == "written"
    assert status(index_of({"mine.lua": BIG.replace("2000", "2500")}, config=config)) == "stale"


@pytest.mark.parametrize(
    "body",
    [
        "if(c) then return Is.level(c, 7) end",
        "return(Is.level(c, 7))",
        "-- Why.\n    local seven = 7 return Is.level(c, seven)",
        "-- if it is high\n    Is.level(c, 7)",
    ],
)
def test_a_meaning_may_be_laid_out_like_any_lua(index_of, configured, body):
    contract = CONTRACT.partition("    test:")[0].replace("format: 1", "format: 2")
    config = configured(f"{contract}meanings:\n  RD.IsBig(c): |\n    {body}\n")
    assert wording(index_of({"mine.lua": BIG, "c100001.lua": CARD}, config=config))[0] == "Level 7 monster"


@pytest.mark.parametrize(("body", "step"), [("Do.draw{amount = 2}", "Draw 2 cards"), ("Do.draw(n)", "`RD.Two(1)`")])
def test_an_action_without_its_table_is_shown_as_code(index_of, configured, body, step):
    config = configured(f"format: 2\nmeanings:\n  RD.Two(n): {body}\n")
    card = """local cm,m=GetID() function cm.initial_effect(c) local e=Effect.CreateEffect(c)
    e:SetType(EFFECT_TYPE_ACTIVATE) e:SetOperation(function() RD.Two(1) end) c:RegisterEffect(e) end"""
    index = index_of({"mine.lua": "function RD.Two(n) end", "c100001.lua": card}, config=config)
    assert index.rows("SELECT text FROM effect_steps") == [(step,)]


def test_hidden_folders_hold_no_contracts(configured, tmp_path):
    configured(CONTRACT)
    (tmp_path / "mine" / ".history").mkdir()
    (tmp_path / "mine" / ".history" / "big_1.yaml").write_text("half: [")
    folder = (tmp_path / "mine").rename(tmp_path / ".mine")  # the folder that is named may itself be hidden
    assert load_contracts("ygopro", [str(folder)]).own == {"RD.IsBig"}


def test_select_option_is_described_in_whatever_library_has_it(index_of):
    assert (
        status(index_of({"zz.lua": "function RD.SelectOption(player, ...) return 1 end"}), "RD.SelectOption")
        == "written"
    )


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format: 1", "format: 3", "must start with `format: 2` or `format: 1`"),
        ("[{type: boolean}]", "[{type: boolean}", r"not valid YAML.*line \d+"),
        ("    sql:", "    summary: Again.\n    sql:", r"RD.IsBig > summary appears twice \(line 10\)"),
        ("helpers:\n", "helpers:\n  RushDuel.IsBig: {}\n", "RD.IsBig appears twice"),
        ("helpers:\n", "meanings: {RD.A(c): Is.face_up(c}\nhelpers:\n", r"meaning of RD.A\(c\) is not Lua"),
        ("helpers:\n", "meanings:\n  RD.A(c): Is.word(c, '\\300')\nhelpers:\n", "not Lua.*line 1.*escape too large"),
        ("helpers:\n", "meanings:\n  RD.A(c): |\n    local a\n    a = 'b\nhelpers:\n", "line 2.*unfinished string"),
        ("helpers:\n", "meanings:\n  RD.A(c): Is.word(c, ...)\nhelpers:\n", "not Lua.*outside a vararg function"),
        ("helpers:\n", "meanings: {RD.A: ''}\nhelpers:\n", "meanings"),
        ("summary:", "sumary:", "for RD.IsBig.*`sumary`"),
        ("type: Card", "type: card", r"for RD.IsBig.*params\[0\].type"),
        ("name: c,", "name: least,", "for RD.IsBig.*`least` twice"),
        ("big ({least})", "big ({most})", "for RD.IsBig.*placeholder `most`"),
        ("big ({least})", "big ({²})", "for RD.IsBig.*placeholder `²`"),
        ("big ({least})", "{loud(least)}", "for RD.IsBig.*`loud`.*not a formatter"),
        ("big ({least})", "{where(least)}", "for RD.IsBig.*must have 2"),
        ("big ({least})", "big[ {least}", "for RD.IsBig.*brackets"),
        ("big ({least})", "big {least", "for RD.IsBig.*brackets"),
        ("atk >= {least}", "atk >= {most}", "for RD.IsBig.*placeholder `most`"),
        ("atk >= {least}", "attack >= {least}", "for RD.IsBig.*no such column: attack"),
        ("atk >= {least}", "1) OR (1", "for RD.IsBig.*`sql` is not an expression"),
        ("atk >= {least}", "1; DROP TABLE cards", "for RD.IsBig.*`sql` is not an expression"),
        ("atk >= {least}", "1 -- and", "for RD.IsBig.*`sql` is not an expression"),
    ],
)
def test_a_bad_file_gets_one_line_that_names_the_cause(configured, tmp_path, old, new, complaint):
    configured(CONTRACT.replace(old, new))
    with pytest.raises(ExplorerError, match=rf"big\.yaml.*{complaint}") as error:
        load_contracts("ygopro", [str(tmp_path / "mine")])
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00\x81", b"- a list", b"format: 1\nhelpers: [a]", b"format: 2001-13-45"]
)
def test_a_file_that_is_no_contract_is_refused(configured, tmp_path, content):
    configured(content)
    with pytest.raises(ExplorerError, match=r"big\.yaml"):
        load_contracts("ygopro", [str(tmp_path / "mine")])


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(ExplorerError, match="nowhere does not exist"):
        load_contracts("ygopro", [str(tmp_path / "nowhere")])


def test_the_example_in_the_manual(index_of, configured):
    page = (ROOT / "docs" / "contracts.md").read_text(encoding="utf-8")
    library, card = re.findall(r"```lua\n(.*?)```", page, re.S)
    for contract, step in zip(re.findall(r"```yaml\n(.*?)```", page, re.S), re.findall(r"\n> (.*)", page), strict=True):
        index = index_of({"mine.lua": library, "c100001.lua": card}, config=configured(contract))
        assert index.column("SELECT text FROM effect_steps ORDER BY step") == [step]


@pytest.mark.parametrize(("body", "words"), [("IsAttackAbove", "Level 7 monster"), ("IsAttackBelow", "2000 or less")])
def test_the_meaning_of_a_changed_function_gives_way_to_its_body(index_of, configured, body, words):
    mark = index_of({"mine.lua": BIG}).value("SELECT fingerprint FROM helpers WHERE helper = 'RD.IsBig'")
    contract = CONTRACT.partition("    test:")[0].replace("format: 1", "format: 2")
    config = configured(f'{contract}    fingerprints: ["{mark}"]\nmeanings:\n  RD.IsBig(c): Is.level(c, 7)\n')
    index = index_of({"mine.lua": BIG.replace("IsAttackAbove", body), "c100001.lua": CARD}, config=config)
    assert words in wording(index)[0]
