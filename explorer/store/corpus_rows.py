"""The rows that belong to no one script: cards, helpers, constants and the call graph."""

import json
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping

import msgspec

from explorer.link import stages
from explorer.link.assembly import default_text
from explorer.link.library import Helper, LibraryData
from explorer.model.card_terms import attribute_name, race_name, type_name
from explorer.model.corpus import CardData, Engine
from explorer.store.script_rows import Row
from explorer.store.views import VIEWS


def reference_rows() -> dict[str, list[Row]]:
    columns = [(view, name, description) for view in VIEWS for name, _, description in view.columns]
    return {
        "_column": [(view.name, n, name, text, view.description) for n, (view, name, text) in enumerate(columns, 1)],
        "_stage": [(mask, ", ".join(stages.names_of(mask))) for mask in range(1, stages.ANY + 1)],
        "_stage_bit": [(bit, name) for name, bit in stages.BITS.items()],
    }


def card_rows(cards: Mapping[int, CardData], engine: Engine) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {"_card": [], "_card_text": [], "_card_string": []}
    for card_id, card in sorted(cards.items()):
        words = type_name(card.type), race_name(card.race, engine), attribute_name(card.attribute)
        rows["_card"].append(
            (
                *(card_id, None, card.name, card.text, card.set_number, card.alias, *words),
                *(card.level, card.atk, card.defense, card.type, card.race, card.attribute),
                *(card.left_scale, card.right_scale, card.link_markers),
                json.dumps(card.setcodes) if card.setcodes else None,
                card.origin,
            )
        )
        strings = {"": card.strings}
        for language, translation in card.translations.items():
            rows["_card_text"].append((card_id, language, translation.name, translation.text, translation.matched))
            strings[language] = translation.strings
        rows["_card_string"] += (
            (card_id, slot, language, text)
            for language, texts in strings.items()
            for slot, text in enumerate(texts)
            if text
        )
    return rows


def library_rows(library: LibraryData) -> dict[str, list[Row]]:
    helpers = [library.helpers[name] for name in sorted(library.helpers)]
    return {
        "_helper": [_helper_row(helper) for helper in helpers],
        "_param": [row for helper in helpers for row in _param_rows(helper)],
        "_constant": [
            (name, c.value, c.family, c.label, c.doc or None, c.script, c.line, c.expression, c.is_alias)
            for name, c in library.constants.items()
        ],
        "_family": [(name, family.doc, family.flags) for name, family in library.families.items()],
    }


def _is_described(helper: Helper) -> bool:
    """A function that only the source tells of has no known types or behaviour."""
    return helper.status != "derived" or helper.contract.min_args is not None


def _helper_row(helper: Helper) -> Row:
    contract = helper.contract
    params = ", ".join(param.name for param in contract.params) if helper.has_signature else "…"
    returns = None if contract.returns is None else ", ".join(result.type for result in contract.returns) or "nothing"
    behaviour = (contract.prompts, contract.acts) if _is_described(helper) else (None, None)
    lines = helper.lines if helper.script else (None, None)
    return (
        *(helper.name, helper.origin, helper.status, contract.summary or None, f"{helper.name}({params})"),
        *(helper.script, *lines, helper.comment or None, helper.fingerprint, helper.alias_of),
        *(helper.replaced_at or (None, None)),
        *(*behaviour, returns, msgspec.json.encode(contract).decode()),
    )


def _param_rows(helper: Helper) -> Iterator[Row]:
    for position, param in enumerate(helper.contract.params, 1):
        default = helper.defaults.get(param.name)
        known = param.type != "any" or bool(param.doc)
        yield (
            *(helper.name, position, param.name, param.type if known else None),
            param.optional if known or default else None,
            default_text(param.default) if param.default is not None else None,
            default and (default.helper or default.const),
            *(",".join(param.family) or None, param.role, param.doc or None),
        )


def graph_rows(library: LibraryData, calls: list[tuple[str, str, int]]) -> dict[str, list[Row]]:
    """The call graph, and for each helper all that it reaches with the first step of the shortest way."""
    callees: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for helper, callee, line in sorted(calls):
        callees[helper].setdefault(callee, line)
    reach: list[Row] = []
    for start in sorted(library.helpers):
        found: dict[str, tuple[int, str | None]] = {start: (0, None)}
        queue = deque([start])
        while queue:
            current = queue.popleft()
            depth, first = found[current]
            for callee in callees.get(current, ()):
                if callee not in found:
                    found[callee] = depth + 1, first or callee
                    queue.append(callee)
        reach += ((start, name, *found[name]) for name in sorted(found))
    edges: list[Row] = [(helper, callee, line) for helper, called in callees.items() for callee, line in called.items()]
    return {"_helper_call": edges, "_reach": reach}
