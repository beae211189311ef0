"""Rules over linked facts. A script's findings depend on nothing but that script and the library record."""

from explorer.checks import (
    arguments,
    callbacks,
    database,
    definitions,
    effects,
    expressions,
    loading,
    names,
    silencing,
    timing,
)
from explorer.checks.evidence import Gap, is_foreign
from explorer.checks.review import Review
from explorer.link.facts import LinkedScript
from explorer.model.finding import Finding

_FAMILIES = (loading, names, definitions, arguments, callbacks, expressions, effects, timing, database)


def check_script(linked: LinkedScript, origin: str) -> tuple[list[Finding], list[Gap]]:
    """What is wrong with a script, and what could not be checked in it."""
    if linked.card_id is None and is_foreign(linked.name, linked.library.data):
        return [], [("more than the syntax of files that nothing loads", linked.name)]
    review = Review(linked, origin)
    for family in _FAMILIES:
        family.check(review)
    silencing.apply(review)
    return list(review.findings.values()), review.gaps
