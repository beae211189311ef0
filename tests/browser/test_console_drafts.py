"""What was typed, and where the reader was, are never lost."""

import contextlib
import threading

import pytest
from playwright.sync_api import Error, expect

from explorer.site.preview import Preview
from explorer.site.server import Server
from tests.browser.visitor import Visitor

DRAFT = "SELECT name -- 草稿\nFROM cards WHERE level = :level"


@pytest.fixture
def console(user):
    expect(user.open("sql/").locator("#rx-status")).to_have_text("Ready.")
    return user


def write_draft(user):
    user.write(DRAFT)
    user.page.get_by_label(":level").fill("7")


def has_draft(user):
    user.has_text(DRAFT)
    expect(user.page.get_by_label(":level")).to_have_value("7")


def listed(user):
    return user.page.locator("#rx-history button > span")


def test_show_rows_leaves_the_draft_in_the_editor(console, sample):
    page = console.page
    write_draft(console)
    page.click("[data-view=origins] summary")
    page.locator("a:visible", has_text="Show rows").click()
    console.settle()
    assert len(console.rows()) == sample.value("SELECT count(*) FROM origins")
    has_draft(console)
    page.reload()
    has_draft(console)
    page.get_by_text("Edit that query").click()
    console.has_text("SELECT * FROM origins LIMIT 100")
    page.go_back()
    has_draft(console)


def test_a_draft_survives_leaving_a_saved_query_and_a_reload(console):
    page = console.page
    console.run("SELECT min(card_id) AS card_id FROM cards")
    write_draft(console)
    page.click("td a")
    page.wait_for_url("**/cards/*/")
    page.go_back()
    has_draft(console)
    page.click("[data-saved=cards-reaching]")
    console.settle()
    page.go_back()
    has_draft(console)
    page.reload()
    has_draft(console)
    page.click("[data-saved=cards-reaching]")
    listed(console).get_by_text("草稿").click()
    has_draft(console)


def test_a_draft_survives_a_crash(window, console):
    write_draft(console)
    with console.page.expect_event("crash"), contextlib.suppress(Error):
        console.page.goto("chrome://crash")
    console.faults.clear()
    with window.new_page() as page:
        again = Visitor(page, console.site)
        again.open("sql/")
        has_draft(again)


def test_a_draft_survives_the_reload_of_serve(window, sample):
    preview = Preview(sample.path, print)
    with Server(0, preview.read) as server, window.new_page() as page:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            user = Visitor(page, f"http://127.0.0.1:{server.server_port}/")
            user.open("sql/", q="SELECT 1")
            user.settle()
            write_draft(user)
            with page.expect_event("load"):
                server.reload_pages()
            has_draft(user)
            assert user.settle().startswith("1 row")
        finally:
            server.shutdown()


def test_a_draft_survives_a_reload_where_storage_is_blocked(user):
    user.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })")
    user.open("sql/")
    write_draft(user)
    user.page.reload()
    has_draft(user)


def test_two_tabs_keep_their_own_drafts(window, console):
    write_draft(console)
    with window.new_page() as page:
        other = Visitor(page, console.site)
        other.open("sql/")
        other.write("SELECT 'other'")
        expect(listed(console)).to_have_count(2)
    console.page.reload()
    has_draft(console)


def test_the_history_lists_each_query_once_and_can_be_cleared(console):
    page = console.page
    for sql in ("SELECT 1", "SELECT 2", "SELECT 1"):
        console.run(sql)
    page.click("[data-saved=cards-reaching]")
    title = page.inner_text("[data-saved=cards-reaching]")
    console.open("sql/")
    expect(listed(console)).to_have_text([title, "SELECT 1", "SELECT 2"])
    listed(console).last.click()
    console.settle()
    assert console.rows() == [["2"]]
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#rx-clear")
    expect(listed(console)).to_have_count(0)


def test_back_returns_to_the_query_before(console):
    console.run("SELECT 1")
    console.run("SELECT 2;")
    console.page.go_back()
    console.has_text("SELECT 1")
    console.settle()
    assert console.rows() == [["1"]]


def test_back_returns_to_the_same_page_of_results(console):
    page = console.page
    console.run("SELECT card_id, call_id FROM callsites WHERE card_id ORDER BY call_id")
    page.get_by_label("Page 3").click()
    rows = console.rows()
    page.locator("td a").nth(70).click()
    page.wait_for_url("**/cards/*/")
    page.go_back()
    expect(page.get_by_label("Page 3")).to_have_attribute("aria-current", "page")
    assert console.rows() == rows
    expect(page.locator("td a").nth(70)).to_be_in_viewport()
    console.run("SELECT call_id FROM callsites")
    expect(page.get_by_label("Page 1", exact=True)).to_have_attribute("aria-current", "page")
