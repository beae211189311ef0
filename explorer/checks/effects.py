"""Effects that are made, set up or registered by halves."""

from bisect import bisect_left

from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.link.effects import REGISTRARS, SETTERS, number
from explorer.link.facts import CallSite, Effect
from explorer.lua import syntax as s
from explorer.model.rule import Example, Rule

_SETTER = "Effect.Set"

UNREGISTERED_EFFECT = Rule(
    id="unregistered-effect",
    family="Effects",
    summary="An effect is set up and never registered.",
    explanation="An effect that is returned, stored, granted by another effect or registered by a helper is not"
    " reported.",
    messages={
        "": "{effect} is never registered: it does nothing in a duel.",
        "copied": "{effect} is never registered: only its copies apply.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_PIERCE)
        end
        """,
        ("PIERCE)", "PIERCE)\n    c:RegisterEffect(e1)"),
    ),
)

DUPLICATE_EFFECT = Rule(
    id="duplicate-effect",
    family="Effects",
    summary="One effect is passed or registered twice.",
    explanation="Another effect was almost always meant.",
    messages={
        "passed": "{effect} is passed twice, so the effect that was meant here is left out.",
        "registered": "{effect} is already registered on line {line}: this adds no effect.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            c:RegisterEffect(e1)
            local e2=Effect.CreateEffect(c)
            e2:SetType(EFFECT_TYPE_IGNITION)
            e2:SetRange(LOCATION_MZONE)
            c:RegisterEffect(e2)
            RD.AddContinuousEffect(c,e2,e2)
        end
        """,
        ("e2,e2", "e1,e2"),
    ),
    fix="The effect that was probably meant is offered.",
)

OVERWRITTEN_SETTER = Rule(
    id="overwritten-setter",
    family="Effects",
    summary="A setter replaces what an earlier one set on the same effect.",
    explanation="A setter replaces; it does not add. Changing a copy or a helper's effect, and calling a setter for"
    " the first time after `RegisterEffect`, are not reported.",
    messages={
        "": "{code} replaces the call on line {line}, so that one has no effect.",
        "same": "{code} replaces the call on line {line}, with the same value.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetCategory(CATEGORY_DRAW)
            e1:SetCategory(CATEGORY_DAMAGE)
            c:RegisterEffect(e1)
        end
        """,
        (")\n    e1:SetCategory(CATEGORY_DAMAGE", "+CATEGORY_DAMAGE"),
    ),
    fix="An effect that was made between the two calls is offered.",
)

MISPLACED_SETTER = Rule(
    id="misplaced-setter",
    family="Effects",
    summary="A setter for a finished effect stands among the setters of the next one.",
    explanation="The line was copied from the effect above and still names it.",
    messages={"": "This changes {effect}, which is already registered, while `{current}` is set up."},
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            c:RegisterEffect(e1)
            local e2=Effect.CreateEffect(c)
            e2:SetType(EFFECT_TYPE_IGNITION)
            e1:SetCountLimit(1)
            e2:SetRange(LOCATION_MZONE)
            c:RegisterEffect(e2)
        end
        """,
        ("e1:SetCount", "e2:SetCount"),
    ),
    fix="The effect that was probably meant is offered.",
)


def check(review: Review) -> None:
    effects = review.linked.effects
    if not effects:
        return
    for effect in effects:
        if not (effect.registered or effect.conditional) and (not effect.escaped or _stays_in_sight(review, effect)):
            _check_unregistered(review, effect)
    registrations: dict[Effect, CallSite] = {}
    latest: dict[tuple[Effect, str], CallSite] = {}
    setters: list[CallSite] = []
    for site in review.linked.calls:
        if len(site.args) < 2:
            continue
        if site.helper and site.helper.startswith(_SETTER):
            setters.append(site)
            # A helper's or an original's setting is not among these: it is a default, there to be replaced.
            if type(receiver := site.args[0].ref) is Effect:
                if earlier := latest.get((receiver, site.helper)):
                    _check_overwritten(review, receiver, earlier, site)
                latest[receiver, site.helper] = site
            continue
        seen = []
        for arg in site.args:
            if type(arg.ref) is Effect:
                seen.append(arg.ref)
        if len(seen) > 1:
            _check_passed_twice(review, site)
        elif seen and site.helper in REGISTRARS:
            first = registrations.setdefault(seen[0], site)
            if first is not site:
                _check_registered_twice(review, first, site, seen[0])
    for site in setters:
        finished = registrations.get(receiver) if type(receiver := site.args[0].ref) is Effect else None
        if finished and finished.node.end <= site.node.start:
            _check_misplaced(review, site, finished, registrations)
        elif type(name := site.nodes[0]) is s.Name and name.variable and name.variable.position == 0:
            _check_misplaced(review, site, None, registrations)


def _variable_of(review: Review, effect: Effect) -> str | None:
    """The name that the script gives to an effect."""
    statement = effect.site.statement
    if type(statement) is s.Local and effect.site.node in statement.values:
        first = statement.values.index(effect.site.node)
        results = [value.ref for value in effect.site.results] or [effect]
        if effect in results and first + results.index(effect) < len(statement.variables):
            return statement.variables[first + results.index(effect)].name
    nodes = (site.nodes[place] for site, place in review.lookups.calls_given[effect])
    return next((node.name for node in nodes if type(node) is s.Name), None)


def _stays_in_sight(review: Review, effect: Effect) -> bool:
    """Whether an effect is only held by one local and handed to helpers, whose contracts say what comes of it."""
    statement = effect.site.statement
    if effect.by_library or type(statement) is not s.Local or statement.values != [effect.site.node]:
        return False
    variable, around = statement.variables[0], review.around
    sites = [review.linked.sites.get(around.parent[read]) for read in around.reads[variable]]
    return not variable.writes and all(site and site.callee and site.owner is effect.site.owner for site in sites)


