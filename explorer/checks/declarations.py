"""What a Rush card must declare while it is set up, so that the rules and other cards can find it."""

from collections.abc import Iterator

from explorer.checks.effect_settings import ACTIVATED, code_name
from explorer.checks.review import Review
from explorer.link.arguments import list_items
from explorer.link.effects import kind_of, number
from explorer.link.facts import CallSite, Function
from explorer.link.values import Value, integer_of
from explorer.lua import syntax as s
from explorer.model.card_terms import TYPE_EFFECT, TYPE_FUSION, TYPE_MONSTER, TYPE_RITUAL
from explorer.model.loading import ENTRY_POINT
from explorer.model.locations import MONSTER_ZONE
from explorer.model.rule import Example, Rule

_FUSION, _RITUAL = "RD.AddFusionProcedure", "RD.AddRitualProcedure"
_CODE_LIST, _CONTINUOUS = "RD.AddCodeList", "RD.AddContinuousEffect"
_NOT_AN_EFFECT = 0x400 | 0x40000  # EFFECT_FLAG_CANNOT_DISABLE and EFFECT_FLAG_UNCOPYABLE mark a card's rule text
_BOOKKEEPING = ("", "EFFECT_MATERIAL_CHECK", "EFFECT_SPSUMMON_CONDITION")

MISSING_PROCEDURE = Rule(
    id="missing-procedure",
    family="Declarations",
    summary="A Fusion or Ritual Monster lacks its summon procedure.",
    explanation="The card's type comes from the database. Rush databases give a Ritual Monster the Fusion type too,"
    " which the Ritual procedure takes away. A monster with a Special Summon procedure or condition of its own is not"
    " reported.",
    messages={
        "Fusion": "This Fusion Monster has no `{helper}`, so it cannot be Fusion Summoned.",
        "Ritual": "This Ritual Monster has no `{helper}`, so in a duel it counts as a Fusion Monster too.",
        "type": "`{helper}` is for a {kind} Monster, and the database does not make this card one.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            c:EnableReviveLimit()
        end
        """,
        ("c:EnableReviveLimit()", "RD.AddFusionProcedure(c,100002,100002)"),
        card_type=TYPE_MONSTER | TYPE_FUSION,
    ),
)

UNLISTED_NAME = Rule(
    id="unlisted-name",
    family="Declarations",
    summary="A script tests for another card's name and has no `RD.AddCodeList`.",
    explanation="Cards that look for a card that mentions some name find only the names that its script lists."
    " Fusion Materials and `RD.EnableChangeCode` list their names by themselves.",
    messages={
        "": "This names card {card}, but `RD.AddCodeList` does not list it: `aux.IsCodeListed` will miss this card."
    },
    example=Example(
        """
        function cm.initial_effect(c)
            c:EnableReviveLimit()
        end
        function cm.filter(c)
            return c:IsCode(100002)
        end
        """,
        ("    c:Enable", "    RD.AddCodeList(c,100002)\n    c:Enable"),
    ),
    fix="Adding the call at the start of `initial_effect` is offered.",
)

UNLISTED_CONTINUOUS_EFFECT = Rule(
    id="unlisted-continuous-effect",
    family="Declarations",
    summary="A monster has a Continuous Effect and no `RD.AddContinuousEffect`.",
    explanation="The effect works, but cards that look for a monster with a Continuous Effect miss this one. Effects"
    " that cannot be negated or copied count as rule text, and are not reported.",
    messages={"": "This is a Continuous Effect, but without `RD.AddContinuousEffect` other cards cannot tell."},
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_PIERCE)
            c:RegisterEffect(e1)
        end
        """,
        ("RegisterEffect(e1)", "RegisterEffect(e1)\n    RD.AddContinuousEffect(c,e1)"),
        card_type=TYPE_MONSTER | TYPE_EFFECT,
    ),
)


def check(review: Review) -> None:
    linked = review.linked
    entry = linked.table.fields.get(ENTRY_POINT)
    if not (entry and type(entry.ref) is Function and entry.ref.node and entry.ref.node.body):
        return
    if _CODE_LIST in review.data.helpers and linked.numbers:
        _check_names(review, entry.ref.node)
    if review.card_type & TYPE_MONSTER:
        if _FUSION in review.data.helpers:
            _check_procedure(review, entry.ref.node)
        if _CONTINUOUS in review.data.helpers:
            _check_continuous(review)


