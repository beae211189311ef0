"""Follows Effects from their making through their setters, and knows how the engine calls their callbacks."""

import re
from collections import defaultdict

from explorer.link import stages
from explorer.link.facts import CallSite, Effect, Setting
from explorer.link.library import Library
from explorer.link.values import INTEGER, THIS_EFFECT, UNKNOWN, YOU, Value, constant, integer_of, typed

CONSTRUCTORS = frozenset({"Effect.CreateEffect", "Effect.GlobalEffect"})
REGISTRARS = frozenset({"Card.RegisterEffect", "Duel.RegisterEffect"})
LOAD_SCRIPT = "Duel.LoadScript"
CALLBACKS = ("condition", "cost", "target", "operation", "value")
_FIELDS = ("type", "code", "category", "range", "property", "description", "reset", "target_range", "count_limit")
SETTERS = {f"Effect.Set{field.title().replace('_', '')}": field for field in (*_FIELDS, *CALLBACKS)}
GETTERS = {"Effect.GetCategory": "category", "Effect.GetProperty": "property"}  # scripts add flags to these
TRACKED = frozenset({*CONSTRUCTORS, *REGISTRARS, *SETTERS, "Effect.Clone", LOAD_SCRIPT})

_FIELD = 0x2  # EFFECT_TYPE_FIELD
_RUNS = 0xFF0  # the EFFECT_TYPE bits of effects that activate or fire, as opposed to applying all the time
_SCRIPT_NAME = re.compile(r"(?:.*/)?c(\d{1,10})\.lua")
_EVENT = (THIS_EFFECT, YOU, typed("Group"), INTEGER, INTEGER, typed("Effect"), INTEGER, INTEGER)
# By callback: its stages, its arguments, and whether more may follow.
_RUNNING_CALLBACKS = {
    "condition": (stages.CONDITION, _EVENT, False),
    "cost": (stages.COST_CHECK | stages.COST, (*_EVENT, INTEGER), False),
    "target": (stages.LEGALITY | stages.ACTIVATION, (*_EVENT, INTEGER, typed("Card|nil")), False),
    "operation": (stages.RESOLUTION, _EVENT, False),
}


