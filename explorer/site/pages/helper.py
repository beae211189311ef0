"""A helper's page, and the later pages of its callsites."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from explorer.queries import helpers, reach, site_lists
from explorer.queries.examples import Example, examples
from explorer.queries.excerpts import Run
from explorer.queries.helpers import Helper
from explorer.queries.site_lists import ShapeUses, Use
from explorer.site.markup import breakable
from explorer.site.pages import paging
from explorer.site.pages.context import Context
from explorer.site.shell import Page

_EXAMPLES = 4
_BARS = 6
_ROUTES = 12
_FIRST_PAGE_SIZE = 50_000
_PLACES_SHOWN = 4
_PLACES_PER_ROW = 400
_CODE_LENGTH = 260
_EXCERPT_LINES = 150
_EXAMPLE_LINES = 300


def helper_pages(site: Context, names: Sequence[str]) -> Iterator[Page]:
    """Each step is done for all the helpers before the next, as for cards."""
    found = [helpers.helper(site.index, name) for name in names]
    shapes = [site_lists.calls_by_shape(site.index, name) for name in names]
    chosen = [examples(site.index, one.helper, limit=_EXAMPLES) if one.usage.cards else [] for one in found]
    shown = [[example_html(site, example) for example in some] for some in chosen]
    for parts in zip(found, shapes, shown, strict=True):
        yield from _pages(site, *parts)


def _pages(site: Context, helper: Helper, shapes: list[ShapeUses], shown: list[Markup]) -> Iterator[Page]:
    name, url = helper.helper, site.urls.helper(helper.helper)
    pages = paging.cut(_callsite_rows(site, helper, shapes), _FIRST_PAGE_SIZE)
    for number, rows in enumerate(pages, 1):
        listed = site.render(
            "callsites.html", rows=Markup("".join(rows)), pager=paging.pager(url, number, len(pages), "#callsites")
        )
        if number == 1:
            yield Page(url, name, _first_page(site, helper, shapes, shown, listed))
        else:
            body = site.render("later_page.html", subject=name, heading=f"Callsites, page {number}", listed=listed)
            yield Page(site.urls.page_of(url, number), f"{name}, callsites, page {number}", body)


def _first_page(site: Context, helper: Helper, shapes: list[ShapeUses], shown: list[Markup], listed: Markup) -> Markup:
    name, source = helper.helper, None
    if helper.script and helper.line and helper.end_line:
        source = site.listings.excerpt(helper.script, helper.line, min(helper.end_line, helper.line + _EXCERPT_LINES))
    routes = reach.routes(site.index, name) if helper.usage.reached_cards > helper.usage.cards else []
    stages = Counter(use.stage for shape in shapes for use in shape.uses if use.stage and use.card_id is not None)
    return site.render(
        "helper.html",
        helper=helper,
        bars=_BARS,
        examples=shown,
        source=source,
        excerpt_lines=_EXCERPT_LINES,
        stages=sorted(stages.items(), key=lambda item: (-item[1], item[0])),
        routes=routes[:_ROUTES],
        more_routes=len(routes[_ROUTES:]),
        is_used=bool(shapes),
        listed=listed,
    )


def example_html(site: Context, example: Example) -> Markup:
    is_whole = example.whole.count("\n") <= _EXAMPLE_LINES
    runs = example.runs if is_whole else [Run(example.line, example.line + example.call.count("\n"), None)]
    listing = site.listings.runs(example.script, runs, [example.line])
    return site.render("example.html", example=example, listing=listing, is_whole=is_whole)


def _callsite_rows(site: Context, helper: Helper, shapes: list[ShapeUses]) -> Iterator[str]:
    """One row for the calls that read alike. It lists the bars of the charts that count it, as `parameter.bar`."""
    bars = {
        (param.name, value.key): f"{param.position}.{number}"
        for param in helper.params
        for number, value in enumerate(param.values[:_BARS], 1)
    }
    groups: defaultdict[tuple[str, str, str], list[Use]] = defaultdict(list)
    for shape in shapes:
        counting = {bars.get((argument.param or "", argument.key)) for argument in shape.arguments}
        code, passing = _shortened(shape), " ".join(sorted(filter(None, counting)))
        for use in shape.uses:
            groups[code, shape.kind, "" if use.card_id is None else passing].append(use)
    for (code, kind, passing), uses in sorted(groups.items(), key=lambda item: (-len(item[1]), min(item[1]), item[0])):
        group = [site.links.place(use.script, use.card_id, use.line) for use in sorted(uses)]
        what = f"<code>{breakable(code)}</code>{' <small>passed as a value</small>' * (kind == 'reference')}"
        for places in paging.batches(group, _PLACES_PER_ROW):
            yield f'<tr data-passing="{passing}"><td>{what}<td>{len(places)}<td>{_places(places)}'


def _places(places: Sequence[str]) -> str:
    if len(places) <= _PLACES_SHOWN:
        return "<br>".join(places)
    shown, rest = places[: _PLACES_SHOWN - 1], places[_PLACES_SHOWN - 1 :]
    return f"{'<br>'.join(shown)}<details><summary>{len(rest)} more</summary>{'<br>'.join(rest)}</details>"


def _shortened(call: ShapeUses) -> str:
    code = call.code
    if "\n" in code:
        for argument in call.arguments:
            if argument.text and argument.text.startswith("function") and "\n" in argument.text:
                code = code.replace(argument.text, f"{argument.text.partition(')')[0]}) … end")
        code = " ".join(code.split())
    return code if len(code) <= _CODE_LENGTH else f"{code[:_CODE_LENGTH]}…"
