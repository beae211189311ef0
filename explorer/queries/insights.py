"""Statistics over the whole corpus. Each function gives a small, fully ordered DataFrame."""

import json
from bisect import bisect
from collections.abc import Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from explorer.model.index_format import ID_SPAN
from explorer.queries.index import FIRST_LIBRARY_ROW, Index
from explorer.queries.reach import unused_helpers

if TYPE_CHECKING:
    from pandas import DataFrame

SET_OF_CARD = "nullif(substr(set_number, 1, instr(set_number, '-') - 1), '')"
# Conditions on a row of `helpers`. The first is for what any script needs in order to have an effect at all.
BOILERPLATE = (
    "(helper GLOB 'Effect.*' OR helper IN ('GetID', 'aux.Stringid', 'Card.RegisterEffect', 'Duel.SetOperationInfo'))"
)
# The worst status among the clauses of one text.
VERDICT = (
    "CASE WHEN max(status = 'differs') THEN 'differs' WHEN max(status = 'not read') THEN 'not read' ELSE 'agrees' END"
)
# The game's own library is not the corpus's to tidy, unless the cards come from the same place.
IN_BASE_LIBRARY = """script IN (
    SELECT script FROM scripts WHERE origin = (SELECT origin FROM scripts WHERE script = 'utility.lua')
      AND origin NOT IN (SELECT origin FROM scripts WHERE card_id IS NOT NULL))"""


def plumbing(index: Index) -> list[str]:
    """Helpers that say nothing of what a card does: those that any effect needs, and the engine's tests and getters."""
    return index.column(
        f"SELECT helper FROM _helper WHERE {BOILERPLATE}"
        " OR acts IS NOT 1 AND (origin != 'library' OR helper GLOB 'aux.*' OR helper = 'RD.Filter')"
    )


def helper_uses(index: Index) -> dict[str, list[int]]:
    """For each helper, the cards whose own scripts call it or pass it on."""
    uses = index.rows(
        f"SELECT helper, json_group_array(DISTINCT call_id / {ID_SPAN}) FROM _call"
        f" WHERE helper IS NOT NULL AND call_id < {FIRST_LIBRARY_ROW} GROUP BY helper ORDER BY helper"
    )
    return {helper: sorted(json.loads(card_ids)) for helper, card_ids in uses}


def _frame(rows: list[Any], columns: str) -> "DataFrame":
    import pandas  # slow to import, and `helper_uses` does without it

    return pandas.DataFrame(rows, columns=columns.split())


def _most(frame: "DataFrame", measure: str, *names: str) -> "DataFrame":
    return frame.sort_values([measure, *names], ascending=[False, *(True for _ in names)], ignore_index=True)


