"""On a card page, a clause, its steps and its lines light up together."""

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import hosted

CARD = "cards/199000006/"
SUMMON = "Special Summon 1 Level 4 or lower"


@pytest.fixture
def lines(sample):
    """The lines of the call and of its filter, found in the source."""
    source = sample.value("SELECT source FROM scripts WHERE card_id = 199000006").split("\n")
    return [
        next(n for n, line in enumerate(source, 1) if code in line) for code in ("RD.SelectAndSpecial", "IsLevelBelow")
    ]


def lit(page):
    return page.locator(".clause.pointed").all_inner_texts()


def is_all_lit(page, lines):
    for line in lines:
        expect(page.locator(f"#L{line}.pointed")).to_have_count(1)
    expect(page.locator("table.steps tr.pointed").filter(has_text="Special Summon 1")).to_have_count(1)
    return [text[: len(SUMMON)] for text in lit(page)] == [SUMMON]


def test_pointing_at_a_clause_a_line_or_a_step_lights_the_others(user, lines):
    page = user.open(CARD)
    page.locator(".clause", has_text=SUMMON).hover()
    assert is_all_lit(page, lines)
    page.hover("h1")
    expect(page.locator(".pointed")).to_have_count(0)
    for part in (page.locator(f"#L{lines[0]}"), page.locator("table.steps tr", has_text="Special Summon 1").first):
        part.hover()
        assert is_all_lit(page, lines[:1])


def test_by_keyboard(user, lines):
    page = user.open(CARD)
    page.locator("a.clause").first.focus()
    page.keyboard.press("Tab")
    assert is_all_lit(page, lines)
    page.keyboard.press("Enter")
    user.is_at(f"{CARD}#L{lines[0]}")
    assert is_all_lit(page, lines)
    page.keyboard.press("Escape")
    assert lit(page) == []


def test_by_touch(browser, sample_site, lines):
    phone = browser.new_context(viewport={"width": 390, "height": 700}, has_touch=True, is_mobile=True)
    with phone, hosted(sample_site) as url:
        page = phone.new_page()
        page.goto(url + CARD)
        page.locator(".clause", has_text=SUMMON).tap()
        expect(page.locator(f"#L{lines[0]}")).to_be_in_viewport()
        assert is_all_lit(page, lines)
