"""Drafts a script, checks it against its text, and leaves out whatever fails."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from explorer.analysis.session import Analysis
from explorer.cardtext.clauses import CardText
from explorer.checks.unfinished import UNFINISHED
from explorer.draft.assembly.later_steps import made_ready
from explorer.draft.assembly.script import Script, Style, assemble, with_slots
from explorer.draft.assembly.set_up import NAME_SLOT, options_helper
from explorer.draft.assembly.words import todo_marks, with_words
from explorer.draft.borrowing import Borrower
from explorer.draft.choosing import Choice, Chooser
from explorer.draft.fragments import MAIN_EFFECT, Fragment, Line, lines_of
from explorer.draft.lua_text import CODE_LIST
from explorer.draft.pieces import Role
from explorer.draft.precedents import Precedent, Precedents
from explorer.draft.prompts import Prompt, slots_for
from explorer.draft.text.passage import Passage, Unit
from explorer.model.card_terms import TYPE_EQUIP, TYPE_FIELD, TYPE_MONSTER, TYPE_RITUAL, TYPE_TRAP
from explorer.model.corpus import CardData, SourceFile

_TRIES = 4  # with other forms, before what fails is left out
_MOST_MODELS = 30
_OF_AN_EVENT = re.compile(r":(SetCode|Clone)\(")
_FROM_THE_GAPS = ("missing-from-script", "missing-procedure")


class Todo(NamedTuple):
    text: str  # a clause, or something else that is left to do
    reason: str
    nearest: list[str]  # places in real scripts, as `file:line`


class Draft(NamedTuple):
    script: str
    cards: list[int]  # whose code it is made of
    prompts: list[Prompt]
    todo: list[Todo]


_NO_EVENT = Todo("SetCode", "The event that this Trap waits for is not written.", [])
_NO_OPTIONS = Todo("The choice between the effects", "The library has no helper that offers this many.", [])
_NO_MODEL = Todo("The effect's type, event and range", "No indexed card of this type shows them.", [])

Nearest = Callable[[str], list[str]]


class Drafter:
    def __init__(self, precedents: Precedents, card: CardData, text: CardText, nearest: Nearest) -> None:
        """A script that the card has already is not drawn on."""
        self._precedents, self._card, self._nearest = precedents, card, nearest
        self._passage = Passage(text, card.type)
        self._chooser = Chooser(Borrower(precedents, card.card_id), self._passage)
        self._failed: set[int] = set()  # the clauses whose code did not pass the check

    def draft(self, doubts: list[Todo]) -> Draft:
        for attempt in range(_TRIES + len(self._passage.units) + 1):
            if attempt < _TRIES:
                choices = self._chooser.choose()
            draft, places = self._write(choices, doubts)
            failing = self._failing(draft, choices, places)
            if not failing:
                break
            for choice in failing:
                self._chooser.refused.add(choice)
                self._failed.update(range(choice.start, choice.end))
            choices = [part for choice in choices for part in (_unwritten(choice) if choice in failing else [choice])]
        return draft

    def _write(self, choices: list[Choice], doubts: list[Todo]) -> tuple[Draft, list[int]]:
        """The draft, and for each of its lines the place of its choice, or a negative number."""
        passage, cards = self._passage, self._precedents.session.library.data.cards
        todo = {choice.start: self._todo(choice.start) for choice in choices if not choice.fragment}
        fragments = [choice.fragment or self._gap(choice.start) for choice in choices]
        fragments = [
            replace(made_ready(code, passage, choice.start, choice.end), option=passage.units[choice.start].option)
            for choice, code in zip(choices, fragments, strict=True)
        ]
        model, base, more = self._base(fragments)
        doubts = doubts + more
        todo = dict(enumerate(doubts, -len(doubts))) | todo
        base.lines[:0] = [Line("set-up", todo_marks(key)) for key in todo if key < 0]
        style = Style(lists_names=CODE_LIST in self._precedents.session.library.data.helpers)
        style.announces = passage.maximum_mode == "only" and bool(passage.effect)
        if model and model.script:
            style.names, style.operation = model.names, model.script.operation_name
        script = assemble([base, *fragments], style, cards.__contains__)
        texts = self._prompt_texts(script, [base, *fragments], choices)
        slots = slots_for(texts, [prompt.is_in_set_up for prompt in script.prompts], self._card.strings)
        entered = dict(enumerate(self._card.strings))
        prompts = sorted(Prompt(slot, entered.get(slot) or text) for slot, text in zip(slots, texts, strict=True))
        drawn_on = list(dict.fromkeys(card for fragment in fragments for card in fragment.cards))
        source = with_words(with_slots(script, slots, style), self._card.name, todo)
        draft = Draft(source, drawn_on, prompts, [*todo.values()])
        return draft, [place - 1 for place in script.fragments]

    def _prompt_texts(self, script: Script, fragments: list[Fragment], choices: list[Choice]) -> list[str]:
        """The first fragment is the base, which has no choice. A prompt without words of its own names the effect."""
        units = self._passage.units
        head = [units[at] for at in self._passage.head] or units
        name = next((fragment.name for fragment in fragments if fragment.name), head[-1].prompt() if head else "")
        texts = []
        for place, slot, _ in script.prompts:
            default = name
            if slot == NAME_SLOT:
                default = fragments[place].name or units[choices[place - 1].start].prompt()
            texts.append(fragments[place].prompts.get(slot) or default)
        return texts

    def _base(self, fragments: list[Fragment]) -> tuple[Precedent | None, Fragment, list[Todo]]:
        """What the card needs for its type alone, from a real card of that type."""
        passage = self._passage
        card_type, roles = self._card.type, {line.role for fragment in fragments for line in fragment.lines}
        is_activated = bool(roles & {"constructor", "setter", "condition", "step"} or card_type & TYPE_FIELD)
        options = len(passage.heads)
        if options > 1 and options_helper(options) not in self._precedents.session.library.data.helpers:
            return None, Fragment([], []), [_NO_OPTIONS]
        needs_frame = is_activated and "frame" not in roles and options < 2
        is_ritual = card_type & TYPE_RITUAL and card_type & TYPE_MONSTER
        for model in islice(self._precedents.of_type(card_type), _MOST_MODELS):
            script = model.script if model.card_id != self._card.card_id else None
            if script is None or (is_ritual and not script.of_its_type):
                continue
            if needs_frame and script.passage.maximum_mode != passage.maximum_mode:
                continue
            frame = [piece for piece in script.pieces if piece.role == "frame" and needs_frame]
            if needs_frame and all(piece.start != script.constructor for piece in frame):
                continue
            lines = lines_of(script, [*(script.of_its_type if is_ritual else ()), *frame], [])
            label = script.label if needs_frame and not card_type & TYPE_MONSTER else ""
            if needs_frame and card_type & TYPE_TRAP:
                lines = [line for line in lines if MAIN_EFFECT in line.text and not _OF_AN_EVENT.search(line.text)]
                return model, Fragment([model.card_id], lines, label=label), [_NO_EVENT]
            return model, Fragment([model.card_id], lines, label=label), []
        return None, Fragment([], []), [_NO_MODEL] if needs_frame or is_ritual else []

    def _todo(self, at: int) -> Todo:
        unit = self._passage.units[at]
        if unit.key is None:
            reason = "This was not understood."
        elif unknown := self._precedents.unknown_names(unit):
            reason = f"No indexed card is named {unknown[0]}."
        elif at in self._failed:
            reason = "The code that was found for this does not agree with it."
        else:
            reason = "No indexed card has code that fits this."
        return Todo(unit.text, reason, self._nearest(unit.text))

    def _gap(self, at: int) -> Fragment:
        passage = self._passage
        is_of_effect = at in passage.requirement and passage.effect and not passage.card_type & TYPE_EQUIP
        role: Role = "set-up"
        if at in passage.effect and not passage.is_lasting:
            role = "step"
        elif is_of_effect or at in passage.cost:
            role = "setter"
        return Fragment([], [Line(role, todo_marks(at))], 0)

    def _failing(self, draft: Draft, choices: list[Choice], places: list[int]) -> list[Choice]:
        """The choices that `check` objects to, or whose clauses are not seen to agree with their code."""
        analysis, units = self._analysis_of(draft), self._passage.units
        written = {choice: choice.fragment for choice in choices if choice.fragment}
        statuses: list[str] = [clause.status for alignment in analysis.alignments for clause in alignment.clauses]
        failing = [c for c in written if not all(_agrees(unit, statuses) for unit in units[c.start : c.end])]
        # The code of two cards cannot share one cost, or one flag.
        failing += [choice for choice in written if choice.has_cost][1:]
        failing += [c for c, code in written.items() if any("FlagEffect(" in line.text for line in code.lines)][1:]
        has_gaps = len(written) < len(choices)
        expected = (UNFINISHED.id, *(_FROM_THE_GAPS if has_gaps else ()))
        findings = [finding for finding in analysis.findings if finding.rule not in expected]
        blamed = [places[finding.line - 1] for finding in findings if finding.line <= len(places)]
        failing += [choices[place] for place in blamed if place >= 0 and choices[place] in written]
        return failing or (list(written)[-1:] if findings else [])

    def _analysis_of(self, draft: Draft) -> Analysis:
        entered = dict(draft.prompts)
        strings = tuple(entered.get(slot, "") for slot in range(max(entered, default=-1) + 1))
        card = replace(self._card, text=self._passage.text.text, translations={}, strings=strings)
        known = self._precedents.session
        session = known.with_cards({card.card_id: card}, known.library.data.cards)
        return session.analyse(SourceFile(f"c{card.card_id}.lua", card.card_id, draft.script.encode(), "", ""))


def _agrees(unit: Unit, statuses: list[str]) -> bool:
    return statuses[unit.place : unit.place + 1] == ["agrees"]


def _unwritten(choice: Choice) -> list[Choice]:
    return [Choice(at, at + 1, None) for at in range(choice.start, choice.end)]
