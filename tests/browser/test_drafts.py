"""Under `serve`, the precedents page drafts the pasted text."""

import pytest
from playwright.sync_api import expect

from explorer import Explorer
from explorer.site.server import LOOPBACK
from tests.browser.test_every_page import BROKEN_NAMES
from tests.browser.test_precedents import paste
from tests.browser.visitor import Visitor
from tests.site.test_serve import serving

TEXT = "[REQUIREMENT] Pay 900 LP. [EFFECT] Draw 2 cards."
CODE = "#rx-draft pre"


@pytest.fixture(scope="module")
def site(sample):
    with serving(sample.path) as client:
        yield f"http://{LOOPBACK}:{client.port}/"


@pytest.fixture
def user(window, site):
    with window.new_page() as page:
        visitor = Visitor(page, site)
        visitor.open("precedents/")
        yield visitor
        assert visitor.faults == []


def test_the_draft_is_the_commands_and_follows_the_type(user, sample):
    page, made = user.page, Explorer(sample.path).draft(text=TEXT, type="spell")
    expect(page.locator("#rx-draft")).to_be_hidden()
    page.fill("#rx-text", TEXT)
    expect(page.locator(CODE)).to_contain_text("EFFECT_TYPE_IGNITION")
    expect(page.locator("#rx-draft dl")).to_contain_text("The card's type")
    page.get_by_label("Card type").select_option("spell")
    expect(page.locator("#rx-draft figcaption")).to_contain_text("Every clause is written")
    page.click("#rx-draft button.copy")
    assert page.evaluate("navigator.clipboard.readText()") == made.script
    assert user.paths("#rx-draft dd a") == [f"cards/{card}/" for card in made.cards] != []

    page.click("#rx-draft dd a >> nth=0")
    user.is_at(f"cards/{made.cards[0]}/")
    page.go_back()
    page.reload()
    expect(page.get_by_label("Card type")).to_have_value("spell")
    expect(page.locator(CODE)).to_contain_text("EFFECT_TYPE_ACTIVATE")
    page.fill("#rx-text", "")
    expect(page.locator("#rx-draft")).to_be_hidden()


def test_prompts_are_listed_and_unwritten_text_stays_text(user, sample):
    text = "Draw 1 card. Juggle <b>3</b> teapots."
    (prompt,) = Explorer(sample.path).draft(text=text).prompts
    paste(user, text)
    expect(user.page.locator("#rx-draft dl")).to_contain_text(f"str{prompt.slot + 1} {prompt.text}")
    expect(user.page.locator("#rx-draft dl")).to_contain_text("Juggle <b>3</b> teapots")
    expect(user.page.locator(f"{CODE} .stressed").last).to_contain_text("Juggle <b>3</b> teapots")


def test_typing_sends_one_request_at_a_time_and_the_last_text_wins(user):
    held = []
    user.page.route("**/__preview/draft", lambda route: held.append(route), times=1)
    with user.page.expect_request("**/__preview/draft"):
        paste(user, TEXT)
    sent = []
    user.page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    for amount in "800", "700":
        paste(user, TEXT.replace("900", amount))
    held[0].continue_()
    expect(user.page.locator(CODE)).to_contain_text("RD.CostPayLP(700)")
    assert len(sent) == 1


def test_a_draft_that_does_not_load_can_be_tried_again(user):
    user.page.route("**/__preview/draft", lambda route: route.abort(), times=1)
    paste(user, TEXT)
    assert "still running" in user.problem()
    user.page.click("#rx-draft >> text=Try again")
    expect(user.page.locator(CODE)).to_contain_text("RD.CostPayLP(900)")
    user.faults.clear()


def test_it_fits_a_phone(user):
    user.page.set_viewport_size({"width": 390, "height": 800})
    paste(user, "[REQUIREMENT] Send 1 card from your hand to the Graveyard. [EFFECT] Draw 2 cards.")
    expect(user.page.locator(CODE)).to_contain_text("RD.CostSendHandToGrave")
    assert user.page.evaluate(BROKEN_NAMES) == []
    assert user.page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0
