"""The precedents page gives what the command gives."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from explorer.queries.precedents import TextSearch
from tests.precedent_cases import CASES, REFUSED

SHOWN = """() => {
  const texts = (within, selector) => [...within.querySelectorAll(selector)].map(found => found.textContent);
  const card = (within) => Number(within.querySelector('a[href*="/cards/"]').pathname.split("/").at(-2));
  return [
    [...document.querySelectorAll(".rx-clause")].map(clause => [
      clause.querySelector("h3 span").textContent,
      [...clause.querySelectorAll("figure")].map(one => [
        texts(one, "figcaption code"), card(one.querySelector("dl")),
        texts(one, "dd mark"), texts(one, "pre").join("").trimEnd(),
      ]),
    ]),
    [...document.querySelectorAll(".rx-near .card-text")].map(card),
  ];
}"""


def expected(index, text):
    search = TextSearch(index, text)

    def shown(clause, one):
        marks = [one.text[slice(*at)] for at in one.differs] + [clause.text[slice(*at)] for at in one.lacks]
        return [one.helpers, one.card_id, marks, one.code or ""]

    clauses = [[clause.text, [shown(clause, one) for one in clause.precedents]] for clause in search.by_clause()]
    return [clauses, [card.card_id for card in search.cards(8)]]


def paste(user, text):
    user.page.evaluate("address => { location.hash = address }", urlencode({"q": text}))
    user.page.wait_for_function("text => document.querySelector('#rx-text').value === text", arg=text.replace("\r", ""))
    return user.settle()


def test_the_page_agrees_with_the_command(user, sample):
    user.open("precedents/")
    for text in [*CASES, *sample.column("SELECT text FROM cards WHERE text != '' AND card_id % 3 = 0")]:
        paste(user, text)
        assert user.page.evaluate(SHOWN) == expected(sample, text), text
    for text, cause in REFUSED.items():
        assert cause in paste(user, text)


def test_it_does_so_for_new_texts_on_a_whole_corpus(visit, large, site_of):
    user = visit(site_of(large))
    user.open("precedents/")
    cards = large.rows("SELECT text, text_en FROM cards WHERE script NOT NULL AND text_en != '' ORDER BY card_id")
    for text in (text for pair in cards[:: len(cards) // 8] for text in pair):
        changed = text.replace("your", "opponent's", 1).replace("自己", "对方", 1)
        paste(user, changed)
        assert user.page.evaluate(SHOWN) == expected(large, changed), changed


def test_typing_copying_and_coming_back(user):
    page = user.open("precedents/")
    expect(page.locator("#rx-draft")).to_contain_text("rush-explorer draft")
    page.fill("#rx-text", "Pay 900 LP. Draw 1 card.")
    assert user.settle() == "2 clauses."
    page.click("button.copy >> nth=0")
    assert "RD.CostPayLP(500)" in page.evaluate("navigator.clipboard.readText()")
    page.click("pre a[href*='RD.CostPayLP']")
    user.is_at("helpers/RD.CostPayLP/")
    page.go_back()
    expect(page.locator(".rx-clause")).to_have_count(2)
    expect(page.locator("#rx-text")).to_have_value("Pay 900 LP. Draw 1 card.")


@pytest.mark.parametrize("lost", ["**/data/precedents/*", "**/cards/*/"])
def test_a_file_that_does_not_load_can_be_tried_again(user, lost):
    page = user.open("precedents/")
    page.route(lost, lambda route: route.abort())
    paste(user, "Pay 900 LP.")
    assert "could not be loaded" in user.problem()
    page.unroute(lost)
    page.click("text=Try again >> visible=true")
    expect(page.locator("pre.source")).to_contain_text("RD.CostPayLP")
    user.faults.clear()


def test_a_card_text_in_the_search_box_or_the_explorer_leads_here(user):
    text = "[REQUIREMENT] Pay 900 LP. [EFFECT] Draw 2 cards."
    user.explore(q=text)
    assert user.paths("#rx-results .notice a") == [f"precedents/#{urlencode({'q': text})}"]
    user.search(text)
    user.page.keyboard.press("Enter")
    expect(user.page.locator(".rx-clause")).to_have_count(2)
    expect(user.page.locator(".rx-near .card-text").first).to_contain_text("Pay")
