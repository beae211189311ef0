"""Actions and tests reduced to plain numbers and keys, for a table or a facet."""

from collections.abc import Iterator

from msgspec import Struct

from explorer.meaning.logic import tests
from explorer.meaning.records import (
    FROM_THE_DECK,
    NOWHERE,
    Action,
    Cards,
    Duration,
    Junction,
    Number,
    Offer,
    Pick,
    Result,
    Span,
    Term,
    Test,
    Thing,
)


class Item(Struct, gc=False):
    """A number, place or side is None if there is none, or if the duel decides it."""

    verb: str
    at: Span
    detail: str | None = None  # the word of a test, or the name of an event
    player: str | None = None
    optional: bool = False
    min: int | float | None = None
    max: int | float | None = None
    amount: int | float | None = None
    filter: Span = NOWHERE
    from_location: str | None = None
    to_location: str | None = None
    side: str | None = None
    duration: str | None = None


def items(about: object) -> Iterator[Item]:
    """For an action, a condition, or the events that trigger an effect."""
    if type(about) is Action:
        yield _action(about)
    elif type(about) is Test or type(about) is Junction:
        for test, _ in tests(about):
            yield _test(test)
    elif type(about) is tuple:
        for event in about:
            yield Item("trigger", getattr(event, "at", NOWHERE), _names(event))


def is_optional(about: object) -> bool:
    return type(about) is Offer or (type(about) is Action and about.optional)


def _number(value: Thing) -> int | float | None:
    return value.value if type(value) is Number else None


def _names(value: Thing) -> str | None:
    return "+".join(value.names) or None if type(value) is Number else None


def _side(value: Thing) -> str | None:
    return value.word if type(value) is Term and value.word in ("you", "opponent", "both") else None


def _action(action: Action) -> Item:
    item = Item(action.verb, action.at, None, _side(action.player) if action.player else "you", action.optional)
    item.amount, item.to_location = _number(action.amount), _names(action.to)
    item.from_location = "LOCATION_DECK" if action.verb in FROM_THE_DECK else None
    if action.verb == "apply":
        item.detail = _names(action.details[0])
    if action.cards is not None:
        _take_cards(item, action.cards)
    if item.side is None:
        item.side = _side(action.side) or (item.player if action.verb in ("draw", "gain_lp", "pay_lp") else None)
    if type(duration := action.duration) is Duration:
        parts = (duration.phase, _side(duration.turn), _number(duration.count))
        item.duration = " ".join(str(part) for part in parts if part) or (
            "chain" if duration.chain else "on field" if duration.events else None
        )
    return item


def _test(test: Test) -> Item:
    item = Item("test", test.at, f"not {test.word}" if test.negated else test.word)
    if test.word in ("at_least", "exactly", "can_target", "can_pick", "summons"):
        _take_cards(item, test.args[test.word == "summons"])
        if test.word in ("at_least", "exactly", "can_target"):
            item.min = _number(test.args[1])
            item.max = item.min if test.word == "exactly" else None
    elif test.args:
        item.amount = None if _names(test.args[-1]) else _number(test.args[-1])
    return item


def _take_cards(item: Item, cards: Thing) -> None:
    """An action on chosen cards has the count, filter and place of their choice."""
    while type(cards) is Result or (type(cards) is Term and cards.word == "first"):
        if type(cards) is Result and cards.word == "moved":
            return
        cards = cards.of if type(cards) is Result else cards.args[0]  # type: ignore[union-attr]
    if type(cards) is Pick:
        item.min, item.max, cards = _number(cards.min), _number(cards.max), cards.cards
    if type(cards) is Term and cards.word == "this_card":
        item.min = item.max = 1
        item.side, item.detail = "you", item.detail or "this_card"
    if type(cards) is Cards:
        item.filter = cards.at
        if place := cards.place:
            both = dict.fromkeys(name for side in (place.own, place.other) for name in getattr(side, "names", ()))
            item.from_location = "+".join(both) or None
            if not place.viewer:
                item.side = "both" if place.own and place.other else "you" if place.own else "opponent"
