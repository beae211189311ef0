"""The site finds what the command line and the API find, in the same order."""

from urllib.parse import unquote

from explorer.queries.search import search
from tests.search_cases import FIRST, OTHERS, named, seeded_requests

# Asks the explorer's own worker, which is much quicker than a page for each request.
ASK = """async ([site, states]) => {
  const worker = new Worker(`${site}assets/interactive/explorer-worker.js`, { type: "module" });
  const facets = [...document.querySelectorAll("[data-facet]")].map((panel) => [panel.dataset.facet, []]);
  const answers = [];
  for (const state of states) {
    answers.push(await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => data.failure ? reject(data.failure) : data.result && resolve(data.result.items);
      worker.postMessage({ ...Object.fromEntries(facets), page: 1, ...state });
    }));
  }
  return answers;
}"""


def on_site(user, mode, requests, **options):
    states = [{"mode": mode, "q": request, **options} for request in requests]
    return [answer[mode] for answer in user.page.evaluate(ASK, [user.site, states])]


def name_in(url):
    name = unquote(url.rstrip("/").rpartition("/")[2]).replace("~", "")
    return int(name) if name.isdigit() else name


def differences(user, index, requests):
    user.explore()
    for mode, size in ("cards", 50), ("text", 25):
        for request, items in zip(requests, on_site(user, mode, requests), strict=True):
            if [name_in(item["url"]) for item in items] != [hit.card_id for hit in search(index, request, mode, size)]:
                yield mode, request
    for request, items in zip(requests, on_site(user, "reference", requests), strict=True):
        theirs = [item["title"][0] for item in items if item["kind"] in ("helper", "constant")]
        ours = [name for name in named(index, request) if isinstance(name, str)]
        if theirs != (ours[: len(theirs)] if len(items) == 50 else ours):
            yield "reference", request
    yield from code_differences(user, index, requests)


def code_differences(user, index, requests, **options):
    for request, items in zip(requests, on_site(user, "code", requests, **options), strict=True):
        theirs = [(item["name"], line["number"]) for item in items for line in item["lines"]]
        if theirs != [(hit.script, hit.line) for hit in search(index, request, "code", 50, **options)]:
            yield "code", request


def test_each_mode_has_the_same_hits(user, sample):
    assert [*differences(user, sample, [*FIRST, *OTHERS, *seeded_requests(sample, 40)])] == []


def test_exact_and_regular_code_searches_have_the_same_hits(user, sample):
    user.explore()
    patterns = [r'RD\.CreateFusionEffect[^"]*LOCATION_', r"end\s+function", r"^\s*--", r"\d{4}\)$", "^$"]
    assert [*code_differences(user, sample, patterns, regex=True)] == []
    assert [*code_differences(user, sample, ["Draw", "draw", "RushDuel.", "RD."], exact=True)] == []
    assert on_site(user, "code", [r"end\s+function"], regex=True) == [[]]  # only across the end of a line


def test_the_search_box_puts_the_best_hit_first(user):
    user.open("cards/199000010/")
    assert {request: name_in(user.search(request)[0]) for request in FIRST} == FIRST
