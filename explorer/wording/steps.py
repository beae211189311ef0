"""An effect as a headline and a table of steps, or as a few lines of prose."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from explorer.link.library import Library
from explorer.meaning.logic import conjuncts, tests
from explorer.meaning.operators import ONE, magnitude
from explorer.meaning.records import (
    THIS_CARD,
    YOU,
    Action,
    Branch,
    Candidate,
    Condition,
    EffectMeaning,
    Grant,
    Junction,
    Loop,
    Offer,
    Options,
    Requirement,
    Span,
    Step,
    Term,
    Test,
    Thing,
)
from explorer.model.bounded import Bounded
from explorer.wording import formatters
from explorer.wording.phrases import EVENT_VERBS, Phrases, runs

_REQUIREMENT_STAGES = ("condition", "cost")
_IN_MAXIMUM_MODE = Test("maximum_mode", THIS_CARD)
_Said = tuple[str, tuple[str, ...]]  # a sentence, and the fine print that it leaves out


class Line(Struct, gc=False):
    stage: str
    depth: int  # how many conditions and choices it is under
    text: str
    at: Span
    about: Any = None  # the action, condition or triggers that it words
    chooses: bool = False
    prompts: tuple[int, ...] = ()
    boilerplate: bool = False
    instead: bool = False  # it heads an alternative to the line before it at this depth


class Wording:
    """Words the records of any script of one library. Most sentences recur from card to card, so they are kept."""

    def __init__(self, library: Library) -> None:
        self.words = Phrases(library)
        self._said: Bounded[object, _Said] = Bounded()

    def _say(self, key: object, word: Callable[..., str], *args: Any) -> _Said:
        words = self.words
        said = self._said.get(key) or self._said.get((key, words.short_names, words.confusable))
        if said is None:
            words.amounts, words.fine_print, words.subject, varied = [], [], None, words.varied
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
            return self.words.sentence(condition)
        if condition is False:
            return self.words.say("nothing")
        noun = self.words.noun(condition, subject, False, monsters)
        return self.words.say("filter", noun=noun.phrase(), clauses=noun.clauses or None)

    def term(self, test: Test) -> str:
        return self._say(("term", test), self._of_candidate, self.words.term, test)[0]

    def claim(self, test: Test) -> str:
        return self._say(("claim", test), self._of_candidate, self.words.claim, test)[0]

    def _of_candidate(self, word: Callable[[Test], str], test: Test) -> str:
        self.words.subject = Candidate()
        return word(test)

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
        text = words.fill(template or "", values, entry.is_foreign)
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
        text = words.grammar.smoothed(text)
        return words.say("then", text=text) if action.then else text

    def action(self, action: Action) -> _Said:
        return self._say(replace(action, steps=(), number=0, prompts=()), self._action, action)

    def _phrase(self, name: str, **values: Any) -> _Said:
        return self._say((name, *values.values()), lambda: self.words.say(name, **values))

    def _condition(self, name: str, condition: Condition) -> _Said:
        return self._said.get((name, condition)) or self._phrase(name, condition=condition)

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
        if effect.kind not in ("lasting", "procedure"):
            trigger = self.trigger(effect) if effect.triggers else None
            return self._say(key, self._headline, effect, trigger)[0]
        return self._say(key, self._headline, effect, None)[0]

    def _headline(self, effect: EffectMeaning, trigger: str | None) -> str:
        say = self.words.say
        parts = [say(f"{'mandatory_' * effect.mandatory}{effect.kind}_effect"), trigger]
        if effect.zone is not None:
            parts.append(say("while_in" if effect.kind == "lasting" else "from_zone", zone=effect.zone))
        parts.append(None if effect.registered else say("unregistered"))
        parts.append(effect.maximum_mode and say(f"{effect.maximum_mode}_maximum_mode"))
        if effect.kind != "lasting":
            parts += (self.words.thing(part) for part in (effect.limit, effect.duration) if part)
        return say("semicolon").join(filter(None, parts))

    # The table

    def lines(self, effect: EffectMeaning) -> list[Line]:
        lines: list[Line] = []
        self._effect(lines, effect, 0, None)
        if not lines or all(line.about is effect.triggers for line in lines):
            name = "only_activates" if effect.kind == "activation" else "does_nothing"
            self._add(lines, "activation", 0, self._phrase(name), effect.at)
        return lines

    def _add(self, lines: list[Line], stage: str, depth: int, said: _Said, at: Span, *more: Any) -> None:
        case = self.words.grammar.sentence_case
        text, notes = said
        if "\n" in text:  # a format 1 template with several steps
            text, *rest = text.split("\n")
            lines.append(Line(stage, depth, case(text), at, *more))
            lines += (
                Line(stage, depth + line.startswith(" "), case(line.strip()), at) for line in rest if line.strip()
            )
        else:
            lines.append(Line(stage, depth, case(text), at, *more))
        for note in notes:
            lines.append(Line(stage, depth + 1, case(note), at, boilerplate=True))

    def _effect(self, lines: list[Line], effect: EffectMeaning, depth: int, stage: str | None) -> None:
        """`stage` is that of the step which grants the effect, if one does."""
        if effect.triggers and stage is None:
            self._add(lines, "condition", depth, (self.trigger(effect), ()), effect.at, effect.triggers)
        if effect.maximum_mode == "only" and effect.kind == "lasting":
            self._add(lines, stage or "continuous", depth, self._phrase("in_maximum_mode"), effect.at)
            depth += 1
        outer = self.words.confusable
        confusable = _confusable(effect) or outer
        for part in effect.parts:
            self.words.confusable = confusable if part.stage == "resolution" else outer
            is_bare = stage is None and part.stage not in ("continuous", "procedure")
            self._steps(lines, part.steps, stage or part.stage, depth, "bare" if is_bare else "only_if")
        self.words.confusable = confusable
        if effect.options:
            self._add(lines, "activation", depth, self._phrase("pick_effect"), effect.at, effect, True)
        for number, option in enumerate(effect.options, 1):
            prompts = (option.prompt,) if option.prompt else ()
            self._add(
                lines,
                "activation",
                depth + 1,
                self._phrase("nth_effect", number=str(number)),
                option.at,
                None,
                False,
                prompts,
            )
            lines[-1].instead = number > 1
            self._effect(lines, option, depth + 2, stage)
        self.words.confusable = outer

    def _steps(self, lines: list[Line], steps: Sequence[Step], stage: str, depth: int, lead: str) -> None:
        for step in steps:
            inner: Sequence[Step] = ()
            if type(step) is Action:
                self._add(
                    lines, stage, depth, self.action(step), step.at, step, step.chooses, step.prompts, step.routine
                )
                inner = step.steps
            elif type(step) is Requirement:
                parts = [
                    run[0] if len(run) == 1 else Junction(True, tuple(run)) for run in runs(conjuncts(step.condition))
                ]
                for place, part in enumerate(parts):
                    # A bare parameter has no place but its function's, and guards the test that follows it.
                    near = (test.at for other in (*parts[place:], *parts[:place][::-1]) for test, _ in tests(other))
                    at = next((at for at in near if at.end and at != step.at), step.at)
                    said = self._condition(lead, part) if part is not False else self._phrase("never_met")
                    self._add(lines, stage, depth, said, at, part, False, (), step.routine)
            elif type(step) is Branch:
                self._branch(lines, step, stage, depth, lead, "if")
            elif type(step) is Offer:
                said, offered = self._offer(step)
                self._add(lines, stage, depth, said, step.at, step, True, step.prompts)
                self._steps(lines, offered, stage, depth + 1, lead)
                self._otherwise(lines, step.otherwise, stage, depth, lead, step.at)
            elif type(step) is Options:
                self._add(lines, stage, depth, self._phrase("options", player=step.player), step.at, step, True)
                for number, option in enumerate(step.options, 1):
                    self._add(
                        lines,
                        stage,
                        depth + 1,
                        self._phrase("nth_option", number=str(number)),
                        step.at,
                        None,
                        False,
                        option.prompts,
                    )
                    lines[-1].instead = number > 1
                    self._steps(lines, option.steps, stage, depth + 2, lead)
            elif type(step) is Loop:
                self._add(lines, stage, depth, self._phrase(f"loop_{step.how}", over=step.over), step.at)
                inner = step.steps
            elif type(step) is Grant:
                self._add(lines, stage, depth, self._grant(step), step.at, step)
                self._effect(lines, step.effect, depth + 1, stage)
            if inner:
                self._steps(lines, inner, stage, depth + 1, lead)

    def _offer(self, offer: Offer) -> tuple[_Said, tuple[Step, ...]]:
        """Its words and its steps. The first step's "then" stands before "you can"."""
        name, steps = "offer", offer.steps
        if steps and type(first := steps[0]) is Action and first.then:
            name, steps = "then_offer", (replace(first, then=False), *steps[1:])
        return self._phrase(name, player=offer.player or YOU), steps

    def _grant(self, grant: Grant) -> _Said:
        effect = grant.effect
        name = "grant" if effect.kind != "automatic" else "later"
        what = self.trigger(effect) if name == "later" else self.headline(replace(effect, duration=None))
        holder = None if name == "later" and grant.holder == YOU else grant.holder
        return self._phrase(
            name, holder=holder, what=what, duration=effect.duration, limit=effect.limit if name == "later" else None
        )

    def _branch(self, lines: list[Line], branch: Branch, stage: str, depth: int, lead: str, name: str) -> None:
        said = self._condition(name, branch.condition)
        self._add(lines, stage, depth, said, branch.at, branch.condition, False, (), branch.routine)
        self._steps(lines, branch.steps, stage, depth + 1, lead)
        self._otherwise(lines, branch.otherwise, stage, depth, lead, branch.at)

    def _otherwise(self, lines: list[Line], steps: Sequence[Step], stage: str, depth: int, lead: str, at: Span) -> None:
        head = len(lines)
        if len(steps) == 1 and type(only := steps[0]) is Branch and not only.routine:
            self._branch(lines, only, stage, depth, lead, "else_if")
        elif steps:
            self._add(lines, stage, depth, self._phrase("else"), steps[0].at if steps[0].at.end else at)
            self._steps(lines, steps, stage, depth + 1, lead)
        if steps:
            lines[head].instead = True

    # Prose

    def summary(self, effect: EffectMeaning) -> list[tuple[str, str]]:
        """Headings and their texts, as a card's own text has them. The effect should be a brief one."""
        self.words.short_names = True
        try:
            return list(self._summary(effect))
        finally:
            self.words.short_names, self.words.confusable = False, ()

    def _summary(self, effect: EffectMeaning) -> Iterator[tuple[str, str]]:
        say = self.words.say
        needs = [self.trigger(effect)] if effect.triggers else []
        if not effect.registered:
            needs.insert(0, say("unregistered"))
        asked = [step.condition for step in effect.steps("condition") if type(step) is Requirement]
        if effect.maximum_mode == "only" and not any(_IN_MAXIMUM_MODE in conjuncts(each) for each in asked):
            needs.insert(0, say("needs_maximum_mode"))
        if effect.zone is not None and _is_off_field(effect.zone) and effect.kind != "procedure":
            needs.append(self._phrase("needs_zone", zone=effect.zone)[0])
        if effect.limit and effect.kind not in ("lasting", "procedure"):
            needs.append(self._phrase("bare_thing", thing=effect.limit)[0])
        needs += (text for stage in _REQUIREMENT_STAGES for text in self._prose(effect.steps(stage), "bare"))
        self.words.confusable = _confusable(effect)
        lead = "only_if" if effect.kind in ("lasting", "procedure") else "bare"
        does = [
            text
            for part in effect.parts
            if part.stage not in _REQUIREMENT_STAGES
            for text in self._prose(part.steps, lead)
        ]
        if effect.kind in ("lasting", "procedure", "automatic"):
            yield say(f"heading_{effect.kind}"), self._paragraph(needs + does)
            return
        if needs:
            yield say("heading_requirement"), self._paragraph(needs)
        if does:
            yield say("heading_effect"), self._paragraph(does)
        for number, option in enumerate(effect.options, 1):
            texts = [text for part in option.parts for text in self._prose(part.steps, lead)]
            yield say("heading_option", number=str(number), count=str(len(effect.options))), self._paragraph(texts)

    def _paragraph(self, sentences: Sequence[str]) -> str:
        stop, case = self.words.catalogue.phrases["full_stop"].says, self.words.grammar.sentence_case
        return " ".join([case(sentence) + stop for sentence in sentences])

    def _clause(self, steps: Sequence[Step], lead: str) -> str:
        return self.words.catalogue.phrases["semicolon"].says.join(self._prose(steps, lead, True))

    def _prose(self, steps: Sequence[Step], lead: str, is_clause: bool = False) -> list[str]:
        say = self.words.say
        found: list[str] = []
        for place, step in enumerate(steps):
            start = len(found)
            if type(step) is Action:
                text = self.action(step)[0].replace("\n", " ")
                if step.steps and step.optional:
                    found.append(say("prose_if_so", text=text, steps=self._clause(step.steps, lead)))
                else:
                    found += (text, *self._prose(step.steps, lead, is_clause))
            elif type(step) is Requirement:
                found.append(self._condition(lead, step.condition)[0])
            elif type(step) is Branch or type(step) is Offer:
                under = step.steps
                if type(step) is Branch:
                    head = self._condition("prose_then_if" if step.then else "prose_if", step.condition)[0]
                else:
                    (head, _), under = self._offer(step)  # type: ignore[arg-type]
                otherwise = self._clause(step.otherwise, lead) or None
                found.append(
                    say(
                        "prose_branch",
                        head=head,
                        steps=self._clause(under, lead) or say("do_nothing"),
                        otherwise=otherwise,
                    )
                )
            elif type(step) is Options:
                found.append(say("prose_or").join(self._clause(option.steps, lead) for option in step.options))
            elif type(step) is Loop:
                head = self._phrase(f"loop_{step.how}", over=step.over)[0]
                found.append(say("prose_branch", head=head, steps=self._clause(step.steps, lead)))
            elif type(step) is Grant:
                inner = [inner for part in step.effect.parts for inner in part.steps]
                found.append(
                    say(
                        "prose_branch",
                        head=self._grant(step)[0],
                        steps=self._clause(inner, "only_if") or say("do_nothing"),
                    )
                )
            if is_clause and place and _governs_next(steps[place - 1]):  # no full stop ends the condition here
                found[start] = say("prose_either_way", text=found[start])
        return found


def _governs_next(step: Step) -> bool:
    """Whether its prose ends under a condition, which a reader would apply to what follows."""
    if type(step) is Action:
        return bool(step.steps) and (step.optional or _governs_next(step.steps[-1]))
    return type(step) is Branch or type(step) is Offer


def _confusable(effect: EffectMeaning) -> tuple[str, ...]:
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


def _is_off_field(zone: Thing) -> bool:
    return type(zone) is not Term and bool(
        int(getattr(zone, "value", 0)) & 0x73
    )  # Deck, hand, GY, banished, Extra Deck
