"""A Special Summon that is begun in steps and not finished."""

from explorer.checks.review import Review
from explorer.lua import syntax as s
from explorer.model.rule import Example, Rule

_STEP, _COMPLETE = "Duel.SpecialSummonStep", "Duel.SpecialSummonComplete"

UNFINISHED_SUMMON = Rule(
    id="unfinished-summon",
    family="Timing",
    summary="`Duel.SpecialSummonStep` is not followed by `Duel.SpecialSummonComplete`.",
    explanation="Until the summon is completed, the monster does not count as summoned, and nothing can respond to it.",
    messages={
        "": "This script never calls `Duel.SpecialSummonComplete`, so the summon is never finished.",
        "return": "This leaves after the summon on line {line} has begun, and skips `Duel.SpecialSummonComplete`.",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            local c=e:GetHandler()
            if Duel.SpecialSummonStep(c,0,tp,tp,false,false,POS_FACEUP) then
                if Duel.GetLP(tp)>4000 then return end
                Duel.Recover(tp,500,REASON_EFFECT)
            end
            Duel.SpecialSummonComplete()
        end
        """,
        (
            ">4000 then return end\n        Duel.Recover(tp,500,REASON_EFFECT)",
            "<=4000 then Duel.Recover(tp,500,REASON_EFFECT) end",
        ),
    ),
)


def check(review: Review) -> None:
    if "SpecialSummonStep" not in review.chunk.field_names or review.linked.card_id is None:
        return
    calls = review.linked.sites.values()
    ends = [site for site in calls if site.helper == _COMPLETE]
    for step in (site for site in calls if site.helper == _STEP):
        if not ends:
            # A function that a helper calls may leave the last step to that helper.
            uses = review.lookups.uses_of[step.owner]
            if uses and all(use.param is None and use.role == "operation" for use in uses):
                review.report(UNFINISHED_SUMMON.says(), step.node)
            return
        end = min(
            (site.node.start for site in ends if site.owner is step.owner and site.node.start > step.node.end),
            default=0,
        )
        for leaving in step.owner.node.returns if step.owner.node else ():
            if step.node.end <= leaving.start and leaving.end <= end and _follows_success(review, step.node, leaving):
                review.report(UNFINISHED_SUMMON.says("return", line=review.line(step.node)), leaving)


def _follows_success(review: Review, step: s.Node, leaving: s.Node) -> bool:
    """Whether the `return` stands in the branch that the step's success leads into."""
    parent, test = review.around.user(step)
    while type(parent) is s.Binary and parent.operator == "and":
        parent, test = review.around.user(parent)
    branches = parent.branches if type(parent) is s.If else []
    return any(
        body and body[0].start <= leaving.start < body[-1].end for condition, body in branches if condition is test
    )
