"""The charts of the insights page: which numbers each shows, and the link to the rows behind every number."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlencode

from explorer.queries.insights import BOILERPLATE, IN_BASE_LIBRARY, VERDICT, Insights
from explorer.queries.user_sql.lookups import as_sql
from explorer.site.urls import Urls

if TYPE_CHECKING:
    from pandas import DataFrame

_BARS = 12
_SETS = 28
# Two helpers that share a card or two by chance would otherwise lead the pairs.
_CARDS_PER_PAIR_CARD = 150
_HABIT = 0.9  # the share of a helper's scripts that must have another
_ORIGINS = {"library": "Library helpers", "engine": "Engine functions", "lua": "Lua functions"}
_CONTRACTS = {"written": "written", "stale": "written for other source", "derived": "facts from source only"}
_TONES = {"written": "rx-good", "stale": "rx-warn", "derived": "rx-plain", "error": "rx-bad", "warning": "rx-warn"}
_LANGUAGES = {"zh": "Chinese", "en": "English"}
_VERDICTS = {
    "agrees": ("every clause agrees", "rx-good"),
    "differs": ("a clause differs", "rx-warn"),
    "not read": ("the rest agrees, but a clause was not confirmed", "rx-plain"),
}
_USE_COUNTS = f"""SELECT helper, count(DISTINCT card_id) AS cards, summary
FROM callsites JOIN helpers USING (helper)
WHERE origin = '{{}}' AND card_id IS NOT NULL
  AND NOT {BOILERPLATE}
GROUP BY helper
ORDER BY cards DESC, helper"""
_LIBRARY_USE = f"""WITH RECURSIVE named AS (
  SELECT helper, count(DISTINCT card_id) AS cards FROM callsites
  WHERE card_id IS NOT NULL AND helper IS NOT NULL GROUP BY helper
), reached(helper) AS (
  SELECT helper FROM named UNION SELECT callee FROM helper_calls JOIN reached USING (helper)
), library AS (
  SELECT helper, coalesce(cards, 0) AS cards, helper IN reached AS is_reached, script, line, summary,
  coalesce({IN_BASE_LIBRARY}, 0) AS is_base
  FROM helpers LEFT JOIN named USING (helper) WHERE origin = 'library'
)
SELECT helper, cards, is_reached, script, line, summary FROM library{{}}
ORDER BY is_base, cards, is_reached, script, line"""
_NAMED = "(SELECT helper FROM callsites WHERE card_id IS NOT NULL AND helper IS NOT NULL)"


class Datum(NamedTuple):
    """A bar or a cell."""

    label: str
    number: int  # how many rows `url` shows
    share: float  # its length or shade, from 0 to 1
    url: str
    note: str = ""
    tone: str = ""
    total: int = 0  # what `number` is a part of


class Grid(NamedTuple):
    columns: list[str]
    rows: list[tuple[str, list[Datum]]]


class Chart(NamedTuple):
    key: str
    title: str
    about: str
    if_empty: str
    bars: Sequence[Datum] = ()
    grid: Grid | None = None
    all_rows: str = ""


def all_charts(insights: Insights) -> list[Chart]:
    return [
        _findings(insights),
        _confirmed(insights),
        _broken_habits(insights),
        _least_used(insights),
        _pairs(insights),
        _most_used(insights, "library"),
        _most_used(insights, "engine"),
        _sets(insights),
        _filter_shapes(insights),
        _contracts(insights),
    ]


def _cards_url(**facets: str | list[str]) -> str:
    return "explorer/?" + urlencode({"mode": "cards", **facets}, doseq=True)


def _helper_bars(used: "DataFrame") -> list[Datum]:
    most = used["cards"].max()
    return [
        Datum(helper, cards, cards / most, _cards_url(helper=helper))
        for helper, cards in used[["helper", "cards"]].itertuples(index=False)
    ]


def _most_used(insights: Insights, origin: str) -> Chart:
    kind = _ORIGINS[origin].lower()
    example = "GetID" if origin == "library" else "Effect.SetType"
    return Chart(
        f"most-used-{origin}",
        f"Most used {kind}",
        f"Card scripts that call each one or pass it on. What any effect needs, like {example}, is left out.",
        f"No card uses {kind}.",
        _helper_bars(insights.used(origin).head(_BARS)),
        all_rows=Urls.sql(_USE_COUNTS.format(origin)),
    )


def _least_used(insights: Insights) -> Chart:
    spread = insights.spread_of_use(steps=(1, 2, 3, 5, 10, 25, 100))
    # The base library's bars would dwarf the others, so they do not set the scale.
    longest = max(spread.loc[~spread["is_base"], "helpers"], default=spread["helpers"].max())
    bars = []
    for is_base, is_reached, least, most, helpers, rarest in spread.itertuples(index=False):
        rows = f"\nWHERE is_base = {is_base:d} AND is_reached = {is_reached:d} AND cards BETWEEN {least} AND {most}"
        if is_base:
            label = f"The game's base library: {'some' if is_reached else 'no'} card reaches them"
        else:
            span = f"{least:,} cards" if least == most else f"{least:,} to {most:,} cards"
            label = (
                {0: "Only through other helpers", 1: "One card"}.get(most, span) if is_reached else "No card reaches"
            )
            label += f", such as {rarest}" if helpers > 1 else f": {rarest}"
        tone = "rx-aside" if is_base else "" if is_reached else "rx-warn"
        bars.append(Datum(label, helpers, min(1, helpers / longest), Urls.sql(_LIBRARY_USE.format(rows)), tone=tone))
    return Chart(
        "least-used",
        "Least used library helpers",
        "Helpers by how many card scripts name them. The library may itself run one that no card reaches.",
        "The index has no library.",
        bars,
        all_rows=Urls.sql(_LIBRARY_USE.format("")),
    )


def _least_shared(insights: Insights) -> int:
    return max(2, insights.scripts // _CARDS_PER_PAIR_CARD)


def _broken_habits(insights: Insights) -> Chart:
    habits = insights.broken_habits(_least_shared(insights), _HABIT).head(_BARS)
    bars = []
    for first, second, without, scripts in habits.itertuples(index=False):
        sql = f"""SELECT card_id, min(line) AS line, code
