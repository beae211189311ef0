"""Reading a card's page and a helper's page."""

import pytest
from playwright.sync_api import expect

CARD = "cards/199000010/"


def drawn(locator):
    """The text that CSS draws for a hint, or None if it is hidden."""
    return locator.first.evaluate(
        """hint => {
          const { content, display } = getComputedStyle(hint, "::before");
          return hint.checkVisibility() && display !== "none" && content !== "none" ? content : null;
        }"""
    )


def test_hints_can_be_switched_off_and_stay_off(user):
    page = user.open(CARD)
    hint = page.locator("#L6 [data-hint]")
    assert "code" in drawn(hint)
    page.uncheck("input.hints")
    assert drawn(hint) is None
    page.reload()
    assert drawn(hint) is None
    page.check("input.hints")
    assert "code" in drawn(hint)


def test_card_names_and_prompts_stand_beside_their_numbers(user, sample):
    assert "Lanternwick Apprentice" in drawn(user.open(CARD).locator("#L2 [data-note]"))
    card, line, prompt = sample.rows(
        "SELECT card_id, line, prompt FROM arguments WHERE text LIKE 'aux.Stringid%' AND prompt NOT LIKE '%\"%'"
    )[0]
    assert prompt in drawn(user.open(f"cards/{card}/").locator(f"#L{line} [data-note]"))


def test_copying_gives_the_original_source(user, sample):
    card, source = sample.rows("SELECT card_id, source FROM scripts WHERE card_id ORDER BY lines DESC")[0]
    page = user.open(f"cards/{card}/")
    assert page.locator("pre.source [data-hint]").count()

    def clipboard():
        return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n").rstrip("\n")

    page.locator("pre.source").select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert clipboard() == source.rstrip("\n")
    page.evaluate("navigator.clipboard.writeText('')")
    page.click("button.copy")
    expect(page.locator("button.copy")).to_have_text("Copied")
    assert clipboard() == source.rstrip("\n")


@pytest.mark.parametrize("action", ["hover", "focus"])
def test_a_helper_shows_its_summary(user, sample, action):
    page = user.open(CARD)
    getattr(page.locator("#L6 a").first, action)()
    summary = sample.value("SELECT summary FROM helpers WHERE helper = 'RD.EnableChangeCode'")
    expect(page.get_by_role("tooltip")).to_contain_text(summary.replace("`", ""))
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_a_filter_name_jumps_to_its_definition(user, sample):
    card, line = sample.rows("SELECT card_id, line FROM filters WHERE name = 'cm.filter'")[0]
    page = user.open(f"cards/{card}/")
    page.locator('pre.source a[href^="#L"]', has_text="cm.filter").last.click()
    user.is_at(f"cards/{card}/#L{line}")
    expect(page.locator(":target")).to_contain_text("function cm.filter(")
    expect(page.locator(":target")).to_be_in_viewport()


@pytest.mark.parametrize(("width", "is_beside"), [(1400, True), (390, False)])
def test_text_and_stages_sit_beside_the_script_on_a_wide_screen(user, width, is_beside):
    user.page.set_viewport_size({"width": width, "height": 900})
    page = user.open(CARD)
    script = page.locator("pre.source").bounding_box()
    for selector in (".card-text", "table.steps"):
        box = page.locator(selector).bounding_box()
        assert (box["x"] + box["width"] <= script["x"]) == is_beside


@pytest.mark.parametrize("path", ["helpers/RD.AttachAtkDef/", "cards/199000041/"])
def test_open_as_sql_gives_rows(user, path):
    user.open(path)
    queries = user.paths('#content a[href*="sql/?q="]')
    assert len(queries) > 1
    for query in queries:
        user.open(query)
        user.settle()
        assert user.rows(), query


def test_a_bar_of_a_helper_narrows_its_callsites(user):
    page = user.open("helpers/RD.AttachAtkDef/")
    bar = page.locator('a.bar[href^="?passing=2.2"]')
    calls = int(bar.locator("b").inner_text())
    bar.click()
    expect(page.locator("table.callsites tbody tr")).to_have_count(calls)
