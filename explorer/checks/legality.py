"""What an effect checks before it is used, against what it then takes, whichever helpers spell the two."""

from typing import NamedTuple

from explorer.checks.card_sets import CardSet, as_set, is_about_the_same, taken_by
from explorer.checks.review import Review
from explorer.checks.step_flow import AMOUNT_TESTS, CHECKS, Flow, Reach, Reached
from explorer.meaning.logic import tests
from explorer.meaning.records import OPPONENT, YOU, Condition, Number, Pick, Span, Test, walk
from explorer.model.rule import Example, Rule

ACTIVATION = """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetTarget(cm.target)
            e1:SetOperation(cm.activate)
            c:RegisterEffect(e1)
        end"""

CHECK_MISMATCH = Rule(
    id="check-mismatch",
    family="Legality",
    summary="An effect's check and what it then does disagree on the filter, side, place or count.",
    explanation="A cost or target says with `chk` 0 whether the effect can be used. If it asks about other cards than"
    " the effect takes, a player can use the effect to no purpose, or choose a card that should not be allowed.",
    messages={
        "place": "This takes cards from {used}, but the check on line {line} looks in {checked}.",
        "filter": "This and the check on line {line} take different cards: {difference}.",
        "count": "This takes {used}, but the check on line {line} asks for {checked}.",
        "player": "This is done by one player, but the check on line {line} asks about the other.",
    },
    example=Example(
        ACTIVATION
        + """
        function cm.target(e,tp,eg,ep,ev,re,r,rp,chk)
            if chk==0 then return Duel.IsExistingMatchingCard(Card.IsFaceup,tp,0,LOCATION_MZONE,1,nil) end
        end
        function cm.activate(e,tp,eg,ep,ev,re,r,rp)
            local g=Duel.SelectMatchingCard(tp,Card.IsFaceup,tp,LOCATION_MZONE,0,1,1,nil)
            Duel.Destroy(g,REASON_EFFECT)
        end
        """,
        ("LOCATION_MZONE,0", "0,LOCATION_MZONE"),
    ),
)


class _Check(NamedTuple):
    cards: CardSet
    test: Test


def check(review: Review) -> None:
    for flow in review.flows:
        for stage, actions in (("cost check", flow.cost), ("legality check", flow.later)):
            required = [test for test in flow.required(stage) if type(test) is Test and not test.negated]
            if required and actions:
                _compare_cards(review, flow, required, actions)
                _compare_amounts(review, flow, required, actions)


def _report(review: Review, flow: Flow, case: str, at: Span, test: Test, **arguments: str | int) -> None:
    line = review.line(review.code_at(test.at, flow.at))
    review.report(CHECK_MISMATCH.says(case, **arguments, line=line), review.code_at(at, flow.at))


def _compare_cards(review: Review, flow: Flow, required: list[Test], actions: list[Reached]) -> None:
    counting = (test for test in required if test.word in ("at_least", "can_target") and not _is_met(test, actions))
    checks = [_Check(cards, test) for test in counting if (cards := as_set(test.args[0]))]
    if not checks:
        return
    taken = [(reached, cards) for reached in actions if (cards := taken_by(reached.action))]
    unanswered = []
    for check in checks:
        same = [reached for reached, cards in taken if cards == check.cards]
        if len(same) == 1:
            _compare_counts(review, flow, check, same[0])
        elif not same:
            unanswered.append(check)
    if unanswered:
        _compare_unanswered(review, flow, unanswered, taken)


def _is_met(test: Test, actions: list[Reached]) -> bool:
    """Most checks ask for just what the first action takes, and need no closer look."""
    action = actions[0].action
    return is_about_the_same(test, action) and (type(action.cards) is not Pick or action.cards.min == test.args[1])


def _compare_counts(review: Review, flow: Flow, check: _Check, reached: Reached) -> None:
    action, pick, count = reached.action, reached.action.cards, check.test.args[1]
    if type(pick) is not Pick or type(count) is not Number or reached.reach is Reach.SOMETIMES:
        return
    # A cost may take one of the cards that the check counts.
    spare = any(paid.action.cards for paid in flow.cost if paid is not reached)
    if type(pick.min) is Number and count.value < pick.min.value and action.player in (None, YOU):
        used = f"{'' if pick.min == pick.max else 'at least '}{pick.min.value}"
    elif type(pick.max) is Number and count.value > pick.max.value + spare and reached.reach is Reach.ALWAYS:
        used = f"{'' if pick.min == pick.max else 'at most '}{pick.max.value}"
    else:
        return
    others = tuple(test for test in flow.required(*CHECKS) if test is not check.test)
    if check.cards.is_plain and check.cards not in map(as_set, walk(others)):  # or they may be counted in another way
        _report(review, flow, "count", action.at, check.test, used=used, checked=int(count.value))