FROM callsites
WHERE helper = {as_sql(first)} AND card_id IS NOT NULL AND card_id NOT IN (
  SELECT card_id FROM callsites WHERE helper = {as_sql(second)} AND card_id IS NOT NULL)
GROUP BY card_id"""
        share = without / habits["without"].max()
        bars.append(Datum(f"{first} without {second}", without, share, Urls.sql(sql), total=scripts))
    return Chart(
        "broken-habits",
        "Scripts that break a habit",
        f"At least {_HABIT:.0%} of the scripts with the first helper have the second. The others may have a reason,"
        " or a mistake.",
        "No script leaves out a helper's usual partner.",
        bars,
    )


def _pairs(insights: Insights) -> Chart:
    least = _least_shared(insights)
    pairs = insights.pairs(least).head(_BARS)
    return Chart(
        "used-together",
        "Library helpers used together",
        f"Pairs in at least {least} scripts. The bar is the share of scripts with either helper that have both.",
        "No two helpers share enough scripts.",
        [
            Datum(f"{first} + {second}", cards, overlap, _cards_url(helper=[first, second]), f"{overlap:.0%}")
            for first, second, cards, overlap in pairs.itertuples(index=False)
        ],
    )


def _sets(insights: Insights) -> Chart:
    use = insights.use_by_set(_SETS, _BARS)
    darkest = (use["cards"] / use["scripts"]).max()
    rows: dict[str, list[Datum]] = {}
    for helper, name, scripts, cards in use.itertuples(index=False):
        label = f"{helper}: {cards} of {scripts} scripts in {name}"
        url = _cards_url(helper=helper, set=name)
        cell = Datum(label, cards, cards and cards / scripts / darkest, url, f"{100 * cards / scripts:.0f}")
        rows.setdefault(helper, []).append(cell)
    return Chart(
        "by-set",
        "Use by set",
        "Per cent of each set's scripts that use a helper, without reprints. The largest sets, in passcode order.",
        "This needs cards with set numbers that use library helpers.",
        grid=Grid(list(use["set"].unique()), list(rows.items())) if rows else None,
    )


def _filter_shapes(insights: Insights) -> Chart:
    shapes = insights.filter_shapes().head(_BARS)
    bars = []
    for predicates, filters in shapes.itertuples(index=False):
        sql = f"""SELECT card_id, name, line, summary
