"""Calls in a stage of an effect where they do not belong."""

from explorer.checks.review import Review
from explorer.link import stages
from explorer.link.facts import CallSite
from explorer.link.library import Callee

_CHECKS = stages.CONDITION | stages.COST_CHECK | stages.LEGALITY
_LIFTS_THE_GUARD = "Duel.DisableActionCheck"
_SETTING_UP = stages.LOAD | stages.REGISTER
_WHEN = {
    stages.LOAD: "while the file loads",
    stages.REGISTER: "while the card is set up",
    stages.CONDITION: "in the condition",
    stages.COST_CHECK: "in the cost while `chk` is 0",
    stages.LEGALITY: "in the target while `chk` is 0",
    stages.COST: "as a cost",
    stages.ACTIVATION: "on activation",
    stages.RESOLUTION: "on resolution",
}


def check(review: Review) -> None:
    for site in review.linked.sites.values():
        callee = site.callee
        if callee is None:
            continue
        contract = callee.contract
        if not (contract.prompts or contract.guarded or contract.stages):
            continue
        runs_in = site.stages
        if runs_in & _CHECKS and (contract.prompts or _changes_game(callee)):
            _check_during_check(review, site, callee)
        elif callee.stages and runs_in and not runs_in & callee.stages:
            _check_stage(review, site, callee)


def _changes_game(callee: Callee) -> bool:
    """`acts` alone is not enough: it covers bookkeeping, which a check may do."""
    contract = callee.contract
    if callee.helper.origin == "engine":
        return contract.guarded
    has_effect = contract.acts or (contract.returns == [] and bool(contract.stages))
    return has_effect and not callee.stages & (_CHECKS | _SETTING_UP)


def _when(mask: int) -> str:
    return next(words for stage, words in _WHEN.items() if mask & stage)


def _check_during_check(review: Review, site: CallSite, callee: Callee) -> None:
    if review.data.engine != "ygopro" or _LIFTS_THE_GUARD in review.lookups.helpers:
        return
    uses = review.lookups.uses_of[site.owner]
    is_callback = any(use.param is None and use.role for use in uses)
    is_certain = not site.stages & ~_CHECKS
    if not is_certain:
        # The function serves several stages, and may tell them apart in a way that the linker does not follow.
        is_certain = not review.around.is_conditional(site.node) and not _may_have_returned(site)
        if any(use.param for use in uses) or review.lookups.chooses_its_own_chk or not (is_certain or is_callback):
            return
    rule, deed = (
        ("prompt-during-check", "asks a player") if callee.contract.prompts else ("action-during-check", "acts")
    )
    message = f"{callee.name} {deed} {_when(site.stages & _CHECKS)}, when the engine only checks what is legal"
    sure = is_certain and is_callback and review.trusts(callee)
    review.report(rule, site.node.start, f"{message}: it raises an error there.", sure=sure)


def _may_have_returned(site: CallSite) -> bool:
    return site.owner.node is not None and any(last.end <= site.node.start for last in site.owner.node.returns)


def _check_stage(review: Review, site: CallSite, callee: Callee) -> None:
    if site.stages & (stages.CONTINUOUS | stages.PROCEDURE) or not _changes_game(callee):
        return
    wanted = callee.stages & sum(_WHEN)
    if wanted:
        belongs = " or ".join(words for stage, words in _WHEN.items() if wanted & stage)
        message = f"{callee.name} takes effect at once, here {_when(site.stages)}; it is made to run {belongs}."
        review.report("wrong-stage", site.node.start, message)
