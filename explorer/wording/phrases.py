"""Words for things, the filling of templates, and what the sentence that is being worded has to remember."""

from collections.abc import Callable, Sequence, Set
from itertools import groupby
from typing import Any

from explorer.link.library import Library
from explorer.meaning.operators import FORMULAS
from explorer.meaning.records import (
    TO_THE_GRAVE,
    Candidate,
    CardName,
    Cards,
    Cases,
    Condition,
    Duration,
    Earlier,
    Junction,
    Number,
    Pick,
    Place,
    Result,
    Term,
    Test,
    Thing,
    Unknown,
    walk,
)
from explorer.model.bounded import Bounded
from explorer.wording import conditions, english, foreign, formatters, nouns, places_and_times
from explorer.wording.catalogue import Entry, entry_of_contract, load_catalogue
from explorer.wording.english import Noun
from explorer.wording.nouns import Attribute
from explorer.wording.templates import filler

# The cards of an event, and the verbs after which their name would be taken for the effect's own doing.
EVENT_VERBS: dict[str, Set[str]] = {
    "summoned": {"special_summon", "add_or_special_summon", "normal_summon", "fusion_summon", "ritual_summon"},
    "destroyed": {"destroy"},
    "drawn": {"draw"},
    "sent": TO_THE_GRAVE,
    "added": {"add_to_hand", "return_to_hand"},
    "returned": {"shuffle_into_deck", "place_on_deck_top", "place_on_deck_bottom", "place_on_deck_either"},
}
_FORMULAS = frozenset({*FORMULAS.values(), "negative"})
_ASSOCIATIVE = frozenset({"add", "multiply", "all_bits", "joined"})
_LETTERS = "XYZWVU"