def _compare_unanswered(review: Review, flow: Flow, checks: list[_Check], taken: list[tuple[Reached, CardSet]]) -> None:
    """Checks about cards that the effect never comes back to, against the cards that it takes unchecked."""
    later = flow.records("cost", "activation", "resolution")
    mentioned = {cards for record in later if (cards := as_set(record))}
    checks = [check for check in checks if check.cards.is_plain and not check.cards.is_made_up_of(mentioned)]
    if not checks or not flow.is_understood("cost", "activation", "resolution"):
        return
    asked = set(map(as_set, flow.records(*CHECKS)))
    unasked = [(reached, cards) for reached, cards in taken if cards not in asked and not cards.is_hidden]
    # The same filter in another place, also where the cards are only counted.
    uses = [(reached.action.at, cards) for reached, cards in unasked]
    counted = [(r.at, cards) for r in later if type(r) is Test and r.args and (cards := as_set(r.args[0]))]
    for check in checks:
        elsewhere = (use for use in counted if not use[1].may_overlap(check.cards))
        alike = (
            use
            for use in (*uses, *elsewhere)
            if use[1].tests == check.cards.tests and use[1].is_plain and use[1] not in asked
        )
        if check.cards.tests and (use := next(alike, None)):
            _report_place(review, flow, check, *use)
        elif len(checks) == 1 and unasked and unasked[0][0].reach is Reach.ALWAYS and unasked[0][1].is_plain:
            (action, *_), cards = unasked[0]
            is_choice = type(action.cards) is Pick and not action.cards.random and action.cards.check is True
            if cards.place != check.cards.place:
                if cards.tests == check.cards.tests or (is_choice and cards.may_overlap(check.cards)):
                    _report_place(review, flow, check, action.at, cards)
            elif is_choice and not _reads_label(review, check.test.at):
                _report(review, flow, "filter", action.at, check.test, difference=_difference(review, check, cards))


def _reads_label(review: Review, at: Span) -> bool:
    """A label that is handed to a filter may differ between the check and the resolution."""
    return any(
        site.helper == "Effect.GetLabel" and at.start <= site.node.start < at.end for site in review.linked.calls
    )


def _report_place(review: Review, flow: Flow, check: _Check, at: Span, cards: CardSet) -> None:
    if cards.is_hidden or cards.may_be_same_place(check.cards):
        return
    used, checked = (side.place_in_words(review.library) for side in (cards, check.cards))
    _report(review, flow, "place", at, check.test, used=used, checked=checked)


def _difference(review: Review, check: _Check, used: CardSet) -> str:
    def quoted(conditions: frozenset[Condition]) -> str:
        nodes = [review.code_at(test.at, check.test.at) for one in conditions for test, _ in tests(one)]
        return ", ".join(dict.fromkeys(map(review.quote, sorted(nodes, key=lambda node: node.start)[:3])))

    sides = (("the check", check.cards.tests - used.tests), ("this", used.tests - check.cards.tests))
    return ", and ".join(f"only {who} tests {quoted(own)}" for who, own in sides if own)


def _compare_amounts(review: Review, flow: Flow, required: list[Test], actions: list[Reached]) -> None:
    for action, reach, _ in actions:
        words = AMOUNT_TESTS.get(action.verb)
        if words is None or reach is Reach.SOMETIMES:
            continue
        # EDOPro's Rush cards check a cost in the cost, and pay it in the resolution.
        asked = [test for test in flow.required(*CHECKS) if type(test) is Test and test.word in words]
        if (
            len(asked) != 1
            or asked[0] not in required
            or sum(other.action.verb == action.verb for other in (*flow.cost, *flow.later)) > 1
        ):
            continue
        player, amount, (whom, checked, *_) = action.side or action.player or YOU, action.amount, (*asked[0].args, None)
        if {player, whom} == {YOU, OPPONENT}:
            _report(review, flow, "player", action.at, asked[0])
        elif player == whom and type(amount) is Number and type(checked) is Number and amount.value != checked.value:
            _report(review, flow, "count", action.at, asked[0], used=int(amount.value), checked=int(checked.value))
