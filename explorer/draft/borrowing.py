"""Finds the real cards that have a run of clauses, and takes the commonest code for it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from explorer.cardtext.shapes import Traits
from explorer.draft.adapting.adapter import Adapter
from explorer.draft.adapting.joints import relinked, with_card_still_there, with_then
from explorer.draft.distance import distance_between
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import TO_TOP, Fragment, Line, definitions_for, exit_of, lines_of, pieces_for, tidied
from explorer.draft.lua_text import MEMBER, PROMPT
from explorer.draft.pieces import Dissection, Piece
from explorer.draft.precedents import Precedent, Precedents
from explorer.draft.prompts import is_question, real_prompt
from explorer.draft.text import runs
from explorer.draft.text.passage import Link, Passage, Unit
from explorer.draft.text.pools import is_from_grave
from explorer.draft.text.runs import Run
from explorer.meaning.records import FROM_THE_DECK
from explorer.model.card_terms import TYPE_MONSTER

_VOTERS = 5  # scripts whose code is compared
_MOST_TRIED = 30  # scripts that are taken apart for one run of clauses
_MOST_SEEN = 200  # texts with the right outline, among which those are chosen
_OF_THE_EVENT = re.compile(r"\b(eg|ep|ev|rp)\b(?!,(ep|ev|re)\b|,chk|\))|GetAttack(er|Target)|GetFirstTarget")
_OF_THE_TARGET = re.compile(r"RD\.\w+\((nil\b|\))|GetChainInfo|GetFirstTarget|(?<!\bc):IsRelateToEffect")
_OF_THE_HANDLER = re.compile(r"(?<!CreateEffect\()e:GetHandler\(\)|ExceptThisCard")
_NEEDS_BATTLE = re.compile(r"(?!cannot).*(attack|pierc|battle)")
_EVENT_FLAGS = ("EFFECT_FLAG_DAMAGE_STEP", "EFFECT_FLAG_DAMAGE_CAL", "EFFECT_FLAG_DELAY")


class Match(NamedTuple):
    distance: int  # how much of its code has to be changed
    precedent: Precedent
    run: Run


class Borrower:
    def __init__(self, precedents: Precedents, own_script: int | None) -> None:
        self.precedents, self._own_script = precedents, own_script
        self.adapter = Adapter(precedents)

    def forms(self, run: Run) -> list[Fragment]:
        """Each different way to write it. The cards that need the fewest changes vote for the first."""
        found: dict[object, Fragment] = {}
        votes: Counter[object] = Counter()
        nearest = None
        for distance, precedent, theirs in self.nearest(run):
            if nearest is not None and distance > nearest + 1 and len(found) > 1:
                break
            if fragment := self._fragment(precedent, theirs, run):
                nearest = distance if nearest is None else nearest
                found.setdefault(form := _form_of(fragment), fragment)
                votes[form] += distance <= nearest + 1
                if votes[form] > _VOTERS // 2 or votes.total() >= _VOTERS:
                    break
        return [found[form] for form, _ in votes.most_common()]

    def nearest(self, run: Run) -> list[Match]:
        candidates, exact = [], 0
        for candidate in islice(self._candidates(run), _MOST_SEEN):
            candidates.append(candidate)
            exact += candidate.distance <= 1
            if exact > _VOTERS * 2:
                break
        return sorted(candidates, key=lambda candidate: candidate.distance)[:_MOST_TRIED]

    def _candidates(self, ours: Run) -> Iterator[Match]:
        type_of, seen = self.precedents.type_of, set()
        outline = runs.outline_of(ours, type_of)
        is_after_cost = any(unit.is_about_cost for unit in ours.units) and ours.units[0].section == "requirement"
        cost = ours.passage.cost
        skipped = len(cost) if is_after_cost and ours.places[: len(cost)] == cost else 0
        keys = [unit.key for unit in ours.units[skipped:]]
        cards = self.precedents.with_shape(keys[0]) if keys and keys[0] is not None else []
        for precedent in sorted(cards, key=lambda card: card.language != ours.passage.text.language):
            for at in range(len(precedent.keys)):
                end = at + len(keys)
                if precedent.keys[at:end] != keys or precedent.card_id == self._own_script:
                    continue
                if (passage := precedent.passage) is None or (precedent.card_id, at) in seen or passage.heads[1:]:
                    continue
                theirs = runs.run_of(passage, at, end, type_of)
                is_alike = runs.can_stand_for(theirs, ours) and runs.outline_of(theirs, type_of) == outline
                if is_alike and all(old.lost == new.lost for old, new in zip(theirs.units, ours.units, strict=True)):
                    seen.add((precedent.card_id, at))
                    if (distance := distance_between(self.adapter, theirs, ours)) is not None:
                        yield Match(distance, precedent, theirs)

    def _fragment(self, precedent: Precedent, theirs: Run, ours: Run) -> Fragment | None:
        script = precedent.script
        if script is None:
            return None
        pieces = pieces_for(script, set(theirs.places), only_steps=theirs.has_head and not ours.has_head)
        exit_depth = exit_of(script, pieces, theirs.link == "apart") if pieces else None
        if pieces is None or exit_depth is None:
            return None
        pieces += definitions_for(script, pieces)
        if _depends_on_its_card(script, pieces, theirs, ours):
            return None
        try:
            lines = self.adapter.adapt(script, pieces, theirs.units, ours.units)
            fits = lines == lines_of(script, pieces, [])
            if ours.units[0].then != theirs.units[0].then:
                lines = with_then(lines, ours.units[0].then)
            if _needs_other_joint(lines, exit_depth, theirs.link, ours.link):
                lines, exit_depth = relinked(lines, ours.link, self.precedents.session.library)
        except UnwritableError:
            return None
        lines, exit_depth = with_card_still_there(tidied(lines), exit_depth, script.chunk.text)
        slots = {int(slot) for slot in PROMPT.findall("\n".join(map(script.text, pieces)))}
        usual = {
            flag
            for unit in ours.units
            for action in (unit.actions if unit.section == "effect" else ())
            for flag in self.precedents.categories(action.verb, is_from_grave(action.cards))
        }
        return Fragment(
            [precedent.card_id],
            lines,
            exit_depth,
            [flag for flag in script.categories if flag in usual],
            [flag for flag in script.properties if (ours.has_event if flag in _EVENT_FLAGS else ours.has_head)],
            script.label if ours.has_head else "",
            {slot: _prompt(precedent, slot, fits, ours.units) for slot in slots},
            _prompt(precedent, precedent.description_slot, fits, ours.units[::-1]) if ours.has_head else "",
        )


def _depends_on_its_card(script: Dissection, pieces: list[Piece], theirs: Run, ours: Run) -> bool:
    """Whether the code needs a target, a later clause, an event or a type of card that only the real card has."""
    code = "\n".join(map(script.text, pieces))
    if theirs.has_head and not ours.has_head and _OF_THE_TARGET.search(code):
        return True
    if ours.has_head and theirs.link and _tests_for_more(script, pieces, ours):
        return True
    if not ours.has_event and _OF_THE_EVENT.search(code) and _event_of(theirs.passage) != _event_of(ours.passage):
        return True
    is_other_type = (theirs.passage.card_type ^ ours.passage.card_type) & TYPE_MONSTER
    # On a Spell, "1 other monster" is other than some card of an earlier clause.
    says_other = any(type(value) is Traits and value.of.excluding for unit in ours.units for value in unit.values)
    return bool(is_other_type and (says_other or (not ours.stands_in and _OF_THE_HANDLER.search(code))))


def _needs_other_joint(lines: list[Line], exit_depth: int, theirs: Link | None, ours: Link | None) -> bool:
    if exit_depth == TO_TOP and ours in ("follows", "if done") and any(line.depth for line in lines):
        return True  # the next clause would stand outside the tests of this one
    if (theirs, ours) == ("apart", None):
        return exit_depth != TO_TOP
    return theirs != ours and (theirs, ours) != ("if done", "follows")


def _prompt(precedent: Precedent, slot: int, fits: bool, units: list[Unit]) -> str:
    """The real card's own words if they hold for this card too, else those of the clause."""
    theirs, holds = real_prompt(precedent.strings, slot, fits, units[0].language)
    doing = [unit for unit in units if unit.actions and unit.section != "requirement"] or units
    optional = [unit for unit in doing if any(action.optional for action in unit.actions)]
    return theirs if holds else ((optional or doing)[0] if is_question(theirs) else doing[-1]).prompt(theirs)