class Phrases:
    def __init__(self, library: Library, grammar: Any = english) -> None:
        self.library = library
        self.grammar = grammar
        self.catalogue = load_catalogue(grammar.LANGUAGE)
        self._phrases = {name: filler(entry.says) for name, entry in self.catalogue.phrases.items()}
        self._nouns: Bounded[tuple[object, ...], Noun] = Bounded()
        self._attributes: Bounded[tuple[Condition, Thing], Attribute] = Bounded()
        self._places: Bounded[tuple[Place, str], str] = Bounded()
        self.short_names = False  # a card goes by one name, not also by its original one
        self.confusable: tuple[str, ...] = ()  # those of EVENT_VERBS whose verbs this effect uses
        self.varied = 0  # counts the words that depend on more than their record, and so cannot be kept
        self.subject: Candidate | None = None  # the card that "it" means
        self.actor: Thing = None  # the player that "their" means
        self.amounts: list[str] | None = None  # those of the sentence that take too many words to stand in it
        self.fine_print: list[Cards] = []  # the cards whose routine tests the sentence has left out

    def start_sentence(self) -> None:
        self.amounts, self.fine_print, self.subject, self.actor = [], [], None, None

    # Templates

    def entry(self, section: dict[str, Entry], word: str, is_card_test: bool = False) -> Entry:
        entry = section.get(word)
        if entry is None:
            helper, _, part = word.partition(" ")
            callee = self.library.callee(helper)
            entry = entry_of_contract(callee.contract, part, is_card_test) if callee else None
        return entry or Entry(f"`{word}`[ {{...}}]", ("...",), is_foreign=True)

    def say(self, phrase: str, **values: Any) -> str:
        return self._phrases[phrase](self, values)

    def named(self, entry: Entry, args: Sequence[Thing]) -> dict[str, Any]:
        values: dict[str, Any] = dict(zip(entry.params, args, strict=False))
        if "..." in entry.params:
            rest = tuple(args[len(entry.params) - 1 :])
            values["..."] = rest[0] if len(rest) == 1 else Term("other", "either", rest) if rest else None
        return values

    def fill(self, template: str, values: dict[str, Any], is_foreign: bool = False) -> str:
        return foreign.fill(self, template, values) if is_foreign else filler(template)(self, values)

    def join(self, joiner: str, items: Sequence[str]) -> str:
        if len(items) == 1:
            return items[0]
        return self.grammar.listed(items, self.catalogue.phrases[joiner].says)  # type: ignore[no-any-return]

    # Things

    def thing(self, value: Thing | str) -> str:
        return _THINGS[type(value)](self, value)

    def _number(self, number: Number) -> str:
        return self.join("or", self.labels(number)) if number.names else str(number.value)

    def _cases(self, cases: Cases) -> str:
        inner = self.enclosed(cases.then) if type(cases.then) is Cases else cases.then
        return self.say("cases", condition=cases.condition, then=inner, otherwise=cases.otherwise)

    def _candidate(self, candidate: Candidate) -> str:
        is_own = candidate == self.subject if candidate.kind == "card" else not candidate.level
        return self.say(f"{'own' if is_own else 'outer'}_{candidate.kind}")

    def enclosed(self, value: Thing | str) -> str:
        return self.say("enclosed", words=value)

    def amount(self, value: Thing) -> str:
        """A number that takes several words would break up the sentence, so a letter stands in for it."""
        amounts = self.amounts
        is_list = type(value) is Term and value.word == "either" and all(type(arg) is Number for arg in value.args)
        if value is None or type(value) is Number or type(value) is Unknown or is_list:
            return self.thing(value)
        self.varied += 1
        if self.subject and self.subject in walk(value):  # it differs from card to card
            return self.enclosed(value)
        if amounts is None or len(amounts) == len(_LETTERS):
            return self.thing(value)
        self.amounts = None
        words = self.thing(value)
        self.amounts = amounts
        if words not in amounts:
            amounts.append(words)
        return _LETTERS[amounts.index(words)]

    def explained(self, words: str) -> str:
        """A sentence with the amounts that its letters stand for."""
        for letter, amount in zip(_LETTERS, self.amounts or (), strict=False):
            words = self.say("where", words=words, letter=letter, amount=amount)
        return words

    def labels(self, number: Number) -> list[str]:
        own, constants = self.catalogue.constants, self.library.data.constants
        return [
            own[name].says if name in own else (name in constants and constants[name].label) or f"`{name}`"
            for name in number.names
        ]

    def _name(self, name: CardName) -> str:
        passcode = name.passcode
        self.varied += 1
        card = self.library.data.cards.get(passcode)
        if card is None:
            return self.say("passcode", number=str(passcode))
        both = card.name_en and card.name_en != card.name and not self.short_names
        return self.say("name", name=card.name_en or card.name, original=card.name if both else None)

    def _term(self, term: Term) -> str:
        args: Sequence[Any] = term.args
        if term.word in EVENT_VERBS and self._is_confusable(term):
            return self.catalogue.things[f"{term.word} by trigger"].says
        if not args and (entry := self.catalogue.things.get(term.word)) and not entry.params:
            return entry.says
        if term.word == "first" and _is_top_card(args[0]):
            return self.thing(args[0])
        if term.word == "either":
            return self.join("or", [formatters.kind(self, arg) for arg in args])
        if term.word == "together":
            return self.say("plus").join(self._materials(list(alike)) for _, alike in groupby(args))
        if term.word in _FORMULAS:
            args = [self.enclosed(arg) if _needs_brackets(term, place) else arg for place, arg in enumerate(args)]
        entry = self.entry(self.catalogue.things, term.word)
        if entry.word and term.kind != "other" and args == (self.subject,):
            return self.say("its", trait=entry.word)
        if type(args[0] if args else None) is Term and not self._is_confusable(args[0]):
            entry = self.catalogue.things.get(f"{term.word} {args[0].word}", entry)
        template = entry.one if entry.one and _is_top_card(term) else entry.says
        return self.fill(template, self.named(entry, args), entry.is_foreign)

    def _is_confusable(self, term: Term) -> bool:
        self.varied += term.word in EVENT_VERBS
        return term.word in self.confusable

    def _materials(self, alike: list[Thing]) -> str:
        material, count = alike[0], Number(len(alike))
        if type(material) is Cards:
            return self.pick(Pick(material, count, count))
        words = self.enclosed(material) if type(material) is Term else formatters.kind(self, material)
        return self.say("plus").join([words] * len(alike))

    def _result(self, result: Result) -> str:
        things = self.catalogue.things
        entry = things.get(f"{result.word} {result.verb}") or self.entry(things, result.word)
        if result.line and (by_line := things.get(f"{result.word} at line")):
            entry = by_line
        template = entry.one if entry.one and result.kind == "card" else entry.says
        words = self.fill(template, {"line": result.line and str(result.line)})
        return self.say("of_line", words=words, line=str(result.line)) if result.line and not by_line else words

    def place(self, place: Place, how: str = "in") -> str:
        if place.viewer is not None or self.actor is not None:
            return places_and_times.place_words(self, place, how)
        return self._places.get((place, how)) or self._places.put(
            (place, how), places_and_times.place_words(self, place, how)
        )

    # Cards

    def cards(self, cards: Cards, plural: bool, how: str = "in") -> str:
        """The noun with its place and its clauses, but with no article or number."""
        if cards.routine is not True:
            self.fine_print.append(cards)
            self.varied += 1
        noun = self.noun(cards.filter, cards.subject, plural, cards.monsters)
        return self.say(
            "cards",
            noun=noun.phrase(plural),
            place=cards.place and self.place(cards.place, how),
            among=cards.among,
            excluding=cards.excluding,
            clauses=noun.clauses or None,
            line=cards.line and str(cards.line),
        )

    def _the_cards(self, cards: Cards) -> str:
        if type(paid := cards.among) is Result and paid.word == "paid" and cards.filter is not True:
            noun = self.noun(cards.filter, cards.subject, True, cards.monsters)
            if not (noun.clauses or cards.excluding or paid.line) and cards.routine is True:
                return self.say("the_paid", noun=noun.phrase(True))
        return self.say("the_cards", cards=self.cards(cards, True))

    def pick(self, pick: Pick, how: str = "in") -> str:
        is_one = pick.max == Number(1)
        name = "any_number" if pick.min == Number(1) else "or_more"
        count = self.say(
            name if pick.max is None else "exactly" if pick.min == pick.max else "between", min=pick.min, max=pick.max
        )
        if type(pick.cards) is Cards:
            words = self.say("pick", count=count, cards=self.cards(pick.cards, not is_one, how), random=pick.random)
        else:
            words = self.say(
                "pick_of",
                count=count if pick.max else self.say("any_of", min=pick.min),
                cards=pick.cards,
                random=pick.random,
            )
        return words if pick.check is True else self.say("checked", words=words, check=self.about_group(pick.check))

    def about_group(self, check: Condition) -> str:
        outer, self.subject = self.subject, None
        words = conditions.sentence(self, check)
        self.subject = outer
        return words

    def noun(self, condition: Condition, subject: Thing, plural: bool, monsters: bool = False) -> Noun:
        """What a filter accepts."""
        key = condition, subject, plural, monsters
        noun = self._nouns.get(key)
        if noun is None:
            varied, outer = self.varied, (self.subject, self.actor)
            self.subject, self.actor = subject if type(subject) is Candidate else self.subject, None
            noun = nouns.noun_for(self, *key)
            self.subject, self.actor = outer
            if varied == self.varied and type(subject) is Candidate:
                self._nouns.put(key, noun)
        return noun

    def attribute(self, item: Condition, subject: Thing) -> Attribute:
        """A test as words around the noun."""
        found = self._attributes.get((item, subject))
        if found is None:
            varied = self.varied
            found = nouns.as_attribute(self, item, subject)
            if varied == self.varied:
                self._attributes.put((item, subject), found)
        return found


