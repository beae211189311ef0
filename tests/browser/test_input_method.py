"""While an input method composes, its letters are not yet text and its keys are not commands."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import EDITOR

CONTROL, COMPOSING = 2, 229  # the DevTools protocol's modifier bit, and the key code of any key during composition
CARD = "云雾茶龙·碧螺"


class InputMethod:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def compose(self, letters):
        for length in range(1, len(letters) + 1):
            caret = {"selectionStart": length, "selectionEnd": length}
            self._session.send("Input.imeSetComposition", {"text": letters[:length], **caret})

    def press(self, key, modifiers=0):
        event = {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": COMPOSING, "modifiers": modifiers}
        self._session.send("Input.dispatchKeyEvent", event)

    def commit(self, text):
        self._session.send("Input.insertText", {"text": text})


@pytest.fixture
def ime(user):
    return InputMethod(user.page)


def test_the_search_box_keeps_its_results_until_the_commit(user, ime):
    page, box = user.open(), user.page.locator(".rx-search input")
    before = user.search("cha")
    box.select_text()
    ime.compose("hu")
    ime.press("ArrowDown")
    ime.press("Enter")
    expect(box).to_have_value("hu")
    expect(box).to_have_attribute("aria-activedescendant", "rx-option-0")
    assert user.paths(".rx-popup [role=option]")[:-1] == before
    ime.commit("壶")
    expect(page.locator("#rx-option-0 mark")).to_have_text("壶")
    user.is_at("")


@pytest.mark.parametrize(
    ("path", "box", "results"),
    [("explorer/", "#rx-query input[name=q]", "#rx-results"), ("cards/", ".narrow input", "table.list:visible")],
)
def test_a_list_and_its_address_wait_for_the_commit(user, ime, path, box, results):
    page = user.open(path)
    page.focus(box)
    ime.compose("chalong")
    expect(page.locator(box)).to_have_value("chalong")
    user.is_at(path)
    ime.commit("茶龙")
    user.page.wait_for_url("**q=%E8%8C%B6%E9%BE%99*")
    expect(page.locator(results)).to_contain_text(CARD)
    expect(page.locator(box)).to_have_value("茶龙")


def test_the_console_runs_only_committed_text(user, ime):
    page = user.open("sql/", q="SELECT 'before'")
    user.settle()
    user.write("SELECT name FROM cards WHERE name LIKE :word || '")
    ime.compose("chalong")
    ime.press("Enter")
    ime.press("Enter", CONTROL)
    user.has_text("SELECT name FROM cards WHERE name LIKE :word || 'chalong")
    assert user.rows() == [["before"]]
    ime.commit("茶龙")
    page.keyboard.insert_text("%'")
    user.has_text("SELECT name FROM cards WHERE name LIKE :word || '茶龙%'")

    page.get_by_label(":word").focus()
    ime.compose("yunwu")
    ime.press("Enter", CONTROL)
    assert user.rows() == [["before"]]
    ime.commit("云雾")
    page.press(EDITOR, "Control+Enter")
    user.settle()
    assert user.rows() == [[CARD]]
