"""One sentence for each step, filter or headline. `table.py` and `prose.py` put them together for a whole effect."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from explorer.link.library import Library
from explorer.meaning.operators import ONE, magnitude
from explorer.meaning.records import (
    YOU,
    Action,
    Candidate,
    Condition,
    EffectMeaning,
    Grant,
    Offer,
    Step,
    Test,
    Thing,
)
from explorer.model.bounded import Bounded
from explorer.wording import conditions, formatters
from explorer.wording.phrases import EVENT_VERBS, Phrases

Said = tuple[str, tuple[str, ...]]  # a sentence, and the fine print that it leaves out


class Wording:
    """Words the records of any script of one library. Most sentences recur from card to card, so they are kept."""

    def __init__(self, library: Library) -> None:
        self.words = Phrases(library)
        self._said: Bounded[object, Said] = Bounded()

    def _say(self, key: object, word: Callable[..., str], *args: Any) -> Said:
        words = self.words
        said = self._said.get(key) or self._said.get((key, words.short_names, words.confusable))
        if said is None:
            words.start_sentence()
            varied = words.varied
            text = word(*args)
            said = words.explained(text) if words.amounts else text, self._fine_print() if words.fine_print else ()
            self._said.put(key if varied == words.varied else (key, words.short_names, words.confusable), said)
        return said

    def _fine_print(self) -> tuple[str, ...]:
        words = self.words
        notes = [words.noun(cards.routine, cards.subject, True).clauses for cards in tuple(words.fine_print)]
        return tuple(words.say("fine_print", clauses=note) for note in dict.fromkeys(notes))

    # Filters and materials

    def filter(self, condition: Condition, subject: Candidate, monsters: bool = False) -> str:
        return self._say(("filter", subject.kind, condition, monsters), self._filter, condition, subject, monsters)[0]

    def _filter(self, condition: Condition, subject: Candidate, monsters: bool) -> str:
        if subject.kind == "cards":
            return conditions.sentence(self.words, condition)
        if condition is False:
            return self.words.say("nothing")
        noun = self.words.noun(condition, subject, False, monsters)
        return self.words.say("filter", noun=noun.phrase(), clauses=noun.clauses or None)

    def term(self, test: Test) -> str:
        return self._say(("term", test), self._of_candidate, conditions.term, test)[0]

    def claim(self, test: Test) -> str:
        return self._say(("claim", test), self._of_candidate, conditions.claim, test)[0]

    def _of_candidate(self, word: Callable[[Phrases, Test], str], test: Test) -> str:
        self.words.subject = Candidate()
        return word(self.words, test)

    def material(self, material: Thing) -> str:
        return self._say(("material", material), formatters.kind, self.words, material)[0]

    # Sentences

    def _action(self, action: Action) -> str:
        words = self.words
        entry = words.entry(words.catalogue.actions, action.verb)
        size = magnitude(action.amount) if entry.less else None
        template = entry.less if size else entry.one if entry.one and action.amount == ONE else entry.says
        values = {"cards": action.cards, "amount": size or action.amount, "side": action.side, "to": action.to}
        values["position"] = action.position
        if action.details:
            values |= words.named(entry, action.details)
        words.actor = action.player
        text = words.fill(template or "", values, entry.is_foreign)
        words.actor = None
        if action.lasting or action.condition is not True:
            text = words.say(
                "lasting" if action.lasting else "conditional",
                text=text,
                duration=action.duration,
                condition=action.condition,
            )
        if action.optional:
            text = words.say("optional", player=action.player or YOU, text=text)
        elif action.player:
            text = words.say("by_player", player=action.player, text=text)
        return words.say("then", text=text) if action.then else text

    def action(self, action: Action) -> Said:
        return self._say(replace(action, steps=(), number=0, prompts=()), self._action, action)

    def phrase(self, name: str, **values: Any) -> Said:
        return self._say((name, *values.values()), lambda: self.words.say(name, **values))

    def condition(self, name: str, condition: Condition) -> Said:
        return self._said.get((name, condition)) or self.phrase(name, condition=condition)

    def _trigger(self, effect: EffectMeaning) -> str:
        events = self.words.join("or", [formatters.FORMATTERS["event"](self.words, event) for event in effect.triggers])
        names = " ".join(name for event in effect.triggers for name in getattr(event, "names", ()))
        own = self.words.catalogue.phrases.get(f"{'own' if effect.own_event else 'any'} {names}")
        if own:
            return self.words.say("when", events=own.says)
        return self.words.say("when_own" if effect.own_event else "when", events=events)

    def trigger(self, effect: EffectMeaning) -> str:
        return self._say(("trigger", effect.triggers, effect.own_event), self._trigger, effect)[0]

    def headline(self, effect: EffectMeaning) -> str:
        """What kind of effect it is, in a line."""
        key = replace(effect, parts=(), options=(), prompt=None)
        has_trigger = effect.triggers and effect.kind not in ("lasting", "procedure")
        return self._say(key, self._headline, effect, self.trigger(effect) if has_trigger else None)[0]

    def _headline(self, effect: EffectMeaning, trigger: str | None) -> str:
        say = self.words.say
        kind = f"mandatory_{effect.kind}" if effect.mandatory else effect.kind
        parts = [say(f"{kind}_effect"), trigger]
        if effect.zone is not None:
            parts.append(say("while_in" if effect.kind == "lasting" else "from_zone", zone=effect.zone))
        parts.append(None if effect.registered else say("unregistered"))
        parts.append(effect.maximum_mode and say(f"{effect.maximum_mode}_maximum_mode"))
        if effect.kind != "lasting":
            parts += (self.words.thing(part) for part in (effect.limit, effect.duration) if part)
        return say("semicolon").join(filter(None, parts))

    def offer(self, offer: Offer) -> tuple[Said, tuple[Step, ...]]:
        """Its words and its steps. The first step's "then" stands before "you can"."""
        name, steps = "offer", offer.steps
        if steps and type(first := steps[0]) is Action and first.then:
            name, steps = "then_offer", (replace(first, then=False), *steps[1:])
        return self.phrase(name, player=offer.player or YOU), steps

    def grant(self, grant: Grant) -> Said:
        effect = grant.effect
        name = "grant" if effect.kind != "automatic" else "later"
        what = self.trigger(effect) if name == "later" else self.headline(replace(effect, duration=None))
        holder = None if name == "later" and grant.holder == YOU else grant.holder
        return self.phrase(
            name, holder=holder, what=what, duration=effect.duration, limit=effect.limit if name == "later" else None
        )


def confusable_in(effect: EffectMeaning) -> tuple[str, ...]:
    if not effect.triggers:
        return ()
    verbs = set(_verbs(effect))
    return tuple(word for word, alike in EVENT_VERBS.items() if alike & verbs)


def _verbs(record: object) -> Iterator[str]:
    if type(record) is Action:
        yield record.verb
    for field in ("parts", "options", "steps", "otherwise"):
        if type(inner := getattr(record, field, None)) is tuple:
            for each in inner:
                yield from _verbs(each)
