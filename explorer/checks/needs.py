"""What an effect cannot do without, and none of its checks asks for."""

from explorer.checks.card_sets import as_set, bits_of, is_about_the_same, taken_by
from explorer.checks.legality import ACTIVATION, CHECK_MISMATCH
from explorer.checks.review import Review
from explorer.checks.step_flow import AMOUNT_TESTS, CHECKS, Flow, Reach, Reached
from explorer.link import stages
from explorer.link.facts import Function
from explorer.meaning.records import YOU, Action, Cards, Number, Pick, Term, Test, walk
from explorer.model.locations import DECK
from explorer.model.rule import Example, Message, Rule

_ZONE_WORDS = frozenset({"room", "free_zones", "zone_free", "can_summon_with"})
_ZONE_ARGUMENT = 8  # of `Card.IsCanBeSpecialSummoned`, which with it tests for a free zone too

UNCHECKED_NEED = Rule(
    id="unchecked-need",
    family="Legality",
    summary="An effect needs something that none of its checks asks for.",
    explanation="The effect can then be used when it cannot be carried out. A player who must draw from an empty Deck"
    " loses the duel. Mandatory triggers, and steps that are optional or stand under a test, are not reported.",
    messages={
        "cards": "This must choose from {place}, but nothing checks beforehand that there is such a card.",
        "draw": "Nothing checks beforehand that the player can draw. Add `Duel.IsPlayerCanDraw` to the target.",
        "mill": "Nothing checks beforehand that the Deck has enough cards to send.",
        "pay_lp": "Nothing checks beforehand that the player can pay. Add `Duel.CheckLPCost` to the cost.",
        "zone": "Nothing checks beforehand that a Monster Zone is free for this Special Summon.",
    },
    example=Example(
        ACTIVATION
        + """
        function cm.target(e,tp,eg,ep,ev,re,r,rp,chk)
            if chk==0 then return true end
        end
        function cm.activate(e,tp,eg,ep,ev,re,r,rp)
            Duel.Draw(tp,2,REASON_EFFECT)
        end
        """,
        ("return true", "return Duel.IsPlayerCanDraw(tp,2)"),
    ),
)

TARGET_NOT_SET = Rule(
    id="target-not-set",
    family="Legality",
    summary="The resolution reads a player or amount that the activation never sets.",
    explanation="`RD.Draw()` and the like take both from the chain, where `RD.TargetDraw`, or"
    " `Duel.SetTargetPlayer` and `Duel.SetTargetParam`, must have put them.",
    messages={
        "kept_player": "This takes its player from the chain, but the effect's target sets none.",
        "kept_number": "This takes its amount from the chain, but the effect's target sets none: it is 0.",
    },
    example=Example(
        ACTIVATION
        + """
        function cm.target(e,tp,eg,ep,ev,re,r,rp,chk)
            if chk==0 then return Duel.IsPlayerCanDraw(tp,1) end
        end
        function cm.activate(e,tp,eg,ep,ev,re,r,rp)
            RD.Draw()
        end
        """,
        ("1) end", "1) end\n    RD.TargetDraw(tp,1)"),
    ),
)


def check(review: Review) -> None:
    for flow in review.flows:
        _check_chain_values(review, flow)
        if flow.effect.mandatory:
            continue
        firsts = [first for first in (*flow.cost[:1], *flow.later[:1]) if first.reach is Reach.ALWAYS]
        draws = [reached for reached in flow.later if reached.action.verb == "draw"][:1]
        for reached in (*firsts, *draws):
            if (message := _unchecked(review, flow, reached)) and flow.is_understood(*CHECKS):
                where = review.code_at(reached.action.at, flow.at)
                if not review.has_reported(CHECK_MISMATCH, where):
                    review.report(message, where)


def _check_chain_values(review: Review, flow: Flow) -> None:
    for action, _, _ in flow.later:
        for value in (action.amount, action.player, action.side):
            if type(value) is not Term or value.word not in TARGET_NOT_SET.messages:
                continue
            # `RD.Damage` in place of `RD.TargetDamage` is reported where it stands, as `wrong-stage`.
            is_explained = any(type(r) is Action and r.verb == action.verb for r in flow.records("activation"))
            if not is_explained and flow.is_understood("cost", "activation"):
                review.report(TARGET_NOT_SET.says(value.word), review.code_at(action.at, flow.at))


