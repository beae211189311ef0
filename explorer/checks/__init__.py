"""Rules over linked facts. A script's findings depend on nothing but that script and the library record."""

from explorer.checks import arguments, callbacks, database, definitions, effects, expressions, names, silencing, timing
from explorer.checks.review import Review
from explorer.link.facts import LinkedScript
from explorer.model.finding import Finding

_FAMILIES = (names, definitions, arguments, callbacks, expressions, effects, timing, database)


def check_script(linked: LinkedScript) -> list[Finding]:
    if linked.name in linked.library.data.stray_files:  # it runs, if at all, somewhere with other globals
        return []
    review = Review(linked)
    for family in _FAMILIES:
        family.check(review)
    silencing.apply(review)
    return sorted(review.findings.values(), key=lambda finding: (finding.line, finding.col, finding.rule))
