"""One script under review: its facts, the findings so far, and the questions that several families ask."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING

from explorer.checks.evidence import BASE_NAMESPACE, NAMES, Gap, absent_in_use, library_gaps
from explorer.checks.expectations import Expectations
from explorer.checks.library_caches import LibraryCaches
from explorer.checks.lookups import Lookups
from explorer.checks.step_flow import Flow, flows_of
from explorer.checks.tree_context import TreeContext
from explorer.link.facts import Effect, LinkedScript
from explorer.link.library import Callee
from explorer.lua import syntax as s
from explorer.meaning.records import Span
from explorer.model.corpus import SAMPLE_CORPUS
from explorer.model.finding import Finding, Fix
from explorer.model.loading import ENTRY_POINT
from explorer.model.rule import Message, Rule

if TYPE_CHECKING:
    from explorer.compare.comparer import Comparison
    from explorer.meaning.card import CardMeaning

WHOLE_FILE = s.Node(0, 0)

_LONGEST_QUOTE = 60
_MOST_SUGGESTIONS = 100


class Review:
    def __init__(
        self,
        linked: LinkedScript,
        origin: str,
        caches: LibraryCaches,
        meaning: "CardMeaning | None",
        comparison: "Comparison | None",
    ) -> None:
        self.comparison = comparison  # with the card's text, if it has one
        self.linked = linked
        self.meaning = meaning  # None for a library file, and where it would rest on a stale contract
        self.caches = caches
        self.chunk = linked.chunk
        self.values = linked.values
        self.library = linked.library
        self.data = linked.library.data
        card = self.data.cards.get(linked.card_id or 0)
        self.card_type = card.type if card else 0  # 0 if the card has no row
        self.lookups = Lookups(linked)
        self.harm_of_nil: dict[s.Variable, int] = {}
        self.findings: dict[tuple[Rule, int], Finding] = {}  # one for each rule and place
        self.gaps: list[Gap] = [(NAMES, reason) for reason in self._reasons_for_unknown_names(origin)]
        # Whether all the library that this script is written for is indexed.
        self.knows_every_name = not self.gaps and not library_gaps(self.data)

    def _reasons_for_unknown_names(self, origin: str) -> Iterator[str]:
        if self.data.is_sample and origin != SAMPLE_CORPUS:
            yield "the sample has only a small part of the Rush library; `rush-explorer fetch` gets all of it"
        for name in sorted(absent_in_use(self.linked) - {BASE_NAMESPACE}):
            yield f"no indexed file defines {name}"
        if self.linked.card_id is not None and self.lookups.loads:
            indexed = {name.lower() for name in (*self.data.load_order, *self.data.loaded_cards)}
            for file in sorted(self.lookups.loads - indexed, key=str):
                yield f"cards load {file}, which is not indexed" if file else "cards load files under computed names"

    def report(
        self, message: Message, where: s.Node, *, sure: bool = False, meant: str | None = None, fix: Fix | None = None
    ) -> None:
        """Only what is `sure` is an error. Without another fix, what is `meant` is offered in place of `where`."""
        fix = fix or self.replacing(where, meant)
        start, end = self.chunk.position(where.start), self.chunk.position(where.end)
        finding = message.finding(self.linked.name, "error" if sure else "warning", start, end, meant, fix)
        self.findings.setdefault((message.rule, where.start), finding)

    def replacing(self, node: s.Node, text: str | None, *, certain: bool = False) -> Fix | None:
        if text is None:
            return None
        return Fix(*self.chunk.position(node.start), *self.chunk.position(node.end), text, certain)

    def has_reported(self, rule: Rule, node: s.Node) -> bool:
        return (rule, node.start) in self.findings

    def quote(self, node: s.Node) -> str:
        """Code for a message: one short line, with a call's arguments left out if they are long."""
        text = " ".join(self.chunk.text[node.start : min(node.end, node.start + 10 * _LONGEST_QUOTE)].split())
        if len(text) > _LONGEST_QUOTE and type(node) is s.Call:
            text = " ".join(self.chunk.text[node.start : node.name_end].split()) + "(...)"
        return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[:_LONGEST_QUOTE]}...`"

    @property
    def may_suggest(self) -> bool:
        """A search for the likely name is slow, and a script with very many findings needs something else."""
        return len(self.findings) < _MOST_SUGGESTIONS

    def line(self, node: s.Node) -> int:
        return self.chunk.line(node.start)

    def code_at(self, at: Span, otherwise: Span) -> s.Node:
        """The code that a record was read from, up to any function that is written inside it."""
        at = at if at.end else otherwise
        end = min((f.start for f in self.chunk.functions[1:] if at.start < f.start < at.end), default=at.end)
        return s.Node(at.start, at.start + len(self.chunk.text[at.start : end].rstrip(", \t\n")))

    def indentation(self, node: s.Node) -> str:
        before = self.chunk.text[self.chunk.line_starts[self.line(node) - 1] : node.start]
        return before.removesuffix(before.lstrip())

    def is_ever_type_tested(self, node: s.Node) -> bool:
        """A variable that the code hands to `type` holds different types on different paths."""
        return type(node) is s.Name and node.variable is not None and node.variable in self._type_tested

    @cached_property
    def _type_tested(self) -> set[s.Variable | None]:
        tests = (site for site in self.linked.calls if site.helper == "type")
        return {node.variable for site in tests for node in site.nodes if type(node) is s.Name}

    @cached_property
    def flows(self) -> list[Flow]:
        return flows_of(self.meaning) if self.meaning else []

    @cached_property
    def around(self) -> TreeContext:
        return TreeContext(self.chunk)

    @cached_property
    def may_borrow_members(self) -> bool:
        """A script that loads another card's, or an unknown file, may get members of its own table from it."""
        library = {name.lower() for name in self.data.load_order}
        return self.linked.card_id is not None and not self.lookups.loads <= library

    def origin(self, node: s.Node) -> s.Node:
        """The expression behind parentheses and locals that are never reassigned."""
        node = s.unwrap(node)
        while type(node) is s.Name and node.variable in self.linked.initializers:
            node = s.unwrap(self.linked.initializers[node.variable])
        return node

    def is_set_up(self, effect: Effect) -> bool:
        """Whether `initial_effect` itself makes an effect."""
        entry = self.linked.table.fields.get(ENTRY_POINT)
        return entry is not None and effect.site.owner is entry.ref

    def trusts(self, callee: Callee) -> bool:
        """Whether a contract is known to describe the function as it is indexed."""
        helper = callee.helper
        if helper.origin == "engine":  # read from that engine's source, with or without a description
            return self.data.engine == "ygopro"
        return helper.status == "written" and not helper.replaced_at

    def expectations_of(self, callee: Callee) -> Expectations:
        known = self.caches.expectations
        return known.get(callee) or known.setdefault(callee, Expectations(callee, self.trusts(callee)))

    def is_sure_of(self, node: s.Node) -> bool:
        """Whether an expression's type follows from the source or from a current contract, and not from inference."""
        node = self.origin(node)
        if type(node) is s.Call:
            site = self.linked.sites[node]
            return site.callee is not None and self.trusts(site.callee)
        if type(node) is s.Name:
            return node.variable is None
        return not (type(node) is s.Binary and node.operator in ("and", "or")) or self.values[node].type == "boolean"


def name_of(node: s.Node) -> s.Node:
    """A call without its arguments; anything else as it is."""
    return s.Node(node.start, node.name_end) if type(node) is s.Call else node


@cache
def kinds_of(type_name: str) -> frozenset[str]:
    """The alternatives of a type other than nil. Lua makes no difference between integers and other numbers."""
    return frozenset("number" if kind == "integer" else kind for kind in type_name.split("|") if kind != "nil")


def a_value_of(type_name: str) -> str:
    """`a Card or a Group`."""
    kinds = [kind.title() if kind == "boolean" else kind for kind in sorted(kinds_of(type_name))]
    return " or ".join(f"{'an' if kind == 'Effect' else 'a'} {kind}" for kind in kinds) or "nil"


def listed(names: list[str]) -> str:
    quoted = [f"`{name}`" for name in names]
    return " and ".join(filter(None, (", ".join(quoted[:-1]), quoted[-1])))
