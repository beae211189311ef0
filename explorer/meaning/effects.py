"""Reads a finished draft as an effect: its kind and trigger, and each callback as the engine would call it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from explorer.meaning import drafts, helpers, idioms, statements
from explorer.meaning.logic import combine, is_routine, split
from explorer.meaning.notation import acting, basics, card_sets, lasting
from explorer.meaning.operators import ONE, ZERO, opponent_of, thing, truth
from explorer.meaning.reader import FUEL, Reader
from explorer.meaning.records import (
    OPPONENT,
    THAT_CARD,
    THIS_CARD,
    Action,
    Cards,
    Cases,
    Condition,
    Duration,
    EffectKind,
    EffectMeaning,
    Grant,
    Number,
    Part,
    Requirement,
    Span,
    Step,
    Term,
    Test,
    Thing,
    Unknown,
)
from explorer.meaning.runtime import Closure, Draft, Native, TooLongError, Value, first

# The engine's EFFECT_TYPE bits
_SINGLE, _FIELD, _EQUIP, _XMATERIAL, _GRANT, _TARGET, _MANDATORY = 0x1, 0x2, 0x4, 0x1000, 0x2000, 0x4000, 0x600
_RUNNING: tuple[tuple[int, EffectKind], ...] = (
    (0x10, "activation"),
    (0x40, "ignition"),
    (0x2A0, "trigger"),
    (0x500, "quick"),
    (0x800, "automatic"),
)
_STAGES = ("condition", "cost check", "cost", "legality check", "activation", "resolution", "continuous", "procedure")
_FLIP, _OPTIONAL_FLIP = 0x20, 0xA0
_PLAYER_TARGET, _SUMMON_PARAMETERS = 0x800, 0x100000  # EFFECT_FLAG bits
_MAX_GRANTS = 4  # effects that grant effects that grant effects
_EVENT = (Term("cards", "event_cards"), Term("player", "event_player"), Term("number", "event_value"))
_CAUSE = (Term("other", "event_effect"), Term("number", "event_reason"), Term("player", "event_causer"))
_SUMMON: tuple[Term, ...] = (lasting.THAT_PLAYER, Term("number", "summon_type"), Term("number", "summon_position"))
_SUMMON += (Term("player", "summon_side"), lasting.THAT_EFFECT)
_SUMMONED = Term("card", "summoned_monster")
_MAXIMUM_MODE = Test("maximum_mode", THIS_CARD)


def _bits(draft: Draft, name: str) -> int:
    value = draft.field(name)
    return int(value.value) if type(value) is Number else 0


def _lenient(function: Value) -> Value:
    """What the engine hands to a callback depends on the effect's code. Arguments that nothing names are unknown."""
    if type(function) is not Closure or len(function.node.params) < 2:
        return function
    rest = [Unknown(variable.name, function.at) for variable in function.node.params]
    return Native(lambda reader, *args: reader.call(function, (*args, *rest[len(args) :])), function)


def _effect_kind(reader: Reader, draft: Draft) -> EffectKind:
    bits = _bits(draft, "type")
    if not bits:
        return "unknown"
    running = next((kind for mask, kind in _RUNNING if bits & mask), None)
    return running or ("procedure" if _bits(draft, "code") in reader.lexicon.library.procedure_codes else "lasting")


def read_effect(reader: Reader, draft: Draft, depth: int = 0) -> EffectMeaning:
    outer = reader.current, reader.first_of_use, reader.at, reader.checking
    reader.current, reader.first_of_use, reader.at = draft, len(reader.drafts), draft.at
    try:
        return _Effect(reader, draft, depth).read()
    finally:
        reader.current, reader.first_of_use, reader.at, reader.checking = outer


