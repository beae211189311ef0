"""Every rule, and the checks in the order in which they run.

To add a rule, define a `Rule` beside the code that reports it, list its module here if that is new, and run
`python -m tests.checks.rules_page`. The tests then run its examples.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, get_args

from explorer.checks import (
    actions,
    arguments,
    callbacks,
    card_text,
    database,
    declarations,
    definitions,
    effect_settings,
    effects,
    expressions,
    legality,
    loading,
    members,
    names,
    needs,
    silencing,
    summon_steps,
    timing,
    unfinished,
)
from explorer.checks.evidence import Gap, is_foreign
from explorer.checks.library_caches import LibraryCaches
from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.link.facts import LinkedScript
from explorer.model import file_rules
from explorer.model.errors import ExplorerError
from explorer.model.finding import Finding
from explorer.model.rule import Family, Rule

if TYPE_CHECKING:
    from explorer.compare.comparer import Comparison
    from explorer.meaning.card import CardMeaning

# Each has `check(review)`. A later one keeps quiet about what an earlier one has explained.
_CHECKS = (
    *(loading, names, definitions, arguments, callbacks, expressions),
    *(effects, effect_settings, declarations, legality, needs, actions, timing, summon_steps, database, card_text),
    unfinished,
)
_DEFINED = [
    rule
    for module in (*_CHECKS, members, file_rules, silencing)
    for rule in vars(module).values()
    if type(rule) is Rule
]
RULES = {rule.id: rule for rule in sorted(_DEFINED, key=lambda rule: get_args(Family).index(rule.family))}


def check_script(
    linked: LinkedScript,
    origin: str,
    caches: LibraryCaches,
    meaning: "CardMeaning | None",
    comparison: "Comparison | None",
) -> tuple[list[Finding], list[Gap]]:
    """What is wrong with a script, and what could not be checked in it."""
    if linked.card_id is None and is_foreign(linked.name, linked.library.data):
        return [], [("more than the syntax of files that nothing loads", linked.name)]
    review = Review(linked, origin, caches, meaning, comparison)
    for module in _CHECKS:
        module.check(review)
    silencing.apply(review, RULES)
    return list(review.findings.values()), review.gaps


def require_rule(name: str) -> Rule:
    if name not in RULES:
        likely = nearest(name, RULES)
        hint = f"Did you mean {likely}?" if likely else "`rush-explorer check --list-rules` lists them."
        raise ExplorerError(f"No rule is named {name!r}. {hint}")
    return RULES[name]


def rules_named(lists: Iterable[str]) -> set[str]:
    """From options or the config file, where each entry may be a list with commas."""
    return {require_rule(name.strip()).id for names in lists for name in names.split(",")}
