"""Statistics over the whole corpus. Each function gives a small, fully ordered DataFrame."""

import json
from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from explorer.model.index_format import FIRST_LIBRARY_ID, ID_SPAN
from explorer.queries.index import Index

if TYPE_CHECKING:
    from pandas import DataFrame

SET_OF_CARD = "nullif(substr(set_number, 1, instr(set_number, '-') - 1), '')"


def helper_uses(index: Index) -> dict[str, list[int]]:
    """For each helper, the cards whose own scripts call it or pass it on."""
    uses = index.rows(
        f"SELECT helper, json_group_array(DISTINCT call_id / {ID_SPAN}) FROM _shape JOIN _call USING (shape_id)"
        f" WHERE helper IS NOT NULL AND call_id < {FIRST_LIBRARY_ID * ID_SPAN} GROUP BY helper ORDER BY helper"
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

    def _query(self, sql: str, columns: str) -> "DataFrame":
        return _frame(self._index.rows(sql), columns)

    @cached_property
    def _uses(self) -> "DataFrame":
        rows = [(helper, card) for helper, cards in helper_uses(self._index).items() for card in cards]
        return _frame(rows, "helper card_id").astype({"helper": object, "card_id": "int64"})

    @cached_property
    def helpers(self) -> "DataFrame":
        """helper, origin, contract, and how many `cards` name it; most used first."""
        helpers = self._query("SELECT helper, origin, contract FROM helpers", "helper origin contract")
        helpers["cards"] = helpers["helper"].map(self._uses["helper"].value_counts()).fillna(0).astype("int64")
        return _most(helpers, "cards", "helper")

    def used(self, origin: str) -> "DataFrame":
        """The rows of `helpers` with this origin that some card names."""
        return self.helpers[(self.helpers["origin"] == origin) & (self.helpers["cards"] > 0)]

    def spread_of_use(self, origin: str, steps: Sequence[int]) -> "DataFrame":
        """How many `helpers` are named by `least` to `most` cards, and the `rarest` of them."""
        helpers = self.helpers[self.helpers["origin"] == origin].sort_values(["cards", "helper"])
        groups = helpers.groupby(helpers["cards"].map(lambda cards: bisect(steps, cards)))
        return groups.agg(
            least=("cards", "min"), most=("cards", "max"), helpers=("helper", "size"), rarest=("helper", "first")
        )

    @cached_property
    def scripts(self) -> int:
        """How many card scripts use a helper."""
        return self._uses["card_id"].nunique()

    @cached_property
    def _library_uses(self) -> "DataFrame":
        return self._uses[self._uses["helper"].isin(self.used("library")["helper"])]

    def pairs(self, least_cards: int) -> "DataFrame":
        """Library helpers that share `cards`, by `overlap`: the share of cards with either that have both."""
        used = self.used("library")
        common = used[used["cards"] >= least_cards].sort_values("helper", ignore_index=True)
        names, users = common["helper"].to_numpy(), common["cards"].to_numpy()
        # Numbers join and sort far quicker than names.
        uses = self._library_uses.merge(common.reset_index(names="number"), on="helper")[["card_id", "number"]]
        both = uses.merge(uses, on="card_id")
        pairs = both[both["number_x"] < both["number_y"]].groupby(["number_x", "number_y"]).size()
        found = pairs[pairs >= least_cards].reset_index(name="cards")
        first, second = found["number_x"].to_numpy(), found["number_y"].to_numpy()
        found = found.assign(
            first=names[first],
            second=names[second],
            overlap=found["cards"] / (users[first] + users[second] - found["cards"]),
        )
        ordered = found.sort_values(["overlap", "cards", "first", "second"], ascending=[False, False, True, True])
        return ordered[["first", "second", "cards", "overlap"]]

    def use_by_set(self, sets: int, helpers: int) -> "DataFrame":
        """helper, set, the set's `scripts`, and the `cards` among them that name the helper.

        For the most used library helpers and the largest sets, the latter in passcode order.
        """
        cards = self._query(
            f"SELECT card_id, {SET_OF_CARD} AS set_name FROM cards"
            " WHERE set_name IS NOT NULL AND card_id IN (SELECT card_id FROM _script)",
            "card_id set",
        ).astype({"card_id": "int64"})
        sizes = cards.groupby("set", as_index=False).agg(scripts=("card_id", "size"), middle=("card_id", "median"))
        largest = _most(sizes, "scripts", "set").head(sets).sort_values(["middle", "set"])
        grid = self.used("library").head(helpers)[["helper"]].merge(largest[["set", "scripts"]], how="cross")
        counts = self._library_uses.merge(cards, on="card_id").groupby(["helper", "set"]).size()
        found = grid.merge(counts.reset_index(name="cards"), on=["helper", "set"], how="left")
        return found.fillna({"cards": 0}).astype({"cards": "int64"})

    def filter_shapes(self) -> "DataFrame":
        """`predicates`, the sorted tuple of helpers that a card's filter tests with, and how many `filters` have it."""
        tests = self._query(
            "SELECT json_group_array(DISTINCT predicate) FROM filter_terms"
            " WHERE card_id IS NOT NULL AND predicate IS NOT NULL GROUP BY filter_id",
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
        return coverage.sort_values(["used", "total", "origin", "contract"], ascending=False)

    def findings(self) -> "DataFrame":
        """rule, severity, and the number of `findings`."""
        findings = self._query("SELECT rule, severity FROM findings", "rule severity")
        counts = findings.groupby(["rule", "severity"]).size().reset_index(name="findings")
        return _most(counts, "findings", "rule", "severity")