class EffectTracker:
    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.loaded_card: int | None = None
        self.nested_helpers = 0  # entered by traces, on behalf of other helpers
        self.gotos = 0  # met so far: each may skip a later setter
        self.returns = 0  # and so may these, which matters once an effect is registered
        self._set_on_unknown: dict[str, CallSite] = {}
        self._clones: list[tuple[Effect, Effect, dict[str, Setting]]] = []  # (copy, original, what it inherited)
        self._read: list[Setting] = []  # a later setter may build on these
        self._set_by_closures: list[tuple[Effect, str, CallSite]] = []

    def apply(self, name: str, args: list[Value], site: CallSite, depth: int, by_library: bool) -> Value | None:
        """Account for a call of one of the TRACKED functions. Returns the Effect if it makes one."""
        receiver = args[0].ref if args else None
        if field := SETTERS.get(name):
            if len(args) < 2:  # the engine refuses the call
                return None
            if type(receiver) is not Effect:
                self._set_on_unknown[field] = site
            elif receiver.site.owner is not site.owner:
                self._set_by_closures.append((receiver, field, site))
            else:
                skippable = receiver.gotos < self.gotos or (receiver.registered and receiver.returns < self.returns)
                certain = depth <= receiver.depth and not skippable
                setting = Setting(tuple(args[1:]) if certain else (UNKNOWN,), site)
                if certain and (earlier := receiver.settings.get(field)) and not any(earlier is s for s in self._read):
                    receiver.overwritten.append((field, earlier, setting))
                receiver.settings[field] = setting
        elif name in REGISTRARS:
            for arg in args:
                if type(arg.ref) is Effect and not arg.ref.registered:
                    arg.ref.registered, arg.ref.returns = True, self.returns
        elif name == LOAD_SCRIPT:
            if args and site.owner.parent is None and (match := _SCRIPT_NAME.fullmatch(str(args[0].const))):
                self.loaded_card = int(match[1])
        else:
            effect = Effect(site, depth, by_library)
            effect.gotos = self.gotos
            if type(receiver) is Effect and name not in CONSTRUCTORS:
                effect.settings = dict(receiver.settings)
                self._clones.append((effect, receiver, dict(receiver.settings)))
            elif name not in CONSTRUCTORS:  # a copy of an effect that is not known
                effect.settings = dict.fromkeys(SETTERS.values(), Setting((UNKNOWN,), site))
            self.effects.append(effect)
            return effect.value
        return None

    def get(self, field: str, args: list[Value], site: CallSite, depth: int) -> Value | None:
        """What one of the GETTERS gives, if nothing out of sight can have set it."""
        effect = args[0].ref if args else None
        if type(effect) is not Effect:
            return None
        if setting := effect.settings.get(field):
            self._read.append(setting)
        is_in_sight = effect.site.owner is site.owner and depth <= effect.depth and effect.gotos == self.gotos
        if not is_in_sight or effect.escaped or any(effect is changed for changed, _, _ in self._set_by_closures):
            return None
        return setting.value if setting else constant(0)

    def hand_on(self, name: str, site: CallSite) -> None:
        """A setter that is used as a value, as in `pcall(Effect.SetCode, ...)`, may be called with any Effect."""
        if field := SETTERS.get(name):
            self._set_on_unknown[field] = site

    def hand_to_unknown(self, effect: Effect, site: CallSite) -> None:
        """Code that cannot be read may set whatever the script has not."""
        for field in _FIELDS:
            effect.settings.setdefault(field, Setting((UNKNOWN,), site))

    def finish(self) -> None:
        """Forget what a setter may have changed out of sight. The stages must be known by now."""
        doubted: defaultdict[Effect, dict[str, CallSite]] = defaultdict(dict)
        for effect, field, site in self._set_by_closures:
            if not site.stages or site.stages & effect.site.stages:  # otherwise it changes the effect only later
                doubted[effect][field] = site
        for effect in self.effects:
            if effect.escaped:  # a setter whose receiver is unknown may have hit it
                doubted[effect] |= self._set_on_unknown
        for copy, original, inherited in self._clones:
            # A copy that is made in a loop may inherit what a later line of the loop sets.
            later = original.settings.items() if copy.depth > original.depth else ()
            unsure = {field: setting.site for field, setting in later if setting.value is UNKNOWN}
            for field, site in (doubted[original] | unsure).items():
                if copy.settings.get(field) is inherited.get(field):
                    doubted[copy][field] = site
        for effect, fields in doubted.items():
            for field, site in fields.items():
                effect.settings[field] = Setting((UNKNOWN,), site)


def number(effect: Effect, field: str) -> int | None:
    """0 if never set, as in the engine; None if unknown."""
    setting = effect.settings.get(field)
    if setting is None or setting.value.type == "nil":
        return 0
    return integer_of(setting.value)


def kind_of(effect: Effect, library: Library) -> str | None:
    """`running`, `procedure` or `lasting`: each has its own way of calling callbacks."""
    effect_type, code = number(effect, "type"), number(effect, "code")
    if not effect_type:
        return None
    if effect_type & _RUNS:
        return "running"
    return "procedure" if code in library.procedure_codes else "lasting"


def grants_procedure(effect: Effect, library: Library) -> bool:
    """A field effect lends a Normal Summon procedure to the cards that its target accepts."""
    if kind_of(effect, library) != "procedure" or not (number(effect, "type") or 0) & _FIELD:
        return False
    special = (library.value_of(name) for name in ("EFFECT_SPSUMMON_PROC", "EFFECT_SPSUMMON_PROC_G"))
    return all(code is None or code.const != number(effect, "code") for code in special)


def calling_convention(kind: str | None, field: str) -> tuple[int, tuple[Value, ...], bool]:
    if field == "value":  # library code also calls these, with arguments of its own choice
        return stages.PROCEDURE if kind == "procedure" else stages.CONTINUOUS, (), True
    if kind == "running":
        return _RUNNING_CALLBACKS[field]
    if kind == "procedure" and field in ("target", "operation"):
        return stages.PROCEDURE, _EVENT[:2], True
    # What follows the effect itself depends on its code.
    return (
        {"procedure": stages.PROCEDURE, "lasting": stages.CONTINUOUS}.get(kind or "", 0),
        (THIS_EFFECT,),
        True,
    )
