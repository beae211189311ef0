"""A helper's page, and the later pages of its callsites."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from explorer.queries import helpers, reach
from explorer.queries.examples import Example, examples
from explorer.queries.helpers import Callsite, Helper
from explorer.site.markup import breakable
from explorer.site.pages import paging
from explorer.site.pages.context import Context
from explorer.site.shell import Page

_EXAMPLES = 4
_LIBRARY_EXAMPLES = 1  # of a helper that no card uses
_BARS = 6
_ROUTES = 12
_FIRST_PAGE_SIZE = 50_000
_PLACES_SHOWN = 4
_PLACES_PER_ROW = 400
_CODE_LENGTH = 260
_EXCERPT_LINES = 150


def helper_pages(site: Context, name: str) -> Iterator[Page]:
    helper = helpers.helper(site.index, name)
    url, usage = site.urls.helper(name), helper.usage
    calls = helpers.callsites(site.index, name) if usage.cards or usage.library_uses else []
    pages = paging.cut(_callsite_rows(site, helper, calls), _FIRST_PAGE_SIZE)
    for number, rows in enumerate(pages, 1):
        listed = site.render(
            "callsites.html", rows=Markup("".join(rows)), pager=paging.pager(url, number, len(pages), "#callsites")
        )
        if number == 1:
            yield Page(url, name, _first_page(site, helper, calls, listed))
        else:
            body = site.render("later_page.html", subject=name, heading=f"Callsites, page {number}", listed=listed)
            yield Page(site.urls.page_of(url, number), f"{name}, callsites, page {number}", body)


def _first_page(site: Context, helper: Helper, calls: list[Callsite], listed: Markup) -> Markup:
    name, source = helper.helper, None
    if helper.script and helper.line and helper.end_line:
        source = site.listings.excerpt(helper.script, helper.line, min(helper.end_line, helper.line + _EXCERPT_LINES))
    routes = reach.routes(site.index, name) if helper.usage.reached_cards > helper.usage.cards else []
    found = examples(site.index, name, limit=_EXAMPLES if helper.usage.cards else _LIBRARY_EXAMPLES) if calls else []
    return site.render(
        "helper.html",
        helper=helper,
        bars=_BARS,
        examples=[example_html(site, example) for example in found],
        source=source,
        excerpt_lines=_EXCERPT_LINES,
        stages=Counter(call.stage for call in calls if call.stage and call.card_id is not None).most_common(),
        routes=routes[:_ROUTES],
        more_routes=len(routes[_ROUTES:]),
        callsite_count=len(calls),
        listed=listed,
    )


def example_html(site: Context, example: Example) -> Markup:
    """The statement and the definitions that it refers to, in the order of the script."""
    parts = [(example.first_line, example.code), *((part.line, part.code) for part in example.definitions)]
    spans: list[list[int]] = []
    for first, code in sorted(parts):
        last = first + min(code.count("\n"), _EXCERPT_LINES)
        if spans and first <= spans[-1][1] + 1:
            spans[-1][1] = max(last, spans[-1][1])
        else:
            spans.append([first, last])
    excerpts = [site.listings.excerpt(example.script, first, last, example.line) for first, last in spans]
    return site.render("example.html", example=example, excerpts=excerpts)


def _callsite_rows(site: Context, helper: Helper, calls: Sequence[Callsite]) -> Iterator[str]:
    """One row for the calls that read alike. It lists the bars of the charts that count it, as `parameter.bar`."""
    bars = {
        (param.name, value.key): f"{param.position}.{number}"
        for param in helper.params
        for number, value in enumerate(param.values[:_BARS], 1)
    }
    groups: defaultdict[tuple[str, str, str], list[str]] = defaultdict(list)
    readings: dict[tuple[int, str, bool], tuple[str, str, str]] = {}
    for call in calls:
        in_card = call.card_id is not None
        shape = id(call.arguments), call.code, in_card  # calls of one shape share their list of arguments
        if shape not in readings:
            counted = (bars.get((arg.param or "", arg.key)) for arg in call.arguments if in_card)
            readings[shape] = _shortened(call), call.kind, " ".join(sorted(set(filter(None, counted))))
        groups[readings[shape]].append(site.links.place(call.script, call.card_id, call.line))
    for (code, kind, passing), group in sorted(groups.items(), key=lambda item: -len(item[1])):
        what = f"<code>{breakable(code)}</code>{' <small>passed as a value</small>' * (kind == 'reference')}"
        for places in paging.batches(group, _PLACES_PER_ROW):
            yield f'<tr data-passing="{passing}"><td>{what}<td>{len(places)}<td>{_places(places)}'


def _places(places: Sequence[str]) -> str:
    if len(places) <= _PLACES_SHOWN:
        return "<br>".join(places)
    shown, rest = places[: _PLACES_SHOWN - 1], places[_PLACES_SHOWN - 1 :]
    return f"{'<br>'.join(shown)}<details><summary>{len(rest)} more</summary>{'<br>'.join(rest)}</details>"


def _shortened(call: Callsite) -> str:
    code = call.code
    if "\n" in code:
        for argument in call.arguments:
            if argument.text and argument.text.startswith("function") and "\n" in argument.text:
                code = code.replace(argument.text, f"{argument.text.partition(')')[0]}) … end")
        code = " ".join(code.split())
    return code if len(code) <= _CODE_LENGTH else f"{code[:_CODE_LENGTH]}…"
