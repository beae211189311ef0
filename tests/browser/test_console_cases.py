"""The console gives what the command line gives."""

import csv
import random

import pytest

from explorer.model.errors import ExplorerError
from explorer.queries.index import Index
from explorer.queries.sql import run_sql
from explorer.site.build import build_site
from tests.sql_cases import CARDS, CSV_CELLS, ERRORS, RESULTS, WRITES, build_case_index


@pytest.fixture(scope="module")
def case_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    build_site(build_case_index(folder), folder / "site")
    return folder / "site"


@pytest.fixture
def console(visit, case_site):
    user = visit(case_site)
    user.open("sql/")
    return user


def test_rows_and_hints(console):
    for case in RESULTS:
        assert " row" in console.follow(case.sql, case.params), case
        assert console.hints() == case.hints, case
        cells = [["" if cell == "NULL" else cell for cell in row] for row in console.rows()]
        assert cells == case.rows, case


def saved_rows(console):
    with console.page.expect_download() as download:
        console.page.click("#rx-csv")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        return [*csv.reader(file)][1:]


def test_csv_cells(console):
    for case in CSV_CELLS:
        console.follow(case.sql)
        assert saved_rows(console) == case.rows


def test_errors(console):
    for sql, ending in ERRORS.items():
        console.follow(sql)
        assert console.problem().endswith(ending), sql


def test_nothing_can_be_changed(console):
    for sql in WRITES:
        console.follow(sql)
        assert "read-only" in console.problem(), sql
    console.follow("SELECT count(*), 'a' LIKE 'A' FROM cards")
    assert console.rows() == [[str(len(CARDS)), "1"]]


def slip(text, chance):
    place = chance.randrange(len(text))
    before, letter, after = text[:place], text[place], text[place + 1 :]
    return chance.choice([before + after, before + after[:1] + letter + after[1:], text.lower(), text[place:], text])


def test_slips_get_the_same_advice(user, sample):
    advice_agrees(user, sample, rounds=8, seed=1)


def advice_agrees(user, index: Index, rounds, seed):
    chance = random.Random(seed)
    names = {
        "SELECT 1 FROM callsites WHERE helper = :v LIMIT 1": "SELECT helper FROM helpers",
        "SELECT 1 FROM cards WHERE card_id = :v": "SELECT coalesce(name_en, name) FROM cards WHERE name != ''",
        "SELECT 1 FROM argument_flags WHERE flag = :v LIMIT 1": "SELECT name FROM constants",
        "SELECT 1 FROM effects WHERE code = :v LIMIT 1": "SELECT DISTINCT code FROM effects WHERE code != ''",
        "SELECT [{}] FROM cards, effects LIMIT 1": "SELECT name FROM view_columns",
        "SELECT 1 FROM [{}] LIMIT 1": "SELECT view FROM view_columns",
    }
    user.open("sql/")
    for template, query in names.items():
        for name in chance.choices(sorted(index.column(query)), k=rounds):
            text = slip(name, chance)
            sql, params = template.format(text), {"v": text} if ":v" in template else {}
            user.follow(sql, params)
            try:
                with run_sql(index, sql, params) as result:
                    assert user.hints() == [hint.text for hint in result.hints()], (sql, params)
            except ExplorerError as error:
                assert user.problem().endswith(str(error).partition(". ")[2]), sql


def test_a_large_real_does_not_look_like_an_integer(console):
    console.follow("SELECT 9e15, 9.5e15, -1e20, 9223372036854775807")
    assert console.rows() == [[str(value) for value in (9e15, 9.5e15, -1e20, 2**63 - 1)]]
