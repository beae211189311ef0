"""Rules over linked facts. A script's findings depend on nothing but that script and the library record."""

from explorer.checks import arguments, callbacks, database, definitions, effects, expressions, names, silencing, timing
from explorer.checks.evidence import foreign_files
from explorer.checks.review import Review
from explorer.link.facts import LinkedScript
from explorer.model.finding import Finding

_FAMILIES = (names, definitions, arguments, callbacks, expressions, effects, timing, database)


def check_script(linked: LinkedScript) -> list[Finding]:
    if linked.card_id is None and linked.name in foreign_files(linked.library.data):
        return []
    review = Review(linked)
    for family in _FAMILIES:
        family.check(review)
    silencing.apply(review)
    return list(review.findings.values())
