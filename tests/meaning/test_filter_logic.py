"""Random filters, read by the indexer and run by real Lua."""

import itertools
import random
import sqlite3

import pytest
from lupa.lua54 import LuaRuntime

from explorer.analysis.session import Session
from explorer.contracts.files import load_contracts
from explorer.link.linker import link_script
from explorer.lua.parser import parse
from explorer.meaning import records
from explorer.meaning.filters import find_filters, written_test
from explorer.meaning.lexicon import Lexicon
from explorer.meaning.reader import Reader

PRINTED = (
    "c:IsRace(1)",
    "c:IsRace(2)",
    "c:IsAttribute(1)",
    "c:IsLevelAbove(7)",
    "c:GetAttack()<1000",
    "4>=c:GetLevel()",
)
STATE = ("c:IsFaceup()", "c:IsAbleToHand()")
FIELDS = ("race_value", "attribute_value", "level", "atk")
CARDS = list(itertools.product((1, 2, 4), (1, 2), (4, 5, 7), (0, 1000)))
STATES = list(itertools.product((False, True), repeat=len(STATE)))
STAND_IN = """
return function(race, attribute, level, atk, faceup, movable)
  return {
    IsRace = function(_, wanted) return race & wanted ~= 0 end,
    IsAttribute = function(_, wanted) return attribute & wanted ~= 0 end,
    IsLevelAbove = function(_, least) return level >= least end,
    GetLevel = function() return level end,
    GetAttack = function() return atk end,
    IsFaceup = function() return faceup end,
    IsAbleToHand = function() return movable end,
  }
end
"""


def expression(rng, depth):
    kind = rng.choice(("test", "not", "and", "or", "and", "or")) if depth else "test"
    if kind == "test":
        return rng.choice(PRINTED + STATE)
    if kind == "not":
        return f"not ({expression(rng, depth - 1)})"
    joined = f" {kind} ".join(expression(rng, depth - 1) for _ in range(rng.choice((2, 2, 3))))
    return joined if rng.random() < 0.3 else f"({joined})"


def block(rng, depth, must_return):
    parts = []
    for _ in range(rng.choice((0, 0, 1, 2)) if depth else 0):
        tests = [f"if {expression(rng, 1)} then", f"elseif {expression(rng, 0)} then", "else"]
        chosen = [tests[0], *(test for test in tests[1:] if rng.random() < 0.3)]
        parts += [*(f"{test} {block(rng, depth - 1, False)}" for test in chosen), "end"]
    if must_return or rng.random() < 0.8:
        result = expression(rng, depth) if must_return or rng.random() < 0.5 else rng.choice(("true", "false", "nil"))
        parts.append(f"local ok={result} return ok" if rng.random() < 0.2 else f"return {result}")
    return " ".join(parts)


@pytest.fixture(scope="module")
def bodies():
    rng = random.Random(7)
    return [block(rng, rng.choice((1, 1, 2)), True) for _ in range(500)]


@pytest.fixture(scope="module")
def source(bodies):
    functions = "".join(f"function cm.f{n}(c) {body} end\n" for n, body in enumerate(bodies))
    uses = "".join(f"g:Filter(cm.f{n},nil)\n" for n in range(len(bodies)))
    return f"local cm,m=GetID()\n{functions}function cm.use()\nlocal g=Group.CreateGroup()\n{uses}end"


@pytest.fixture(scope="module")
def truth():
    """For a function body: whether it accepts each card in each state."""
    lua = LuaRuntime()
    make = lua.execute(STAND_IN)
    cards = [make(*card, *state) for card in CARDS for state in STATES]
    tables = {}

    def table(body):
        if body not in tables:
            function = lua.eval(f"function(c) {body} end")
            tables[body] = tuple(bool(function(card)) for card in cards)
        return tables[body]

    return table


@pytest.fixture
def rows(index_of, source, bodies):
    index = index_of(source)
    found = index.rows("SELECT filter_id, name, summary, sql FROM filters WHERE card_id")
    assert len(found) == len(bodies)
    return index, [(filter_id, bodies[int(name[4:])], summary, sql) for filter_id, name, summary, sql in found]


def evaluate(script, tree, truth):
    if isinstance(tree, bool):
        return truth(f"return {str(tree).lower()}")
    if isinstance(tree, records.Test):
        written = written_test(script, tree)
        return tuple(value != written.negated for value in truth(f"return {written.code}"))
    return tuple(
        map(all if tree.every else any, zip(*(evaluate(script, item, truth) for item in tree.items), strict=True))
    )


def test_the_tree_accepts_what_lua_accepts(source, bodies, truth):
    library = Session.link([], load_contracts("ygopro", []), {}).library
    script = link_script("c100001.lua", 100001, parse(source), library)
    filters = find_filters(Reader(script, Lexicon(library)))
    assert len(filters) == len(bodies)
    for entry, body in zip(filters, bodies, strict=True):
        assert evaluate(script, entry.condition, truth) == truth(body), body


def test_a_required_term_holds_for_every_accepted_card(rows, truth):
    index, filters = rows
    checked = 0
    for filter_id, body, _, _ in filters:
        terms = index.rows("SELECT code, negated, required FROM filter_terms WHERE filter_id = ?", filter_id)
        for code, negated, _ in (term for term in terms if term[2]):
            checked += 1
            pairs = zip(truth(body), truth(f"return {code}"), strict=True)
            assert all(holds != bool(negated) for accepted, holds in pairs if accepted), (body, code)
        if " or " not in body and "if " not in body and "not " not in body:
            assert all(required and not negated for _, negated, required in terms), body
    assert checked > 300


def test_sql_is_sure_only_when_lua_agrees_in_every_state(rows, truth):
    db = sqlite3.connect(":memory:")
    db.execute(f"CREATE TABLE cards ({', '.join(FIELDS)}, type_value DEFAULT 17)")
    db.executemany(f"INSERT INTO cards ({', '.join(FIELDS)}) VALUES (?, ?, ?, ?)", CARDS)
    for _, body, _, sql in rows[1]:
        for place, (answer,) in enumerate(db.execute(f"SELECT {sql} FROM cards ORDER BY rowid")):
            outcomes = set(truth(body)[place * len(STATES) : (place + 1) * len(STATES)])
            if answer is None:
                assert any(test in body for test in STATE), body
            else:
                assert outcomes == {bool(answer)}, (body, sql)


def test_filters_with_the_same_summary_accept_the_same_cards(rows, truth):
    meanings = {}
    for _, body, summary, _ in rows[1]:
        assert summary.count("(") == summary.count(")") and "`" not in summary
        assert meanings.setdefault(summary, truth(body)) == truth(body), summary
    assert 100 < len(meanings) < len(rows[1])
