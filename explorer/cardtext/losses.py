"""Finds what a clause says that its record does not keep.

Each value in the clause is changed in turn. If the clause then reads just as before, the reader has dropped that value.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import astuple

from explorer.cardtext.grammar import Features, grammar_of
from explorer.cardtext.sense import sense_of

# For each feature that is tried, a value to put in its place, and a second one for when it has that value already.
_OTHERS: dict[str, tuple[Any, Any]] = {
    "n": (1, 2),
    "bound": (None, "least"),
    "what": ("base_def", "base_atk"),
    "race": ("DIVINE", "ILLUSION"),
    "attribute": ("DIVINE", "DARK"),
    "kind": ("UNION", "NORMAL"),
    "name": ("?", "??"),
    "pos": ("FACEDOWN", "FACEUP"),
    "zone": ("EXTRA", "DECK"),
    "side": ("you", "opponent"),
    "verb": ("special_summon", "normal_summon"),
    "is": ("legend", "maximum_mode"),
}
# These go without saying, so one text has them where another with the same meaning does not.
_USUAL = {
    ("n", 1), ("side", "you"), ("side", "own"), ("side", "both"), ("pos", "FACEUP"), ("verb", "special_summon"),
    *(("zone", zone) for zone in ("ONFIELD", "DECK", "SZONE", "FZONE")),
    *(("verb", verb) for verb in ("mill", "show", "send_to_grave", "destroy", "change_position", "summon_limit")),
}  # fmt: skip


@lru_cache(5000)
def lost_in_reading(clause: str, language: str) -> frozenset[tuple[str, Any]]:
    """Features and their values, which are the same in every language."""
    grammar = grammar_of(language)
    features = grammar.phrases(grammar.fold(clause)) or ()
    if (read := sense_of(features)) is None:
        return frozenset()
    return frozenset(
        said
        for said, changed in _variants(features)
        if (other := sense_of(changed)) and astuple(other) == astuple(read)
    )


def _variants(features: Features) -> Iterator[tuple[tuple[str, Any], Features]]:
    for feature in dict.fromkeys(features):  # a rule may give the same one as the text does
        key, value = feature
        if type(value) is tuple:
            changes = list(_variants(value))
        elif key in _OTHERS and feature not in _USUAL:
            changes = [(feature, next(other for other in _OTHERS[key] if other != value))]
        else:
            continue
        for said, changed in changes:
            yield said, tuple((key, changed) if other == feature else other for other in features)
