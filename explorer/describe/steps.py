"""What happens when an effect is used, stage by stage, and when a player chooses."""

from collections import defaultdict

from msgspec import Struct

from explorer.describe import labels
from explorer.describe.conditions import Conditions
from explorer.describe.logic import Tree, conjuncts, negate, noun_phrase, sentence
from explorer.describe.phrases import Binding
from explorer.link import effects, stages
from explorer.link.facts import CallSite, Effect, Function
from explorer.link.library import Callee
from explorer.link.values import NIL, UNKNOWN, Value, integer_of
from explorer.lua import syntax as s

FAMILIES = {
    "type": ("EFFECT_TYPE",),
    "code": ("EVENT", "EFFECT"),
    "category": ("CATEGORY",),
    "range": ("LOCATION",),
    "property": ("EFFECT_FLAG",),
    "reset": ("RESET", "PHASE"),
}
_QUESTIONS = (stages.CONDITION, stages.COST_CHECK, stages.LEGALITY)
_NARRATED_ROLES = ("condition", "cost", "target", "operation", "action")
_MAX_STEPS = 300


class Step(Struct):
    stage: int
    depth: int  # how many conditions and choices it is under
    text: str
    offset: int
    chooses: bool = False
    prompts: tuple[int, ...] = ()


def _setting(effect: Effect, field: str, place: int = 0) -> Value:
    setting = effect.settings.get(field)
    return NIL if setting is None else setting.args[place] if place < len(setting.args) else UNKNOWN


