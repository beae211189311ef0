"""Times the built site in Chromium, on loopback and with an empty cache, beside Material's stock search."""

import argparse
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.chromium import chromium, hosted

ROUNDS = 5
_WINDOW_OPENING_MS = 1500  # a new window keeps the browser busy for a moment
# Both searches find this: stock search matches whole words and their starts.
FIRST_QUERY = "120105011"
NAME_QUERIES = ("dragon", "青眼白龙", "RushDuel.CreateFusion", "120105011", "e")
PLAIN_QUERIES = ("send from hand to graveyard as cost", "sevens road magican", "墓地的怪兽加入手卡")
CODE_QUERIES = ("RD.AttachAtkDef(e,", "LOCATION_GRAVE", "e")

# Runs in the page from its start: types the query as soon as the box exists, and notes when `done` appears.
_WATCH = """(box, query, done) => {
  window.shownAt = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector(done) && resolve(performance.now()))
      .observe(document, { childList: true, subtree: true });
  });
  if (box) addEventListener("DOMContentLoaded", () => {
    const input = document.querySelector(box);
    input.focus();
    input.value = query;
    for (const type of ["input", "keyup"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  });
}"""
# The time from each keystroke until its results are laid out.
_TYPE = """async ([box, results, queries]) => {
  const [input, target] = [box, results].map((selector) => document.querySelector(selector));
  const times = [];
  input.focus();
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      await new Promise((resolve) => setTimeout(resolve, 120));
      const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(target, { childList: true }));
      const start = performance.now();
      input.value = query.slice(0, length);
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await drawn;
      document.body.offsetHeight;
      times.push(performance.now() - start);
    }
  }
  return times.sort((a, b) => a - b);
}"""


def _until_shown(browser: Browser, url: str, done: str, box: str = "") -> float:
    """Seconds from the start of navigation."""

    def once() -> float:
        with browser.new_context() as context:
            page = context.new_page()
            page.wait_for_timeout(_WINDOW_OPENING_MS)
            page.add_init_script(f"({_WATCH})({box!r}, {FIRST_QUERY!r}, {done!r})")
            page.goto(url)
            page.wait_for_selector(done, state="attached")
            return float(page.evaluate("shownAt")) / 1000

    return round(median(once() for _ in range(ROUNDS)), 3)


def _keystrokes(
    browser: Browser, what: str, prepare: Callable[[Page], None], box: str, results: str, queries: tuple[str, ...]
) -> dict[str, float]:
    with browser.new_context() as context:
        page = context.new_page()
        prepare(page)
        times = page.evaluate(_TYPE, [box, results, queries])
    figures = {"median": median(times), "95th percentile": times[len(times) * 95 // 100]}
    return {f"keystroke, {what}, {name} (ms)": round(time, 1) for name, time in figures.items()}


def _console(browser: Browser, site: str) -> dict[str, float]:
    url = f"{site}sql/?q=SELECT count(*) FROM cards"
    arguments = f"{site}sql/?q=SELECT card_id, line, text FROM arguments WHERE helper = 'Duel.Draw' LIMIT 100"
    return {
        "console's editor (s)": _until_shown(browser, url, ".cm-content"),
        "console's first result (s)": _until_shown(browser, url, ".rx-rows"),
        "console's first result on arguments (s)": _until_shown(browser, arguments, ".rx-rows"),
    }


def _download(site_dir: Path) -> float:
    return round(sum(path.stat().st_size for path in site_dir.glob("data/sql/part-*")) / 1e6, 2)


def measure_console(site_dir: Path) -> dict[str, float]:
    """For a site of any corpus."""
    with chromium() as browser, hosted(site_dir) as site:
        return _console(browser, site) | {"database download (MB)": _download(site_dir)}


def measure(site_dir: Path, plain_site_dir: Path | None) -> dict[str, float]:
    """`plain_site_dir` is the built baseline, with stock search."""
    box, first_card = ".rx-search input", ".rx-popup .rx-card"
    with chromium() as browser, hosted(site_dir) as site:

        def open_search(page: Page) -> None:
            page.goto(site)
            page.fill(box, FIRST_QUERY)
            page.wait_for_selector(first_card)

        def open_code(page: Page) -> None:
            page.goto(f"{site}explorer/?mode=code&q=function")
            page.wait_for_selector(".rx-line")

        ours = _until_shown(browser, site, first_card, box)
        figures = {"first search result (s)": ours}
        if plain_site_dir:
            with hosted(plain_site_dir) as plain:
                stock = _until_shown(browser, plain, ".md-search-result__item", ".md-search__input")
            figures |= {"first result of stock search (s)": stock, "times sooner": round(stock / ours, 1)}
        figures |= _keystrokes(browser, "names", open_search, box, "#rx-search-results", NAME_QUERIES)
        figures |= _keystrokes(browser, "plain words", open_search, box, "#rx-search-results", PLAIN_QUERIES)
        figures |= _keystrokes(browser, "code", open_code, "#rx-query input", "#rx-results", CODE_QUERIES)
        figures["first code result (s)"] = _until_shown(browser, f"{site}explorer/?mode=code&q=RD.Draw", ".rx-line")
        figures |= _console(browser, site)
    sizes = {path: path.stat().st_size for path in site_dir.rglob("*") if path.is_file()}
    return figures | {
        "database download (MB)": _download(site_dir),
        "largest page (KB)": round(max(size for path, size in sizes.items() if path.suffix == ".html") / 1e3),
        "whole site (MB)": round(sum(sizes.values()) / 1e6),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.browser", description=__doc__)
    parser.add_argument("site", type=Path, help="the built site of the Rush corpus")
    parser.add_argument("plain_site", type=Path, nargs="?", help="the built site of plain_site.py")
    parser.add_argument("--console", action="store_true", help="time only the SQL console, on any corpus")
    args = parser.parse_args()
    figures = measure_console(args.site) if args.console else measure(args.site, args.plain_site)
    for name, value in figures.items():
        print(f"{name}: {value}")


if __name__ == "__main__":
    main()
