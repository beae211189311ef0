"""Where cards are, and how long something lasts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from explorer.meaning.records import (
    Duration,
    Number,
    Place,
    Term,
    Thing,
)
from explorer.wording import formatters

if TYPE_CHECKING:
    from explorer.wording.phrases import Phrases


def duration_words(phrases: Phrases, duration: Duration) -> str:
    parts = []
    if duration.phase:
        phase = Number(0, tuple(duration.phase.split("+")))
        count = duration.count
        nth = phrases.grammar.ordinal(count.value) if type(count) is Number else None
        name = "until_turn" if duration.phase == "PHASE_END" else "until_phase"
        if count and not nth:
            name += "_counted"
        elif duration.turn:
            name += "_of"
        elif nth:
            name += "_nth"
        parts.append(phrases.say(name, phase=phase, player=duration.turn, nth=nth, count=count))
    elif duration.chain:
        parts.append(phrases.say("until_chain"))
    if duration.events and not (parts and duration.events == "standard"):
        parts.append(phrases.say(f"{'also' if parts else 'only'}_{duration.events}"))
    return " ".join(parts) or phrases.say("for_ever")


def place_words(phrases: Phrases, place: Place, how: str) -> str:
    def side(whose: str, location: Thing) -> str:
        is_field = type(location) is Number and location.names == ("LOCATION_ONFIELD",)
        if type(location) is Number and "LOCATION_ONFIELD" in location.names[1:] and how == "in":
            others = tuple(name for name in location.names if name != "LOCATION_ONFIELD")
            return phrases.join("or", [side(whose, Number(0, names)) for names in (others, ("LOCATION_ONFIELD",))])
        name = f"{how}_field" if is_field else how
        return phrases.say(name if whose else f"{name}_either", whose=whose, location=location)

    if place.own is not None and place.own == place.other:
        return side("", place.own)
    viewer = place.viewer or Term("player", "you")
    owners = (viewer, Term("player", "opponent_of", (viewer,)) if place.viewer else Term("player", "opponent"))
    sides = zip(owners, (place.own, place.other), strict=True)
    words = [side(formatters.whose(phrases, owner), location) for owner, location in sides if location is not None]
    return phrases.join("or", words) or phrases.say("nowhere")
