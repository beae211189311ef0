"""An effect in one line, and what a lasting effect does to whom."""

from explorer.describe import labels
from explorer.describe.conditions import Conditions
from explorer.describe.english import noun_parts
from explorer.describe.phrases import Operand
from explorer.link import effects, stages
from explorer.link.facts import CallSite, Effect, Function
from explorer.link.values import NIL, OPPONENT, UNKNOWN, YOU, Value, integer_of
from explorer.model.contract import Callback, Param

FAMILIES = {
    "type": ("EFFECT_TYPE",),
    "code": ("EVENT", "EFFECT"),
    "category": ("CATEGORY",),
    "range": ("LOCATION",),
    "property": ("EFFECT_FLAG",),
    "reset": ("RESET", "PHASE"),
}
_SINGLE, _FIELD, _EQUIP, _XMATERIAL = 0x1, 0x2, 0x4, 0x1000
_PLAYER_TARGET = 0x800
_VALUE = Param("value", role="value", callback=Callback(["e Effect"]))
_EFFECT_TEST = Param("value", role="value", callback=Callback(["e Effect", "re Effect", "activator integer"]))
_VALUE_BY_CODE = {
    "EFFECT_CANNOT_ACTIVATE": _EFFECT_TEST,
    "EFFECT_INDESTRUCTABLE_EFFECT": _EFFECT_TEST,
    "EFFECT_IMMUNE_EFFECT": _EFFECT_TEST,
    "EFFECT_INDESTRUCTABLE_BATTLE": Param("value", role="value", callback=Callback(["e Effect", "battler Card"])),
}
_AMOUNT = Param("value", role="value", callback=Callback(["e Effect", "c Card"]))


def setting(effect: Effect, field: str, place: int = 0) -> Value:
    found = effect.settings.get(field)
    if found is None:
        return NIL
    return found.args[place] if place < len(found.args) else UNKNOWN if found.args[0] is UNKNOWN else NIL


def constants_of(effect: Effect) -> tuple[object, ...]:
    """What an effect's fields of named numbers are set to. Few combinations occur, so this makes a good key."""
    settings = effect.settings
    return tuple([settings[field].args if field in settings else None for field in FAMILIES])


