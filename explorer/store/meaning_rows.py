"""What a script does, as rows: filters and their terms, steps, actions, support, materials and the summary."""

from collections.abc import Iterator
from typing import Any

import msgspec

from explorer.analysis.description import DescribedEffect, Description
from explorer.link.facts import CallSite, LinkedScript
from explorer.meaning import outline
from explorer.meaning.filters import tree_sql, written_test
from explorer.store import rows

CallIds = dict[CallSite, int]


def filter_rows(
    base: int, card_id: int | None, linked: LinkedScript, description: Description, call_ids: CallIds
) -> Iterator[rows.Row]:
    line_of = linked.chunk.line
    for filter_id, described in enumerate(description.filters, base):
        f = described.filter
        first, last = line_of(f.node.start), line_of(f.node.end - 1)
        sql = tree = None
        if described.tree:
            sql = tree_sql(described.tree)
            tree = msgspec.json.encode(described.tree).decode()
        yield rows.Filter(
            filter_id, card_id, linked.name, first, last, f.name, f.role, described.scope, sql, described.summary, tree
        )
        for n, (test, required, words) in enumerate(described.terms):
            w = written_test(linked, test)
            yield rows.Term(
                filter_id, n, card_id, w.helper, w.argument, w.value, w.operator, w.negated, required, words, w.code
            )
        for n, use in enumerate(f.uses):
            site, line = use.site, line_of(use.site.node.start)
            yield rows.FilterUse(
                filter_id, n, call_ids[site], card_id, line, site.helper, use.param, use.role, use.wrapper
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
        number, ruled_out = 0, effect.ruled_out()
        optional_below = None  # the depth of the "you can" that the steps are under
        for step, line in enumerate(effect.lines, 1):
            first, second = (*line.prompts, None, None)[:2]
            at = line_of(line.at.start) if line.at.end else line_of(effect.effect.site.node.start)
            yield rows.Step(
                effect_id,
                step,
                at,
                card_id,
                line.stage,
                line.depth,
                line.text,
                line.chooses,
                line.boilerplate,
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
                    filters.get(item.filter.start),
                    calls.get((item.at.start, item.at.end)),
                    line_of(item.at.start) if item.at.end else at,
                    step,
                    line.stage,
                    item.verb,
                    item.detail,
                    item.player,
                    item.optional or optional_below is not None,
                    item.min,
                    item.max,
                    item.amount,
                    item.from_location,
                    item.to_location,
                    item.side,
                    item.duration,
                    str(ruled_out[step]) if step in ruled_out else None,
                )
            if optional_below is None and outline.is_optional(line.about):
                optional_below = line.depth
    for support_id, told in enumerate(description.support, base):
        found, call = told.support, told.effect.lines[told.step - 1].at
        yield rows.Support(
            support_id,
            card_id,
            ids[told.effect],
            told.step,
            line_of(call.start if call.end else told.effect.effect.site.node.start),
            filters.get(found.cards.at.start) if found.cards.at.end else None,
            found.use,
            found.locations,
            told.summary,
            told.depends_on,
            msgspec.json.encode(found.tests).decode(),
        )
    for m in description.materials:
        yield rows.Slot(call_ids[m.site], m.slot, m.alternative, card_id, m.passcode, m.summary)
    for n, said in enumerate(description.summary):
        at = line_of(said.meaning.at.start)
        yield rows.Summary(base + n, card_id, ids.get(said.effect), n + 1, at, said.heading, said.text)
