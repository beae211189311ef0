"""What pages of `docs/` can pull from the index while they are built. docs/contributing.md is the reference.

A directive that finds nothing says so in a sentence. One that is written wrongly stops the build.
"""

import re
import sqlite3
from html import unescape
from typing import Annotated, Any

import msgspec
import yaml
from markupsafe import Markup

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.queries import cards, helpers, site_lists
from explorer.queries.examples import examples
from explorer.queries.helper_names import find_helper
from explorer.queries.site_source import MarkedScript, marked_script
from explorer.site.markup import tagged
from explorer.site.pages.context import Context
from explorer.site.pages.helper import example_html

Count = Annotated[int, msgspec.Meta(ge=1, le=100)]

_CODE_SPAN = re.compile(r"<(a|pre|h\d)\b.*?</\1>|<code>([^<]+)</code>", re.DOTALL)
_LINKED = re.compile(r'href="~/((?:helpers|constants)/[^/"]+/)"')


class Directive(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    otherwise: str | None = None  # the sentence for a corpus that lacks the thing

    def render(self, site: Context) -> Markup:
        """Raises NotFoundError, with a sentence for the reader, if the corpus lacks the thing."""
        raise NotImplementedError


class Table(Directive, kw_only=True):
    sql: str
    limit: Count = 10
    show_query: bool = False

    def render(self, site: Context) -> Markup:
        rows = _select(site, self.sql, self.limit + 1)
        if not rows:
            raise NotFoundError("This corpus has nothing to list here.")
        return site.render(
            "directives/table.html",
            sql=self.sql.strip(),
            show_query=self.show_query,
            columns=list(rows[0]),
            rows=[[_cell(site, column, row) for column in row] for row in rows[: self.limit]],
            more=len(rows) > self.limit,
        )


class Example(Directive, kw_only=True):
    helper: str | list[str]  # of several, the first that has a use
    where: dict[str | int, str | int | bool | None] = {}
    count: Count = 1

    def render(self, site: Context) -> Markup:
        names = [self.helper] if isinstance(self.helper, str) else self.helper
        where = {str(param): value for param, value in self.where.items()}
        for name in names:
            try:
                found = examples(site.index, name, where, self.count)
            except ExplorerError:  # this library has no such helper, or its version has no such parameter
                continue
            if found:
                return Markup().join(example_html(site, example) for example in found)
        condition = " and ".join(f"`{param}={value}`" for param, value in self.where.items())
        helper = " or ".join(f"`{name}`" for name in names)
        raise NotFoundError(f"No script in this corpus uses {helper}{' with ' * bool(condition)}{condition}.")


class Signature(Directive, kw_only=True):
    helper: str
    parameters: bool = True

    def render(self, site: Context) -> Markup:
        try:
            name = find_helper(site.index, self.helper)
        except NotFoundError:
            raise NotFoundError(f"The library of this corpus has no `{self.helper}`.") from None
        helper = helpers.helper(site.index, name)
        return site.render("directives/signature.html", helper=helper, parameters=self.parameters, bars=0)


class _OfCard(Directive, kw_only=True):
    sql: str

    def chosen(self, site: Context) -> tuple[cards.Card, dict[str, Any]]:
        """The card that holds the script of the first row's card, and that row."""
        for row in _select(site, self.sql, 1):
            if "card_id" not in row:
                raise ExplorerError("the query needs a column card_id")
            query = "SELECT s.card_id FROM cards c JOIN scripts s USING (script) WHERE c.card_id = ?"
            if (holder := site.index.value(query, row["card_id"])) is not None:
                return cards.card(site.index, holder), row
        raise NotFoundError("No card in this corpus shows this.")


class Script(_OfCard, kw_only=True):
    function: str | None = None

    def render(self, site: Context) -> Markup:
        card, row = self.chosen(site)
        script = site_lists.card_script(site.index, card.card_id)
        assert script
        span = 1, script.lines
        if function := self.function or row.get("function"):
            span = _function_lines(marked_script(site.index, script.script), function)
        elif row.get("line") and row.get("end_line"):
            span = row["line"], row["end_line"]
        listing = site.listings.excerpt(script.script, *span, row.get("line") if "end_line" not in row else None)
        return site.render("directives/script.html", card=card, first=span[0], listing=listing)


class Steps(_OfCard, kw_only=True):
    def render(self, site: Context) -> Markup:
        card, _ = self.chosen(site)
        effects = [effect for effect in card.effects if effect.steps]
        if not effects:
            raise NotFoundError("No card in this corpus shows this.")
        line_url = f"~/{site.urls.card(card.card_id)}#L"
        return site.render("directives/steps.html", card=card, effects=effects, line_url=line_url)


class Corpus(Directive, kw_only=True):
    def render(self, site: Context) -> Markup:
        return site.render("directives/corpus.html")


BLOCKS: dict[str, type[Directive]] = {
    "table": Table,
    "example": Example,
    "signature": Signature,
    "script": Script,
    "steps": Steps,
    "corpus": Corpus,
}


def block(site: Context, options: str, name: str) -> Markup:
    try:
        directive = msgspec.convert(yaml.safe_load(options) or {}, BLOCKS[name])
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise ExplorerError(" ".join(str(error).split())) from error
    try:
        return Markup("<div>%s</div>") % directive.render(site)
    except NotFoundError as lack:
        return Markup('<p class="notice">%s</p>') % site.links.prose(directive.otherwise or str(lack))


def value(site: Context, sql: str) -> Markup:
    """The first cell of a query, inside a sentence."""
    for row in _select(site, sql, 1):
        if row[column := next(iter(row))] is not None:
            return _cell(site, column, row)
    return Markup("none in this corpus")


def link_names(site: Context, html: str) -> tuple[str, set[str]]:
    """Links the helpers and constants in a page's code spans. Also returns the URLs that it linked."""
    linked: set[str] = set()

    def replace(span: re.Match[str]) -> str:
        if span[2] is None:
            return span[0]
        code = str(site.links.code(unescape(span[2])))
        linked.update(urls := _LINKED.findall(code))
        return code if urls else span[0]

    return _CODE_SPAN.sub(replace, html), linked


def _select(site: Context, sql: str, limit: int) -> list[dict[str, Any]]:
    try:
        cursor = site.index.db.execute(sql)
        return [dict(zip((c[0] for c in cursor.description), row, strict=True)) for row in cursor.fetchmany(limit)]
    except sqlite3.Error as error:
        raise ExplorerError(str(error)) from error


def _cell(site: Context, column: str, row: dict[str, Any]) -> Markup:
    cell = row[column]
    if column in ("card_id", "card") and cell in site.links.cards:
        return site.links.card(cell)
    if isinstance(cell, str) and (column == "code" or all(map(site.links.url_of, cell.split("+")))):
        return site.links.code(cell)
    if column == "summary":
        return site.links.prose(cell)
    if type(cell) is int and not column.endswith(("_id", "line", "atk", "def", "value")):
        return Markup(f"{cell:,}")
    return tagged("–" if cell is None else str(cell))


def _function_lines(script: MarkedScript, name: str) -> tuple[int, int]:
    """`filter` stands for `cm.filter` or `s.filter`, because scripts name their table as they like."""
    source, member = script.source, re.escape(name.rpartition(".")[2])
    head = re.compile(rf"(?:local\s+)?(?:function\s+(?:\w+[.:])?{member}\s*\(|(?:\w+\.)?{member}\s*=\s*function\b)")
    for start, end in script.marks.statements:
        if head.match(source, start):
            return source.count("\n", 0, start) + 1, source.count("\n", 0, end) + 1
    raise NotFoundError(f"The card that is chosen here has no function `{name}`.")
