import csv
import io
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import Explorer, ExplorerError, SqlHint
from explorer.queries.index import Index
from explorer.queries.saved import saved_queries
from explorer.queries.sql import run_sql
from explorer.queries.user_sql import policy
from explorer.queries.user_sql.lookups import Lookups
from explorer.queries.user_sql.outline import Outline
from tests.sql_cases import CSV_CELLS, ERRORS, RESULTS, WRITES, build_case_index


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    with Index(build_case_index(tmp_path_factory.mktemp("cases"))) as index:
        yield index


@pytest.mark.parametrize("case", RESULTS + CSV_CELLS, ids=lambda case: f"{case.sql[-40:]} {case.params}")
def test_rows_and_hints(run, index, case):
    params = [f"--param={name}={text}" for name, text in case.params.items()]
    status, output, errors = run("sql", case.sql, *params, "--format", "csv", db=index)
    hints = [line[6:].removesuffix(" To see them:") for line in errors.splitlines() if line.startswith("Hint: ")]
    assert (status, [*csv.reader(io.StringIO(output, newline=""))][1:], hints) == (0, case.rows, case.hints)


@pytest.mark.parametrize("sql", ERRORS)
def test_errors(run, index, sql):
    status, _, errors = run("sql", f" {sql}", db=index)
    assert status == 2 and errors.rstrip().endswith(ERRORS[sql])


@pytest.mark.parametrize("sql", WRITES)
def test_writes(run, index, sql):
    assert "read-only" in run("sql", sql, db=index)[2]


def test_the_api_reads_names_and_warns(index):
    api = Explorer(index.path)
    query = "SELECT card_id FROM callsites WHERE helper = :helper"
    with pytest.warns(SqlHint, match="Read :helper as 'RD.Draw'") as caught:
        assert api.sql(query, {"helper": "RushDuel.Draw"}).card_id.tolist() == [100001]
    assert caught[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        assert api.sql("SELECT :text AS t", {"text": "0x10 "}).t[0] == "0x10 "


def test_saved_queries_take_names_and_need_no_hint(sample):
    schema = Lookups(sample).schema
    kinds = {"card": "card", "helper": "helper", "constant": "constant", "race": "constant", "param": "param"}
    for query in saved_queries():
        outline = Outline(query.template, schema)
        for name in query.params.keys() & kinds:
            assert {test.column.kind for test in outline.only_compares(name)} == {kinds[name]}, (query.name, name)
        with run_sql(sample, query.sql) as result:
            assert result.hints() == [], query.name


def test_a_slow_look_up_is_given_up_and_claims_nothing(sample, monkeypatch):
    monkeypatch.setattr(policy, "LOOKUP_STEPS", 200)
    with run_sql(sample, "SELECT 1 FROM arguments WHERE type = 'numbr'") as result:
        assert result.hints() == []


def test_the_real_amounts_that_are_computed(rush):
    query = "SELECT card_id FROM arguments WHERE helper = 'RD.AttachAtkDef' AND param = 'atk' AND value > 1000"
    with run_sql(rush, query) as result:
        (hint,) = result.hints()
    assert "171 of 539 for atk" in hint.text
    assert len(rush.rows(hint.sql)) == 171


PIECES = "SELECT FROM WHERE IN NOT IS AND = < - ( ) , . ' \" [ cards arguments a value helper param card_id :p 1 'x'"


@given(st.lists(st.sampled_from(PIECES.split()), max_size=14))
def test_any_text_gives_rows_or_an_error_of_ours(index, pieces):
    sql = "SELECT 1 FROM arguments a WHERE " + " ".join(pieces)
    try:
        with run_sql(index, sql, {"p": "x"} if ":p" in pieces else {}) as result:
            assert all(hint.text.endswith((".", "?")) for hint in result.hints())
    except ExplorerError as error:
        assert "\n" not in str(error)