def _unchecked(review: Review, flow: Flow, reached: Reached) -> Message | None:
    action = reached.action
    if action.verb in AMOUNT_TESTS:
        return UNCHECKED_NEED.says(action.verb) if _lacks_amount_test(flow, reached) else None
    pick = action.cards
    if (
        type(pick) is Pick
        and type(pick.min) is Number
        and pick.min.value
        and (place := _unchecked_place(review, flow, action))
    ):
        return UNCHECKED_NEED.says("cards", place=place)
    return UNCHECKED_NEED.says("zone") if action.verb == "special_summon" and _lacks_zone_test(review, flow) else None


def _lacks_amount_test(flow: Flow, reached: Reached) -> bool:
    action, words = reached.action, AMOUNT_TESTS[reached.action.verb]
    if any(type(test) is Test and test.word in words for test in flow.required(*CHECKS)):
        return False
    if reached.reach is Reach.SOMETIMES or (action.side or action.player or YOU) != YOU:
        return False
    if type(action.amount) is not Number or _refills_deck(flow, reached, action.amount.value):
        return False
    for record in (*flow.records(*CHECKS), *walk(reached.guards)):
        if isinstance(record, Test | Term) and (record.word in words or (record.word == "lp" and "pay" in words)):
            return False
        if (cards := as_set(record)) and cards.own & DECK:
            return False
    return True


def _refills_deck(flow: Flow, reached: Reached, needed: float) -> bool:
    """Whether the steps before this one may put enough cards into the Deck."""
    for earlier in (*flow.cost, *flow.later):
        if earlier is reached:
            break
        if bits_of(earlier.action.to) == DECK:
            pick = flow.pick_behind(earlier.action)
            return pick is None or type(pick.min) is not Number or pick.min.value >= needed
    return False


def _unchecked_place(review: Review, flow: Flow, action: Action) -> str | None:
    if any(is_about_the_same(test, action) for test in flow.required(*CHECKS)):
        return None
    cards = taken_by(action)
    if cards is None or not cards.is_plain or action.player not in (None, YOU):
        return None
    if (bits_of(flow.effect.zone) or 0) & cards.own and not cards.tests:  # the card itself will do
        return None

    if any(
        (bits_of(paid.action.to) or 0) & (cards.own | cards.other) for paid in flow.cost if paid.action is not action
    ):
        return None
    for record in flow.records(*CHECKS):
        if type(record) is Cards and ((other := as_set(record)) is None or other.may_overlap(cards)):
            return None
    return None if _filter_runs_in_check(review, action) else cards.place_in_words(review.library)


def _filter_runs_in_check(review: Review, action: Action) -> bool:
    """A check may gather the cards only to hand them to a test whose record does not keep them."""
    starts = {record.at.start for record in walk(action.cards) if type(record) is Cards}
    checking = stages.CONDITION | stages.COST_CHECK | stages.LEGALITY
    functions = (use.function.ref for use in review.linked.uses if use.param and use.site.stages & checking)
    return any(type(function) is Function and function.node and function.node.start in starts for function in functions)


def _lacks_zone_test(review: Review, flow: Flow) -> bool:
    """A trigger, a cost or a condition about monsters may show that a zone is free."""
    if flow.effect.triggers or any(paid.action.cards for paid in flow.cost):
        return False
    if any(type(test) is Test and test.word in _ZONE_WORDS for test in flow.required(*CHECKS)):
        return False
    for record in flow.records(*CHECKS):
        if (isinstance(record, Test | Term) and record.word in _ZONE_WORDS) or (
            type(record) is Cards and record.monsters
        ):
            return False
    tests = (site for site in review.linked.calls if site.helper == "Card.IsCanBeSpecialSummoned")
    return all(len(site.args) <= _ZONE_ARGUMENT for site in tests)
