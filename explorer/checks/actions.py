"""An effect's actions against its choices and its category."""

from msgspec.structs import replace

from explorer.checks.review import Review
from explorer.checks.step_flow import Flow, Reach
from explorer.meaning.records import Action, Cards, Grant, Loop, Pick, Result, Test, walk
from explorer.model.rule import Example, Rule

_TO_DECK = ("shuffle_into_deck", "place_on_deck_top", "place_on_deck_bottom", "place_on_deck_either")
_SUMMONS = ("special_summon", "add_or_special_summon", "fusion_summon", "ritual_summon", "synchro_summon")
_CHANGES_STATS = (
    *("change_atk", "set_atk", "set_base_atk", "change_def", "set_def", "set_base_def"),
    *("swap_stats", "swap_base_stats"),
)
_OPAQUE = frozenset({"apply", "copy_effects", "gains_effect"})  # these may do anything
_ONLY_COUNTS = frozenset({"any", "at_least", "exactly", "present"})
# The verbs that bear out a category. The first is the one that calls for it.
_VERBS = {
    "CATEGORY_DESTROY": ("destroy",),
    "CATEGORY_DRAW": ("draw", "draw_count"),
    "CATEGORY_DAMAGE": ("damage",),
    "CATEGORY_RECOVER": ("gain_lp",),
    "CATEGORY_TOHAND": ("add_to_hand", "return_to_hand", "add_or_special_summon"),
    "CATEGORY_TODECK": (*_TO_DECK, "add_to_extra_deck"),
    "CATEGORY_REMOVE": ("banish",),
    "CATEGORY_SPECIAL_SUMMON": (*_SUMMONS, "xyz_summon", "link_summon", "set_monster"),
    "CATEGORY_POSITION": ("change_position", "change_positions"),
    "CATEGORY_CONTROL": ("take_control", "swap_control"),
    "CATEGORY_EQUIP": ("equip",),
    "CATEGORY_ATKCHANGE": ("change_atk", *_CHANGES_STATS),
    "CATEGORY_DEFCHANGE": ("change_def", *_CHANGES_STATS),
    "CATEGORY_DECKDES": (
        "mill",
        "mill_bottom",
        "mill_some",
        "send_to_grave",
        "excavate",
        *_SUMMONS,
        "destroy",
        "discard",
    ),
}

CHOICE_IGNORED = Rule(
    id="choice-ignored",
    family="Legality",
    summary="An action is applied to all the candidates instead of the chosen cards.",
    explanation="The player is asked to choose, and then every card that could have been chosen is affected. Two"
    " variables with similar names, such as `g` and `sg`, are the usual cause.",
    messages={"": "This affects every candidate, and not the cards that were chosen on line {line}."},
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetOperation(cm.activate)
            c:RegisterEffect(e1)
        end
        function cm.activate(e,tp,eg,ep,ev,re,r,rp)
            local g=Duel.GetFieldGroup(tp,0,LOCATION_MZONE)
            if #g==0 then return end
            local sg=g:Select(tp,1,1,nil)
            Duel.Destroy(g,REASON_EFFECT)
        end
        """,
        ("Destroy(g", "Destroy(sg"),
    ),
)

WRONG_CATEGORY = Rule(
    id="wrong-category",
    family="Legality",
    summary="A category names only actions that its effect lacks, and not the one that it has.",
    explanation="Other cards respond to an effect by its category. A category that is only missing, or only one too"
    " many, is common and is not reported.",
    messages={
        "": "This effect does nothing that {stated} stands for, and lacks {wanted} for its action on line {line}."
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetCategory(CATEGORY_DAMAGE)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetOperation(cm.activate)
            c:RegisterEffect(e1)
        end
        function cm.activate(e,tp,eg,ep,ev,re,r,rp)
            Duel.Recover(tp,500,REASON_EFFECT)
        end
        """,
        ("DAMAGE", "RECOVER"),
    ),
    fix="The category of the action is offered.",
)


def check(review: Review) -> None:
    for flow in review.flows:
        _check_choices(review, flow)
        if not flow.is_option:
            _check_category(review, flow)


def _check_choices(review: Review, flow: Flow) -> None:
    actions = [reached.action for reached in (*flow.cost, *flow.later)]
    for place, choice in enumerate(actions):
        if choice.verb != "choose" or type(choice.cards) is not Pick:
            continue
        candidates, after = _timeless(choice.cards.cards), actions[place + 1 :]
        suspects = [action for action in after if _timeless(action.cards) == candidates and action.verb != "show"]
        if not suspects and any(type(action.cards) is Result for action in after):
            continue
        steps = tuple(flow.steps.values())
        loops = [
            r
            for r in walk(steps)
            if type(r) is Loop and _timeless(r.over) == candidates and r.at.start > choice.at.start
        ]
        if (suspects or loops) and not _is_used(choice, steps):
            line = review.line(review.code_at(choice.at, flow.at))
            review.report(CHOICE_IGNORED.says(line=line), review.code_at((suspects or loops)[0].at, flow.at))


def _timeless(cards: object) -> object:
    return replace(cards, line=None) if type(cards) is Cards else cards


def _is_used(choice: Action, steps: object) -> bool:
    """Whether anything may depend on which cards were chosen."""
    for record in walk(steps):
        parts: object = ()
        if type(record) is Action and not record.routine and record.verb != "show":
            if record.verb == "unknown":
                return True
            parts = (record.cards, record.amount, record.details, record.condition)
        elif type(record) is Loop:
            parts = record.over
        elif type(record) is Test and (record.word not in _ONLY_COUNTS or any(type(a) is Cards for a in record.args)):
            parts = (record.subject, record.args)
        if any(type(part) is Result and part.action == choice.number for part in walk(parts)):
            return True
    return False


def _check_category(review: Review, flow: Flow) -> None:
    made = [effect for effect in review.linked.effects if effect.site.node.start == flow.at.start]
    setting = made[0].settings.get("category") if len(made) == 1 else None
    if setting is None or not (stated := setting.value.names):
        return
    verbs = {reached.action.verb for reached in (*flow.cost, *flow.later)}
    unfounded = [name for name in stated if name in _VERBS]
    if not unfounded or any(verb in verbs for name in unfounded for verb in _VERBS[name]):
        return
    lacking = [
        (name, reached.action)
        for reached in flow.later
        for name, (verb, *_) in _VERBS.items()
        if reached.action.verb == verb and reached.reach is not Reach.SOMETIMES and name in review.data.constants
    ]
    is_opaque = not verbs.isdisjoint(_OPAQUE) or any(type(record) is Grant for record in flow.records("resolution"))
    if lacking and not is_opaque and flow.is_understood("resolution"):
        wanted, action = lacking[0]
        line = review.line(review.code_at(action.at, flow.at))
        call = setting.site.node
        written = [n for n in review.linked.constants if n.name == unfounded[0] and call.start <= n.start < call.end]
        message = WRONG_CATEGORY.says(stated=unfounded[0], wanted=wanted, line=line)
        review.report(message, (*written, call)[0], fix=review.replacing(written[0], wanted) if written else None)
