"""One text against one script: each clause with its code and its status, and the differences."""

from typing import Literal

from msgspec import Struct

from explorer.cardtext.clauses import CardText, Clause
from explorer.compare.amounts import duration_facet
from explorer.compare.conditions import Claim
from explorer.compare.differences import UNCHECKED, Judge
from explorer.compare.doubts import Doubter
from explorer.compare.facets import UNKNOWN, Namer
from explorer.compare.flattening import Flattener
from explorer.compare.matching import Pair, pair_up
from explorer.meaning.records import NOWHERE, THAT_CARD, Action, Cards, EffectMeaning, Requirement, Span

Status = Literal["agrees", "differs", "not read"]

_MAX_CLAIMS = 200  # pairing is quadratic


class Difference(Struct):
    facet: str  # or `step`, if one side lacks the whole claim
    clause: Clause | None
    said: Claim | None
    done: Claim | None
    near: Span = NOWHERE  # if there is no code: that of a clause nearby, or the effect's


class AlignedClause(Struct, gc=False):
    clause: Clause
    verb: str | None
    status: Status  # `not read` also if its code was not found, or does not confirm all of it
    spans: list[Span]  # of the script: the main call first, then other calls and filter functions


class Alignment(Struct):
    text: CardText
    matched: bool  # the text is from another database, and so is no evidence
    clauses: list[AlignedClause]
    differences: list[Difference]
    pairs: list[Pair]


class ScriptClaims(Struct):
    claims: list[Claim]
    is_opaque: bool
    at: Span  # of the call that makes the main effect


def script_claims(effects: list[EffectMeaning], namer: Namer) -> ScriptClaims:
    flattener = Flattener(namer)
    for effect in effects:
        flattener.effect(effect)
    claims = flattener.claims if len(flattener.claims) <= _MAX_CLAIMS else []
    main = max(effects, key=lambda effect: len(effect.parts), default=None)
    return ScriptClaims(claims, flattener.is_opaque, main.at if main else NOWHERE)


def text_claims(text: CardText, namer: Namer) -> list[Claim]:
    flattener, sentence = Flattener(namer), None
    unread = {clause.sentence for clause in text.clauses if clause.sense is None}
    is_timeless = not unread and not any(clause.sense and clause.sense.duration for clause in text.clauses)
    for place, clause in enumerate(text.clauses):
        sense, first = clause.sense, len(flattener.claims)
        if sense is None or clause.sentence != sentence:
            flattener.each, flattener.under, sentence = None, (), clause.sentence
        if sense is None:
            continue
        flattener.stage = "requirement" if clause.section == "requirement" or "requirement" in sense.marks else "effect"
        flattener.triggers(sense.triggers)
        for step in sense.steps:
            flattener.steps((step,))
            if type(step) is Requirement:
                flattener.each = None
            elif type(step) is Action and step.cards is not None and step.cards != THAT_CARD:
                flattener.each = step.cards if type(step.cards) is Cards and step.lasting and not step.side else None
        for claim in flattener.claims[first:]:
            claim.clause = place
            if "duration" in claim.facets and sense.duration is None:
                around = text.duration_of(clause)
                is_known = around or (is_timeless and clause.section == "effect")
                claim.facets["duration"] = duration_facet(around) if is_known else UNKNOWN
            if clause.sentence in unread:  # words that were not read may qualify anything in their sentence
                claim.certain = False
                if claim.value("optional") is False:
                    claim.facets["optional"] = UNKNOWN
    return flattener.claims if len(flattener.claims) <= _MAX_CLAIMS else []


def align(text: CardText, matched: bool, script: ScriptClaims, namer: Namer) -> Alignment:
    said = text_claims(text, namer)
    pairs = pair_up(said, script.claims)
    judge = Judge(said, script.claims, pairs, namer)
    gaps = list(judge.other_values())
    if not script.is_opaque:
        gaps += judge.not_done()
    if said and all(clause.sense for clause in text.clauses):
        gaps += judge.stray_guards()
        if text.has_headings:
            gaps += judge.not_said()

    clauses = _aligned_clauses(text, said, judge)
    for claim in Doubter(text, judge, namer).doubted():
        clauses[claim.clause].status = "not read"
    differences = []
    for facet, ours, theirs in gaps:
        if ours:
            clauses[ours.clause].status = "differs"
        near = (_near(ours.clause, clauses) or script.at) if ours and not theirs else NOWHERE
        differences.append(Difference(facet, text.clauses[ours.clause] if ours else None, ours, theirs, near))
    return Alignment(text, matched, clauses, differences, pairs)


def _aligned_clauses(text: CardText, said: list[Claim], judge: Judge) -> list[AlignedClause]:
    """Each clause with its code. None of them differs or is in doubt yet."""
    clauses = [
        AlignedClause(clause, None, "agrees" if clause.sense and (said or not clause.sense.steps) else "not read", [])
        for clause in text.clauses
    ]
    for pair in sorted(judge.pairs, key=lambda pair: pair.said.topic in UNCHECKED):
        clauses[pair.said.clause].spans += [span for span in (pair.done.at, pair.done.filter_at) if span.end]
    for claim in said:
        aligned = clauses[claim.clause]
        aligned.verb = aligned.verb or _verb_of(aligned.clause) or claim.verb
        if claim not in judge.paired and claim.topic not in UNCHECKED and not claim.says_nothing:
            aligned.status = "not read"
    governed: list[Span] = []
    for aligned in reversed(clauses):
        if aligned.verb and not aligned.spans and aligned.status == "agrees":
            # "If you do" and "while it is face-up" are carried out by the code of what they govern.
            aligned.spans, aligned.status = governed, "agrees" if governed else "not read"
        governed = aligned.spans[:1]
    return clauses


def _verb_of(clause: Clause) -> str | None:
    return next((step.verb for step in clause.sense.steps if type(step) is Action), None) if clause.sense else None


def _near(place: int, clauses: list[AlignedClause]) -> Span | None:
    """The code of the last clause before it in the same section, or else of the first one after it."""
    around = (*reversed(clauses[: place + 1]), *clauses[place:])
    return next((c.spans[0] for c in around if c.spans and c.clause.section == clauses[place].clause.section), None)
