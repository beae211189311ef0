import csv
import json
import re

import pytest
from playwright.sync_api import expect

from explorer.model.index_format import FLAT_PREFIX
from explorer.queries.saved import saved_queries
from explorer.store.views import VIEWS

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"


def parts_of(site):
    return json.loads((site / "data/sql/console.json").read_bytes())["parts"]


@pytest.fixture
def console(user):
    expect(user.open("sql/").locator("#rx-status")).to_have_text("Ready.")
    return user


@pytest.mark.parametrize("label_gzip", [False, True])
def test_a_shared_url_runs_on_load(visit, sample_site, sample, label_gzip):
    user = visit(sample_site, label_gzip)
    user.open("sql/", q="SELECT count(*), '龙 & +%', 9007199254740993, x'00ff', NULL FROM callsites -- all")
    assert user.settle().startswith("1 row in")
    calls = sample.value("SELECT count(*) FROM callsites")
    assert user.rows() == [[str(calls), "龙 & +%", "9007199254740993", "x'00ff'", "NULL"]]


def test_only_the_console_loads_the_database_and_it_shows_progress(user):
    held = []
    user.page.route("**/part-*", lambda route: route.continue_() if held else held.append(route))
    user.explore(q="draw")
    assert not held
    page = user.open("sql/", q="SELECT 1")
    expect(page.locator("progress")).to_be_visible()
    while not held:
        page.wait_for_timeout(10)
    expect(page.locator("#rx-loaded")).to_have_text(re.compile(r"0% of [\d.]+ MB"))
    held[0].continue_()
    user.settle()
    assert page.locator("progress").evaluate("bar => bar.value") == 1
    expect(page.locator("progress")).to_be_hidden()


def test_a_console_that_starts_before_its_early_worker_has_only_its_own(user):
    def hold_back_the_early_worker(route):
        page = route.fetch().text()
        route.fulfill(
            body=re.sub(r'<script type="module" async>', '<script type="held">', page), content_type="text/html"
        )

    user.page.route(re.compile(r"/sql/\?"), hold_back_the_early_worker)
    page = user.open("sql/", q="SELECT 1")
    user.settle()
    page.add_script_tag(content=page.text_content("script[type=held]"))
    assert page.evaluate("earlyWorker") is None and len(page.workers) == 1


def test_a_query_gets_the_plan_that_it_has_on_the_whole_index(user, sample):
    sql = "SELECT (SELECT count(*) FROM callsites c WHERE c.script = s.script) FROM scripts s"
    user.open("sql/", q="SELECT name FROM sqlite_master WHERE name = '_call_by_script'")
    user.settle()
    assert user.rows() == []
    user.run(f"-- each script\n{sql}")
    assert sorted(int(row[0]) for row in user.rows()) == sorted(sample.column(sql))
    user.run("SELECT name FROM sqlite_master WHERE name GLOB '_call_by_*'")
    assert user.rows() == [["_call_by_script"]]
    user.run("DELETE FROM _call")
    assert "read" in user.problem()


def test_every_view_reads_as_in_the_index(console, sample):
    views = [view for (view,) in sample.rows("SELECT DISTINCT view FROM view_columns")]
    sql = "SELECT " + ", ".join(f"(SELECT count(*) FROM {view})" for view in views)
    console.run(sql)
    assert console.rows() == [[str(count) for count in sample.rows(sql)[0]]]


def test_a_query_waits_only_for_its_own_tables(user, sample, sample_site):
    parts = parts_of(sample_site)
    (path,) = (part["path"] for part in parts[1:] if "_source" in part["tables"])
    held = []
    user.page.route(f"**/{path}", lambda route: held.append(route))
    page = user.open("sql/", q="SELECT count(*) FROM callsites")
    assert user.settle().startswith("1 row")
    user.write(sql := "SELECT sum(length(source)) FROM scripts")
    page.click("#rx-run")
    expect(page.locator("progress")).to_be_visible()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    user.settle()
    assert user.rows() == [[str(sample.value(sql))]]
    expect(page.locator("progress")).to_be_hidden()


@pytest.mark.parametrize("view", [view for view in VIEWS if view.flat], ids=lambda view: view.name)
def test_a_joined_view_becomes_flat_once_it_has_been_read(console, sample, view):
    cells = " + ".join(f'length(quote(b."{column.name}"))' for column, _ in view.columns)
    sql = f"SELECT count(*), sum({cells}) FROM cards LEFT JOIN {view.name} b USING (card_id)"
    expected = [list(map(str, sample.rows(sql)[0]))]
    console.run(sql)
    assert console.rows() == expected
    for attempt in range(50):
        console.run(f"EXPLAIN QUERY PLAN {sql} -- {attempt}")
        if "MATERIALIZE" not in (plan := str(console.rows())):
            break
    assert "MATERIALIZE" not in plan and "AUTOMATIC" not in plan
    console.run(sql)
    assert console.rows() == expected
    console.run(f"DELETE FROM {FLAT_PREFIX}{view.name}")
    assert "read-only" in console.problem()


def test_an_error_names_its_place(console):
    console.run("SELECT '龙',\n  nmae FROM cards")
    assert console.problem() == "SQL error: no such column: nmae (line 2, column 3). Did you mean cards.name?"
    assert console.page.evaluate("String(getSelection())") == "nmae"


