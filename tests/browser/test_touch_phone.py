"""A phone has no pointer to hover with and no Ctrl key, so each job is done here with taps alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import EDITOR

WIDTH = 390


@pytest.fixture(scope="module")
def window(browser):
    with browser.new_context(viewport={"width": WIDTH, "height": 700}, has_touch=True, is_mobile=True) as phone:
        yield phone


def fits(page):
    return page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [WIDTH, WIDTH]


def test_finding_a_card_and_following_its_code_to_a_helper(user):
    page = user.open()
    page.tap(".rx-search input")
    page.keyboard.insert_text("spark sweeper")
    page.tap("#rx-option-0")
    user.is_at("cards/199000004/")
    assert fits(page)
    page.locator("pre.source").get_by_role("link", name="CostSendHandToGrave").tap()
    user.is_at("helpers/RD.CostSendHandToGrave/")


def test_narrowing_the_explorer(user, sample):
    user.explore(mode="cards")
    page = user.page
    page.tap("#rx-facets > summary")
    page.locator("#rx-facets label", has_text="Trap").first.tap()
    expect(page.locator("#rx-status")).to_contain_text(
        str(sample.value("SELECT count(*) FROM cards WHERE type_value & 4"))
    )
    assert fits(page)
    page.tap(".rx-chip")
    expect(page.locator("#rx-status")).to_contain_text(str(sample.value("SELECT count(*) FROM cards")))


def test_writing_and_running_a_query(user):
    page = user.open("sql/", q="SELECT * FROM cards WHERE card_id = 199000004 AND")
    user.settle()
    line = page.locator(EDITOR).bounding_box()
    page.tap(EDITOR, position={"x": line["width"] - 2, "y": line["height"] - 2})
    page.keyboard.type(" left_s")
    page.locator(".cm-tooltip-autocomplete li", has_text="left_scale").tap()
    page.keyboard.insert_text(" IS NULL")
    page.tap("#rx-run")
    assert user.settle().startswith("1 row")
    assert fits(page)
    page.locator(".rx-rows td a").first.tap()
    user.is_at("cards/199000004/")
