"""A question that a script asks, against the step that it asks about."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from explorer.cardtext.clauses import read_prompt
from explorer.compare.alignment import Alignment
from explorer.compare.conditions import Claim
from explorer.compare.facets import Namer
from explorer.compare.flattening import Flattener
from explorer.compare.matching import differing
from explorer.model.card_terms import PROMPT_SLOTS

_STATED = ("amount", "count", "level", "race", "attribute", "name", "zone")  # not the side: it may ask either player
_UNTELLING = frozenset({"choose", "test", "show", "arrange"})


class WrongPrompt(Struct):
    slot: int
    asking: Claim  # the step that shows it
    facet: str | None  # None if it is about another step altogether
    said: Claim | None
    done: Claim | None
    better: int | None  # the one slot whose question fits


def wrong_prompts(card_id: int, strings: Sequence[str], alignment: Alignment, namer: Namer) -> Iterator[WrongPrompt]:
    """Only for steps that agree with the card's text, so that the prompt is the odd one out."""
    clauses, language = alignment.clauses, alignment.text.language
    for said, asking, _ in alignment.pairs:
        code, slot = divmod(asking.prompts[0], PROMPT_SLOTS) if asking.prompts else (0, 0)
        sentence = clauses[said.clause].clause.sentence
        if code != card_id or slot >= len(strings):
            continue
        in_sentence = {at for at, other in enumerate(clauses) if other.clause.sentence == sentence}
        if any(clauses[at].status == "differs" or not clauses[at].clause.sense for at in in_sentence):
            continue
        steps = [
            pair.done for pair in alignment.pairs if pair.said.clause in in_sentence and pair.said.clause >= said.clause
        ]
        if misfit := _misfit(_claims(strings[slot], language, namer), steps):
            asked = (_claims(string, language, namer) for string in strings)
            fitting = [n for n, claims in enumerate(asked) if claims and not _misfit(claims, steps)]
            yield WrongPrompt(slot, asking, *misfit, fitting[0] if len(fitting) == 1 else None)


def _claims(prompt: str, language: str, namer: Namer) -> list[Claim]:
    flattener = Flattener(namer)
    for sense in read_prompt(prompt, language):
        flattener.steps(sense.steps)
    return flattener.claims


def _misfit(asked: list[Claim], steps: list[Claim]) -> tuple[str | None, Claim | None, Claim | None] | None:
    """A prompt may leave out anything, so only what it states is compared."""
    verbs, done_verbs = (
        {claim.verb.partition("_deck")[0] for claim in claims} - _UNTELLING for claims in (asked, steps)
    )
    if verbs and done_verbs and not verbs & done_verbs and not {"shuffle_into", "place_on"} <= verbs | done_verbs:
        return None, None, None
    for said in asked:
        ways = [
            ([n for n in differing(said, done) if n in _STATED and n in said.facets and n in done.facets], done)
            for done in steps
            if done.topic == said.topic
        ]
        if ways and all(names for names, _ in ways):
            names, done = min(ways, key=lambda way: len(way[0]))
            return names[0], said, done
    return None