def _hides_its_set_up(review: Review) -> bool:
    """Whether the card is handed to code that may declare anything for it."""
    entry = review.linked.table.fields[ENTRY_POINT].ref
    unknown = (site for site in review.linked.sites.values() if site.callee is None and site.function is None)
    return review.may_borrow_members or any(site.owner is entry for site in unknown)


def _is_reached(review: Review, word: str) -> bool:
    """Whether the script calls a helper with this word in its name, or one whose own source does."""
    callees = {site.callee for site in review.linked.calls if site.callee}
    return any(word in callee.name or word in (callee.helper.definition or "") for callee in callees)


def _check_procedure(review: Review, entry: s.Function) -> None:
    card = review.card_type
    for kind, helper, bit in (("Ritual", _RITUAL, TYPE_RITUAL), ("Fusion", _FUSION, TYPE_FUSION)):
        if not card & bit:
            if helper in review.lookups.helpers:
                site = next(site for site in review.linked.calls if site.helper == helper)
                review.report(MISSING_PROCEDURE.says("type", helper=helper, kind=kind), site.node)
            continue
        own = (code_name(effect) for effect in review.linked.effects)
        has_own = bit == TYPE_FUSION and any(
            code.startswith(("EFFECT_SPSUMMON_", "EFFECT_FUSION_MATERIAL")) for code in own
        )
        is_declared = has_own or _is_reached(review, f"{kind}Proc") or _hides_its_set_up(review)
        if helper in review.data.helpers and card & TYPE_FUSION and not is_declared:
            review.report(MISSING_PROCEDURE.says(kind, helper=helper), s.Node(entry.start, entry.params_start))
        return


def _check_continuous(review: Review) -> None:
    for effect in review.linked.effects:
        kind, flags = number(effect, "type"), number(effect, "property")
        if not kind or kind & ACTIVATED or flags is None or flags & _NOT_AN_EFFECT or not effect.registered:
            continue
        if effect.by_library:
            is_continuous = (effect.site.helper or "").startswith("RD.Continuous")
        else:  # one that waits for an event is often bookkeeping
            is_continuous = kind_of(effect, review.library) == "lasting" and code_name(effect) not in _BOOKKEEPING
            is_continuous &= (number(effect, "range") or MONSTER_ZONE) & MONSTER_ZONE != 0
        if is_continuous and review.is_set_up(effect):
            if not (_is_reached(review, "AddContinuousEffect") or _hides_its_set_up(review)):
                review.report(UNLISTED_CONTINUOUS_EFFECT.says(), effect.site.node)
            return


def _check_names(review: Review, entry: s.Function) -> None:
    if _CODE_LIST in review.lookups.helpers or _is_reached(review, "AddCodeList") or _is_reached(review, "FusionProc"):
        return
    own = review.data.cards.get(review.linked.card_id or 0)
    named = {
        code: node
        for site in reversed(review.linked.calls)
        for node, code in _passcodes(review, site)
        if code in review.data.cards and code not in (review.linked.card_id, own and own.alias)
    }
    if not named or _hides_its_set_up(review):
        return
    code, node = min(named.items(), key=lambda item: item[1].start)
    first, fix = entry.body[0], None

    if entry.params:
        call = f"{_CODE_LIST}({entry.params[0].name},{','.join(map(str, sorted(named)))})"
        fix = review.replacing(s.Node(first.start, first.start), f"{call}\n{review.indentation(first)}")
    review.report(UNLISTED_NAME.says(card=code), node, fix=fix)


def _passcodes(review: Review, site: CallSite) -> Iterator[tuple[s.Node, int]]:
    """The cards whose name a call tests for."""
    if not (site.callee and site.callee.takes_passcodes and site.callee.first_result.type == "boolean"):
        return
    for node, arg, param in zip(site.nodes, site.args, site.params, strict=False):
        if param and param.role == "passcode" and "Code" in site.callee.name:
            items: list[Value] = list_items(review.linked, arg) or [arg]
            yield from ((node, code) for item in items if (code := integer_of(item)))
