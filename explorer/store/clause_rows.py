"""A card's clauses, each with the lines that carry it out."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from itertools import count

from explorer.cardtext.shapes import shapes_of
from explorer.cardtext.wordings import wording_of
from explorer.compare.alignment import Alignment
from explorer.link.facts import LinkedScript
from explorer.lua.syntax import Call
from explorer.meaning.records import Span
from explorer.store import rows

_FILTER = ("function", "local function")
_PLAIN_EFFECTS = ("Effect.CreateEffect", "Effect.Clone")
_Codes = Mapping[int, str | None]  # the code of the effect that a line makes


def clause_rows(base: int, linked: LinkedScript, alignments: list[Alignment], codes: _Codes) -> Iterator[rows.Clause]:
    if not alignments:
        return
    line_of, ids = linked.chunk.line, count(base)
    name_at = _namer(linked, codes)
    for alignment in alignments:
        text = alignment.text
        for position, (aligned, shape) in enumerate(zip(alignment.clauses, shapes_of(text), strict=True), 1):
            clause = aligned.clause
            ranges = [range(line_of(span.start), line_of(span.end - 1) + 1) for span in aligned.spans]
            yield rows.Clause(
                clause_id=next(ids),
                card_id=linked.card_id,
                language=text.language,
                matched=alignment.matched,
                clause=position,
                section=clause.section,
                text=(quoted := text.quote(clause)),
                text_start=clause.start,
                text_end=clause.end,
                verb=aligned.verb,
                status=aligned.status,
                line=ranges[0][0] if ranges else None,
                end_line=ranges[0][-1] if ranges else None,
                lines=str(sorted(set().union(*ranges))) if ranges else None,
                wording=wording_of(quoted, text.language),
                form=" ".join(sorted({*filter(None, map(name_at, aligned.spans))})),
                shape=shape.key if shape else None,
            )


def _namer(linked: LinkedScript, codes: _Codes) -> Callable[[Span], str | None]:
    """Names a stretch of code by the outermost helper that it starts with. A filter is a detail, and has no name."""
    calls = [site for site in linked.calls if site.helper]
    starts, chunk = [site.node.start for site in calls], linked.chunk

    def name_at(span: Span) -> str | None:
        first = bisect_left(starts, span.start)
        if first == len(calls) or starts[first] >= span.end or chunk.text.startswith(_FILTER, span.start):
            return None
        chain = calls[first : bisect_right(starts, starts[first])]
        site = max(chain, key=lambda site: site.node.end * (site.node.end <= span.end))
        if site.helper in _PLAIN_EFFECTS:
            return codes.get(chunk.line(span.start)) or site.helper
        is_filter = type(site.node) is not Call and str(site.helper).startswith("Card.")
        return None if is_filter else site.helper

    return name_at
