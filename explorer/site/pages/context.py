"""The index, the templates and the shared look-ups, as every page sees them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from html import escape
from urllib.parse import urlencode

from markupsafe import Markup

from explorer.model.string_ids import card_and_slot
from explorer.queries import site_lists
from explorer.queries.cards import folded
from explorer.queries.index import Index
from explorer.queries.usages import HelperWording, helper_wordings
from explorer.site import templating
from explorer.site.docs import RULES_PAGE, Docs
from explorer.site.listing import Listings
from explorer.site.markup import Links, link
from explorer.site.pages.card_filters import CardFilters

_CACHED_FRAGMENTS = 50_000


def contract_labeller(index: Index) -> Callable[[str, str], str]:
    """Labels a helper's or constant's contract. Only the bundled ones are known to be model-written."""
    own = site_lists.own_contracts(index)

    def label(name: str, status: str) -> str:
        return status if status != "written" else "written for this corpus" if name in own else "model-written"

    return label


class Context:
    def __init__(self, index: Index, docs: Docs) -> None:
        self.index = index
        self.docs = docs
        self.links = Links(index)
        self.urls = self.links.urls
        self.listings = Listings(index, self.links)
        self.filters = CardFilters(index)
        self.fragment = lru_cache(_CACHED_FRAGMENTS)(self._fragment)
        links = self.links
        self._for_templates = {
            "site": self,
            "links": links,
            "name": links.name,
            "code": links.code,
            "prose": links.prose,
            "folded": folded,
            "contract_label": contract_labeller(index),
        }

    def render(self, template: str, **values: object) -> Markup:
        return Markup(templating.template(template).render(self._for_templates, **values))

    def _fragment(self, template: str, it: object = None) -> Markup:
        """A small template of one value. Most of a card's rows are also on other cards, so they are drawn once."""
        return self.render(template, it=it)

    def fragments(self, template: str, values: Iterable[object]) -> Markup:
        return Markup("".join([self.fragment(template, value) for value in values]))

    def sql_link(self, query: str, text: str = "Open as SQL") -> Markup:
        return Markup(f'<a class="action" href="~/{self.urls.sql(query)}">{Markup.escape(text)}</a>')

    def explorer_link(self, text: object, **facets: object) -> Markup:
        query = escape(urlencode({"mode": "cards", **facets}))
        return Markup(link(f"explorer/?{query}", escape(str(text))))

    def precedents_link(self, text: str, label: str) -> Markup:
        return Markup(link(f"precedents/#{urlencode({'q': text})}", escape(label)))

    def prompt_column(self, string_id: int) -> Markup:
        """Empty for one of the game's own strings."""
        card_id, slot = card_and_slot(string_id, self.index.meta["engine"])
        return Markup(f" <small>str{slot + 1}</small>" if card_id and card_id in self.links.cards else "")

    def rule_link(self, rule: str) -> Markup:
        name = Markup.escape(rule)
        return Markup(link(f"{RULES_PAGE}#{name}", name)) if rule in self.docs.rule_anchors else name

    def remarks(self, script: str) -> dict[int, str]:
        """The findings of a script as HTML, by line."""
        remarks: defaultdict[int, str] = defaultdict(str)
        for finding in self.findings_by_script.get(script, ()):
            remarks[finding.line] += str(self.render("remark.html", finding=finding))
        return remarks

    @cached_property
    def findings(self) -> list[site_lists.ListedFinding]:
        return site_lists.findings(self.index)

    @cached_property
    def findings_by_script(self) -> dict[str, list[site_lists.ListedFinding]]:
        by_script = defaultdict(list)
        for finding in sorted(self.findings, key=lambda finding: finding.line):
            by_script[finding.script].append(finding)
        return dict(by_script)

    @cached_property
    def origins(self) -> dict[str, site_lists.Origin]:
        return site_lists.origins(self.index)

    @cached_property
    def library_files(self) -> dict[str, site_lists.ListedScript]:
        return site_lists.library_files(self.index)

    @cached_property
    def helpers(self) -> list[site_lists.ListedHelper]:
        return site_lists.listed_helpers(self.index)

    @cached_property
    def cards_per_helper(self) -> dict[str, int]:
        return site_lists.cards_per_helper(self.index)

    @cached_property
    def wordings(self) -> dict[str, list[HelperWording]]:
        return helper_wordings(self.index)

    @cached_property
    def constants(self) -> dict[str, site_lists.Constant]:
        return site_lists.constants(self.index)

    @cached_property
    def families(self) -> dict[str | None, list[site_lists.Constant]]:
        members = defaultdict(list)
        for constant in self.constants.values():
            members[constant.family].append(constant)
        return dict(members)

    @cached_property
    def family_docs(self) -> dict[str, str]:
        return site_lists.family_docs(self.index)

    @cached_property
    def constant_uses(self) -> dict[str, list[site_lists.ConstantUse]]:
        return site_lists.constant_uses(self.index)

    @cached_property
    def constant_receivers(self) -> dict[str, Counter[tuple[str, str]]]:
        return site_lists.constant_receivers(self.index)
