"""Scripts against what their cards' texts say."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from explorer.checks.legality import CHECK_MISMATCH
from explorer.checks.review import Review
from explorer.lua import syntax as s
from explorer.model.rule import FileExample, Rule

if TYPE_CHECKING:
    from explorer.compare.alignment import Difference
    from explorer.compare.comparer import Comparison
    from explorer.compare.prompts import WrongPrompt

_LONGEST_CLAUSE = 160
_EITHER = (
    " Either side may be the wrong one. Only a text from the card's own database is held against a script, and only"
    " the clauses of it that were wholly understood."
)

DIFFERS_FROM_TEXT = Rule(
    id="differs-from-text",
    family="Card text",
    summary="The script has another value than the card's text.",
    explanation="Amounts, counts, Levels, ATK and DEF, Types, Attributes, kinds of card, names, positions, sides,"
    ' places, durations, events, "you can" and the number of Fusion Materials are compared. A number differs from a'
    " formula, and a test that the text asks of every card must be in every alternative of a filter." + _EITHER,
    messages={
        "": "The text says {said}, but the script has {done}: “{clause}”",
        "not tested": "The text says {said}, but the script does not test that: “{clause}”",
        "not always tested": "The text says {said}, but a card can pass the script's filter without that test, because"
        " of an `or`: “{clause}”",
        "not said": "The script requires {done}, which the text does not say: “{clause}”",
        "not asked": "The text says that you can, but the script does it without asking: “{clause}”",
        "asked": "The script asks whether to do it, but the text leaves no choice: “{clause}”",
    },
    example=FileExample(
        "`Duel.Damage(1-tp,100,REASON_EFFECT)` for “Inflict 700 damage to your opponent”",
        "`Duel.Damage(1-tp,700,REASON_EFFECT)` for that text",
    ),
    fix="The text's value is offered in place of the script's.",
)

MISSING_FROM_SCRIPT = Rule(
    id="missing-from-script",
    family="Card text",
    summary="A cost, condition or action of the card's text has no code.",
    explanation="It is reported only if all of the script was understood." + _EITHER,
    messages={"": "The script has no code for {what}: “{clause}”"},
    example=FileExample(
        "A script that only inflicts damage, for “Inflict 700 damage to your opponent. Then, gain 500 LP”",
        "That script, for “Inflict 700 damage to your opponent”",
    ),
)

MISSING_FROM_TEXT = Rule(
    id="missing-from-text",
    family="Card text",
    summary="The script has a cost, condition or action that the card's text lacks.",
    explanation="It is reported only if all of the text was read. It is often left over from a copied card." + _EITHER,
    messages={"": "The card's text does not mention {what}, which is {stage} here."},
    example=FileExample(
        "A script with `RD.CostPayLP(500)`, for the requirement “None”", "That script, for “Pay 500 LP”"
    ),
)

WRONG_PROMPT = Rule(
    id="wrong-prompt",
    family="Card text",
    summary="A question that the player is asked is about something else than the step that asks it.",
    explanation="A prompt is read like a clause, and may leave out anything. It is compared only where the step agrees"
    " with the card's text, so either the slot's number or the prompt in the database is wrong.",
    messages={
        "": "The prompt in slot {slot} is about another step than this one: “{prompt}”",
        "value": "The prompt in slot {slot} says {said}, but this step and the card's text have {done}: “{prompt}”",
    },
    example=FileExample(
        "`RD.CanDraw(aux.Stringid(m,1),tp,1)`, where slot 1 is “Gain 500 LP?” and slot 2 is “Draw 1 card?”",
        "`RD.CanDraw(aux.Stringid(m,2),tp,1)`",
    ),
    fix="If exactly one slot of the card has a question that fits, it is offered.",
)


def check(review: Review) -> None:
    comparison = review.comparison
    if comparison is None:
        return
    is_check_reported = any(rule is CHECK_MISMATCH for rule, _ in review.findings)
    for alignment in comparison.evidence:
        name_of = partial(comparison.name_in, language=alignment.text.language)
        for difference in alignment.differences:
            if difference.done and difference.done.stage == "check" and is_check_reported:
                continue
            clause = alignment.text.quote(difference.clause) if difference.clause else ""
            _report(review, comparison, difference, _shortened(clause), name_of)
        for wrong, prompt in comparison.wrong_prompts(review.linked.card_id or 0, alignment):
            _report_prompt(review, wrong, _shortened(prompt), name_of)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CLAUSE else f"{text[:_LONGEST_CLAUSE]}…"


def _report_prompt(review: Review, wrong: "WrongPrompt", prompt: str, name_of: Callable[[str], str]) -> None:
    from explorer.checks.text_values import facet_words

    at = wrong.asking.facets["optional"].at
    written = re.compile(rf"Stringid\(\w+, *({wrong.slot})\)").search(review.chunk.text, at.start, at.end)
    where = s.Node(*written.span(1)) if written else _first_line(review, at.start, at.end)
    message = WRONG_PROMPT.says(slot=wrong.slot, prompt=prompt)
    if wrong.facet and wrong.said and wrong.done:
        said, done = (facet_words(wrong.facet, claim, name_of) for claim in (wrong.said, wrong.done))
        message = WRONG_PROMPT.says("value", slot=wrong.slot, prompt=prompt, said=said, done=done)
    is_fixable = written and wrong.better is not None
    review.report(message, where, fix=review.replacing(where, str(wrong.better) if is_fixable else None))


def _report(
    review: Review, comparison: "Comparison", difference: "Difference", clause: str, name_of: Callable[[str], str]
) -> None:
    from explorer.checks import text_fixes, text_values  # most scripts agree with their texts

    name, said, done = difference.facet, difference.said, difference.done
    if done is None:
        assert said is not None
        message = MISSING_FROM_SCRIPT.says(what=text_values.claim_words(said), clause=clause)
        review.report(message, _first_line(review, difference.near.start, difference.near.end))
        return
    whole = _first_line(review, done.at.start, done.at.end)
    if said is None:
        stage = "required" if done.verb == "test" else "paid" if done.stage == "requirement" else "done"
        review.report(MISSING_FROM_TEXT.says(what=text_values.claim_words(done), stage=stage), whole)
        return
    ours, theirs = said.facets.get(name), done.facets.get(name)
    words = {
        side: text_values.facet_words(name, claim, name_of)
        for side, claim in (("said", said), ("done", done))
        if name in claim.facets
    }
    if theirs is None:
        where = _first_line(review, done.filter_at.start, done.filter_at.end) if done.filter_at.end else whole
        case = "not always tested" if done.is_partly_tested else "not tested"
        review.report(DIFFERS_FROM_TEXT.says(case, **words, clause=clause, facet=name), where)
        return
    where = _first_line(review, theirs.at.start, theirs.at.end) if theirs.at.end else whole
    edit = text_fixes.edit_for(review, comparison, name, ours, theirs) if ours else None
    case = "not said" if ours is None else "" if name != "optional" else "not asked" if ours.value else "asked"
    message = DIFFERS_FROM_TEXT.says(case, **words, clause=clause, facet=name)
    review.report(message, edit[0] if edit else where, fix=review.replacing(*edit) if edit else None)


def _first_line(review: Review, start: int, end: int) -> s.Node:
    line_end = review.chunk.text.find("\n", start, end)
    return s.Node(start, end if line_end < 0 else start + len(review.chunk.text[start:line_end].rstrip()))
