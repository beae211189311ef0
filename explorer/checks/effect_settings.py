"""Effects whose settings the engine cannot use: one is missing, or they do not go together.

What each kind of effect needs was read from the engine's `card::add_effect`, `effect::is_available` and
`effect::is_target`. A setting that the linker could not follow is never held against a script.
"""

from explorer.checks.review import Review, name_of
from explorer.link.effects import SETTERS, number
from explorer.link.facts import Effect
from explorer.lua import syntax as s
from explorer.model import card_terms as terms
from explorer.model.locations import EXTRA_DECK, FIELD_ZONE, MONSTER_ZONE, PENDULUM_ZONE, SPELL_ZONE
from explorer.model.rule import Example, Rule

# The engine's bits
SINGLE, FIELD, EQUIP, ACTIVATE, FLIP, IGNITION = 0x1, 0x2, 0x4, 0x10, 0x20, 0x40
TRIGGERS, QUICK, CONTINUOUS, XMATERIAL, GRANT, TARGET = 0x280, 0x500, 0x800, 0x1000, 0x2000, 0x4000
ACTIVATED = ACTIVATE | FLIP | IGNITION | TRIGGERS | QUICK
_RUNS = ACTIVATED | CONTINUOUS
_IGNORE_RANGE, _PLAYER_TARGET, _SINGLE_RANGE, _CLIENT_HINT = 0x20, 0x800, 0x20000, 0x4000000
_CARDS = terms.TYPE_MONSTER | terms.TYPE_SPELL | terms.TYPE_TRAP  # and not EDOPro's Skills
_FIELD_SPELL, _EXTRA_DECK_TYPES = 0x80000, terms.TYPE_FUSION | terms.TYPE_RITUAL | terms.TYPE_LINK | 0x802000

# Codes that do nothing without a value, and then others that the engine also asks only of single cards.
_NEED_A_VALUE = ("EFFECT_UPDATE_", "EFFECT_INDESTRUCTABLE_", "EFFECT_IMMUNE_EFFECT", "EFFECT_EXTRA_ATTACK")
_OF_CARDS = (
    *(*_NEED_A_VALUE, "EFFECT_SET_ATTACK", "EFFECT_SET_DEFENSE", "EFFECT_SET_BASE_", "EFFECT_PIERCE"),
    *("EFFECT_DIRECT_ATTACK", "EFFECT_CHANGE_LEVEL", "EFFECT_CHANGE_RACE", "EFFECT_CHANGE_ATTRIBUTE"),
)

INCOMPLETE_EFFECT = Rule(
    id="incomplete-effect",
    family="Effects",
    summary="An effect lacks the type, code, range or value that it needs.",
    explanation="The engine raises no error, and the effect never applies. An effect on a card needs `SetRange` if it"
    " is an Ignition, Quick or field effect, or has `EFFECT_FLAG_SINGLE_RANGE`. A lasting field effect needs"
    " `SetTargetRange` to say which cards or players it reaches.",
    messages={
        "type": "This effect has no `SetType`, so the engine drops it.",
        "scope": "{type} needs EFFECT_TYPE_SINGLE or EFFECT_TYPE_FIELD beside it, or the engine drops the effect.",
        "event": "This effect has no `SetCode`, so no event sets it off. For one that is free to use, give"
        " EVENT_FREE_CHAIN.",
        "code": "This effect has no `SetCode`, so it changes nothing.",
        "range": "This effect has no `SetRange`, so it works in no location.",
        "target range": "This field effect has no `SetTargetRange`, so it reaches no card or player.",
        "value": "{code} does nothing without `SetValue`.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            c:RegisterEffect(e1)
        end
        """,
        ("IGNITION)", "IGNITION)\n    e1:SetRange(LOCATION_MZONE)"),
    ),
    fix="For a missing range, the zone where the card usually is face-up is offered.",
)

CONFLICTING_SETTINGS = Rule(
    id="conflicting-settings",
    family="Effects",
    summary="A setter does not suit the type of its effect.",
    explanation="An effect that applies all the time takes an `EFFECT_` code and a value. One that is activated takes"
    " an `EVENT_` code and an operation. Either the type or the setter was left over from a copied effect, or the"
    " setter was meant for another effect.",
    messages={
        "event": "{code} is an event, but an effect of this type applies all the time: nothing sets it off.",
        "code": "{code} is no event, so nothing sets off an effect of this type.",
        "ignored": "The engine never reads `{setter}` of a lasting effect with {code}.",
        "single": "`{setter}` chooses among cards, but an effect of this type applies to just one: it is ignored.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_UPDATE_ATTACK)
            e1:SetRange(LOCATION_MZONE)
            e1:SetTargetRange(LOCATION_MZONE,0)
            e1:SetValue(300)
            c:RegisterEffect(e1)
        end
        """,
        ("SINGLE", "FIELD"),
    ),
)