class Narrator:
    def __init__(self, reader: Conditions) -> None:
        self.reader = reader
        self.linked = reader.linked
        self.library = reader.library
        self.steps: list[Step] = []
        self._hint: tuple[int, ...] = ()
        self._inside: list[Function] = []
        self._visits = 0
        self._calls_in: defaultdict[s.Node, list[CallSite]] = defaultdict(list)
        for site in sorted(self.linked.sites.values(), key=lambda site: site.node.end):  # the order they run in
            self._calls_in[site.statement].append(site)

    def headline(self, effect: Effect) -> str:
        """Its kind, event or code, value and reach, in one line."""
        words = {
            field: labels.labels(self.library, _setting(effect, field), FAMILIES[field], ", ")
            for field in ("type", "code", "range")
        }
        kind = effects.kind_of(effect, self.library)
        parts = ["summon procedure" if kind == "procedure" else words["type"]]
        if words["code"] and "EVENT_FREE_CHAIN" not in _setting(effect, "code").names:
            parts.append(f"when {words['code']}" if kind == "running" else words["code"])
        value = _setting(effect, "value")
        if kind == "lasting" and value.type != "nil":
            known = labels.labels(self.library, value, ()) or integer_of(value)
            parts.append(f"value {known}" if known is not None else "with a computed value")
        if words["range"]:
            parts.append(f"from the {words['range']}")
        if "reset" in effect.settings:
            count = _setting(effect, "reset", 1) if len(effect.settings["reset"].args) > 1 else Value(const=1)
            lasts = labels.lifetime(self.library, _setting(effect, "reset"), integer_of(count) or 1)
            parts.append(lasts if lasts and count.const is not None else "until it is reset")
        return "; ".join(part for part in parts if part) or "an effect whose kind is not known"

    def narrate(self, effect: Effect, introduce_helper: bool) -> list[Step]:
        self.steps, self._hint, self._visits = [], (), 0
        kind = effects.kind_of(effect, self.library)
        site = effect.site
        if introduce_helper and site.callee and site.callee.contract.says:
            stage = {"running": stages.RESOLUTION, "procedure": stages.PROCEDURE}.get(kind or "", stages.CONTINUOUS)
            if site.callee.contract.checks and kind == "running":
                self._add(
                    stages.LEGALITY,
                    0,
                    self.reader.fill(site.callee.contract.checks, Binding.of(site)),
                    site.node,
                )
            self._say(site, stage, 0, site.callee.contract.chooses)
        for field in ("condition", "cost", "target", "operation"):
            value = _setting(effect, field)
            if value.type == "nil":
                continue
            source = effect.settings[field].site
            mask = effects.calling_convention(kind, field)[0]
            if kind == "lasting" and field == "target" and not effect.by_library:
                self._reach(effect, value, source)
            elif field == "condition":
                self._requirement(value, mask or stages.CONDITION, 0, source, "only while " * (kind != "running"))
            else:
                for stage in stages.BITS.values():
                    if stage & mask:
                        self._callback(value, stage, 0, source)
        if kind == "lasting" and "target" not in effect.settings and not effect.by_library:
            self._reach(effect, NIL, site)
        return sorted(self.steps, key=lambda step: step.stage)

    def _add(
        self, stage: int, depth: int, text: str, node: s.Node, *choice: bool, prompts: tuple[int, ...] = ()
    ) -> None:
        if len(self.steps) == _MAX_STEPS:
            text = "the rest is too long to list"
        if len(self.steps) <= _MAX_STEPS:
            self.steps.append(Step(stage, depth, text[:1].upper() + text[1:], node.start, any(choice), prompts))

    def _reach(self, effect: Effect, target: Value, site: CallSite) -> None:
        """Which cards or players a lasting effect applies to."""
        sides = [_setting(effect, "target_range", place) for place in (0, 1)]
        if "target_range" not in effect.settings or any(side.const is None for side in sides):
            places = ""
        elif "EFFECT_FLAG_PLAYER_TARGET" in _setting(effect, "property").names:
            players = " and ".join(
                name for name, side in zip(("you", "your opponent"), sides, strict=True) if side.const
            )
            limit = f", as far as {self._name(target)} says" if target.type != "nil" else ""
            self._add(stages.CONTINUOUS, 0, f"applies to {players or 'no player'}{limit}", site.node)
            return
        else:
            places = labels.place(*(labels.labels(self.library, side, ("LOCATION",)) for side in sides))
        if places or target.type != "nil":
            cards = noun_phrase(self.reader.filter_tree(target, 1, []), plural=True)
            self._add(stages.CONTINUOUS, 0, f"applies to {cards} {places}".rstrip(), site.node)

    @staticmethod
    def _name(value: Value) -> str:
        name = getattr(value.ref, "name", None)
        return f"`{name}`" if name else "a function that is not known"

    def _requirement(self, value: Value, stage: int, depth: int, site: CallSite, lead: str = "") -> None:
        ref = value.ref
        if type(ref) is Function and ref.node:
            self.reader.stage = stage
            tree = self.reader.function_tree(ref, {})
            self.reader.stage = stages.ANY
            for part in conjuncts(tree) if tree is not True else ():
                self._add(stage, depth, lead + sentence(part), ref.node)
        else:
            self._other_function(value, stage, depth, site, lead)

    def _callback(self, value: Value, stage: int, depth: int, site: CallSite) -> None:
        ref = value.ref
        if stage in _QUESTIONS:
            self._requirement(value, stage, depth, site)
        elif type(ref) is not Function or ref.node is None:
            self._other_function(value, stage, depth, site)
        elif ref not in self._inside and len(self._inside) < 12:
            self._inside.append(ref)
            self._block(ref.node.body, stage, depth)
            self._inside.pop()

    def _other_function(self, value: Value, stage: int, depth: int, site: CallSite, lead: str = "") -> None:
        """A callback that the script does not define: a helper, or a closure that a helper made."""
        ref, asking = value.ref, stage in _QUESTIONS
        if type(ref) is Callee:
            if ref.contract.sql == "1":
                return
            use = next((use for use in self.linked.uses if use.function is value and use.site is site), None)
            args = list(use.passed or ()) if use else []
            binding = Binding(ref, args, [None] * len(args), ref.bind(args), use is None)
            words = self.reader.fill(ref.contract.says, binding) if ref.contract.says else f"`{ref.name}`"
            self._add(stage, depth, lead + words, site.node, ref.contract.prompts and not asking)
        elif type(ref) is Function and (maker := ref.made_by) and maker.callee:
            contract = maker.callee.contract
            if asking:
                template = contract.checks or (contract.says if stage == stages.CONDITION else None)
                words = self.reader.fill(template, Binding.of(maker)) if template else self.reader.code(maker.node)
                self._add(stage, depth, lead + words, maker.node)
            elif contract.says != "":
                self._say(maker, stage, depth, contract.chooses)
            self._nested(maker, maker.args, stage, depth + 1)
        elif type(ref) is Function and not ref.forwards:  # made inside a constructor, which has its own step
            self._nested(site, ref.holds, stage, depth, labelled=True)
        else:
            self._add(stage, depth, lead + self.reader.code(site.node), site.node)

    def _nested(self, site: CallSite, among: list[Value], stage: int, depth: int, labelled: bool = False) -> None:
        """The callbacks that a helper runs in this stage."""
        for value, param in zip(site.args, site.params, strict=False):
            if param is None or param.role not in _NARRATED_ROLES or value.type == "nil" or value not in among:
                continue
            own = stages.mask_of(param.stages)
            later = own & stages.RESOLUTION and not stage & stages.RESOLUTION
            if own and not own & stage and (labelled or later):
                continue
            mark = len(self.steps)
            if labelled and stage not in _QUESTIONS:
                self._add(stage, depth, f"then, as `{param.name}`:", site.node)
            heading = len(self.steps) - mark
            if param.role == "condition":
                self._requirement(value, stage, depth + heading, site, "only if ")
            else:
                self._callback(value, stage, depth + heading, site)
            if len(self.steps) == mark + heading:
                del self.steps[mark:]

    def _say(self, site: CallSite, stage: int, depth: int, chooses: bool) -> None:
        template = site.callee.contract.says if site.callee else None
        words = self.reader.fill(template, Binding.of(site)) if template else self.reader.code(site.node)
        prompts = self._prompts(site)
        if chooses:
            prompts, self._hint = prompts or self._hint, ()
        self._add(stage, depth, words, site.node, chooses, prompts=prompts)

    @staticmethod
    def _prompts(site: CallSite) -> tuple[int, ...]:
        bound = zip(site.args, site.params, strict=False)
        return tuple(n for value, param in bound if param and param.role == "prompt" and (n := integer_of(value)))

    def _block(self, body: list[s.Node], stage: int, depth: int) -> bool:
        """True if the block always returns."""
        for statement in body:
            self._visits += 1
            if self._visits > 20 * _MAX_STEPS:
                return False
            if type(statement) is s.If:
                if self._branches(statement, stage, depth):
                    return True
                continue
            for site in self._calls_in.get(statement, ()):
                self._call(site, stage, depth)
            if type(statement) is s.Return:
                return True
            if type(statement) is s.Do and self._block(statement.body, stage, depth):
                return True
            if type(statement) is s.Loop:
                header = s.Node(statement.header[0].start, statement.header[-1].end)
                words = {"while": "while", "repeat": "until", "count": "over", "each": "for each of"}[statement.kind]
                self._under(f"repeat {words} {self.reader.code(header)}:", statement, statement.body, stage, depth)
        return False

    def _under(
        self, heading: str, node: s.Node, body: list[s.Node], stage: int, depth: int, stop: bool = False
    ) -> None:
        mark = len(self.steps)
        self._add(stage, depth, heading, node)
        if self._block(body, stage, depth + 1) and stop:
            if len(self.steps) == mark + 1:
                self.steps[mark].text = f"{self.steps[mark].text.removesuffix(':')}, stop"
                return
            self._add(stage, depth + 1, "stop", body[-1])
        if len(self.steps) == mark + 1:
            del self.steps[mark:]

    def _branches(self, node: s.If, stage: int, depth: int) -> bool:
        function = self._inside[-1].node
        is_last = function is not None and function.body[-1] is node
        earlier: list[Tree] = []  # the tests that failed
        mark = len(self.steps)
        for condition, body in node.branches:
            for site in self._calls_in.get(node, ()):
                if condition and condition.start <= site.node.start < condition.end:
                    self._call(site, stage, depth)
            self.reader.stage = stage
            tree = self.reader.tree(condition) if condition else True
            self.reader.stage = stages.ANY
            if tree is False:
                continue
            if tree is True and not earlier:
                return self._block(body, stage, depth)
            tests = [] if tree is True else [sentence(tree)]
            if earlier and len(self.steps) == mark:  # no step above for "otherwise" to refer to
                tests = [*(f"({sentence(negate(failed))})" for failed in earlier), *tests]
            lead = "otherwise" if earlier and len(self.steps) > mark else ""
            heading = ", ".join(filter(None, (lead, f"if {' and '.join(tests)}" if tests else "")))
            self._under(f"{heading}:", condition or body[0] if body else node, body, stage, depth, not is_last)
            if tree is True:
                break
            earlier.append(tree)
        return False

    def _call(self, site: CallSite, stage: int, depth: int) -> None:
        if not site.guard & stage:
            return
        callee = site.callee
        if site.function and site.function.node:
            self._callback(site.function.value, stage, depth, site)
            return
        contract = callee.contract if callee else None
        known = callee is not None and (callee.helper.status != "derived" or callee.helper.origin != "library")
        if contract is None or not known:
            if site.statement is site.node and site.helper not in effects.SETTERS:
                self._say(site, stage, depth, False)
            return
        made = next((arg.ref for arg in site.args if type(arg.ref) is Effect), None)
        if site.helper in effects.REGISTRARS and made:
            holder = self.reader.noun(site.nodes[0]) if site.args[0].ref is not made else "the duel"
            self._add(stage, depth, f"give {holder} an effect: {self.headline(made)}", site.node)
            return
        runs_actions = any(param and param.role == "action" for param in site.params)
        announces = contract.stages == ["activation"] and bool(contract.says)
        if contract.says == "" or not (contract.acts or contract.prompts or runs_actions or announces):
            if site.helper == "Duel.Hint" and site.args and site.args[0].names == ("HINT_SELECTMSG",):
                self._hint = tuple(filter(None, map(integer_of, site.args[2:3])))
            return
        self._say(site, stage, depth, contract.prompts)
        self._nested(site, site.args, stage, depth + 1)
