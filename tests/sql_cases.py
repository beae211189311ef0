"""One table of cases for what exists in both Python and JavaScript. The command line and the console each run it."""

from typing import NamedTuple

from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from tests.sources.source_files import write_cdb

LIBRARY = """
RACE_DRAGON=0x2000 RACE_FIEND=0x8 LOCATION_GRAVE=0x10 LOCATION_HAND=0x2 HINT_HAND=3
RushDuel={} RD=RushDuel
function RushDuel.Draw(player,count) end
function RushDuel.Boost(card,atk,attribute,note) end
function RushDuel.AlternateCard(code) Duel.LoadScript("c"..code..".lua") end
"""
SCRIPTS = {
    100001: 'RD.Draw(0,1)\nRD.Boost(c,1500,1,"loud")\nDuel.Draw(0,2,0)\nc:IsRace(RACE_DRAGON)',
    100002: "RD.Boost(c,c:GetLevel()*100,1)\nRD.Boost(c,500,1)\nRD.Missing()",
    100006: "",
    100600: "",
}
DRAGON = {"type": 0x21, "race": 0x2000, "attribute": 0x10, "level": 7}
CARDS = {
    100001: {"name": "青眼Ｘ龙", **DRAGON},
    100002: {"name": "Twin's Kettle", "type": 2},
    100003: {"name": "青眼Ｘ龙", "alias": 100001, **DRAGON},
    100004: {"name": "Namesake", "type": 2},
    100005: {"name": "Namesake", "type": 4},
    100006: {"name": "Copied Script", "alias": 100600, "type": 2},
    100600: {"name": "Copied Script", "type": 2},
}


def build_case_index(folder):
    (folder / "corpus").mkdir()
    files = {"lib.lua": LIBRARY, "c100003.lua": "RD.AlternateCard(100001)"}
    for card, body in SCRIPTS.items():
        files[f"c{card}.lua"] = f"local s,id=GetID()\nfunction s.initial_effect(c)\n{body}\nend"
    for name, text in files.items():
        (folder / "corpus" / name).write_text(text, encoding="utf-8")
    write_cdb(folder / "corpus" / "cards.cdb", CARDS)
    english = write_cdb(folder / "en.cdb", {100001: {"name": "Azure Wyrm", "desc": "."}})
    build_index(Recipe(paths=(str(folder / "corpus"),), texts=(("en", str(english)),)), folder / "cases.db")
    return folder / "cases.db"


class Case(NamedTuple):
    sql: str
    params: dict[str, str]  # as typed
    rows: list[list[str]]  # as the cells of a CSV file
    hints: list[str]


def case(sql, rows, *hints, **params):
    return Case(sql, params, [[str(cell) for cell in row] for row in rows], list(hints))


TYPED = "SELECT typeof(:v), :v"
USERS = "SELECT DISTINCT card_id FROM callsites WHERE helper = :helper"
CARD = "SELECT card_id FROM cards WHERE card_id = :card"
CONSTANT = "SELECT value FROM constants WHERE name = :{}"
BOOST = "SELECT count(*) FROM arguments WHERE helper = 'RD.Boost' AND {}"
COMPUTED = (
    "Some arguments of RD.Boost are computed: 1 of 3 for atk. Their value is NULL, so the comparison leaves them out."
    " The column text has them as written."
)
FORMULAS = ["=1+1", "+1", "-A1", "@SUM(A1)", "\t=1", "\n=1", "  =1", "\u3000=1", "＝1", "﹦1"]