IMPOSSIBLE_RANGE = Rule(
    id="impossible-range",
    family="Effects",
    summary="An effect works only in a location where its card can never be.",
    explanation="The card's type comes from the database, so either the script or the row is wrong. A monster that"
    " equips itself or moves to the Spell & Trap Zone, and a Trap that becomes a monster, are not reported.",
    messages={
        "": "This effect works only in {range}, where a {card} never is.",
        "activation": "EFFECT_TYPE_ACTIVATE is for Spells and Traps, but the database makes this card a monster.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_FZONE)
            c:RegisterEffect(e1)
        end
        """,
        ("FZONE", "MZONE"),
        card_type=terms.TYPE_MONSTER | terms.TYPE_EFFECT,
    ),
    fix="The zone where the card usually is face-up is offered.",
)


def check(review: Review) -> None:
    for effect in review.linked.effects:
        # A helper's effect is checked only if it is handed over unfinished, for the script to register.
        is_the_scripts = not effect.by_library or (not effect.conditional and _is_on_a_card(review, effect))
        if effect.registered and is_the_scripts and (kind := number(effect, "type")) is not None:
            _check_effect(review, effect, kind)


def code_name(effect: Effect) -> str:
    """The constant that is an effect's code, if it is just one."""
    setting = effect.settings.get("code")
    return setting.value.names[0] if setting and len(setting.value.names) == 1 else ""


def _check_effect(review: Review, effect: Effect, kind: int) -> None:
    code, flags, settings = code_name(effect), number(effect, "property"), effect.settings
    if flags is None:
        return
    if case := _missing(review, effect, kind, code, flags):
        if not _may_be_set_elsewhere(review, effect):
            _report_missing(review, effect, case, code)
    elif kind & _RUNS:
        if kind & ACTIVATED & ~(IGNITION | FLIP) and _family(review, code) == "EFFECT":
            review.report(CONFLICTING_SETTINGS.says("code", code=code), settings["code"].site.node)
    elif _family(review, code) == "EVENT":
        review.report(CONFLICTING_SETTINGS.says("event", code=code), settings["code"].site.node)
    elif code.startswith(_OF_CARDS):
        _check_ignored(review, effect, kind, code)
    if review.card_type & _CARDS and (kind & ACTIVATE or "range" in settings):
        _check_range(review, effect, kind)


def _family(review: Review, name: str) -> str | None:
    return review.data.constants[name].family if name else None


def _missing(review: Review, effect: Effect, kind: int, code: str, flags: int) -> str | None:
    settings = effect.settings
    if not kind:
        return (
            "type"
            if "type" not in settings
            and ("code" in settings or "operation" in settings)
            and _is_on_a_card(review, effect)
            else None
        )
    if not kind & (SINGLE | FIELD | EQUIP | ACTIVATE | FLIP | IGNITION | QUICK | XMATERIAL | TARGET):
        return "scope" if _is_on_a_card(review, effect) else None
    if "code" not in settings and not (kind & (IGNITION | FLIP | GRANT) or flags & _CLIENT_HINT):
        if kind & _RUNS:
            return "event"
        return "code" if "value" in settings else None  # with neither, it only carries a label
    needs_range = flags & _SINGLE_RANGE if kind & SINGLE else kind & (FIELD | IGNITION | QUICK)
    if needs_range and "range" not in settings and not kind & (ACTIVATE | XMATERIAL) and _is_on_a_card(review, effect):
        return "range"
    if kind & _RUNS:
        return None
    if kind & FIELD and "target_range" not in settings and not flags & _IGNORE_RANGE:
        reaches = code.startswith(_OF_CARDS) or (flags & _PLAYER_TARGET and code.startswith("EFFECT_CANNOT_"))
        if reaches and "Effect.SetAbsoluteRange" not in review.lookups.helpers:
            return "target range"
    if code.startswith(_NEED_A_VALUE) and "value" not in settings and not code.endswith("INDESTRUCTABLE_COUNT"):
        return "value"
    return None


def _is_on_a_card(review: Review, effect: Effect) -> bool:
    return any(site.helper == "Card.RegisterEffect" for site, _ in review.lookups.calls_given[effect])


def _may_be_set_elsewhere(review: Review, effect: Effect) -> bool:
    """Whether a setter that the linker did not tie to this effect, or that a callback runs later, may reach it."""
    later = (site for site, place in review.lookups.calls_given[effect] if place == 0 and site.helper in SETTERS)
    if any(site.owner is not effect.site.owner for site in later):
        return True
    return effect.escaped and review.lookups.sets_unknown_effect


def _usual_zone(review: Review) -> str | None:
    if not review.card_type:
        return None
    if review.card_type & terms.TYPE_MONSTER:
        return "LOCATION_MZONE"
    return "LOCATION_FZONE" if review.card_type & _FIELD_SPELL else "LOCATION_SZONE"


def _report_missing(review: Review, effect: Effect, case: str, code: str) -> None:
    typed, fix = effect.settings.get("type"), None
    message = INCOMPLETE_EFFECT.says(case, code=code, type="+".join(typed.value.names) if typed else "")
    zone = _usual_zone(review) if case == "range" and review.is_set_up(effect) else None
    if (
        zone
        and typed
        and typed.site.helper in SETTERS
        and typed.site.statement is typed.site.node
        and typed.site.node.start > effect.site.node.start
    ):
        call = typed.site.node
        added = f"\n{review.indentation(call)}{review.chunk.source(typed.site.nodes[0])}:SetRange({zone})"
        fix = review.replacing(s.Node(call.end, call.end), added)
    review.report(message, effect.site.node, fix=fix)


def _check_ignored(review: Review, effect: Effect, kind: int, code: str) -> None:
    for field, setting in effect.settings.items():
        if setting.site.node.start < effect.site.node.start or setting.value.type == "nil":
            continue  # a copy may inherit what it does not need
        setter = (setting.site.helper or "").removeprefix("Effect.")
        if field in ("operation", "cost") and setter.startswith("Set"):
            review.report(CONFLICTING_SETTINGS.says("ignored", setter=setter, code=code), name_of(setting.site.node))
        elif field in ("target", "target_range") and kind in (SINGLE, EQUIP) and setter.startswith("Set"):
            review.report(CONFLICTING_SETTINGS.says("single", setter=setter), name_of(setting.site.node))


def _check_range(review: Review, effect: Effect, kind: int) -> None:
    card, zones = review.card_type, number(effect, "range")
    is_monster = card & terms.TYPE_MONSTER
    if kind & ACTIVATE:
        if is_monster and not card & terms.TYPE_PENDULUM and _stays_what_it_is(review, effect):
            review.report(IMPOSSIBLE_RANGE.says("activation"), effect.settings["type"].site.node)
        return
    if is_monster:
        never = FIELD_ZONE if card & terms.TYPE_PENDULUM else FIELD_ZONE | PENDULUM_ZONE
        if "RD.AddCodeList" in review.data.helpers:  # outside Rush, many cards put monsters there
            never |= SPELL_ZONE
        never |= 0 if card & (_EXTRA_DECK_TYPES | terms.TYPE_PENDULUM) else EXTRA_DECK
    else:
        never = MONSTER_ZONE | PENDULUM_ZONE | EXTRA_DECK | (0 if card & _FIELD_SPELL else FIELD_ZONE)
    if zones and not zones & ~never and not kind & XMATERIAL and _stays_what_it_is(review, effect):
        setting = effect.settings["range"]
        name = _kind_of_card(card)
        where = setting.site.nodes[1] if setting.site.helper in SETTERS else setting.site.node
        message = IMPOSSIBLE_RANGE.says(range=review.quote(where), card=name)
        review.report(
            message, where, fix=review.replacing(where, _usual_zone(review) if setting.site.helper in SETTERS else None)
        )


def _kind_of_card(card: int) -> str:
    if card & terms.TYPE_MONSTER:
        return "monster of this kind"
    return "Trap" if card & terms.TYPE_TRAP else "Field Spell" if card & _FIELD_SPELL else "Spell of this kind"


def _stays_what_it_is(review: Review, effect: Effect) -> bool:
    """Whether the effect is the card's own, and nothing in the script makes it a card of another kind."""
    changes_kind = ("Equip", "Union", "MoveToField", "MonsterAttribute", "SummonMonster", "Pendulum", "Skill", "SSet")
    return (
        review.is_set_up(effect)
        and _is_on_a_card(review, effect)
        and not any(word in (helper or "") for helper in review.lookups.helpers for word in changes_kind)
        and not any(code_name(other).endswith(("_CHANGE_TYPE", "_MONSTER_SSET")) for other in review.linked.effects)
    )
