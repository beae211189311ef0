"""The records: things, conditions over things, steps, and effects.

A `word` or `verb` is a key, such as `level` or `send_to_grave`. The contracts say which helper means which key, and a
language's catalogue says how each key reads. Named constants keep the engine's names, such as `RACE_DRAGON`.

Records that mean the same are equal wherever they were written, because any two spans are equal. So `==` compares a
script with a card's text, or one effect with its clone, and `at` then says where each part stands.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple


class Span(Struct, frozen=True, eq=False, gc=False):
    """Characters of the script or text. What a library helper does has the span of the script's call."""

    start: int
    end: int
    helper: str | None = None  # the helper whose meaning made the record
    args: tuple[Thing, ...] = ()  # that helper's arguments, kept for a test of a filter's candidate
    inverted: bool = False  # the code says the opposite of the test's word

    # `bool(other)` is true and `int()` is 0. Built-ins, because every comparison of records comes here.
    __eq__ = staticmethod(bool)
    __hash__ = staticmethod(int)


NOWHERE = Span(0, 0)  # written in a library or a contract; use the span of the record that holds it


class Record(Struct, frozen=True, cache_hash=True, gc=False):
    pass


# Things

Kind = Literal["number", "card", "cards", "player", "other"]


class Number(Record, frozen=True):
    """An amount or count, or a set of named constants such as Types, locations or positions."""

    value: int | float
    names: tuple[str, ...] = ()  # constants that add up to the value
    at: Span = NOWHERE


class CardName(Record, frozen=True):
    passcode: int  # 0 in a card's text, which gives only the name
    at: Span = NOWHERE
    text: str = ""


class Term(Record, frozen=True):
    """Something that the duel decides: `you`, `attacker`, `level(card)`, `count(cards)`.

    A formula is a term whose word is `add`, `subtract`, `multiply`, `divide` or `negative`.
    """

    kind: Kind
    word: str
    args: tuple[Thing, ...] = ()
    at: Span = NOWHERE


class Candidate(Record, frozen=True):
    """The card that a filter is asked about, or the cards that a check of a whole selection is asked about."""

    kind: Kind = "card"
    level: int = 0  # how many other filters enclose this one


class Place(Record, frozen=True):
    """Locations on each side. None means nowhere on that side."""

    own: Thing
    other: Thing
    viewer: Thing = None  # the player whose side `own` is, if that is not known to be you


class Cards(Record, frozen=True):
    """All cards in a place, or among other cards, that pass a filter. With neither, it is a kind of card."""

    filter: Condition = True  # about `subject`
    place: Place | None = None
    among: Thing = None
    excluding: Thing = None
    monsters: bool = False  # the place or the use admits only monsters
    routine: Condition = True  # further tests that are engine boilerplate
    subject: Candidate = Candidate()
    line: int | None = None  # they were gathered at this line, and the duel has changed since
    at: Span = NOWHERE  # of the filter function


class Pick(Record, frozen=True):
    """Some of `cards`, as a player or chance selects them."""

    cards: Thing
    min: Thing
    max: Thing  # None: any number
    check: Condition = True  # about the whole selection
    random: bool = False


class Result(Record, frozen=True):
    """What an earlier action gave: `chosen`, `paid` or `moved` cards, a `die`, or the `outcome` as a count."""

    kind: Kind
    word: str
    action: int  # that action's `number`
    verb: str  # and its verb
    of: Thing = None  # and its cards
    line: int | None = None  # its line, if a later action gave a result of the same word


class Earlier(Record, frozen=True):
    """A value as it was at some line, before the duel changed."""

    value: Thing
    line: int  # 0 in a brief effect, which names no lines


class Cases(Record, frozen=True):
    condition: Condition
    then: Thing
    otherwise: Thing


class Duration(Record, frozen=True):
    """When something ends. With no field set, it never does."""

    phase: str | None = None  # at the end of this phase, such as `PHASE_END`
    turn: Thing = None  # counting only this player's turns
    count: Thing = None  # the how-manieth such phase; None for the first
    events: Literal["standard", "not_set", "negated", "other"] | None = None  # or when its card leaves or is Set
    chain: bool = False
    at: Span = NOWHERE


class Unknown(Record, frozen=True):
    """Code or text that was not understood. It can stand for any thing, and is never evidence."""

    code: str
    at: Span = NOWHERE


# Conditions

Weight = Literal[
    "plain",
    "implied",  # the rules ask it anyway, so a card's text leaves it out: "can be added to the hand"
    "routine",  # engine boilerplate: "is still related to the effect"
]


class Test(Record, frozen=True):
    """One test of `subject`, or (with no subject) one fact about the duel. `holds` wraps an unknown."""

    word: str
    subject: Thing = None
    args: tuple[Thing, ...] = ()
    negated: bool = False
    weight: Weight = "plain"
    at: Span = NOWHERE


