"""A line of Lua has the same colours in a search result or a draft as on a written page."""

import re
from html import unescape

from benchmarks.chromium import hosted
from explorer.browser.bundle import SOURCES
from explorer.site.markup import coloured
from tests.conftest import SAMPLE

LINES = [
    "--[[a]] x=1 --[==[ ]] ]==] end -- the rest",
    "--[[ open",
    's=[[if "]]..[=[]]]=] or t[1] .. [[open',
    """s="a\\"--b"..'it\\'s' and "open""",
    "x=.5+1e-3-0x1p+4*0xFE-1 ..2",
    "endless=c1.end_2 or RACE_2 or _and or 青眼 and a..1",
    "-- a\u2028b",
]
KINDS = {"em": "comment", "samp": "string", "var": "number", "b": "keyword"}
IN_THE_BROWSER = """async ([module, lines]) => {
  const { coloured } = await import(module);
  const spans = (line) => coloured(line).flat(Infinity).filter((node) => node.className);
  return lines.map((line) => spans(line).map((span) => [span.className.split("-")[1], span.textContent]));
}"""


def test_lua_is_coloured_alike(window):
    written = {line for path in SAMPLE.glob("script/*.lua") for line in path.read_text("utf-8").split("\n")}
    lines = [*LINES, *sorted(written)]
    with hosted(SOURCES) as url, window.new_page() as page:
        page.goto(f"{url}shared/")
        answers = page.evaluate(IN_THE_BROWSER, [f"{url}shared/colours.js", lines])
    for line, spans in zip(lines, answers, strict=True):
        tagged = re.findall(r"<(em|samp|var|b)>(.*?)</\1>", coloured(line))
        # A written page shows a constant as a link instead.
        assert [span for span in spans if span[0] != "constant"] == [[KINDS[t], unescape(s)] for t, s in tagged], line
