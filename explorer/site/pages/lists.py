"""The browsable lists: cards by set, helpers by file, constants by family and findings by rule."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from explorer.model.plurals import counted
from explorer.queries import site_lists
from explorer.site.markup import link
from explorer.site.pages import paging
from explorer.site.pages.constant import value_of
from explorer.site.pages.context import Context
from explorer.site.shell import Page
from explorer.site.templating import anchor

_ROWS_PER_TABLE = 400
_REFERENCE_PAGE_SIZE = 420_000  # these lists are nearly all ASCII, and one page can be filtered as a whole
_ORIGINS = {"engine": "{} (engine)", "lua": "Lua"}


class Group(NamedTuple):
    name: str
    rows: list[str]
    note: str = ""  # HTML


def _row(*cells: object) -> str:
    return "<tr>" + "".join(f"<td>{'' if cell is None else Markup.escape(cell)}" for cell in cells)


def _list_pages(
    site: Context, section: str, columns: Sequence[str], groups: list[Group], size: int, **values: object
) -> Iterator[Page]:
    url, title = f"{section}/", section.capitalize()
    head = "".join(f"<th>{column}" for column in columns)
    tables = {}  # the group that a table starts, by its HTML
    anchors: dict[str, str] = {}
    for group in groups:
        wanted = anchor(group.name)
        taken = wanted == "content" or wanted in anchors.values()
        anchors[group.name] = f"{wanted}-{len(anchors)}" if taken else wanted
        for number, rows in enumerate(paging.batches(group.rows, _ROWS_PER_TABLE)):
            heading = f'<h2 id="{anchors[group.name]}">' if number == 0 else "<h2>"
            count = f"{len(group.rows):,}" if number == 0 else "continued"
            html = (
                f"<section>{heading}{escape(group.name)} <small>{count}</small></h2>{group.note}"
                f'<table class="list {section}"><thead><tr>{head}<tbody>{"".join(rows)}</table></section>'
            )
            tables[html] = group.name if number == 0 else None
    pages = paging.cut(tables, size, size)
    starts = [(name, number) for number, page in enumerate(pages, 1) for html in page if (name := tables[html])]
    for number, page in enumerate(pages, 1):
        body = site.render(
            f"{section}_list.html",
            title=title,
            jumps=[(name, anchors[name], site.urls.page_of(url, on), on != number) for name, on in starts],
            tables=Markup("".join(page)),
            pager=paging.pager(url, number, len(pages)),
            **values,
        )
        yield Page(site.urls.page_of(url, number), title if number == 1 else f"{title}, page {number}", body)


def card_list(site: Context) -> Iterator[Page]:
    cards, sets = site_lists.listed_cards(site.index), defaultdict(list)
    for card in cards:
        stats = None
        if card.level is not None:
            stats = " / ".join("–" if stat is None else str(stat) for stat in (card.atk, card.defense))
        kind = " · ".join(filter(None, (card.type, card.attribute, card.race)))
        row = _row(card.card_id, site.links.card(card.card_id), kind, card.level, stats)
        sets[(card.set_number or "").rpartition("-")[0]].append(row)
    unnumbered = sets.pop("", [])
    groups = [Group(name, rows) for name, rows in sorted(sets.items())]
    groups += [Group("No set number" if sets else "By passcode", unnumbered)]
    columns = "Passcode", "Name", "Type", "Level", "ATK / DEF"
    scripted = sum(card.script_id is not None for card in cards)
    return _list_pages(site, "cards", columns, groups, paging.PAGE_SIZE, count=len(cards), scripted=scripted)


def helper_list(site: Context) -> Iterator[Page]:
    by_home = defaultdict(list)
    for helper in site.helpers:
        owner, dot, _ = helper.helper.partition(".")
        home = helper.script or _ORIGINS.get(helper.origin, "{}").format(owner if dot else "Globals")
        by_home[helper.origin != "library", helper.origin, home].append(helper)
    groups = []
    for (_, origin, home), helpers in sorted(by_home.items()):
        rows = [
            _row(
                site.links.name(helper.helper),
                site.links.prose(helper.summary) if helper.summary else Markup("<small>%s</small>") % helper.signature,
                site.cards_per_helper.get(helper.helper, 0),
            )
            for helper in helpers
        ]
        in_library = origin == "library" and home in site.library_files
        groups.append(
            Group(home, rows, f"<p>{link(site.urls.library(home), 'Read the file')}</p>" if in_library else "")
        )
    contracts = Counter(helper.contract for helper in site.helpers)
    columns = "Helper", "What it does", "Scripts"
    return _list_pages(site, "helpers", columns, groups, _REFERENCE_PAGE_SIZE, contracts=contracts)


def constant_list(site: Context) -> Iterator[Page]:
    def row(constant: site_lists.Constant) -> str:
        uses = sum(use.card_id is not None for use in site.constant_uses.get(constant.name, ()))
        return _row(site.links.name(constant.name), value_of(constant), site.links.prose(constant.doc), uses)

    groups = [
        Group(
            family or "Others", [*map(row, members)], f"<p>{site.links.prose(site.family_docs.get(family or ''))}</p>"
        )
        for family, members in site.families.items()
    ]
    return _list_pages(site, "constants", ("Constant", "Value", "Meaning", "Scripts"), groups, _REFERENCE_PAGE_SIZE)


def finding_list(site: Context) -> Iterator[Page]:
    by_rule = defaultdict(list)
    for finding in site.findings:
        place = Markup.escape(finding.script)
        if finding.lines is not None:
            line = max(1, min(finding.line, finding.lines))
            place = Markup(site.links.place(finding.script, finding.card_id, line))
            if finding.card_id is not None:
                place += Markup("<br><small>%s:%d</small>") % (finding.script, line)
        severity = Markup('<span class="tag {0}">{0}</span>').format(finding.severity)
        by_rule[finding.rule].append(_row(severity, place, site.links.prose(finding.message)))
    groups = [
        Group(rule, rows, f"<p>About the rule {site.rule_link(rule)}</p>" * (rule in site.docs.rule_anchors))
        for rule, rows in by_rule.items()
    ]
    severities = Counter(finding.severity for finding in site.findings)
    totals = " and ".join(counted(severities[severity], severity) for severity in ("error", "warning"))
    return _list_pages(
        site, "findings", ("Severity", "Where", "What goes wrong"), groups, paging.PAGE_SIZE, totals=totals
    )