def _is_top_card(cards: Thing) -> bool:
    cards = cards.value if type(cards) is Earlier else cards
    return type(cards) is Term and cards.word == "deck_top" and cards.args[1] == Number(1)


def _needs_brackets(formula: Term, place: int) -> bool:
    operand = formula.args[place]
    if type(operand) is Term and operand.word == formula.word:
        return not (formula.word in _ASSOCIATIVE or (place == 0 and formula.word in ("subtract", "divide")))
    if type(operand) is Earlier:
        return formula.word != "multiply" or (type(operand.value) is Term and operand.value.word in _FORMULAS)
    return type(operand) is Cases or (type(operand) is Term and operand.word in _FORMULAS)


_THINGS: dict[type, Callable[[Phrases, Any], str]] = {
    str: lambda words, text: text,
    Term: Phrases._term,
    Number: Phrases._number,
    Cards: Phrases._the_cards,
    Pick: Phrases.pick,
    Result: Phrases._result,
    CardName: Phrases._name,
    Candidate: Phrases._candidate,
    Earlier: lambda words, earlier: words.say(
        "earlier", value=earlier.value, line=str(earlier.line) if earlier.line else None
    ),
    Cases: Phrases._cases,
    Duration: places_and_times.duration_words,
    Place: Phrases.place,
    Unknown: lambda words, unknown: f"`{unknown.code.replace('`', ' ')}`",
    type(None): lambda words, _: words.say("nothing"),
    bool: lambda words, value: words.say("yes" if value else "nothing"),
    **dict.fromkeys((Test, Junction), lambda words, condition: words.say("whether", condition=condition)),
}
