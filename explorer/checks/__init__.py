"""Rules over linked facts. A script's findings depend on nothing but that script and the library record."""

from explorer.checks import arguments, callbacks, database, definitions, effects, expressions, names, silencing, timing
from explorer.checks.evidence import foreign_files
from explorer.checks.review import Review
from explorer.link.facts import LinkedScript
from explorer.link.library import Library
from explorer.link.linker import link_script
from explorer.lua.reading import ReadScript
from explorer.model.finding import Finding

_FAMILIES = (names, definitions, arguments, callbacks, expressions, effects, timing, database)


def check_script(linked: LinkedScript) -> list[Finding]:
    if linked.card_id is None and linked.name in foreign_files(linked.library.data):
        return []
    review = Review(linked)
    for family in _FAMILIES:
        family.check(review)
    silencing.apply(review)
    return sorted(review.findings.values(), key=lambda finding: (finding.line, finding.col, finding.rule))


def analyse(script: ReadScript, library: Library) -> tuple[LinkedScript | None, list[Finding]]:
    """A script's facts, and everything that is wrong with it."""
    if script.chunk is None:
        return None, script.findings
    linked = link_script(script.file.name, script.file.card_id, script.chunk, library)
    return linked, script.findings + check_script(linked)
