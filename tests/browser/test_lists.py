"""Narrowing a list, coming back to it, and which language it shows first."""

import pytest
from playwright.sync_api import expect

from explorer.queries.search import search
from explorer.site.build import build_site
from tests.browser.visitor import Visitor
from tests.sources.source_files import write_cdb

NARROW = ".narrow input"
ROWS = "table.list:visible tbody tr:visible"


@pytest.mark.parametrize("request_", ["融合", "send from hand to graveyard as cost", "RD.Drwa"])
def test_the_helper_list_is_narrowed_by_the_one_search(user, sample, request_):
    page = user.open("helpers/")
    page.fill(NARROW, request_)
    expect(page.locator(".narrow output")).to_contain_text("shown")
    expected = [hit.name for hit in search(sample, request_, "helpers", 999)]
    assert page.locator(f"{ROWS} td:first-child").all_text_contents()[: len(expected)] == expected != []
    page.fill(NARROW, "")
    expect(page.locator(ROWS)).to_have_count(sample.value("SELECT count(*) FROM helpers"))


def test_other_lists_are_narrowed_by_what_they_show(user, sample):
    page = user.open("cards/", q="trap")
    expect(page.locator(ROWS)).to_have_count(
        sample.value("SELECT count(*) FROM cards WHERE type || name LIKE '%trap%'")
    )


@pytest.mark.parametrize(
    ("path", "box", "text", "links"),
    [
        ("helpers/", NARROW, "card", f"{ROWS} td:first-child a"),
        ("explorer/?mode=text", "#rx-query [name=q]", "your", ".rx-entry > a"),
    ],
)
def test_back_returns_to_the_same_place(user, path, box, text, links):
    page = user.open(path)
    page.fill(box, text)
    expect(page.locator(".narrow output:not(:empty), .rx-passage mark").first).to_be_visible()
    link = page.locator(links).nth(22)
    link.evaluate("link => link.scrollIntoView({ block: 'center' })")
    name, _ = link.inner_text(), link.hover()
    top = link.bounding_box()["y"]
    assert page.evaluate("scrollY") > 0
    with page.expect_navigation(url=lambda url: "?" not in url):
        link.click()
    page.go_back()
    expect(page.locator(box)).to_have_value(text)
    expect(link).to_have_text(name)
    link.evaluate(
        """(link, top) => new Promise((resolve, reject) => {
          setInterval(() => Math.abs(link.getBoundingClientRect().top - top) < 3 && resolve(), 20);
          setTimeout(() => reject(`at ${link.getBoundingClientRect().top}, not ${top}`), 10000);
        })""",
        top,
    )


@pytest.mark.parametrize(("locale", "first", "text"), [("en-US", "Teapot", "Draw 1 card."), ("zh-CN", "茶壶", "抽1张")])
def test_the_readers_language_comes_first_on_every_page(browser, visit, index_of, tmp_path, locale, first, text):
    original = write_cdb(tmp_path / "zh.cdb", {100001: {"name": "茶壶", "desc": "自己抽1张。", "type": 2}})
    english = write_cdb(tmp_path / "en.cdb", {100001: {"name": "Teapot", "desc": "Draw 1 card."}})
    files = {"c100001.lua": "--needle", "zh.cdb": original.read_bytes()}
    build_site(index_of(files, library=False, texts=(("en", str(english)),)).path, tmp_path / "site")
    with browser.new_context(locale=locale) as context:
        user = Visitor(context.new_page(), visit(tmp_path / "site").site)
        page = user.open("cards/100001/")
        assert page.inner_text("h1").startswith(first) and page.title().startswith(first)
        expect(page.locator(".card-text").first).to_contain_text(text)
        user.search("100001")
        expect(page.locator("#rx-option-0 b")).to_have_text(first)
        expect(user.open("cards/").locator("table.list a")).to_have_text(first)
        user.explore(mode="text")
        expect(page.locator(".rx-entry b")).to_have_text(first)
        expect(page.locator(".rx-passage")).to_contain_text(text)
        user.explore(mode="code", q="needle")
        expect(page.locator(".rx-script-head a")).to_contain_text(f"c100001.lua {first}")
        assert user.faults == []