FROM filters
WHERE card_id IS NOT NULL AND filter_id IN (
  SELECT filter_id FROM filter_terms
  GROUP BY filter_id
  HAVING count(DISTINCT predicate) = {len(predicates)}
    AND min(predicate IN ({", ".join(map(as_sql, predicates))})))
ORDER BY filter_id"""
        label = " + ".join(name.removeprefix("Card.") for name in predicates)
        bars.append(Datum(label, filters, filters / shapes["filters"].max(), Urls.sql(sql)))
    about = "Filters that combine exactly these tests, whatever their arguments. Each could be one shared helper."
    return Chart("filter-shapes", "Common filter shapes", about, "No filter combines two tests.", bars)


def _contracts(insights: Insights) -> Chart:
    bars = []
    for used, origin, contract, helpers, total in insights.contract_coverage().itertuples(index=False):
        sql = f"""SELECT helper, signature, summary
FROM helpers
WHERE origin = {as_sql(origin)} AND contract = {as_sql(contract)}
  AND helper {"IN" if used else "NOT IN"} {_NAMED}
ORDER BY helper"""
        label = f"{_ORIGINS[origin]} that {'cards use' if used else 'no card names'}: {_CONTRACTS[contract]}"
        bars.append(Datum(label, helpers, helpers / total, Urls.sql(sql), "", _TONES[contract], total))
    about = "Functions by whether a written contract describes them. The bundled ones are model-written."
    return Chart("contracts", "Contract coverage", about, "The index has no helpers.", bars)


def _confirmed(insights: Insights) -> Chart:
    bars = []
    for language, matched, verdict, cards, total in insights.confirmed_by_text().itertuples(index=False):
        sql = f"""SELECT card_id, count(*) AS clauses,
  group_concat(text, ' | ') FILTER (WHERE status != 'agrees') AS open
FROM clauses
WHERE language = {as_sql(language)} AND matched = {matched:d}
GROUP BY card_id
HAVING {VERDICT} = {as_sql(verdict)}"""
        words, tone = _VERDICTS[verdict]
        label = f"{'Matched ' * bool(matched)}{_LANGUAGES.get(language, language)} text: {words}"
        bars.append(Datum(label, cards, cards / total, Urls.sql(sql), f"{cards / total:.0%}", tone, total))
    about = "Scripts by how they compare with their card's text. Matched text makes no findings, as it may be at fault."
    return Chart("confirmed", "Confirmed against the card text", about, "No script has a Rush card text.", bars)


def _findings(insights: Insights) -> Chart:
    findings = insights.findings()
    bars = []
    for rule, severity, count in findings.itertuples(index=False):
        sql = f"""SELECT script, line, message
FROM findings
WHERE rule = {as_sql(rule)} AND severity = {as_sql(severity)}
ORDER BY script, line"""
        bars.append(Datum(rule, count, count / findings["findings"].max(), Urls.sql(sql), severity, _TONES[severity]))
    about = "Likely mistakes in the scripts, by rule, with errors first."
    return Chart("findings", "Findings", about, "The checks found nothing.", bars, all_rows="findings/" if bars else "")
