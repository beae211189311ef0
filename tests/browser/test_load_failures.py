"""A file that does not arrive gives a sentence and a way to try again, and the rest goes on working."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

FAULTS = {
    "the connection failed": lambda route: route.abort(),
    "the server answered with error 503": lambda route: route.fulfill(status=503),
    "the file arrived incomplete or damaged": lambda route: route.fulfill(body=route.fetch().body()[:20]),
}


@contextmanager
def failing(user, name, fault=FAULTS["the connection failed"]):
    """On leaving, the file is back and the user tries again."""
    user.page.context.route(f"**/{name}*", fault)
    try:
        yield user.page
    finally:
        user.page.context.unroute(f"**/{name}*")
    user.faults.clear()  # the browser logs each failed request
    user.page.get_by_role("button", name="Try again").click()
    expect(user.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("cause", FAULTS)
@pytest.mark.parametrize("name", ["console.json", "part-"])
def test_the_console_names_the_cause(user, name, cause):
    with failing(user, name, FAULTS[cause]):
        user.open("sql/", q="SELECT 42")
        assert user.problem() == f"The index could not be loaded: {cause}."
        user.write("SELECT 'still typing'")
    user.settle()
    assert user.rows() == [["42"]]
    user.has_text("SELECT 'still typing'")


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("sqlite3.wasm", "SQLite"),
        ("sql-worker.js", "SQLite"),
        ("console.js", "The console"),
    ],
)
def test_the_console_without_a_script(user, name, what):
    with failing(user, name) as page:
        user.open("sql/")
        assert user.problem().startswith(f"{what} could not be loaded: ")
        expect(page.locator(":text('Loading'):visible, progress:visible")).to_have_count(0)
    expect(page.locator("#rx-status")).to_have_text("Ready.")
    assert user.run("SELECT 1").startswith("1 row")


@pytest.mark.parametrize(
    ("name", "what", "sections"),
    [
        ("code.json", "The code", ["reference", "cards", "text"]),
        ("texts.json", "Card text and filters", ["reference", "cards", "code"]),
        ("names.json", "The list of names", []),
        ("explorer-worker.js", "The search", []),
        ("explorer.js", "The explorer", []),
    ],
)
def test_the_explorer_shows_what_it_has(user, name, what, sections):
    def shown():
        return page.locator("[data-section]").evaluate_all("lists => lists.map(list => list.dataset.section)")

    with failing(user, name) as page:
        user.open("explorer/", q="fusion")
        assert user.problem().startswith(f"{what} could not be loaded: ")
        expect(page.locator(":text('Loading'):visible")).to_have_count(0)
        assert shown() == sections
    user.settle()
    assert shown() == ["reference", "cards", "text", "code"]


def test_a_filter_is_never_dropped_in_silence(user):
    with failing(user, "texts.json") as page:
        user.explore(mode="cards", type="Spell")
        assert user.problem() and not page.locator(".rx-entry").count()
    expect(page.locator(".rx-entry").first).to_contain_text("Spell")


def test_the_search_box_tries_again(user):
    page = user.open("cards/")
    page.route("**/names.json", lambda route: route.abort())
    page.fill(".rx-search input", "down")
    expect(page.locator(".rx-popup")).to_contain_text("The list of names could not be loaded: the connection failed.")
    page.unroute("**/names.json")
    user.faults.clear()
    assert user.search("downburst")
