"""Which scripts a change to card data can affect, so that saving a database does not redo all of them.

A script's rows depend on its own card, and on any card whose passcode or string id is one of its values.
"""

from collections.abc import Mapping

from msgspec import Struct

from explorer.analysis.session import Analysis
from explorer.indexer.digests import digest_of
from explorer.link.facts import LinkedScript
from explorer.link.linker import SMALLEST_PLAIN_PASSCODE
from explorer.lua.syntax import Scalar
from explorer.model.corpus import CardData
from explorer.model.index_format import FIRST_LIBRARY_ID
from explorer.model.loading import BASE_FILES
from explorer.model.string_ids import card_and_slot


class Dependencies(Struct):
    cards: dict[int, str] = {}  # a digest of each one's data
    numbers: dict[int, list[int]] = {}  # by script: its values that are large enough to stand for a card
    doubtful: set[int] = set()  # the scripts that name a passcode without a row
    seekers: set[int] = set()  # those whose card's text has a name that had to be sought among all cards

    def add(self, script_id: int, analysis: Analysis) -> None:
        analysis = analysis.mended or analysis  # a broken script has findings from what can be read of it
        linked = analysis.linked
        values = linked.values.values() if linked else ()
        numbers = {number for value in values if type(number := value.const) is int}
        self.numbers[script_id] = sorted(number for number in numbers if number >= SMALLEST_PLAIN_PASSCODE)
        if linked and linked.name not in BASE_FILES and not _passcodes(linked) <= linked.library.data.cards.keys():
            self.doubtful.add(script_id)
        if analysis.comparison and analysis.comparison.consulted_all_names:
            self.seekers.add(script_id)

    def merge(self, newer: "Dependencies") -> None:
        self.numbers |= newer.numbers
        self.doubtful |= newer.doubtful
        self.seekers |= newer.seekers

    def forget(self, script_ids: list[int]) -> None:
        for script_id in script_ids:
            self.numbers.pop(script_id, None)
        self.doubtful.difference_update(script_ids)
        self.seekers.difference_update(script_ids)

    def take_cards(self, cards: Mapping[int, CardData], engine: str) -> set[int] | None:
        """Note today's cards. Returns the scripts to redo because of them, or None for all."""
        before, self.cards = self.cards, {card_id: digest_of(card) for card_id, card in cards.items()}
        changed = {card_id for card_id, _ in before.items() ^ self.cards.items()}
        if not (before and cards) or any(card_id < SMALLEST_PLAIN_PASSCODE for card_id in changed):
            return None
        naming = {
            script_id
            for script_id, numbers in self.numbers.items()
            if any(number in changed or card_and_slot(number, engine)[0] in changed for number in numbers)
        }
        if any(script_id >= FIRST_LIBRARY_ID for script_id in naming):
            return None  # any card may reach it through a helper
        # Whether a passcode without a row is a mistake depends on which others have one.
        naming |= self.seekers if changed else set()
        return changed | naming | self.doubtful


def _passcodes(linked: LinkedScript) -> set[Scalar]:
    passed = (
        value.const
        for site in linked.calls
        if site.callee and site.callee.takes_passcodes
        for value, param in zip(site.args, site.params, strict=False)
        if param and param.role in ("passcode", "material_slot")
    )
    return {linked.card_id, *passed, *(number for _, number in linked.numbers)} - {None}
