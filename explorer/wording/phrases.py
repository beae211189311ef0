"""Words for things and conditions, and the filling of templates."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from explorer.link.library import Library
from explorer.meaning.logic import conjuncts
from explorer.meaning.operators import FORMULAS, kind_of
from explorer.meaning.records import (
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
from explorer.wording import english, foreign, formatters
from explorer.wording.catalogue import Entry, entry_of_contract, load_catalogue
from explorer.wording.english import Noun
from explorer.wording.templates import filler

_NOUNS = frozenset({"TYPE_MONSTER", "TYPE_SPELL", "TYPE_TRAP"})
_MONSTER_TYPES = frozenset(
    f"TYPE_{name}" for name in ("NORMAL", "EFFECT", "FUSION", "MAXIMUM", "SYNCHRO", "XYZ", "LINK", "TUNER", "FLIP")
)
_SPELL_TYPES = frozenset({"TYPE_EQUIP", "TYPE_FIELD", "TYPE_QUICKPLAY"})
# The cards of an event, and the verbs after which their name would be taken for the effect's own doing.
EVENT_VERBS = {
    "summoned": {"special_summon", "add_or_special_summon", "normal_summon", "fusion_summon", "ritual_summon"},
    "destroyed": {"destroy"},
    "drawn": {"draw"},
    "sent": {"send_to_grave", "mill", "mill_bottom", "mill_some", "discard"},
    "added": {"add_to_hand", "return_to_hand"},
    "returned": {"shuffle_into_deck", "place_on_deck_top", "place_on_deck_bottom", "place_on_deck_either"},
}
_FORMULAS = frozenset({*FORMULAS.values(), "negative"})
_LETTERS = "XYZWVU"


class Phrases:
    def __init__(self, library: Library, grammar: Any = english) -> None:
        self.library = library
        self.grammar = grammar
        self.catalogue = load_catalogue(grammar.LANGUAGE)
        self._phrases = {name: filler(entry.says) for name, entry in self.catalogue.phrases.items()}
        self._nouns: Bounded[tuple[object, ...], Noun] = Bounded()
        self._attributes: Bounded[tuple[Condition, Thing], tuple[str | None, list[str], bool]] = Bounded()
        self._places: Bounded[tuple[Place, str], str] = Bounded()
        self.short_names = False  # a card goes by one name, not also by its original one
        self.confusable: tuple[str, ...] = ()  # those of EVENT_VERBS whose verbs this effect uses
        self.varied = 0  # counts the words that depend on more than their record, and so cannot be kept
        self.subject: Candidate | None = None  # the card that "it" means
        self.amounts: list[str] | None = None  # those of the sentence that take too many words to stand in it
        self.fine_print: list[Cards] = []  # the cards whose routine tests the sentence has left out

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
        if value is None or type(value) is Number or type(value) is Unknown:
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
        if term.word == "either":
            return self.join("or", [formatters.kind(self, arg) for arg in args])
        if term.word == "together":
            return self.say("plus").join(self._materials(list(alike)) for _, alike in groupby(args))
        if term.word in _FORMULAS:
            nested = (Cases, Earlier) if term.word != "multiply" else (Cases,)
            args = [
                self.enclosed(arg)
                if type(arg) in nested or (type(arg) is Term and arg.word in _FORMULAS and arg.word != term.word)
                else arg
                for arg in args
            ]
        entry = self.entry(self.catalogue.things, term.word)
        if entry.word and term.kind != "other" and args == (self.subject,):
            return self.say("its", trait=entry.word)
        if type(args[0] if args else None) is Term and not self._is_confusable(args[0]):
            entry = self.catalogue.things.get(f"{term.word} {args[0].word}", entry)
        return self.fill(entry.says, self.named(entry, args), entry.is_foreign)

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

    def _duration(self, duration: Duration) -> str:
        parts = []
        if duration.phase:
            phase = Number(0, tuple(duration.phase.split("+")))
            count = duration.count
            nth = self.grammar.ordinal(count.value) if type(count) is Number else None
            name = "until_turn" if duration.phase == "PHASE_END" else "until_phase"
            name += "_counted" if count and not nth else "_of" if duration.turn else "_nth" if nth else ""
            parts.append(self.say(name, phase=phase, player=duration.turn, nth=nth, count=count))
        elif duration.chain:
            parts.append(self.say("until_chain"))
        if duration.events and not (parts and duration.events == "standard"):
            parts.append(self.say(f"{'also' if parts else 'only'}_{duration.events}"))
        return " ".join(parts) or self.say("for_ever")

    def place(self, place: Place, how: str = "in") -> str:
        if place.viewer is not None:
            return self._place(place, how)
        return self._places.get((place, how)) or self._places.put((place, how), self._place(place, how))

    def _place(self, place: Place, how: str) -> str:
        def side(whose: str, location: Thing) -> str:
            is_field = type(location) is Number and location.names == ("LOCATION_ONFIELD",)
            if type(location) is Number and "LOCATION_ONFIELD" in location.names[1:] and how == "in":
                others = tuple(name for name in location.names if name != "LOCATION_ONFIELD")
                return self.join("or", [side(whose, Number(0, names)) for names in (others, ("LOCATION_ONFIELD",))])
            name = f"{how}_field" if is_field else how
            return self.say(name + "_either" * (not whose), whose=whose, location=location)

        if place.own is not None and place.own == place.other:
            return side("", place.own)
        viewer = place.viewer or Term("player", "you")
        owners = (viewer, Term("player", "opponent_of", (viewer,)) if place.viewer else Term("player", "opponent"))
        sides = zip(owners, (place.own, place.other), strict=True)
        words = [side(formatters.whose(self, owner), location) for owner, location in sides if location is not None]
        return self.join("or", words) or self.say("nowhere")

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
        words = self.sentence(check)
        self.subject = outer
        return words

    def noun(self, condition: Condition, subject: Thing, plural: bool, monsters: bool = False) -> Noun:
        """What a filter accepts."""
        key = condition, subject, plural, monsters
        noun = self._nouns.get(key)
        if noun is None:
            varied = self.varied
            noun = self._noun(*key)
            if varied == self.varied and type(subject) is Candidate:
                self._nouns.put(key, noun)
        return noun

    def _noun(self, condition: Condition, subject: Thing, plural: bool, monsters: bool) -> Noun:
        if condition is False:
            return Noun((), (self.say("card"),), clauses=self.say("never_accepted"))
        outer = self.subject
        self.subject = subject if type(subject) is Candidate else outer
        by_slot: dict[str, list[str]] = {}
        heads: list[str] = []
        clauses, facts = [], []
        crowded: set[str] = set()  # slots whose word has an "or": another word there would be ambiguous
        is_type = is_spell = False
        for item in conjuncts(condition):
            slot, words, says_monster = self._attribute(item, subject)
            if slot == "kind" and not heads:
                heads = words
            elif slot and slot != "kind" and slot not in crowded and not (len(words) > 1 and slot in by_slot):
                by_slot.setdefault(slot, []).append(self.join("or", words))
                crowded.update([slot] if len(words) > 1 else ())
                monsters |= says_monster
                is_type = says_monster if slot == "race" else is_type
                is_spell |= slot == "type" and _is_spell_type(item)
            elif _is_about(item, subject):
                clauses.append(item)
            else:
                facts.append(item)
        said = []
        if clauses:
            singly = plural and any(type(item) is not Test for item in clauses)
            joined = self._clauses(True, clauses, plural and not singly, len(clauses) + len(facts) > 1)
            said.append(self.say("of_which_each" if singly else "that", clause=joined))
        if facts:
            if len(facts) == 1 and type(ways := facts[0]) is Junction:  # it ends the noun, so it needs no brackets
                joined = self.say("either", ways=self.say("or_instead").join(map(self.sentence, ways.items)))
            else:
                joined = self._sentences(True, facts, len(facts) + len(clauses) > 1)
            said.append(self.say("for_each_of_which" if plural else "for_which", sentence=joined))
        self.subject = outer
        before = tuple(dict.fromkeys(w for slot in self.grammar.BEFORE_NOUN for w in by_slot.get(slot, ())))
        head = tuple(heads) or (self.say("monster" if monsters else "spell" if is_spell else "card"),)
        stands_alone = is_type and "type" not in by_slot and head == (self.say("monster"),)
        return Noun(
            before,
            head,
            tuple(by_slot.get("after", ())),
            tuple(by_slot.get("with", ())),
            self.join("and", said),
            stands_alone,
        )

    def _attribute(self, item: Condition, subject: Thing) -> tuple[str | None, list[str], bool]:
        """A test as words around the noun: their slot, the alternatives, and whether only monsters pass."""
        found = self._attributes.get((item, subject))
        if found is None:
            varied = self.varied
            found = self._as_attribute(item, subject)
            if varied == self.varied:
                self._attributes.put((item, subject), found)
        return found

    def _as_attribute(self, item: Condition, subject: Thing) -> tuple[str | None, list[str], bool]:
        if type(item) is Junction and not item.every:
            ways = [
                self._attribute(way, subject) if type(way) is Test and not way.negated else (None, [], False)
                for way in item.items
            ]
            if len({slot for slot, _, _ in ways}) == 1:
                return ways[0][0], [word for _, words, _ in ways for word in words], all(way[2] for way in ways)
        if type(item) is not Test or item.subject != subject or item.subject is None:
            return None, [], False
        entry = self.entry(self.catalogue.tests, item.word, True)
        template = entry.non if item.negated else entry.word
        only = item.args[0] if len(item.args) == 1 else None
        names = only.names if type(only) is Number else ()
        is_plain = all(type(arg) in (Number, CardName) or arg is None for arg in item.args)
        is_denial = item.negated or item.word.startswith("other_")
        if not (entry.slot and template and is_plain) or (is_denial and max(len(names), len(item.args)) > 1):
            return None, [], False
        if entry.slot == "type" and not item.negated and not _NOUNS.isdisjoint(names):
            return ("kind", self.labels(only), False) if _NOUNS.issuperset(names) else (None, [], False)  # type: ignore[arg-type]
        each: list[tuple[Thing, ...]] = [(Number(0, (name,)),) for name in names] if len(names) > 1 else [item.args]
        words = [self.fill(template, self.named(entry, args), entry.is_foreign) for args in each]
        is_monster = entry.slot in ("level", "attribute", "race") or bool(names and _MONSTER_TYPES.issuperset(names))
        return entry.slot, words, is_monster and not item.negated

    def term(self, test: Test) -> str:
        """One test of a filter, with no word for the card."""
        slot, words, _ = self._attribute(test, self.subject)
        if slot:
            return self.join("or", words)
        return self._clause(test, False) if _subject_of(test) == self.subject else self.sentence(test)

    def claim(self, test: Test) -> str:
        """One test of a filter, as a whole clause."""
        if _subject_of(test) != self.subject:
            return self.sentence(test)
        return self.say("claim", clause=self._clause(test, False))

    def _clause(self, item: Condition, plural: bool) -> str:
        """A verb phrase for tests that are all about one card."""
        if type(item) is Junction:
            return self._clauses(item.every, item.items, plural, False)
        assert type(item) is Test
        entry = self.entry(self.catalogue.tests, item.word, True)
        if (
            entry.slot in ("type", "race")
            and self._attribute(positive := Test(item.word, item.subject, item.args), item.subject)[0]
        ):
            return self._is_a(positive, item.subject, item.negated, plural)
        template = entry.denies if item.negated and entry.denies else entry.says
        template = self.grammar.inflected(template, item.negated and not entry.denies, plural)
        return self.fill(template, self.named(entry, item.args), entry.is_foreign)

    def _is_a(self, condition: Condition, subject: Thing, negated: bool, plural: bool) -> str:
        phrase = self.noun(condition, subject, plural).phrase(plural)
        template = self.grammar.inflected(self.catalogue.phrases["is"].says, negated, plural)
        return self.fill(template, {"noun": phrase if plural else self.grammar.with_article(phrase)})

    def _clauses(self, every: bool, items: Sequence[Condition], plural: bool, enclose: bool) -> str:
        subject, parts = _subject_of(items[0]), []
        words = [item for item in items if self._attribute(item, subject)[0]] if every and len(items) > 1 else []
        if len(words) > 1 and not self.noun(both := Junction(True, tuple(words)), subject, plural).clauses:
            parts.append(self._is_a(both, subject, False, plural))
            items = [item for item in items if item not in words]
        for item in items:
            said = self._clause(item, plural)
            is_mixed = (
                type(item) is Junction and (enclose or len(items) + len(parts) > 1) and not self._is_one_noun(item)
            )
            parts.append(self.enclosed(said) if is_mixed else said)
        return self.say("and_also" if every else "or_else").join(parts)

    def _is_one_noun(self, item: Junction) -> bool:
        return item.every and not self.noun(item, _subject_of(item), False).clauses

    # Conditions

    def sentence(self, condition: Condition) -> str:
        if isinstance(condition, Junction):
            return self._sentences(condition.every, condition.items, False)
        if isinstance(condition, Test):
            return self.statement(True, [condition])
        return self.say("always" if condition else "never")

    def _sentences(self, every: bool, items: Sequence[Condition], enclose: bool) -> str:
        found = runs(items)
        parts = []
        for run in found:
            words = self.statement(every, run)
            is_mixed = len(run) == 1 and type(run[0]) is Junction and (enclose or len(found) > 1)
            parts.append(self.enclosed(words) if is_mixed else words)
        return self.say("and_also" if every else "or_else").join(parts)

    def statement(self, every: bool, run: Sequence[Condition]) -> str:
        """One fact, or the tests of one card."""
        item = run[0]
        subject = _subject_of(item)
        if subject is not None and item is not True:
            plural = kind_of(subject) == "cards" and type(subject) is not Result
            return self.say("statement", subject=subject, clause=self._clauses(every, run, plural, False))
        if type(item) is not Test:
            return self.sentence(item)
        if item.word in ("at_least", "exactly") and (words := self._of_selection(item)):
            return words
        entry = self.entry(self.catalogue.facts, item.word)
        about = item.args[0] if item.subject is None and item.args else item.subject
        if type(about) is Term or (type(about) is Result and about.line is None):
            entry = self.catalogue.facts.get(f"{item.word} {about.word}", entry)
        values = self.named(entry, item.args if item.subject is None else (item.subject, *item.args))
        if item.negated and not entry.denies:
            return self.say("not", sentence=self.fill(entry.says, values, entry.is_foreign))
        return self.fill(entry.denies if item.negated and entry.denies else entry.says, values, entry.is_foreign)

    def _of_selection(self, test: Test) -> str | None:
        """How many of the cards that are being chosen pass a test which cannot stand before a noun."""
        cards, count = test.args
        cards = Cards(among=cards) if type(cards) is Candidate else cards
        if (
            type(cards) is not Cards
            or cards.among != Candidate("cards")
            or cards.excluding
            or cards.routine is not True
        ):
            return None
        only = cards.filter
        if only is True:
            clause = self.say("chosen_clause", count=count)
        elif type(only) is Test and _is_about(only, cards.subject) and not self._attribute(only, cards.subject)[0]:
            clause = self._clause(only, count != Number(1))
        else:
            return None
        is_none = test.negated and test.word == "at_least" and count == Number(1)
        name = "none" if is_none else f"{'not_' * test.negated}{test.word}"
        return self.say(f"{name}_of_them", count=count, clause=clause)


_THINGS: dict[type, Callable[[Phrases, Any], str]] = {
    str: lambda words, text: text,
    Term: Phrases._term,
    Number: Phrases._number,
    Cards: lambda words, cards: words.say("the_cards", cards=words.cards(cards, True)),
    Pick: Phrases.pick,
    Result: Phrases._result,
    CardName: Phrases._name,
    Candidate: Phrases._candidate,
    Earlier: lambda words, earlier: words.say("earlier", value=earlier.value, line=str(earlier.line)),
    Cases: Phrases._cases,
    Duration: Phrases._duration,
    Place: Phrases.place,
    Unknown: lambda words, unknown: f"`{unknown.code.replace('`', ' ')}`",
    type(None): lambda words, _: words.say("nothing"),
    bool: lambda words, value: words.say("yes" if value else "nothing"),
    **dict.fromkeys((Test, Junction), lambda words, condition: words.say("whether", condition=condition)),
}
_ABOUT_RESULTS = frozenset({"succeeded", "any", "answer", "option", "heads", "zero_is_true"})


def _subject_of(condition: Condition) -> Thing:
    """The one card that all of a condition is about."""
    if type(condition) is Junction:
        first = _subject_of(condition.items[0])
        return first if all(_subject_of(item) == first for item in condition.items[1:]) else None
    return condition.subject if type(condition) is Test and condition.word not in _ABOUT_RESULTS else None


def _is_spell_type(condition: Condition) -> bool:
    if type(condition) is Junction:
        return all(map(_is_spell_type, condition.items))
    names = getattr(condition.args[0], "names", ()) if type(condition) is Test and condition.args else ()
    return bool(names) and _SPELL_TYPES.issuperset(names) and not getattr(condition, "negated", True)


def _is_about(condition: Condition, subject: Thing) -> bool:
    return _subject_of(condition) == subject


def runs(items: Sequence[Condition]) -> list[list[Condition]]:
    """Neighbours that speak of the same card share a sentence."""
    return [list(run) for _, run in groupby(items, lambda item: _subject_of(item) or id(item))]
