"""What a part of the script does, in Markdown: a filter's cards, a function's steps, and their clauses."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from explorer.link.facts import Effect, Function
from explorer.lsp.document import Document
from explorer.lsp.markdown import lua, plain, prose
from explorer.lua import syntax as s
from explorer.model.loading import ENTRY_POINT
from explorer.model.plurals import counted
from explorer.printed_cards import places

if TYPE_CHECKING:
    from explorer.analysis.description import DescribedFilter, Description
    from explorer.wording.table import Line

_NAMED_CARDS = 5


def description_of(document: Document) -> "Description":
    assert document.readable and document.readable.description
    return document.readable.description


def code_of(function: Function) -> s.Node | None:
    return function.node or (function.made_by.node if function.made_by else None)


def filter_at(document: Document, node: s.Node | None) -> "DescribedFilter | None":
    return next((found for found in description_of(document).filters if found.filter.node is node), None)


def of_function(document: Document, function: Function) -> Iterator[str]:
    node = code_of(function)
    if node is None:
        return
    if function.node:
        names = [variable.name for variable in function.node.params] + ["..."] * function.node.vararg
        yield lua(f"function {function.name or ''}({', '.join(names)})")
    entry = document.linked.table.fields.get(ENTRY_POINT)
    if entry and entry.ref is function:
        yield from (f"**{prose(line.heading)}:** {prose(line.text)}" for line in description_of(document).summary)
        return
    yield from of_filter(document, node)
    yield from of_code(document, node)


def of_effect(document: Document, effect: Effect) -> Iterator[str]:
    for described in description_of(document).effects:
        if described.effect is effect and described.headline:
            yield f"**{prose(described.headline)}**"
            yield _steps(document, described.lines)


def of_filter(document: Document, node: s.Node) -> Iterator[str]:
    if (described := filter_at(document, node)) is None:
        return
    yield f"**Accepts:** {prose(described.summary)}"
    printed = document.knowledge.printed
    if described.tree is None or not printed.card_ids:
        return
    sure, possible, _ = printed.verdict(described.tree)
    maybe = (possible & ~sure).bit_count()
    count = counted(sure.bit_count(), "card") + (f", and {maybe:,} more if the duel allows" if maybe else "")
    if maybe and not sure:
        count = f"{counted(maybe, 'card')}, if the duel allows"
    shown = printed.without_reprints(sure or possible)
    cards = (document.card(printed.card_ids[place]) for place in islice(places(shown), _NAMED_CARDS))
    names = "; ".join(dict.fromkeys(plain(card.name) for card in cards if card))
    names += "; …" * (shown.bit_count() > _NAMED_CARDS)
    yield f"{count}: {names}" if names else f"{count}."


def of_code(document: Document, node: s.Node, starting_at: int | None = None) -> Iterator[str]:
    """The steps that come from some code, or only from the call that starts at an offset, with their clauses."""

    def holds(start: int, end: int) -> bool:
        return node.start <= start < end <= node.end and starting_at in (None, start)

    lines = [line for effect in description_of(document).effects for line in effect.lines]
    yield _steps(document, [line for line in lines if holds(line.at.start, line.at.end)])
    alignments = document.readable.alignments if document.readable else []
    order = [*document.options.languages, *(alignment.text.language for alignment in alignments)]
    for alignment in sorted(alignments, key=lambda alignment: order.index(alignment.text.language)):
        if clauses := [found for found in alignment.clauses if any(holds(at.start, at.end) for at in found.spans)]:
            for aligned in clauses:
                # A text that was paired from another database is no evidence against the script.
                differs = aligned.status == "differs" and not alignment.matched
                yield (
                    f"> **Card text:** {plain(alignment.text.quote(aligned.clause))}"
                    + " **(the script differs)**" * differs
                )
            return


def _steps(document: Document, lines: "list[Line]") -> str:
    told = [line for line in lines if not line.boilerplate]
    depths = sorted({line.depth for line in told})
    items = []
    for line in told:
        prompts = "".join(f" “{plain(prompt)}”" for prompt in map(document.prompt, line.prompts) if prompt)
        items.append(f"{'  ' * depths.index(line.depth)}- {prose(line.text)}{prompts}")
    return "\n".join(items)