def _tests_for_more(script: Dissection, pieces: list[Piece], run: Run) -> bool:
    """Whether the legality check also looks ahead at clauses that are not in the run."""
    checks = (script.text(piece) for piece in pieces if piece.role == "definition")
    code = "\n".join(text for text in checks if "chk" in text and "REASON_COST" not in text)
    verbs = {action.verb for unit in run.units for action in unit.actions}
    pools = sum(type(value) is Traits and value.of.place is not None for unit in run.units for value in unit.values)
    conditions = "\n".join(script.text(piece) for piece in pieces if piece.role == "condition")
    return (
        ("IsAbleToEnterBP" in conditions + code and not any(_NEEDS_BATTLE.match(verb) for verb in verbs))
        or ("Draw" in code and "draw" not in verbs)
        or (bool(re.search("DiscardDeck|LOCATION_DECK", code)) and not verbs & FROM_THE_DECK)
        or code.count("IsExistingMatchingCard") > pools
    )


def _event_of(passage: Passage) -> list[object]:
    events = (passage.units[at] for at in passage.events)
    return [(unit.clause.sense and unit.clause.sense.triggers[:1]) or unit.key for unit in events]


def _form_of(fragment: Fragment) -> object:
    """Equal for code that differs only in its names, prompt slots, comments and spacing."""
    names: dict[str, str] = {}
    code = "\n".join(f"{line.depth}{line.text}" for line in fragment.lines)
    code = MEMBER.sub(lambda name: names.setdefault(name[1], f"f{len(names)}"), code)
    return fragment.exit, re.sub(r"--.*|\s", "", PROMPT.sub("", code))
