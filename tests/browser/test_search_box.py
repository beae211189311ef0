import pytest
from playwright.sync_api import expect

BOX = ".rx-search input"


def test_a_library_file_is_found_by_name(user):
    user.open()
    assert user.search("RDFusion.lua")[0] == "library/RDFusion.lua/"


def test_helpers_come_before_the_manual(user):
    user.open()
    for request, third in ("draw cards", "helpers"), ("gain atk", "constants"):
        found = user.search(request)
        assert [path.partition("/")[0] for path in found[:3]] == ["helpers", "helpers", third], request
        assert not found[-1].startswith(("helpers/", "constants/", "cards/")), request


def test_one_chinese_character_finds_every_name_that_holds_it(user, sample):
    user.open()
    cards = {f"cards/{card}/" for (card,) in sample.rows("SELECT card_id FROM cards WHERE name LIKE '%茶%'")}
    assert len(cards) > 2
    assert set(user.search("茶")[: len(cards)]) == cards


def test_guides_are_found_by_title_and_by_text(user):
    user.open()
    assert user.search("SQL in the browser")[0] == "browsing/"
    assert "browsing/" in user.search("byte-order mark Excel")


@pytest.mark.parametrize("path", ["", "helpers/RD.Draw/", "guides/fusion/", "insights/"])
def test_slash_arrows_and_enter(user, path):
    page = user.open(path)
    page.keyboard.press("/")
    expect(page.locator(BOX)).to_be_focused()
    expect(page.locator(BOX)).to_have_value("")
    found = user.search("stormroost")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    user.is_at(found[1])


def test_enter_waits_for_the_names(user):
    page = user.open()
    held = []
    page.route("**/names.json", lambda route: held.append(route))
    page.fill(BOX, "199000041")
    page.keyboard.press("Enter")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    user.is_at("cards/199000041/")


def test_a_click_opens_a_result_and_escape_closes_the_list(user):
    page = user.open()
    found = user.search("brasstide")
    page.keyboard.press("Escape")
    expect(page.locator(".rx-popup")).to_be_hidden()
    page.keyboard.press("ArrowDown")
    page.click("#rx-option-2")
    user.is_at(found[2])


def test_with_no_name_enter_searches_text_and_code(user):
    page = user.open()
    assert user.search('cm.name="Lanternwick Understudy"') == []
    page.keyboard.press("Enter")
    page.wait_for_url("**/explorer/*")
    user.settle()
    assert user.paths(".rx-line")


def test_a_slash_in_another_field_is_text(user):
    user.explore()
    user.page.locator("#rx-query input[name=q]").press_sequentially("RD/")
    expect(user.page.locator("#rx-query input[name=q]")).to_have_value("RD/")


def test_the_tab_notes_errors_and_requests_that_leave_the_site(user):
    page = user.open()
    page.evaluate("async () => { console.error('broken'); await fetch('/elsewhere'); }")
    assert "broken" in user.faults
    assert any(fault.startswith("outside request") for fault in user.faults)
    page.close()
    user.faults.clear()