def test_cancel_and_the_time_limit_stop_a_query_without_a_second_download(user, sample_site):
    console, requests, arrived = user, [], set()
    console.page.on("requestfinished", lambda request: arrived.add(request.url.removeprefix(console.site)))
    page = console.open("sql/", q="SELECT 1")
    while not arrived >= {part["path"] for part in parts_of(sample_site)}:
        page.wait_for_timeout(20)
    console.run("SELECT 2")  # by its answer, the worker has handed every part to the page
    page.on("request", lambda request: requests.append(request.url))
    page.select_option("[name=seconds]", "120")
    console.write(ENDLESS.format("count(*)"))
    page.click("#rx-run")
    page.click("#rx-cancel")
    assert console.settle() == "Cancelled."
    page.click("#rx-run")
    assert console.run("SELECT 'replaces the endless one'").startswith("1 row")
    page.select_option("[name=seconds]", "2")
    console.run(ENDLESS.format("count(*)"))
    assert console.problem() == "The query was stopped at the time limit of 2 s."
    assert console.run("SELECT * FROM cards LIMIT 3").startswith("3 rows")
    assert [url for url in requests if "sqlite3.wasm" in url]
    assert not [url for url in requests if "data/sql" in url]


def test_the_row_limit_is_stated_and_every_row_is_reachable(console):
    console.page.select_option("[name=rows]", "1000")
    assert console.run(ENDLESS.format("i") + " LIMIT 1000").startswith("1,000 rows")
    assert console.run(ENDLESS.format("i")).startswith("The first 1,000 rows")
    console.page.reload()
    assert "There are more" in console.settle()
    console.page.get_by_label("Page 10").click()
    assert console.rows() == [[str(number)] for number in range(901, 1001)]


def test_cells_link_to_cards_helpers_constants_and_lines(console):
    console.run(
        "SELECT card_id, name, helper, line, names, 199000099 AS no_card, 'type' FROM arguments JOIN cards"
        " USING (card_id) WHERE card_id = 199000010 AND param = 'location'"
    )
    card = "cards/199000010/"
    expected = [card, card, "helpers/RD.EnableChangeCode/", f"{card}#L6", "constants/LOCATION_GRAVE/"]
    assert console.paths("td a") == expected
    console.run("SELECT 'RDBase.lua' AS script, 3 AS line")
    assert console.paths("td a") == ["library/RDBase.lua/", "library/RDBase.lua/#L3"]


def test_csv_holds_every_row_and_no_formula(console):
    console.run(ENDLESS.format('i AS "=i"') + " LIMIT 150")
    with console.page.expect_download() as download:
        console.page.click("#rx-csv")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        heading, *rows = csv.reader(file)
    assert heading[0] == "'=i"
    assert rows == [[str(i)] for i in range(1, 151)]


def test_every_saved_query_gives_the_rows_of_the_index(console, sample):
    for query in saved_queries():
        console.page.click(f'[data-saved="{query.name}"]')
        assert console.settle().startswith(f"{len(sample.rows(query.sql)):,} row"), query.name


def test_parameters_are_bound_and_kept_in_the_url(console):
    page = console.page
    page.click("[data-saved=cards-naming]")
    console.settle()
    expect(page.get_by_label(":card")).to_have_attribute("placeholder", "199000001")
    console.write("SELECT typeof(:n), :text, :card, ':not_one'")
    page.get_by_label(":n", exact=True).fill("7")
    page.get_by_label(":text").fill("' OR 1 --")
    page.keyboard.press("Enter")
    page.reload()
    console.settle()
    assert console.rows() == [["integer", "' OR 1 --", "199000001", ":not_one"]]


def test_a_line_of_a_reprint_leads_to_the_script_that_has_it(console):
    joined = "FROM callsites s JOIN cards c USING (script) WHERE c.card_id = {} AND line {} LIMIT 1"
    for reprint, original in ((199000068, 199000004), (199000023, 199000005)):  # with a stub, and without
        for lines in ("= 1", "> 5"):
            console.run("SELECT c.card_id, line " + joined.format(reprint, lines))
            assert console.paths("td a") == [f"cards/{reprint}/", f"cards/{original}/#L{console.rows()[0][1]}"]
    console.page.locator("td a").last.click()
    expect(console.page.locator(":target")).to_be_visible()
    console.page.go_back()
    console.run("SELECT card_id, line FROM callsites WHERE card_id = 199000068")
    assert console.paths("td a")[1] == "cards/199000068/#L1"


def test_a_hint_leads_to_its_rows_and_to_the_recipes(console):
    page, sql = console.page, "SELECT 1 FROM arguments WHERE helper = 'Effect.SetValue' AND value > 1000"
    console.run(sql)
    computed = re.search(r"computed: (\d+) of", console.hints()[0])[1]
    page.locator(".rx-hint a").click()
    expect(page.locator("#rx-recipes a").first).to_be_focused()
    page.get_by_text("Show them").click()
    assert console.settle().startswith(f"{computed} rows")
    console.has_text(sql)
    assert page.locator("#rx-recipes a").count() >= 5
    for recipe in page.locator("#rx-recipes a").all():
        recipe.click()
        assert " row" in console.settle()