RESULTS = [
    # The forms of a parameter
    *(case(TYPED, [["integer", 16]], v=text) for text in ("16", "0x10", "0X10", " 16 ", "１６")),
    case(TYPED, [["integer", -9007199254740993]], v="-9007199254740993"),
    case(TYPED, [["real", "2.0"]], v="2.0"),
    case(TYPED, [["text", "16"]], v="'16' "),
    case(TYPED, [["text", "a b "]], v="a b "),
    case(TYPED, [["text", "1e3"]], v="1e3"),
    case("SELECT @a, $b, :constructor, ':c' -- :d", [[1, 2, 3, ":c"]], a="1", b="2", constructor="3"),
    # Helpers
    *(
        case(USERS, [[100001]], "Read :helper as 'RD.Draw'.", helper=text)
        for text in ("RushDuel.Draw", "rd.draw", "RD.Draw()", "ＲＤ.Draw")
    ),
    case(USERS, [[100001]], helper="RD.Draw "),
    case(USERS, [[100001]], "Read :helper as 'Card.IsRace'.", helper="tc:IsRace"),
    case(USERS, [[100002]], "Read :helper as 'RD.Missing'.", helper="RushDuel.Missing"),
    case(USERS, [], "Draw may be Duel.Draw or RD.Draw. Give the whole name.", helper="Draw"),
    case(USERS, [], "No helper is called RD.Boots. Did you mean RD.Boost?", helper="RD.Boots"),
    case("SELECT 1 FROM callsites s WHERE :h = s.helper", [[1]], "Read :h as 'RD.Draw'.", h="rd.draw"),
    case("SELECT :h FROM helpers WHERE helper = :h OR helper LIKE 'RD.B' || :h", [["oost"]], h="oost"),
    # Cards
    *(
        case(CARD, [[100001]], "Read :card as 100001.", card=text)
        for text in ("azure wyrm ", "青眼Ｘ龙", "青眼x龙", "script/c100001.lua")
    ),
    case(CARD, [[100002]], "Read :card as 100002.", card="Twin's Kettle"),
    case(CARD, [], "Namesake may be 100004 Namesake or 100005 Namesake. Give its passcode.", card="Namesake"),
    case(CARD, [], "No card is called Azur Wirm. Did you mean 100001 Azure Wyrm (青眼Ｘ龙)?", card="Azur Wirm"),
    case(CARD, [[100600]], "Read :card as 100600.", card="Copied Script"),
    case(CARD, [], "No card is called Copied. Did you mean 100600 Copied Script?", card="Copied"),
    case(CARD, [], "No card has the passcode 999.", card="999"),
    case("SELECT card_id FROM cards WHERE name_en = :card", [[100001]], card="Azure Wyrm"),
    case(
        "SELECT 1 FROM effects WHERE card_id = 100003",
        [],
        "100003 is a reprint, and runs c100001.lua. Use card_id = 100001, or join cards USING (script).",
    ),
    # Constants: a name is read by the column that it meets
    case(CONSTANT.format("race"), [[8192]], "Read :race as 'RACE_DRAGON'.", race="Dragon"),
    case(CONSTANT.format("location"), [[2]], "Read :location as 'LOCATION_HAND'.", location="hand"),
    case(CONSTANT.format("k"), [], "hand may be HINT_HAND or LOCATION_HAND. Give the whole name.", k="hand"),
    case(CONSTANT.format("k"), [], "No constant is called RACE_FEIND. Did you mean RACE_FIEND?", k="RACE_FEIND"),
    case("SELECT count(*) FROM cards WHERE race = :race", [[2]], race="Dragon"),
    case(
        "SELECT count(*) FROM cards WHERE race = :race AND EXISTS (SELECT 1 FROM constants WHERE name = :race)",
        [[0]],
        "Write 'RACE_DRAGON' in place of 'Dragon'.",
        race="Dragon",
    ),
    case(BOOST.format("param = :p"), [[3]], "Read :p as 'atk'.", p="ATK "),
    case("SELECT 1 FROM helpers WHERE helper LIKE :h", [], ":h starts or ends with a space.", h="RD.Draw "),
    case(
        "SELECT 1 FROM argument_flags WHERE flag = :f",
        [],
        "flag holds the names of constants, not numbers. Did you mean 'LOCATION_GRAVE'?",
        f="0x10",
    ),
    # Values in the query itself
    case(
        "SELECT 1 FROM cards WHERE name = 'Azure'",
        [],
        "No row of cards has name = 'Azure'. No card is called Azure. Did you mean 100001 Azure Wyrm (青眼Ｘ龙)?",
    ),
    case(BOOST.format("param = 'atak'"), [[0]], "RD.Boost has no parameter atak. Did you mean atk?"),
    case(
        BOOST.format("param = 'zz'"),
        [[0]],
        "RD.Boost has no parameter zz. Its parameters are card, atk, attribute, note.",
    ),
    case(
        "SELECT count(*) FROM callsites WHERE helper IN ('Duel.Draw', \"RushDuel.Draw\", 'Not.Here')",
        [[1]],
        "Write 'RD.Draw' in place of 'RushDuel.Draw'.",
    ),
    case(
        "SELECT 1 FROM cards WHERE race = 'dragon'", [], "No row of cards has race = 'dragon'. Did you mean 'Dragon'?"
    ),
    case("SELECT 1 FROM cards WHERE race = 'Dragon' AND level = 1", []),
    case("SELECT 1 FROM cards WHERE lower(race) = 'x' OR race || '' = 'x' OR race = 'x' || 'y'", []),
    case("SELECT count(*) FROM cards WHERE race = 'dragon' COLLATE NOCASE AND level = 1", [[0]]),
    case(
        "SELECT 1 FROM cards WHERE name = 'Azure Wyrm'",
        [],
        "No row of cards has name = 'Azure Wyrm'. For that card, write card_id = 100001.",
    ),
    case(
        "SELECT 1 FROM arguments WHERE value = 'RACE_DRAGON'",
        [],
        "No row of arguments has value = 'RACE_DRAGON'. For that constant's number, write"
        " (SELECT value FROM constants WHERE name = 'RACE_DRAGON').",
    ),
    # Values that are not known
    case(BOOST.format("param = 'atk' AND value > 1000"), [[1]], COMPUTED),
    case(BOOST.format("position = 2 AND -1 < value"), [[2]], COMPUTED),
    case(BOOST.format("value BETWEEN :low AND 2000"), [[1]], COMPUTED, low="1000"),
    case(BOOST.format("param = 'attribute' AND value > 0"), [[3]]),
    case(
        BOOST.format("value > 1000"),
        [[2]],
        COMPUTED,
        "In RD.Boost, value is text for some arguments: 1 of 1 for note. SQLite counts text as greater than any"
        " number, so add typeof(value) = 'integer'.",
    ),
    case(
        "SELECT count(*) FROM callsites s JOIN arguments a USING (call_id)"
        " WHERE s.helper = :h AND a.param = 'atk' AND a.value = 500",
        [[1]],
        "Read :h as 'RD.Boost'.",
        COMPUTED,
        h="boost",
    ),
    case(
        "SELECT count(*) FROM arguments WHERE value < 0",
        [[0]],
        "An argument that is computed has a NULL value, so the comparison leaves it out."
        " The column text has it as written.",
    ),
    # What the guard lets through
    case("SELECT value FROM json_each('[7]')", [[7]]),
    case("SELECT name FROM pragma_table_info('cards') LIMIT 1", [["card_id"]]),
    case("PRAGMA read_uncommitted", [[0]]),
    case("/* a */ SELECT ';' ; -- b", [[";"]]),
]
CSV_CELLS = [
    case("SELECT -5, -0.5, 1e999, x'00ff', NULL, '龙,\"\n'", [[-5, -0.5, "Inf", "x'00ff'", "", '龙,"\n']]),
    case("SELECT " + ", ".join(f"'{text}'" for text in FORMULAS), [[f"'{text}" for text in FORMULAS]]),
]

