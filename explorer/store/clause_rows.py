"""A card's clauses, each with the lines that carry it out."""

from collections.abc import Iterator
from itertools import count

from explorer.compare.alignment import Alignment
from explorer.link.facts import LinkedScript
from explorer.store import rows


def clause_rows(base: int, linked: LinkedScript, alignments: list[Alignment]) -> Iterator[rows.Clause]:
    line_of, ids = linked.chunk.line, count(base)
    for alignment in alignments:
        text = alignment.text
        for position, aligned in enumerate(alignment.clauses, 1):
            clause = aligned.clause
            ranges = [range(line_of(span.start), line_of(span.end - 1) + 1) for span in aligned.spans]
            yield rows.Clause(
                clause_id=next(ids),
                card_id=linked.card_id,
                language=text.language,
                matched=alignment.matched,
                clause=position,
                section=clause.section,
                text=text.quote(clause),
                text_start=clause.start,
                text_end=clause.end,
                verb=aligned.verb,
                status=aligned.status,
                line=ranges[0][0] if ranges else None,
                end_line=ranges[0][-1] if ranges else None,
                lines=str(sorted(set().union(*ranges))) if ranges else None,
            )