def _check_unregistered(review: Review, effect: Effect) -> None:
    made = effect.site
    if effect.by_library:
        # Where a helper makes several effects, one may grant the others.
        has_siblings = any(other.registered for other in review.lookups.effects_made_by[made])
        if has_siblings or all(value.ref is not effect for value in made.results):
            return
    cloned = False
    for site, place in review.lookups.calls_given[effect]:
        if place == 0 and (site.helper or "").startswith("Effect."):
            cloned |= site.helper == "Effect.Clone"
        elif _may_put_to_use(review, site, effect):
            return
    if cloned and not {"type", "code"} <= effect.settings.keys():  # only a template
        return
    name = _variable_of(review, effect)
    subject = f"`{name}`" if name else f"The effect from {review.quote(made.node)}"
    sure = not cloned and "type" in effect.settings and review.is_sure_of(made.node)
    review.report(UNREGISTERED_EFFECT.says("copied" if cloned else "", effect=subject), made.node, sure=sure)


def _may_put_to_use(review: Review, site: CallSite, effect: Effect) -> bool:
    """Whether a call that is handed an unregistered effect may be all that the effect is for."""
    callee = site.callee
    if callee is None or not review.trusts(callee) or "code" not in effect.settings:
        return True
    if callee.helper.origin == "library":
        return callee.helper.touches_effects or callee.contract.stages != ["register"]
    holder = site.args[0].ref
    if type(holder) is not Effect:
        return True
    kind, grant = number(holder, "type"), review.data.constants.get("EFFECT_TYPE_GRANT")
    is_plain_holder = kind is not None and grant is not None and type(grant.value) is int and not kind & grant.value
    # An effect that another one keeps is granted by it, or is registered later by one of its callbacks.
    return not is_plain_holder or review.lookups.registers_unknown_effect


def _check_overwritten(review: Review, effect: Effect, first: CallSite, second: CallSite) -> None:
    if review.around.block.get(first.statement) is not review.around.block.get(second.statement):
        return
    calls = review.lookups.calls_given[effect]
    start, end = (
        bisect_left(calls, at, key=lambda call: call[0].node.start) for at in (first.node.end, second.node.end)
    )
    if any(_may_read_settings(site) for site, _ in calls[start:end]):
        return
    newest = _newest_before(review, second)
    is_repeat = review.chunk.source(first.node) == review.chunk.source(second.node)
    message = OVERWRITTEN_SETTER.says(
        "same" if is_repeat else "", code=review.quote(second.node), line=review.line(first.node)
    )
    meant = _variable_of(review, newest) if newest.site.node.start >= first.node.end else None
    review.report(message, second.node, meant=meant, fix=review.replacing(second.nodes[0], meant))


def _newest_before(review: Review, site: CallSite) -> Effect:
    effects = review.linked.effects
    return effects[bisect_left(effects, site.node.start, key=lambda other: other.site.node.start) - 1]


def _may_read_settings(site: CallSite) -> bool:
    """A copy does too, but `local e2=e1:Clone()` followed by `e1:Set...` is the usual slip."""
    name = site.helper or ""
    return not (name in REGISTRARS or name == "Effect.Clone" or name.startswith(_SETTER))


def _check_misplaced(
    review: Review, site: CallSite, finished: CallSite | None, registered: dict[Effect, CallSite]
) -> None:
    """`site` sets a registered effect, or a callback's own `e`, perhaps while a newer one is being set up."""
    current = _newest_before(review, site)
    finished_at = finished.node.end if finished else 0
    is_finished = finished_at <= current.site.node.start < site.node.start and current.site.owner is site.owner
    is_open = current in registered and site.node.end <= registered[current].node.start
    lacks_it = site.helper in SETTERS and SETTERS[site.helper] not in current.settings
    if is_finished and is_open and lacks_it and not review.has_reported(OVERWRITTEN_SETTER, site.node):
        name = _variable_of(review, current)
        message = MISPLACED_SETTER.says(effect=review.quote(site.nodes[0]), current=str(name))
        review.report(message, site.node, meant=name, fix=review.replacing(site.nodes[0], name))


def _check_passed_twice(review: Review, site: CallSite) -> None:
    seen: list[tuple[object, object]] = []
    for place, (node, arg) in enumerate(zip(site.nodes, site.args, strict=True)):
        if type(arg.ref) is Effect:
            entry = arg.ref, site.params[place] if site.params else None
            if entry in seen:
                message = DUPLICATE_EFFECT.says("passed", effect=review.quote(node))
                review.report(message, node, meant=_neglected(review, site, node))
            seen.append(entry)


def _check_registered_twice(review: Review, first: CallSite, second: CallSite, effect: Effect) -> None:
    block = review.around.block
    if first.statement is first.node and block.get(first.statement) is block.get(second.statement):
        node = next(node for node, arg in zip(second.nodes, second.args, strict=True) if arg.ref is effect)
        message = DUPLICATE_EFFECT.says("registered", effect=review.quote(node), line=review.line(first.node))
        review.report(message, node, meant=_neglected(review, second, node))


def _neglected(review: Review, site: CallSite, node: s.Node) -> str | None:
    """An effect made earlier in the function that was probably meant: an unregistered one, or one never read."""
    if not review.may_suggest:
        return None
    earlier = [e for e in review.linked.effects if e.site.owner is site.owner and e.site.node.end <= node.start]
    unread = {variable.name for variable in review.around.visible_locals(node) if not variable.reads}
    names = [(_variable_of(review, effect), effect) for effect in earlier]
    likely = [name for name, effect in names if name and (name in unread or not effect.registered)]
    return nearest(review.chunk.source(node), likely, 0)
