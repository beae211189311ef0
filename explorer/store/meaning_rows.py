"""What a script does, as rows: filters and their terms, steps, actions, materials and the summary."""

from collections.abc import Iterator
from typing import Any

from explorer.analysis.description import DescribedEffect, Description
from explorer.link.facts import CallSite, LinkedScript
from explorer.meaning import outline
from explorer.meaning.filters import to_sql, written_test
from explorer.store import rows

CallIds = dict[CallSite, int]


def filter_rows(
    base: int, card_id: int | None, linked: LinkedScript, description: Description, call_ids: CallIds
) -> Iterator[rows.Row]:
    line_of = linked.chunk.line
    for filter_id, described in enumerate(description.filters, base):
        f = described.filter
        first, last = line_of(f.node.start), line_of(f.node.end - 1)
        sql = None if f.role == "group_check" else to_sql(linked, f.condition)
        yield rows.Filter(filter_id, card_id, linked.name, f.name, first, last, f.role, described.summary, sql)
        for n, (test, required, words) in enumerate(described.terms):
            w = written_test(linked, test)
            yield rows.Term(
                filter_id, n, card_id, w.helper, w.argument, w.value, w.operator, w.negated, required, words, w.code
            )
        for n, use in enumerate(f.uses):
            site, line = use.site, line_of(use.site.node.start)
            yield rows.FilterUse(
                filter_id, n, call_ids[site], card_id, site.helper, line, use.param, use.role, use.wrapper
            )


def step_rows(
    base: int, card_id: int | None, linked: LinkedScript, description: Description, call_ids: CallIds
) -> Iterator[rows.Row]:
    line_of = linked.chunk.line
    ids: dict[DescribedEffect | None, Any] = {effect: n for n, effect in enumerate(description.effects, base)}
    filters = {described.filter.node.start: n for n, described in enumerate(description.filters, base)}
    calls = {(site.node.start, site.node.end): call_id for site, call_id in call_ids.items()}
    for effect, effect_id in ids.items():
        assert effect is not None
        number = 0
        optional_below = None  # the depth of the "you can" that the steps are under
        for step, line in enumerate(effect.lines, 1):
            first, second = (*line.prompts, None, None)[:2]
            at = line_of(line.at.start) if line.at.end else line_of(effect.effect.site.node.start)
            yield rows.Step(
                effect_id,
                step,
                card_id,
                line.stage,
                line.depth,
                line.text,
                line.chooses,
                line.boilerplate,
                at,
                first,
                second,
            )
            if optional_below is not None and line.depth <= optional_below:
                optional_below = None
            for item in outline.items(line.about) if line.about is not None and not line.boilerplate else ():
                number += 1
                yield rows.Action(
                    effect_id,
                    number,
                    card_id,
                    step,
                    line.stage,
                    item.verb,
                    item.detail,
                    item.player,
                    item.optional or optional_below is not None,
                    item.min,
                    item.max,
                    item.amount,
                    filters.get(item.filter.start),
                    item.from_location,
                    item.to_location,
                    item.side,
                    item.duration,
                    calls.get((item.at.start, item.at.end)),
                    line_of(item.at.start) if item.at.end else at,
                )
            if optional_below is None and outline.is_optional(line.about):
                optional_below = line.depth
    for m in description.materials:
        yield rows.Slot(call_ids[m.site], m.slot, m.alternative, card_id, m.passcode, m.summary)
    for n, said in enumerate(description.summary):
        at = line_of(said.meaning.at.start)
        yield rows.Summary(base + n, card_id, n + 1, ids.get(said.effect), said.heading, said.text, at)