WRITES = [
    *("DELETE FROM cards", "UPDATE sqlite_master SET sql = ''", "DROP VIEW cards", "CREATE TEMP TABLE t (a)"),
    *("ATTACH ':memory:' AS other", "VACUUM", "ANALYZE", "BEGIN EXCLUSIVE", "PRAGMA query_only = OFF"),
    *("PRAGMA case_sensitive_like = 1", "PRAGMA user_version = 9", "PRAGMA writable_schema(1)"),
]
# Each query, and how its error ends.
ERRORS = {
    "SELECT nmae FROM cards": ". Did you mean cards.name?",
    "SELECT c.card_di FROM cards c": ". Did you mean cards.card_id?",
    "SELECT * FROM helprs": ". Did you mean helpers?",
    "SELECT through FROM cards": ". It is a column of helper_reach.",
    "SELECT zzz FROM origins": ". `origins` has origin, url, commit_id, licence.",
    "SELECT line FROM callsites s JOIN arguments USING (call_id)": ". Write s.line or arguments.line.",
    "SELECT 1 FROM callsites WHERE helper = RushDuel.Draw": ". Write 'RD.Draw' in quotes.",
    "SELECT 1 FROM cards WHERE attribute = DARK": ". Write 'DARK' in quotes.",
    "SELECT LOCATION_GRAVE": "for the name, or (SELECT value FROM constants WHERE name = 'LOCATION_GRAVE').",
    "SELECT name，atk FROM cards": ". SQL reads ， as part of a name. Type , in its place.",
    "SELECT 1 FROM cards WHERE race = ‘Dragon’": ". SQL reads ‘ as part of a name. Type ' in its place.",
    "SELECT\u30001": ". SQL reads a wide or non-breaking space as part of a name. Type a plain space in its place.",
    "SELECT 1; SELECT 2": "Give one SQL statement at a time.",
    "-- nothing": "The query is empty, or is not one that gives rows.",
    "SELECT :card": "The query needs a value for its parameter :card.",
    "SELECT ?": "Name the query's parameters, as in :card, since their values are given by name.",
    "SELECT zeroblob(900000000)": "too big.",
}
