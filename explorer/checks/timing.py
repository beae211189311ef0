"""Calls in a stage of an effect where they do not belong."""

from explorer.checks.review import Review
from explorer.link import stages
from explorer.link.facts import CallSite
from explorer.link.library import Callee
from explorer.model.rule import Example, Rule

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

PROMPT_DURING_CHECK = Rule(
    id="prompt-during-check",
    family="Timing",
    summary="A player is asked something while the engine only checks what is legal.",
    explanation="The engine calls a condition, and a cost or target with `chk` 0, to learn what is legal. The"
    " target of a summon procedure may prompt, and is not reported.",
    messages={
        "": "{helper} asks a player {when}, when the engine only checks what is legal: it raises an error there.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            e1:SetCost(cm.cost)
            c:RegisterEffect(e1)
        end
        function cm.cost(e,tp,eg,ep,ev,re,r,rp,chk)
            if chk==0 then return Duel.SelectYesNo(tp,aux.Stringid(m,0)) end
        end
        """,
        ("Duel.SelectYesNo(tp,aux.Stringid(m,0)) end", "true end\n    Duel.SelectYesNo(tp,aux.Stringid(m,0))"),
    ),
)

ACTION_DURING_CHECK = Rule(
    id="action-during-check",
    family="Timing",
    summary="The game is changed while the engine only checks what is legal.",
    explanation="Usually the `chk==0` line is missing. Bookkeeping that the engine allows, such as labels and"
    " flags, is not reported.",
    messages={"": "{helper} acts {when}, when the engine only checks what is legal: it raises an error there."},
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            e1:SetCost(cm.cost)
            c:RegisterEffect(e1)
        end
        function cm.cost(e,tp,eg,ep,ev,re,r,rp,chk)
            Duel.SendtoGrave(e:GetHandler(),REASON_COST)
        end
        """,
        ("Duel.Send", "if chk==0 then return true end\n    Duel.Send"),
    ),
)

WRONG_STAGE = Rule(
    id="wrong-stage",
    family="Timing",
    summary="A helper is called in a stage that it is not made for.",
    explanation="A helper's contract names the stages that it is for. Here the damage is dealt before the effect"
    " resolves.",
    messages={"": "{helper} takes effect at once, here {when}; it is made to run {belongs}."},
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            e1:SetTarget(cm.target)
            c:RegisterEffect(e1)
        end
        function cm.target(e,tp,eg,ep,ev,re,r,rp,chk)
            if chk==0 then return true end
            RD.Damage(1-tp,500)
        end
        """,
        ("RD.Damage", "RD.TargetDamage"),
    ),
)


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
    rule = PROMPT_DURING_CHECK if callee.contract.prompts else ACTION_DURING_CHECK
    sure = is_certain and is_callback and review.trusts(callee)
    review.report(rule.says(helper=callee.name, when=_when(site.stages & _CHECKS)), site.node, sure=sure)


def _may_have_returned(site: CallSite) -> bool:
    return site.owner.node is not None and any(last.end <= site.node.start for last in site.owner.node.returns)


def _check_stage(review: Review, site: CallSite, callee: Callee) -> None:
    if site.stages & (stages.CONTINUOUS | stages.PROCEDURE) or not _changes_game(callee):
        return
    wanted = callee.stages & sum(_WHEN)
    if wanted:
        belongs = " or ".join(words for stage, words in _WHEN.items() if wanted & stage)
        review.report(WRONG_STAGE.says(helper=callee.name, when=_when(site.stages), belongs=belongs), site.node)
