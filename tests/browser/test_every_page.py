"""Each kind of page is accessible in both colour schemes and fits a phone."""

import pytest
from playwright.sync_api import expect

from explorer.browser import bundle
from tests.browser.visitor import unavailable

# Each page, and what it shows once it is complete.
PAGES = {
    "": "h1",
    "precedents/#q=Pay+900+LP.+Draw+1+card.": ".rx-near",
    "cards/": "h1",
    "cards/199000041/": "pre.source",
    "cards/199000069/": "pre.source",
    "helpers/": "h1",
    "helpers/RD.CreateFusionEffect/": "table.callsites",
    "constants/": "h1",
    "constants/LOCATION_GRAVE/": "h1",
    "library/": "h1",
    "library/RDCondition.lua/": "pre.source",
    "findings/": "h1",
    "guides/fusion/": "h1",
    "browsing/": "h1",
    "insights/": ".rx-grid",
    "explorer/?q=fusion&context=1": ".rx-line",
    "explorer/?mode=cards&type=Monster&page=2": ".rx-chip",
    "sql/?saved=call-arguments": ".rx-rows",
    "sql/?q=SELECT 1 FROM arguments WHERE helper = 'Effect.SetValue' AND value > 1": ".rx-hint",
    "sql/?q=SELECT nothing": ".rx-problem",
}
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


@pytest.fixture(scope="module")
def violations():
    try:
        bundle.install(tools=True)
    except bundle.BundleError as error:
        unavailable(error)
    source = (bundle.MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")

    def of(page):
        """In light, then in dark."""
        page.evaluate(f"() => {{ {source} }}")
        found = []
        for scheme in ("default", "slate"):
            expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
            found += [f"{scheme}: {violation}" for violation in page.evaluate(SERIOUS)]
            page.dispatch_event("button.site-scheme", "click")
            page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
        return found

    return of


def complete(user, path):
    user.open(path).wait_for_selector(PAGES[path])
    return user.page


@pytest.mark.parametrize("path", PAGES)
def test_no_serious_violation(user, violations, path):
    assert violations(complete(user, path)) == []


def test_open_panels_have_no_serious_violation(user, violations):
    user.open("sql/").click("[data-view=filters] summary")
    assert user.search("fusion")
    assert violations(user.page) == []


def test_axe_notices_a_violation(user, violations):
    page = user.open("browsing/")
    page.evaluate("document.querySelector('h1').after(document.createElement('input'))")
    assert [found.split(": ")[:2] for found in violations(page)] == [["default", "label"], ["slate", "label"]]


def test_no_page_scrolls_sideways_on_a_phone(user):
    user.page.set_viewport_size({"width": 390, "height": 800})
    excess = "document.documentElement.scrollWidth - innerWidth"
    assert [path for path in PAGES if complete(user, path).evaluate(excess) > 0] == []
    user.search("fusion")
    box = user.page.locator(".rx-popup").bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 390


CUT_OFF = """() => [...document.querySelectorAll(".site-tabs a, .doc-nav a, .outline a, #content.doc td")]
  .filter(part => part.getBoundingClientRect().right > innerWidth || part.getBoundingClientRect().left < 0
    || part.closest(".scrolls")?.scrollWidth > part.closest(".scrolls")?.clientWidth)
  .map(part => part.textContent)"""
BROKEN_NAMES = """() => [...document.querySelectorAll("pre.source, .rx-line")].flatMap(code => {
  const [walker, range, broken] = [document.createTreeWalker(code, NodeFilter.SHOW_TEXT), new Range(), []];
  while (walker.nextNode()) {
    for (const name of walker.currentNode.data.matchAll(/\\w{2,}/g)) {
      range.setStart(walker.currentNode, name.index);
      range.setEnd(walker.currentNode, name.index + name[0].length);
      if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(name[0]);
    }
  }
  return broken;
})"""


def test_nothing_is_cut_off_or_broken_inside_a_name_on_a_phone(user, sample_site):
    user.page.set_viewport_size({"width": 390, "height": 800})
    guides = [f"guides/{folder.name}/" for folder in (sample_site / "guides").iterdir()]
    for path in (*guides, "commands/", "sql-reference/", "cards/199000041/", "helpers/RD.AttachAtkDef/"):
        page = user.open(path)
        assert (page.evaluate(CUT_OFF), page.evaluate(BROKEN_NAMES)) == ([], []), path
    assert user.open("cards/199000041/").locator("dl.summary dd").first.bounding_box()["width"] > 300
    assert complete(user, "explorer/?q=fusion&context=1").evaluate(BROKEN_NAMES) == []


def test_a_page_in_a_group_of_the_manual_lists_the_whole_manual(user):
    menu = user.open("ci/").get_by_role("navigation", name="Manual")
    assert menu.locator("[aria-current]").inner_text() == "Check a set in CI"
    assert {"Check a set", "For contributors"} < set(menu.locator("strong").all_inner_texts())
    menu.get_by_role("link", name="Getting started").click()
    user.is_at("start/")