class Junction(Record, frozen=True):
    """All of the items, or any of them. A `not` is always pushed down to the tests."""

    every: bool
    items: tuple[Condition, ...]


Condition = Test | Junction | bool
Thing = (
    Number | CardName | Term | Candidate | Place | Cards | Pick | Result | Earlier | Cases | Duration | Unknown
    | Condition | None
)  # fmt: skip

YOU = Term("player", "you")
OPPONENT = Term("player", "opponent")
THIS_CARD = Term("card", "this_card")
THAT_CARD = Term("card", "that_card")  # the one that a loop or a lasting effect has reached


# Steps

FROM_THE_DECK = frozenset({"draw", "mill", "mill_bottom", "mill_some", "excavate"})  # verbs that need no place
TO_THE_GRAVE = frozenset({"send_to_grave", "discard", "mill", "mill_bottom", "mill_some"})


class Action(Record, frozen=True):
    """One thing that is chosen, paid or done, or holds for a time. The verb `unknown` has its code in `details`."""

    verb: str
    player: Thing = None  # who does it or decides on it; None for you
    cards: Thing = None  # what it is done to
    amount: Thing = None  # negative for a loss
    side: Thing = None  # the player that it is done to, or whose Deck or field it is
    to: Thing = None  # the location where the cards end up
    position: Thing = None
    details: tuple[Thing, ...] = ()  # what else this verb needs
    lasting: bool = False  # it holds for `duration`, while `condition` does
    duration: Thing = None
    condition: Condition = True
    optional: bool = False  # "you can"
    then: bool = False  # it comes after what went before, not at the same time
    chooses: bool = False  # a player is asked
    routine: bool = False  # engine boilerplate
    prompts: tuple[int, ...] = ()  # string ids
    steps: tuple[Step, ...] = ()  # what follows only if this is done
    number: int = 0  # from 1 within its effect, for an action that has a result
    at: Span = NOWHERE


class Requirement(Record, frozen=True):
    condition: Condition
    routine: bool = False
    at: Span = NOWHERE


class Branch(Record, frozen=True):
    condition: Condition
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()
    routine: bool = False  # the test is boilerplate; its steps need not be
    then: bool = False  # as for an action
    at: Span = NOWHERE


class Offer(Record, frozen=True):
    """A player is asked whether the steps are to be done."""

    player: Thing
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()
    prompts: tuple[int, ...] = ()
    at: Span = NOWHERE


class Options(Record, frozen=True):
    """A player picks one of the offers."""

    player: Thing
    options: tuple[Offer, ...]
    at: Span = NOWHERE


class Loop(Record, frozen=True):
    how: Literal["each", "times", "while", "until"]
    over: Thing  # the cards, the count or the condition
    steps: tuple[Step, ...]
    at: Span = NOWHERE


class Grant(Record, frozen=True):
    """An effect that runs later is given to a card, or set up for a player. A lasting one is an `Action`."""

    holder: Thing
    effect: EffectMeaning
    at: Span = NOWHERE


Step = Action | Requirement | Branch | Offer | Options | Loop | Grant


# Effects

EffectKind = Literal["activation", "ignition", "trigger", "quick", "automatic", "lasting", "procedure", "unknown"]


class Part(Record, frozen=True):
    stage: str  # one of the contracts' stages: `condition`, `cost`, `resolution`...
    steps: tuple[Step, ...]


class EffectMeaning(Record, frozen=True):
    """One effect as a player counts them, which may be several Effects of the script."""

    kind: EffectKind
    parts: tuple[Part, ...] = ()  # in the order in which they run
    triggers: tuple[Thing, ...] = ()  # events, any one of which sets it off
    own_event: bool = False  # the event must happen to its own card
    mandatory: bool = False
    zone: Thing = None  # where its card must be
    maximum_mode: Literal["only", "also"] | None = None
    limit: Thing = None  # how often it can be used
    duration: Thing = None
    options: tuple[EffectMeaning, ...] = ()  # after `parts`, the player picks one of these
    registered: bool = True  # False if the script surely never registers it, so that it does nothing
    prompt: int | None = None  # the string id that names it, if it is an option
    at: Span = NOWHERE  # of the call that makes it

    def steps(self, stage: str) -> tuple[Step, ...]:
        return next((part.steps for part in self.parts if part.stage == stage), ())


def walk(record: object) -> Iterator[Record]:
    """A record and every record inside it, outermost first."""
    waiting = [record]
    while waiting:
        item = waiting.pop()
        if isinstance(item, Record):
            yield item
            waiting += astuple(item)[::-1]
        elif type(item) is tuple:
            waiting += item[::-1]