class Headlines:
    def __init__(self, reader: Conditions) -> None:
        self.reader = reader
        self.library = reader.library
        self.holders: dict[Effect, str] = {}  # in the words of the step that applied the effect
        self._registrations = {
            arg.ref: site
            for site in reader.linked.calls
            if site.helper in effects.REGISTRARS
            for arg in site.args
            if type(arg.ref) is Effect
        }

    def _label(self, effect: Effect, field: str, joiner: str = ", ") -> str | None:
        return labels.labels(self.library, setting(effect, field), FAMILIES[field], joiner)

    def headline(self, effect: Effect, kind: str | None) -> str:
        if kind == "lasting":  # it names its targets and its value
            return self._headline(effect, kind)
        memo, key = self.library.memos["headlines"], constants_of(effect)
        words: str = memo.get(key) or memo.setdefault(key, self._headline(effect, kind))
        return words

    def _headline(self, effect: Effect, kind: str | None) -> str:
        parts: list[str | None]
        if kind == "lasting":
            targets = self.targets(effect)
            parts = [f"{targets}: {self.change(effect).removeprefix('it ')}" if targets else self.change(effect)]
        elif kind == "procedure":
            parts = ["summon procedure", self._label(effect, "code")]
        else:
            kinds = (self._label(effect, "type") or "").split(", ")
            parts = [", ".join(words for words in kinds if not words.startswith("applies "))]
            code, event = setting(effect, "code"), self._label(effect, "code")
            if kind == "running" and "EVENT_FREE_CHAIN" not in code.names and code.type != "nil":
                own = " (of this card)" * bool((effects.number(effect, "type") or 0) & _SINGLE)
                parts.append(f"when {labels.event(event or f'event {code.const or chr(63)} occurs')}{own}")
            elif kind is None:
                parts.append(event)
        if place := self._label(effect, "range", " or "):
            parts.append(f"while {self.holder(effect)} is in the {place}" if kind == "lasting" else f"from the {place}")
        if kind == "lasting" and setting(effect, "condition").type != "nil":
            parts.append("under a condition")
        parts.append(self.lifetime(effect))
        return "; ".join(filter(None, parts)) or "an effect whose kind is not known"

    def lifetime(self, effect: Effect) -> str | None:
        if "reset" not in effect.settings:
            return None
        words = labels.lifetime(self.library, setting(effect, "reset"), setting(effect, "reset", 1))
        return words or "until it is reset"

    def holder(self, effect: Effect) -> str:
        """The card that an effect is registered on."""
        if effect not in self.holders:
            site, place = self._registrations.get(effect), 0
            if site is None or site.helper != "Card.RegisterEffect":
                site = effect.site
                cards = [n for n, param in enumerate(site.params) if param and param.name in ("card", "c")]
                if not effect.by_library or not cards:
                    is_own = effect.site.stages & stages.REGISTER and (effect.registered or effect.by_library)
                    return "this card" if is_own else "the affected card"
                place = cards[0]
            words = self.reader.noun(site.nodes[place])
            self.holders[effect] = words if words.startswith(("the ", "this ")) else "the affected card"
        return self.holders[effect]

    def _owner(self, effect: Effect) -> str | None:
        """Whose side a target range calls its own; None for you."""
        site: CallSite = self._registrations.get(effect, effect.site)
        if site.helper == "Card.RegisterEffect":
            holder = self.holder(effect)
            return None if holder == "this card" else f"the controller of {holder}"
        for node, param in zip(site.nodes, site.params, strict=False):
            if param and param.name == "player":
                words = self.reader.noun(node)
                return None if words == YOU.gloss else words
        return None

    def targets(self, effect: Effect) -> str | None:
        """The cards or players that a lasting effect applies to."""
        kind, target = effects.number(effect, "type") or 0, setting(effect, "target")
        if not kind & _FIELD:
            if kind & _EQUIP:
                return "the equipped monster"
            if kind & _XMATERIAL:
                return "the monster that this card is attached to"
            return self.holder(effect) if kind & _SINGLE else None
        sides = [setting(effect, "target_range", place) for place in (0, 1)]
        if sides[0].type == "nil":
            return None
        owner = self._owner(effect)
        if owner == OPPONENT.gloss:
            sides, owner = sides[::-1], None
        head, tail = noun_parts(self.reader.filter_tree(target, 1, []))
        if effect.by_library and "function that is not known" in tail:
            tail = f" that `{effect.site.helper}` picks out"
        flags = effects.number(effect, "property")
        if flags is None or any(side.const is None for side in sides):
            return f"each {head}{tail}, in a range that is not known"
        if flags & _PLAYER_TARGET:
            players = labels.players(bool(sides[0].const), bool(sides[1].const), owner)
            written = target.ref.node if type(target.ref) is Function else None
            if written and not self.reader.returns_truth(written):  # some codes use the target for another purpose
                return f"{players}, through `{getattr(target.ref, 'name', None) or 'its target function'}`"
            return players if target.type == "nil" else f"{players}, for each {head}{tail}"
        own, other = (labels.labels(self.library, side, ("LOCATION",)) for side in sides)
        return f"each {head} {labels.place(own, other, owner) or 'in no location'}{tail}"

    def change(self, effect: Effect) -> str:
        """What a lasting effect does, with its value."""
        code, value = setting(effect, "code"), setting(effect, "value")
        words = self._label(effect, "code")
        if words is None:
            grants = "EFFECT_TYPE_GRANT" in setting(effect, "type").names
            unnamed = "a hint is shown" if code.type == "nil" else f"effect code {code.const or '?'} applies"
            words = "it gains another effect" if grants else unnamed
        in_label = "the value" in words
        number = integer_of(value)
        if value.type == "nil" or (not in_label and (value.const is True or number == 1)):
            return words
        if number is not None:
            is_name = "name" in words or (not in_label and number in self.library.data.cards)
            amount = labels.card_name(self.library, number) if is_name and number else None
            amount = amount or labels.labels(self.library, value, ())
            amount = amount or (f"{number:+}" if "changes by" in words else str(number))
        elif value.type == "function":
            param = _AMOUNT if in_label else _VALUE_BY_CODE.get("".join(code.names), _VALUE)
            operand = Operand(value, None, param)
            amount = self.reader.function_words(operand, None)
            if self.reader.is_predicate(operand) and not in_label and not getattr(value.ref, "made_by", None):
                return f"{words}, where {amount}"
            if effect.by_library and amount.startswith("`"):  # a function inside the library
                return words.replace("the value", "a computed amount")
        else:
            site = effect.settings["value"].site
            written = site.nodes[1] if site.helper == "Effect.SetValue" and value is site.args[1] else None
            amount = self.reader.noun(written) if written else "a computed amount"
        return words.replace("the value", amount) if in_label else f"{words} ({amount})"
