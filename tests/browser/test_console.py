import csv

import pytest
from playwright.sync_api import expect

from explorer.queries.saved import saved_queries

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"


@pytest.fixture
def console(user):
    expect(user.open("sql/").locator("#rx-status")).to_have_text("Ready.")
    return user


def problem(user):
    return user.page.get_by_role("alert").inner_text()


@pytest.mark.parametrize("label_gzip", [False, True])
def test_a_shared_url_runs_on_load(visit, sample_site, sample, label_gzip):
    user = visit(sample_site, label_gzip)
    user.open("sql/", q="SELECT count(*), '龙 & +%', 9007199254740993, x'00ff', NULL FROM callsites -- all")
    assert user.settle().startswith("1 row in")
    calls = sample.value("SELECT count(*) FROM callsites")
    assert user.rows() == [[str(calls), "龙 & +%", "9007199254740993", "x'00ff'", "NULL"]]


def test_only_the_console_loads_the_database_and_it_shows_progress(user):
    held = []
    user.page.route("**/index.db.gz*", lambda route: held.append(route))
    user.explore(q="draw")
    assert not held
    page = user.open("sql/", q="SELECT 1")
    expect(page.locator("progress")).to_be_visible()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    user.settle()
    assert page.locator("progress").evaluate("bar => bar.hidden && bar.value") > 0.9


def test_a_damaged_download_is_explained(user, sample_site):
    start = (sample_site / "data/sql/index.db.gz").read_bytes()[:5000]
    user.page.route("**/index.db.gz*", lambda route: route.fulfill(body=start))
    user.open("sql/")
    assert problem(user) == "The database arrived incomplete or damaged."


def test_every_view_reads_as_in_the_index(console, sample):
    views = [view for (view,) in sample.rows("SELECT DISTINCT view FROM view_columns")]
    sql = "SELECT " + ", ".join(f"(SELECT count(*) FROM {view})" for view in views)
    console.run(sql)
    assert console.rows() == [[str(count) for count in sample.rows(sql)[0]]]


def test_back_returns_to_the_query_before(console):
    console.run("SELECT 1")
    console.run("SELECT 2;")
    console.page.go_back()
    expect(console.page.locator("textarea")).to_have_value("SELECT 1")
    console.settle()
    assert console.rows() == [["1"]]


def test_nothing_can_be_changed(console, sample):
    for sql in (
        *("DELETE FROM cards", "DELETE FROM _card", "DROP VIEW cards", "CREATE TEMP TABLE t(x)", "VACUUM", "BEGIN"),
        *("ATTACH ':memory:' AS other", "PRAGMA case_sensitive_like = 1", "UPDATE sqlite_master SET sql = ''"),
    ):
        console.run(sql)
        assert "read-only" in problem(console), sql
    console.run("SELECT count(*), 'a' LIKE 'A' FROM cards")
    assert console.rows() == [[str(sample.value("SELECT count(*) FROM cards")), "1"]]


def test_errors_name_the_cause_and_the_place(console):
    expected = {
        "SELECT '龙',\n  nmae_en FROM cards": "no such column: nmae_en (line 2, column 3). Did you mean name_en?",
        "SELECT * FROM callsite": "Did you mean callsites?",
        "SELECT through FROM cards": "It is a column of helper_reach.",
        "SELECT LOCATION_GRAVE": "Write 'LOCATION_GRAVE' in quotes.",
        "SELEC 1": 'near "SELEC": syntax error (line 1, column 1).',
        "SELECT 1; SELECT 2": "Give one SQL statement at a time.",
        "-- nothing": "The query is empty.",
        "SELECT :card": "The query needs a value for its parameter :card.",
        "SELECT zeroblob(900000000)": "too big",
    }
    for sql, message in expected.items():
        console.run(sql)
        assert message in problem(console)


def test_cancel_and_the_time_limit_stop_a_query_without_a_second_download(console):
    page = console.page
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.select_option("[name=seconds]", "120")
    page.fill("textarea", ENDLESS.format("count(*)"))
    page.click("#rx-run")
    page.click("#rx-cancel")
    assert console.settle() == "Cancelled."
    page.click("#rx-run")
    assert console.run("SELECT 'replaces the endless one'").startswith("1 row")
    page.select_option("[name=seconds]", "2")
    console.run(ENDLESS.format("count(*)"))
    assert problem(console) == "The query was stopped at the time limit of 2 s."
    assert console.run("SELECT * FROM cards LIMIT 3").startswith("3 rows")
    assert [url for url in requests if "sqlite3.wasm" in url]
    assert not [url for url in requests if "index.db" in url]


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
    texts = ["=1+1", "+1", "-A1", "@SUM(A1)", "\t=1", " =1", "＝1"]
    cells = ", ".join(f"'{text}'" for text in texts)
    console.run(ENDLESS.format(f"""i AS "=i", -5, NULL, '龙,"\n', {cells}""") + " LIMIT 150")
    with console.page.expect_download() as download:
        console.page.click("#rx-csv")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        heading, *rows = csv.reader(file)
    assert heading[0] == "'=i"
    assert rows == [[str(i), "-5", "", '龙,"\n', *(f"'{text}" for text in texts)] for i in range(1, 151)]


def test_every_saved_query_gives_the_rows_of_the_index(console, sample):
    for query in saved_queries():
        console.page.click(f'[data-saved="{query.name}"]')
        assert console.settle().startswith(f"{len(sample.rows(query.sql)):,} row"), query.name


def test_parameters_are_bound_and_kept_in_the_url(console):
    page = console.page
    page.click("[data-saved=cards-naming]")
    console.settle()
    expect(page.get_by_label(":card")).to_have_attribute("placeholder", "199000001")
    page.fill("textarea", "SELECT typeof(:n), :text, :card, ':not_one'")
    page.get_by_label(":n", exact=True).fill("7")
    page.get_by_label(":text").fill("' OR 1 --")
    page.keyboard.press("Enter")
    page.reload()
    console.settle()
    assert console.rows() == [["integer", "' OR 1 --", "199000001", ":not_one"]]


def test_schema_browser_and_completion(console, sample):
    page = console.page
    page.fill("#rx-find", "pendulum scale")
    expect(page.locator("dt:visible")).to_have_text(["left_scale", "right_scale"])
    expect(page.locator("dd:visible").first).to_have_text("Left Pendulum Scale.")
    page.fill("textarea", "SELECT ")
    page.locator("dt:visible").first.click()
    for start in (" FROM calls", " WHERE help", " = 'createfus"):
        page.keyboard.type(start)
        page.keyboard.press("Tab")
    expected = "SELECT left_scale FROM callsites WHERE helper = 'RD.CreateFusionEffect"
    expect(page.locator("textarea")).to_have_value(expected)
    page.locator("a:visible", has_text="Show rows").click()
    assert console.settle().startswith(f"{sample.value('SELECT count(*) FROM cards')} rows")
