"""Finds the real cards that have a run of clauses, and takes the commonest code for it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from explorer.cardtext.plain_forms import types_tested
from explorer.cardtext.shapes import Count, Sources, Traits, outline_of
from explorer.draft import runs
from explorer.draft.adapting import Adapter, pairs_of
from explorer.draft.filters import UnwritableError
from explorer.draft.fragments import PROMPT, TO_TOP, Fragment, definitions_for, exit_of, lines_of, pieces_for, tidied
from explorer.draft.joints import relinked, with_card_still_there, with_then
from explorer.draft.passage import Passage, Unit
from explorer.draft.pieces import MEMBER, Dissection, Piece
from explorer.draft.pools import is_from_grave
from explorer.draft.precedents import Precedent, Precedents
from explorer.draft.prompts import is_question, real_prompt
from explorer.draft.runs import Run
from explorer.meaning.logic import tests
from explorer.model.card_terms import TYPE_MONSTER

_VOTERS = 5  # scripts whose code is compared
_MOST_TRIED = 30  # scripts that are taken apart for one run of clauses
_MOST_SEEN = 200  # texts with the right outline, among which those are chosen
_OF_THE_EVENT = re.compile(r"\b(eg|ep|ev|rp)\b(?!,(ep|ev|re)\b|,chk|\))|GetAttack(er|Target)|GetFirstTarget")
_OF_THE_TARGET = re.compile(r"RD\.\w+\((nil\b|\))|GetChainInfo|GetFirstTarget|(?<!\bc):IsRelateToEffect")
_OF_THE_HANDLER = re.compile(r"(?<!CreateEffect\()e:GetHandler\(\)|ExceptThisCard")
_NEEDS_BATTLE = re.compile(r"(?!cannot).*(attack|pierc|battle)")
_EVENT_FLAGS = ("EFFECT_FLAG_DAMAGE_STEP", "EFFECT_FLAG_DAMAGE_CAL", "EFFECT_FLAG_DELAY")

Candidate = tuple[int, Precedent, Run]  # with how much of it has to be changed


class Borrower:
    def __init__(self, corpus: Precedents, own_script: int | None) -> None:
        self.corpus, self._own_script = corpus, own_script
        self.adapter = Adapter(corpus)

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

    def nearest(self, run: Run) -> list[Candidate]:
        candidates, exact = [], 0
        for candidate in islice(self._candidates(run), _MOST_SEEN):
            candidates.append(candidate)
            if (exact := exact + (candidate[0] <= 1)) > _VOTERS * 2:
                break
        return sorted(candidates, key=lambda candidate: candidate[0])[:_MOST_TRIED]

    def _candidates(self, ours: Run) -> Iterator[Candidate]:
        type_of, seen = self.corpus.type_of, set()
        outline = runs.outline_of(ours, type_of)
        is_after_cost = any(unit.is_about_cost for unit in ours.units) and ours.units[0].section == "requirement"
        skipped = len(ours.passage.cost) * (
            is_after_cost and ours.places[: len(ours.passage.cost)] == ours.passage.cost
        )
        keys = [unit.key for unit in ours.units[skipped:]]
        cards = self.corpus.with_shape(keys[0]) if keys and keys[0] is not None else []
        for precedent in sorted(cards, key=lambda card: card.language != ours.passage.text.language):
            for at in range(len(precedent.keys)):
                end = at + len(keys)
                if precedent.keys[at:end] != keys or precedent.card_id == self._own_script:
                    continue
                if (passage := precedent.passage) is None or (precedent.card_id, at) in seen or passage.heads[1:]:
                    continue
                theirs = runs.run_of(passage, at, end, type_of)
                if runs.can_stand_for(theirs, ours) and runs.outline_of(theirs, type_of) == outline:
                    seen.add((precedent.card_id, at))
                    if (distance := self._distance(theirs, ours)) is not None:
                        yield distance, precedent, theirs

    def _distance(self, theirs: Run, ours: Run) -> int | None:
        """None if a value cannot be changed. A filter with other tests counts least, and another joint most."""
        links = {ours.link, theirs.link}
        distance = 0 if len(links) == 1 else 2 if links in ({None, "apart"}, {"follows", "if done"}) else 6
        distance += 6 * (theirs.has_head != ours.has_head) + 4 * (theirs.units[0].then != ours.units[0].then)
        distance += 4 * sum(old != new for old, new in self.adapter.moves(theirs.units, ours.units))
        distance += 4 * sum(old.duration != new.duration for old, new in zip(theirs.units, ours.units, strict=True))
        for old, new in pairs_of(theirs.units, ours.units):
            if old in (0, -1) and old != new:
                return None
            if type(old) is int and type(new) is int:
                distance += 8 * (old == 1 != new) + 4 * (old * new < 0)
            distance += 2 * (type(old) is Sources and old != new)
            distance += 2 * (_kind_of_value(old) != _kind_of_value(new))
            if type(old) is Traits and type(new) is Traits:
                distance += 4 * (old.of.excluding != new.of.excluding)
                distance += 4 * (old.position != new.position) + (
                    outline_of(old.printed, []) != outline_of(new.printed, [])
                )
        return distance

    def _fragment(self, precedent: Precedent, theirs: Run, ours: Run) -> Fragment | None:
        script, was_head = precedent.script, theirs.has_head and not ours.has_head
        pieces = pieces_for(script, set(theirs.places), only_steps=was_head) if script else None
        exit_depth = exit_of(script, pieces, theirs.link == "apart") if script and pieces else None
        if script is None or pieces is None or exit_depth is None:
            return None
        pieces += definitions_for(script, pieces)
        code = "\n".join(map(script.text, pieces))
        is_other_type = (theirs.passage.card_type ^ ours.passage.card_type) & TYPE_MONSTER
        if (
            (was_head and _OF_THE_TARGET.search(code))
            or (ours.has_head and theirs.link and _tests_for_more(script, pieces, ours))
            or (
                not ours.has_event
                and _OF_THE_EVENT.search(code)
                and _event_of(theirs.passage) != _event_of(ours.passage)
            )
            or (is_other_type and not ours.stands_in and _OF_THE_HANDLER.search(code))
        ):
            return None
        try:
            lines = self.adapter.adapt(script, pieces, theirs.units, ours.units)
            fits = lines == lines_of(script, pieces, [])
            if ours.units[0].then != theirs.units[0].then:
                lines = with_then(lines, ours.units[0].then)
            is_as_good = (theirs.link, ours.link) in (("apart", None), ("if done", "follows")) and (
                ours.link or exit_depth == TO_TOP
            )
            is_loose = (
                exit_depth == TO_TOP and ours.link in ("follows", "if done") and any(line.depth for line in lines)
            )
            if (theirs.link != ours.link and not is_as_good) or is_loose:
                lines, exit_depth = relinked(lines, ours.link, self.corpus.session.library)
        except UnwritableError:
            return None
        lines, exit_depth = with_card_still_there(tidied(lines), exit_depth, script.chunk.text)
        slots = {int(slot) for slot in PROMPT.findall(code)}
        usual = {
            flag
            for unit in ours.units
            for action in (unit.actions if unit.section == "effect" else ())
            for flag in self.corpus.categories(action.verb, is_from_grave(action.cards))
        }
        return Fragment(
            [precedent.card_id],
            lines,
            exit_depth,
            [flag for flag in script.categories if flag in usual],
            [flag for flag in script.properties if (ours.has_event if flag in _EVENT_FLAGS else ours.has_head)],
            script.label if ours.has_head else "",
            {slot: _prompt(precedent, slot, fits, ours.units) for slot in slots},
            _prompt(precedent, precedent.description_slot, fits, ours.units[::-1]) * ours.has_head,
        )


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
        or (bool(re.search("DiscardDeck|LOCATION_DECK", code)) and not verbs & runs.FROM_DECK)
        or code.count("IsExistingMatchingCard") > pools
    )


def _event_of(passage: Passage) -> list[object]:
    events = (passage.units[at] for at in passage.events)
    return [(unit.clause.sense and unit.clause.sense.triggers[:1]) or unit.key for unit in events]


def _kind_of_value(value: object) -> object:
    """Code for one card differs from code for several, and code with a filter from code with none, or with a name."""
    if type(value) is Count:
        return value.least == 1, value.most == 1
    if type(value) is not Traits:
        return value == 1 if type(value) is int else value if str(value).startswith("POS_") else None
    words = {test.word for test, _ in tests(value.printed) if types_tested(test) != TYPE_MONSTER}
    return words if words <= {"name"} else None


def _form_of(fragment: Fragment) -> object:
    """Equal for code that differs only in its names, prompt slots, comments and spacing."""
    names: dict[str, str] = {}
    code = "\n".join(f"{line.depth}{line.text}" for line in fragment.lines)
    code = MEMBER.sub(lambda name: names.setdefault(name[1], f"f{len(names)}"), code)
    return fragment.exit, re.sub(r"--.*|\s", "", PROMPT.sub("", code))
