"""A browser tab that notes every console error and every request that leaves the site."""

import os
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)
EDITOR = ".cm-content"


def unavailable(reason):
    """CI must have everything that these tests need."""
    (pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip)(str(reason))


class Visitor:
    def __init__(self, page, site):
        self.site = site
        self.faults = []
        self.page = page
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._note_request)

    def _note_request(self, request):
        if not request.url.startswith((self.site, "blob:", "data:")):
            self.faults.append(f"outside request: {request.url}")

    def open(self, path="", **params):
        self.page.goto(self.site + path + (f"?{urlencode(params, doseq=True)}" if params else ""))
        return self.page

    def is_at(self, path):
        expect(self.page).to_have_url(self.site + path)

    def paths(self, selector):
        """Where the matching links lead, from the top of the site."""
        urls = self.page.locator(selector).evaluate_all("links => links.map(link => link.href)")
        return [url.removeprefix(self.site) for url in urls]

    def settle(self):
        """Wait for the explorer's or the console's answer, and return its status line."""
        expect(self.page.locator("#rx-results")).to_have_attribute("aria-busy", "false")
        return self.page.inner_text("#rx-status")

    def explore(self, **params):
        self.open("explorer/", **params)
        return self.settle()

    def search(self, query):
        """Where the search box's results lead, without the last, which is the explorer."""
        self.page.fill(".rx-search input", query)
        expect(self.page.locator(".rx-popup [role=status]")).to_contain_text("result")
        return self.paths(".rx-popup [role=option]")[:-1]

    def write(self, sql):
        """Replace the text in the console's editor."""
        self.page.press(EDITOR, "Control+a")
        self.page.keyboard.press("Delete")
        self.page.keyboard.insert_text(sql)

    def has_text(self, sql):
        expect(self.page.locator(".cm-line")).to_have_text(sql.split("\n"))

    def run(self, sql):
        self.write(sql)
        self.page.press(EDITOR, "Control+Enter")
        return self.settle()

    def follow(self, sql, params=()):
        """Run a query as a link does, in the console that is open."""
        address = "?" + urlencode({"q": sql} | {f":{name}": text for name, text in dict(params).items()})
        go = "address => { history.pushState(null, '', address); dispatchEvent(new Event('popstate')) }"
        self.page.evaluate(go, address)
        return self.settle()

    def problem(self):
        return self.page.get_by_role("alert").inner_text()

    def hints(self):
        return self.page.locator(".rx-hint span").all_text_contents()

    def rows(self):
        cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
        return self.page.locator(".rx-rows tbody tr").evaluate_all(cells)
