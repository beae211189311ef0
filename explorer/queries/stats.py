"""What an index holds, in figures."""

from collections import Counter
from typing import NamedTuple

from explorer.model.index_format import ID_SPAN
from explorer.queries.index import FIRST_LIBRARY_ROW, Index

_TOP = 10


class Source(NamedTuple):
    name: str
    url: str | None
    commit: str | None
    licence: str | None


class HelperUse(NamedTuple):
    helper: str
    calls: int
    cards: int


class Stats(NamedTuple):
    title: str
    is_sample: bool
    engine: str
    cards: int
    card_scripts: int
    library_files: int
    broken_scripts: int
    calls: int  # in card scripts, like `references`, `effects` and `filters`
    references: int
    library_calls: int
    effects: int
    filters: int
    helpers: int
    helpers_used: int  # named by a card
    constants: int
    errors: int
    warnings: int
    contracts: dict[str, int]  # helpers by the status of their contract
    translations: dict[str, int]  # cards by language
    top_helpers: list[HelperUse]  # of the library
    sources: list[Source]


def stats(index: Index) -> Stats:
    def count(rows: str) -> int:
        return int(index.value(f"SELECT count(*) FROM {rows}"))

    helpers = dict(index.rows("SELECT helper, origin FROM _helper"))
    in_cards = f"call_id < {FIRST_LIBRARY_ROW}"
    # The index on helpers has no kinds, and references are few enough to take off afterwards.
    uses = dict(
        index.rows(f"SELECT helper, count(*) FROM _call INDEXED BY _call_by_helper WHERE {in_cards} GROUP BY 1")
    )
    references = Counter(index.column(f"SELECT helper FROM _call WHERE {in_cards} AND kind = 'reference'"))
    calls = {helper: total - references[helper] for helper, total in uses.items() if helper in helpers}
    busiest = sorted((name for name in calls if helpers[name] == "library"), key=lambda name: (-calls[name], name))
    cards = (
        f"""SELECT count(DISTINCT call_id / {ID_SPAN}) FROM _call WHERE helper = ? AND kind = 'call' AND {in_cards}"""
    )
    return Stats(
        title=index.meta["title"],
        is_sample=bool(index.meta["is_sample"]),
        engine=index.meta["engine"],
        cards=count("_card"),
        card_scripts=count("_script WHERE card_id IS NOT NULL"),
        library_files=count("_script WHERE card_id IS NULL"),
        broken_scripts=count("_script WHERE NOT compiles"),
        calls=sum(uses.values()) - references.total(),
        references=references.total(),
        library_calls=count(f"_call WHERE call_id >= {FIRST_LIBRARY_ROW} AND kind = 'call'"),
        effects=count("_effect"),
        filters=count(f"_filter WHERE filter_id < {FIRST_LIBRARY_ROW}"),
        helpers=len(helpers),
        helpers_used=len(calls),
        constants=count("_constant"),
        errors=count("findings WHERE severity = 'error'"),
        warnings=count("findings WHERE severity = 'warning'"),
        contracts=dict(index.rows("SELECT status, count(*) FROM _helper GROUP BY 1 ORDER BY 1 DESC")),
        translations=dict(index.rows("SELECT language, count(*) FROM _card_text GROUP BY 1 ORDER BY 1")),
        top_helpers=[HelperUse(name, calls[name], index.value(cards, name)) for name in busiest[:_TOP]],
        sources=index.records(Source, "SELECT name, url, commit_id, licence FROM _origin ORDER BY name"),
    )