class _Effect:
    def __init__(self, reader: Reader, draft: Draft, depth: int) -> None:
        self.reader, self.draft, self.depth = reader, draft, depth
        self.kind = _effect_kind(reader, draft)
        self.type = _bits(draft, "type")
        self.code = basics.as_kind(
            reader, draft.field("code"), "EFFECT" if self.kind in ("lasting", "procedure") else "EVENT"
        )
        self.player = drafts.controller(draft)
        self.is_maximum = bool(self.type & _XMATERIAL) and reader.lexicon.attaches_for_maximum_mode
        self.parts: list[Part] = []

    def read(self) -> EffectMeaning:
        reader, draft, triggers = self.reader, self.draft, ()
        if unknown := draft.fields.get("unknown"):
            stage = "continuous" if self.kind in ("lasting", "unknown") else "resolution"
            self.parts.append(Part(stage, (Action("unknown", details=(unknown,), at=unknown.at),)))
        if self.kind == "lasting":
            self._stage("continuous", self._lasting)
        elif self.kind == "procedure":
            self._stage("procedure", self._procedure)
        else:
            self._running()
            if self.code is not None and not (type(self.code) is Number and self.code.names == ("EVENT_FREE_CHAIN",)):
                triggers = (thing(self.code),)  # type: ignore[assignment]
        return EffectMeaning(
            self.kind,
            tuple(self.parts),
            triggers,
            bool(triggers) and bool(self.type & _SINGLE),
            self.kind in ("trigger", "quick") and bool(self.type & _MANDATORY or self.type & _OPTIONAL_FLIP == _FLIP),
            thing(basics.as_kind(reader, draft.field("range"), "LOCATION")),
            "only" if self.is_maximum else None,
            self._limit(),
            self._duration(),
            prompt=next(iter(acting.prompts_of(draft.field("description"))), None),
            at=draft.at,
        )

    def _limit(self) -> Thing:
        times, code = self.draft.field("count_limit"), self.draft.field("count_limit", 1)
        if times is None:
            return None
        duel = self.reader.lexicon.constant("EFFECT_COUNT_CODE_DUEL")
        flags = self.draft.field("count_limit", 2) or code
        word = "per_duel" if type(flags) is Number and "EFFECT_COUNT_CODE_DUEL" in flags.names and duel else "per_turn"
        is_shared = code is not None and not (
            type(code) is Number and (not code.value or code.names == ("EFFECT_COUNT_CODE_SINGLE",))
        )
        return Term("other", word, (thing(times), is_shared))

    def _duration(self) -> Thing:
        if "reset" not in self.draft.fields:
            return None
        duration = lasting.lasts(self.reader, self.draft.field("reset"), self.draft.field("reset", 1))
        if type(duration) is Duration and duration.turn and self.draft.player == OPPONENT:
            return replace(duration, turn=opponent_of(duration.turn))
        return duration

    def _stage(self, stage: str, read: Callable[[], Value]) -> None:
        reader = self.reader
        if not self.depth:
            reader.fuel = FUEL
        reader.checking = stage in ("cost check", "legality check")
        try:
            _, steps = reader.story.capture(read)
            steps = idioms.tidy(steps, self._granted, reader.story.lines)
        except (TooLongError, RecursionError):
            steps = (Action("too_long", at=self.draft.at),)
        if steps:
            self.parts.append(Part(stage, steps))

    def _granted(self, draft: Draft) -> tuple[Step, ...]:
        """An effect that a callback applies. It is read last, because setters may follow its registration."""
        if self.depth >= _MAX_GRANTS:
            raise TooLongError
        story = self.reader.story
        epoch, story.then = story.epoch, False
        effect = read_effect(self.reader, draft, self.depth + 1)
        story.epoch = epoch
        if effect.kind != "lasting":
            return (Grant(draft.holder or draft.player, effect, draft.at),)
        steps = effect.steps("continuous")
        told = next((step for step in steps if type(step) is Action and not step.routine), None)
        return tuple(replace(told, then=True) if step is told and draft.fields.get("then") else step for step in steps)

    def _at(self, function: Value) -> Span:
        return function.at if hasattr(function, "at") and function.at.end else self.draft.at

    def _test(self, name: str, *args: Value) -> Condition:
        return self._answer(self.draft.field(name), args)

    def _answer(self, function: Value, args: tuple[Value, ...]) -> Condition:
        if type(function) is Cases:  # the setter runs only in some cases
            ways = (self._answer(way, args) for way in (function.then, function.otherwise))
            return truth(Cases(function.condition, *ways))
        return True if function is None else truth(basics.ask(self.reader, function, *args))

    def _require(self, name: str, *args: Value) -> None:
        at = self._at(self.draft.field(name))
        routine, condition = split(idioms.still_there(self._test(name, *args)), is_routine)
        for part, is_boilerplate in ((condition, False), (routine, True)):
            if part is not True:
                self.reader.story.steps.append(Requirement(part, is_boilerplate, at))

    def _run(self, name: str, *args: Value) -> None:
        if (function := self.draft.field(name)) is not None:
            statements.tell_unknown(self.reader, first(self.reader.call(function, args)))

    def _meaning_of_code(self) -> Any:
        names = self.code.names if type(self.code) is Number else ()
        entry = self.reader.lexicon.entry(names[0]) if len(names) == 1 else None
        return entry if entry and (entry.meaning or entry.is_silent or entry.word) else None

    def _running(self) -> None:
        event: list[Value] = [*_EVENT, *_CAUSE]
        if entry := self._meaning_of_code():
            if not self.depth:
                self.reader.fuel = FUEL  # the effect before this one may have used it all
            named = helpers.call(self.reader, entry, [], None)
            for place, value in enumerate(named if type(named) is tuple else (named,)):
                event[place] = value or event[place]
        args, fields = (self.draft, self.player, *event), self.draft.fields
        if "condition" in fields:
            self._stage("condition", partial(self._require, "condition", *args))
        for name, stage in (("cost", "cost check"), ("target", "legality check")):
            if name in fields:
                self._stage(stage, partial(self._require, name, *args, ZERO))
        for name, stage, chk in (
            ("cost", "cost", (ONE,)),
            ("target", "activation", (ONE,)),
            ("operation", "resolution", ()),
        ):
            if name in fields:
                self._stage(stage, partial(self._run, name, *args, *chk))
        self.parts.sort(key=lambda part: _STAGES.index(part.stage))
        if "mark" in self.reader.story.verbs:
            self.parts = idioms.once_per_turn(self.parts)

    def _procedure(self) -> None:
        reader, draft = self.reader, self.draft
        is_lent = (
            self.type & _FIELD and "target_range" in draft.fields and not _bits(draft, "property") & _SUMMON_PARAMETERS
        )
        monster = _SUMMONED if is_lent else drafts.handler(draft)
        cards = self._cards_in_range() if is_lent else monster
        where = basics.as_kind(reader, draft.field("range"), "LOCATION") if self.type & _FIELD and not is_lent else None
        position = draft.field("target_range") if _bits(draft, "property") & _SUMMON_PARAMETERS else None
        details: tuple[Thing, ...] = (thing(self.code), thing(where))
        position = thing(basics.as_kind(reader, position, "POS"))
        is_special = getattr(self.code, "names", ()) == ("EFFECT_SPSUMMON_PROC",)
        verb, details = ("special_procedure", details[1:]) if is_special else ("procedure", details)
        reader.story.steps.append(Action(verb, cards=cards, position=position, details=details, at=draft.at))
        self._require("condition", draft, monster, None if is_special else ZERO)
        args = (draft, self.player, *_EVENT, *_CAUSE)
        if not is_lent:
            self._run("target", *args, ONE, monster)
        self._run("operation", *args, monster)

    # Lasting effects

    def _range(self) -> tuple[Value, Value, Value]:
        if "absolute_range" in self.draft.fields:
            return tuple(self.draft.field("absolute_range", place) for place in range(3))
        return self.player, self.draft.field("target_range") or ZERO, self.draft.field("target_range", 1) or ZERO

    def _cards_in_range(self) -> Thing:
        return card_sets.cards(
            self.reader, _lenient(self.draft.field("target")), *self._range(), None, before=(self.draft,)
        )

    def _affected(self, uses_target: bool) -> tuple[Thing, Thing, Condition]:
        """The cards and the players that it applies to, and what they must pass besides."""
        reader, draft, holder = self.reader, self.draft, drafts.handler(self.draft)
        target = None if uses_target else draft.field("target")
        if self.type & _FIELD and _bits(draft, "property") & _PLAYER_TARGET:
            kind = card_sets.filtered(reader, target, (draft,), _SUMMON) if target else None
            return kind, lasting.players(reader, *self._range()), True
        if self.type & _FIELD:
            cards = self._cards_in_range() if target else card_sets.cards(reader, None, *self._range())
            named = idioms.only_card(cards) if type(cards) is Cards and cards.monsters else None
            return (named, None, self._test("target", draft, named)) if named else (cards, None, True)
        if self.type & (_EQUIP | _TARGET) or (self.type & _XMATERIAL and not self.is_maximum):
            word = "equipped" if self.type & _EQUIP else "held_target" if self.type & _TARGET else "attached_to"
            return Term("card", word, (holder,)), None, True
        return holder, None, True

    def _lasting(self) -> None:
        reader, draft, entry = self.reader, self.draft, self._meaning_of_code()
        cards, side, condition = self._affected(bool(entry) and "target" in entry.params)
        condition = combine(True, self._test("condition", draft), condition)
        if self.depth and self.type & _FIELD and draft.holder and (zone := draft.field("range")):
            where = thing(basics.as_kind(reader, zone, "LOCATION"))
            condition = combine(
                True, Test("face_up", draft.holder), Test("location", draft.holder, (where,)), condition
            )
        elif self.depth and (zone := draft.field("range")):
            where = thing(basics.as_kind(reader, zone, "LOCATION"))
            reader.story.steps.append(Action("has_range", details=(where,), routine=True, at=draft.at))
        if self.is_maximum:
            repeated, condition = split(condition, lambda test: test == _MAXIMUM_MODE)
            if repeated is not True:
                reader.story.steps.append(Requirement(repeated, True, draft.at))
        each = THAT_CARD if type(cards) is Cards or cards is None else cards
        _, steps = reader.story.capture(partial(self._change, entry, cards, each))
        duration = self._duration()
        for step in steps:
            if type(step) is Action and step.verb not in ("unknown", "note", "set", "has_value"):
                step = idioms.while_true(step, (*_SUMMON, THAT_CARD) if type(cards) is Cards else _SUMMON)
                step = replace(
                    step,
                    cards=cards if step.cards in (None, each) else step.cards,
                    side=step.side or side,
                    lasting=True,
                    duration=duration or step.duration,
                    condition=combine(True, condition, step.condition),
                    number=0,
                    at=draft.at,
                )
            reader.story.steps.append(step)

    def _change(self, entry: Any, cards: Thing, each: Thing) -> None:
        reader, draft = self.reader, self.draft
        value, steps = draft.field("value"), reader.story.steps
        if self.type & _GRANT and type(lent := draft.field("object")) is Draft:
            lent.holder = each
            granted = self._granted(lent)
            is_lasting = all(type(step) is Action for step in granted)
            steps += granted if is_lasting else [Action("gains_effect", steps=granted)]
        elif entry:
            given = {"e": draft, "c": each, "cards": cards, "count": draft.field("count_limit")}
            epoch = reader.story.epoch
            helpers.call(reader, entry, [given.get(name, _lenient(draft.field(name))) for name in entry.params], None)
            reader.story.epoch = epoch
            if value is not None and "value" not in entry.params and not entry.is_silent:
                steps.append(Action("has_value", details=(thing(value),), routine=True, at=draft.at))
        elif self.code is None:
            steps.append(Action("hint", routine=True, prompts=acting.prompts_of(draft.field("description"))))
        else:
            amount = basics.ask(reader, _lenient(value), draft)
            steps.append(Action("apply", details=(thing(self.code), None if amount == ONE else thing(amount))))
