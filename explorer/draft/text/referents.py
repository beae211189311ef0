"""What "it", "those cards" and "the cards sent by this effect" stand for in a clause."""

import re
from typing import Literal

from explorer.draft.text.passage import Passage, Unit
from explorer.meaning.records import THAT_CARD, Action, Cards, Number, Pick, Result, Term, Thing, walk

Source = Literal["chosen", "moved", "paid"]

# After these, the engine's operated group holds the cards that they were done to.
_MOVES = frozenset({
    "mill", "draw", "destroy", "send_to_grave", "special_summon", "add_to_hand", "return_to_hand", "shuffle_into_deck",
    "change_position",
})  # fmt: skip
_THOSE = re.compile(r"那些|\b(they|those|them)\b", re.IGNORECASE)
_MOVES_NO_CARD = ("choose", "damage", "gain_lp")


class Referents:
    def __init__(self, passage: Passage, unit: Unit) -> None:
        before = [other for other in passage.units if other.place < unit.place and other.option == unit.option]
        is_all_read = all(other.key is not None for other in before if other.section == "effect")
        done = [action for other in before if other.section == "effect" and is_all_read for action in other.actions]
        own = next(other for other in passage.units if other.place == unit.place)
        done += [action for action in own.actions[:1] if action.verb == "choose"]
        picks = [action for action in done if type(action.cards) is Pick]
        deeds = [action for action in done if not action.lasting and action.verb not in _MOVES_NO_CARD]
        costs = passage.actions_at(passage.cost)
        self.actions: dict[Source, Action] = {}  # those whose cards are still at hand
        if picks and picks[-1].verb == "choose":
            self.actions["chosen"] = picks[-1]
        if deeds and deeds[-1].verb in _MOVES:
            self.actions["moved"] = deeds[-1]
        if len(costs) == 1:
            self.actions["paid"] = costs[0]
        self._it: Source | Term | None = None
        self._latest: Source | None = None
        for action in done:
            if action in self.actions.values():
                self._it = self._latest = "chosen" if action.verb == "choose" else "moved"
            elif action.cards is not None:
                self._it = self.of(action.cards) if action.lasting else None
        # As in "if you have monsters in your GY, and their total ATK is".
        if unit.is_guard and before and before[-1].is_guard:
            self._it = None
        counted = (part for other in before[-1:] if other.is_guard for part in walk(other.steps))
        if any(type(part) is Cards and part.place for part in counted) and (
            self._it == "moved" or _THOSE.search(unit.text)
        ):
            self._it = None  # it may be the cards that were just counted

    def of(self, thing: Thing) -> Source | Term | None:
        """An earlier step, a card that the duel names such as the attacker, or None if it is not sure."""
        if type(thing) is Cards:
            return self.of(thing.among) if thing.place is None else None
        if type(thing) is Term:
            return self._it if thing == THAT_CARD else thing
        if type(thing) is not Result:
            return None
        if thing.word == "that":
            return self._it
        if (thing.word, thing.verb) == ("moved", "that"):
            return self._latest
        return next((s for s, a in self.actions.items() if s == thing.word and thing.verb in ("that", a.verb)), None)

    def is_one_card(self, source: Source) -> bool:
        action = self.actions[source]
        most = action.cards.max if type(action.cards) is Pick else action.amount
        return type(action.cards) is Term or most == Number(1)