class Insights:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._shared = cache(self._find_shared)

    def _query(self, sql: str, columns: str) -> "DataFrame":
        return _frame(self._index.rows(sql), columns)

    @cached_property
    def _uses(self) -> "DataFrame":
        rows = [(helper, card) for helper, cards in helper_uses(self._index).items() for card in cards]
        return _frame(rows, "helper card_id").astype({"helper": object, "card_id": "int64"})

    @cached_property
    def _own_scripts(self) -> list[int]:
        """The cards whose script is more than a reprint's stub."""
        return self._index.column("SELECT card_id FROM scripts WHERE card_id IS NOT NULL AND loads IS NULL")

    @property
    def scripts(self) -> int:
        return len(self._own_scripts)

    @cached_property
    def helpers(self) -> "DataFrame":
        """helper, origin, contract, is_boilerplate, is_base, and how many `cards` name it; most used first."""
        helpers = self._query(
            f"SELECT helper, origin, contract, {BOILERPLATE}, coalesce({IN_BASE_LIBRARY}, 0) FROM helpers",
            "helper origin contract is_boilerplate is_base",
        ).astype({"is_boilerplate": bool, "is_base": bool})
        helpers["cards"] = helpers["helper"].map(self._uses["helper"].value_counts()).fillna(0).astype("int64")
        return _most(helpers, "cards", "helper")

    def used(self, origin: str) -> "DataFrame":
        """The rows of `helpers` with this origin that some card names, without boilerplate."""
        helpers = self.helpers
        return helpers[(helpers["origin"] == origin) & (helpers["cards"] > 0) & ~helpers["is_boilerplate"]]

    def spread_of_use(self, steps: Sequence[int]) -> "DataFrame":
        """Every library helper, in groups.

        is_base, is_reached, the `least` and `most` cards that name one, how many `helpers`, and the `rarest` of them.
        The base library is split only into what cards reach and what they do not.
        """
        unused = {found.helper: place for place, found in enumerate(unused_helpers(self._index))}
        helpers = self.helpers[self.helpers["origin"] == "library"]
        helpers = helpers.assign(
            is_reached=~helpers["helper"].isin(unused),
            place=helpers["helper"].map(unused),
            step=helpers["cards"].map(lambda cards: bisect(steps, cards)).where(~helpers["is_base"], 0),
        )
        groups = helpers.sort_values(["cards", "place", "helper"]).groupby(["is_base", "is_reached", "step"])
        spread = groups.agg(
            least=("cards", "min"), most=("cards", "max"), helpers=("helper", "size"), rarest=("helper", "first")
        )
        return spread.reset_index().drop(columns="step")

    @cached_property
    def _library_uses(self) -> "DataFrame":
        return self._uses[self._uses["helper"].isin(self.used("library")["helper"])]

    def _find_shared(self, least_cards: int) -> "DataFrame":
        """Library helpers `first` and `second` in both orders, the `cards` with both, and those with each."""
        used = self.used("library")
        common = used[used["cards"] >= least_cards].sort_values("helper", ignore_index=True)
        names, users = common["helper"].to_numpy(), common["cards"].to_numpy()
        # Numbers join and sort far quicker than names.
        uses = self._library_uses.merge(common.reset_index(names="number"), on="helper")[["card_id", "number"]]
        both = uses.merge(uses, on="card_id")
        pairs = both[both["number_x"] != both["number_y"]].groupby(["number_x", "number_y"]).size()
        found = pairs[pairs >= least_cards].reset_index(name="cards")
        first, second = found["number_x"].to_numpy(), found["number_y"].to_numpy()
        return found.assign(
            first=names[first], second=names[second], with_first=users[first], with_second=users[second]
        )

    def pairs(self, least_cards: int) -> "DataFrame":
        """Library helpers that share `cards`, by `overlap`: the share of cards with either that have both."""
        found = self._shared(least_cards)
        found = found[found["number_x"] < found["number_y"]]
        found = found.assign(overlap=found["cards"] / (found["with_first"] + found["with_second"] - found["cards"]))
        ordered = found.sort_values(["overlap", "cards", "first", "second"], ascending=[False, False, True, True])
        return ordered[["first", "second", "cards", "overlap"]]

    def broken_habits(self, least_cards: int, least_share: float) -> "DataFrame":
        """Where nearly all the scripts `with_first` helper have the `second` too: how many are `without` it."""
        found = self._shared(least_cards)
        found = found.assign(share=found["cards"] / found["with_first"], without=found["with_first"] - found["cards"])
        # A helper that most scripts have goes with everything.
        found = found[
            (found["share"] >= least_share) & (found["without"] > 0) & (2 * found["with_second"] < self.scripts)
        ]
        return _most(found, "share", "first", "second")[["first", "second", "without", "with_first"]]

    def use_by_set(self, sets: int, helpers: int) -> "DataFrame":
        """helper, set, the set's `scripts`, and the `cards` among them that name the helper.

        For the most used library helpers and the largest sets, the latter in passcode order. Reprints are left out.
        """
        cards = self._query(f"SELECT card_id, {SET_OF_CARD} FROM cards", "card_id set").astype({"card_id": "int64"})
        cards = cards[cards["set"].notna() & cards["card_id"].isin(self._own_scripts)]
        sizes = cards.groupby("set", as_index=False).agg(scripts=("card_id", "size"), middle=("card_id", "median"))
        largest = _most(sizes, "scripts", "set").head(sets).sort_values(["middle", "set"])
        uses = self._library_uses.merge(cards, on="card_id")
        busiest = _most(uses.groupby("helper").size().reset_index(name="cards"), "cards", "helper").head(helpers)
        grid = busiest[["helper"]].merge(largest[["set", "scripts"]], how="cross")
        counts = uses.groupby(["helper", "set"]).size()
        found = grid.merge(counts.reset_index(name="cards"), on=["helper", "set"], how="left")
        return found.fillna({"cards": 0}).astype({"cards": "int64"})

    def filter_shapes(self) -> "DataFrame":
        """`predicates`, the two or more helpers that a card's filter tests with, and how many `filters` have it."""
        tests = self._query(
            "SELECT json_group_array(DISTINCT predicate) FROM filter_terms"
            " WHERE card_id IS NOT NULL AND predicate IS NOT NULL GROUP BY filter_id"
            " HAVING count(DISTINCT predicate) > 1",
            "predicates",
        )
        counts = tests["predicates"].value_counts().reset_index(name="filters")
        counts["predicates"] = counts["predicates"].map(lambda names: tuple(sorted(json.loads(names))))
        return _most(counts.groupby("predicates", as_index=False).sum(), "filters", "predicates")

    def contract_coverage(self) -> "DataFrame":
        """Whether cards name them (`used`), origin, contract, and how many `helpers` of the group's `total`."""
        helpers = self.helpers.assign(used=self.helpers["cards"] > 0)
        coverage = helpers.groupby(["used", "origin", "contract"]).size().reset_index(name="helpers")
        coverage["total"] = coverage.groupby(["used", "origin"])["helpers"].transform("sum")
        order = coverage.assign(is_gap=coverage["contract"] != "written")
        return coverage.loc[order.sort_values(["used", "is_gap", "total", "origin", "contract"], ascending=False).index]

    def confirmed_by_text(self) -> "DataFrame":
        """language, matched, verdict, and how many `cards` of the `total` with such a text; own texts first."""
        texts = self._query(
            f"SELECT language, matched, {VERDICT} FROM clauses GROUP BY card_id, language", "language matched verdict"
        )
        counts = texts.groupby(["matched", "language", "verdict"]).size().reset_index(name="cards")
        counts["total"] = counts.groupby(["matched", "language"])["cards"].transform("sum")
        return counts[["language", "matched", "verdict", "cards", "total"]]

    def findings(self) -> "DataFrame":
        """rule, severity, and the number of `findings`; errors first."""
        findings = self._query("SELECT rule, severity FROM findings", "rule severity")
        counts = findings.groupby(["rule", "severity"]).size().reset_index(name="findings")
        return counts.sort_values(["severity", "findings", "rule"], ascending=[True, False, True])
