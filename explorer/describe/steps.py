"""What happens when an effect is used, stage by stage, and when a player chooses."""

from operator import attrgetter

from explorer.describe.blocks import Blocks, Step, is_unworded
from explorer.describe.conditions import Conditions
from explorer.describe.english import requirements
from explorer.describe.headlines import Headlines, setting
from explorer.describe.nouns import Binding, Story, is_one_card
from explorer.describe.phrases import Operand
from explorer.link import effects, stages
from explorer.link.facts import CallSite, Effect, Function
from explorer.link.library import Callee
from explorer.link.values import Referent, Value, integer_of
from explorer.lua import syntax as s
from explorer.model.contract import Contract, Param

__all__ = ["Narrator", "Step"]

_QUESTIONS = stages.CONDITION | stages.COST_CHECK | stages.LEGALITY
_NARRATED_ROLES = ("condition", "cost", "target", "operation", "action")
_HANDED = {"materials": "the materials", "summon_card": "the Summoned monster", "mat": "the materials"}
_TO_SUMMON = Value("Card", ref=Referent(), gloss="the monster to Summon")


def _is_granted(effect: Effect) -> bool:
    """A Normal Summon procedure that other cards get: its target says which."""
    names = "".join(setting(effect, "code").names)
    return "target_range" in effect.settings and "SPSUMMON" not in names


class Narrator(Blocks):
    def __init__(self, reader: Conditions) -> None:
        super().__init__(reader)
        self.headlines = Headlines(reader)
        self.headline = self.headlines.headline
        self._hint: tuple[int, ...] = ()

    def narrate(self, effect: Effect, kind: str | None, introduce_helper: bool) -> list[Step]:
        self._narrate(effect, kind, introduce_helper, set())
        story = self.reader.story
        if story.named and (defined := story.named.intersection(story.declared)):
            self._narrate(effect, kind, introduce_helper, defined)  # so that no local goes by two descriptions
        self.reader.story = Story()
        return sorted(self.steps, key=attrgetter("stage"))

    def _narrate(self, effect: Effect, kind: str | None, introduce_helper: bool, kept: set[s.Variable]) -> None:
        self.start(Story(kept=kept))
        self._hint = ()
        site = effect.site
        contract = site.callee.contract if site.callee and introduce_helper else None
        lead = "only while " if kind == "lasting" else "only if " if kind == "procedure" else ""
        if kind == "lasting":
            self._lasting(effect, contract)
        elif introduce_helper or not effect.by_library:
            self._constructor(effect, kind)
        for field in ("condition", "cost", "target", "operation"):
            found = effect.settings.get(field)
            if found is None or found.value.type == "nil" or (kind == "lasting" and field == "target"):
                continue
            value, source = found.value, found.site
            unworded = type(value.ref) is Callee and not value.ref.contract.says
            if unworded and source.helper not in effects.SETTERS and value not in source.args:
                continue  # the helper's own machinery, which its step covers
            mask = effects.calling_convention(kind, field)[0] or effects.calling_convention("running", field)[0]
            if field == "condition":
                self._requirement(value, mask, 0, source, lead, {1: _TO_SUMMON} if kind == "procedure" else {})
            elif kind == "procedure" and field == "target" and _is_granted(effect):
                self.add(mask, 0, f"applies to {self.headlines.targets(effect)}", source.node)
            elif kind == "procedure":
                self._callback(value, mask, 0, source, {8 if field == "operation" else 9: _TO_SUMMON})
            else:
                for name in stages.names_of(mask):
                    self._callback(value, stages.BITS[name], 0, source)

    def _constructor(self, effect: Effect, kind: str | None) -> None:
        """What the helper that supplied the callbacks does. A clone inherits that, and a setter replaces it."""
        for field, stage in (("target", stages.LEGALITY), ("operation", stages.RESOLUTION)):
            site = effect.settings[field].site if field in effect.settings else effect.site
            if site.callee is None or site.helper in effects.TRACKED:
                continue
            contract = site.callee.contract
            if field == "target" and contract.checks and kind != "procedure":
                self._lines(contract.checks, site, stage, 0, False)
            elif field == "operation" and contract.says != "":
                self._say(site, stages.PROCEDURE if kind == "procedure" else stage, 0, contract.chooses)

    def _lasting(self, effect: Effect, contract: Contract | None) -> None:
        if contract and contract.says:
            self._say(effect.site, stages.CONTINUOUS, 0, False)
            return
        words = ", ".join(filter(None, (self.headlines.change(effect), self.headlines.lifetime(effect))))
        self.add(stages.CONTINUOUS, 0, words, effect.site.node)
        if targets := self.headlines.targets(effect):
            self.add(stages.CONTINUOUS, 0, f"applies to {targets}", effect.site.node)

    def _requirement(
        self,
        value: Value,
        stage: int,
        depth: int,
        site: CallSite,
        lead: str = "",
        given: dict[int, Value] | None = None,
    ) -> None:
        ref, reader = value.ref, self.reader
        if type(ref) is not Function or ref.node is None:
            self._other_function(value, stage, depth, site, lead)
            return
        reader.stage, reader.story.prompted = stage, False
        tree = reader.function_tree(ref, given or {})
        reader.stage = stages.ANY
        for words in requirements(tree) if tree is not True else ():
            words = "never met" if tree is False else lead + words
            self.add(stage, depth, words, ref.node, reader.story.prompted and "`" in words)

    def _callback(
        self, value: Value, stage: int, depth: int, site: CallSite, given: dict[int, Value] | None = None
    ) -> None:
        ref = value.ref
        if stage & _QUESTIONS:
            self._requirement(value, stage, depth, site)
        elif type(ref) is Function and ref.node:
            self.function(ref, given or {}, stage, depth)
        else:
            self._other_function(value, stage, depth, site)

    def _other_function(self, value: Value, stage: int, depth: int, site: CallSite, lead: str = "") -> None:
        """A callback that the script does not define: a helper, or a closure that a helper made."""
        ref, asking = value.ref, bool(stage & _QUESTIONS or lead)
        if type(ref) is Callee:
            if ref.contract.sql == "1" or ref.contract.says == "":
                return
            use = next((use for use in self.linked.uses if use.function is value and use.site is site), None)
            args = list(use.passed or ()) if use else []
            binding = Binding(ref, args, [None] * len(args), ref.bind(args), use is None)
            words = self.reader.fill(ref.contract.says, binding) if ref.contract.says else f"`{ref.name}`"
            words = "never met" if ref.contract.sql == "0" else lead + words
            self.add(stage, depth, words, site.node, ref.contract.prompts and not asking)
        elif type(ref) is Function and (maker := ref.made_by) and maker.callee:
            contract, mark = maker.callee.contract, len(self.steps)
            is_condition = stage == stages.CONDITION or bool(lead)
            template = contract.says if not asking or (is_condition and not contract.checks) else contract.checks
            if asking and template != "":
                binding = self.reader.binding(maker)
                words = self.reader.fill(template, binding) if template else self.reader.code(maker.node)
                self.add(stage, depth, lead + words, maker.node)
            elif template != "":
                self.reader.paying = stage == stages.COST and contract.checks is not None
                self._say(maker, stage, depth, contract.chooses)
                self.reader.paying = False
                self._labels(maker, stage, depth)
            self._nested(maker, maker.args, stage, depth + (len(self.steps) > mark))
        elif type(ref) is Function and not ref.forwards:  # made inside a constructor, which has its own step
            self._nested(site, ref.holds, stage, depth, held=True)
        else:
            self.add(stage, depth, lead + self.reader.code(site.node), site.node)

    def _labels(self, site: CallSite, stage: int, depth: int) -> None:
        """What a cost keeps for the resolution."""
        for value, node, param in zip(site.args, site.nodes, site.params, strict=False):
            if param and param.lead and param.role == "getter" and value.type == "function":
                words = self.reader.function_words(Operand(value, node, param), self.reader.binding(site))
                self.add(stage, depth + 1, f"{param.lead} {words}", node)

    def _nested(self, site: CallSite, among: list[Value], stage: int, depth: int, held: bool = False) -> None:
        """The callbacks that a helper runs in this stage."""
        says = (site.callee.contract.says if site.callee else None) or ""
        for value, param in zip(site.args, site.params, strict=False):
            if param is None or param.role not in _NARRATED_ROLES or value.type == "nil" or value not in among:
                continue
            own = stages.mask_of(param.stages)
            later = own & stages.RESOLUTION and not stage & stages.RESOLUTION
            if f"{{{param.name}}}" in says or (own and not own & stage and (held or later)):
                continue
            mark = len(self.steps)
            if param.lead:
                self.add(stage, depth, f"{param.lead}:", site.node)
            inner = depth + len(self.steps) - mark
            if param.role == "condition":
                self._requirement(value, stage, inner, site, "" if stage & _QUESTIONS else "only if ")
            else:
                self._callback(value, stage, inner, site, self._handed(site, param, value))
            if param.lead and len(self.steps) == mark + 1:
                del self.steps[mark:]

    def _handed(self, site: CallSite, param: Param, value: Value) -> dict[int, Value]:
        node = value.ref.node if type(value.ref) is Function else None
        if node is None or param.callback is None or site.callee is None:
            return {}
        given = {}
        args = [arg.split() for arg in param.callback.args]
        for variable, (name, kind) in zip(node.params, args, strict=False):
            if name in _HANDED:
                given[variable.position or 0] = Value(kind, gloss=_HANDED[name])
            elif kind == "Group" and len(args) == 1 and site.callee.contract.prompts:
                self.reader.story.chosen[variable] = site
        if param.callback.extra:
            extras = self.reader.binding(site).extras()
            given |= {place: self.reader.handed(*extra) for place, extra in enumerate(extras, len(args))}
        return given

    def _say(self, site: CallSite, stage: int, depth: int, chooses: bool) -> None:
        template = site.callee.contract.says if site.callee else None
        mark = len(self.steps)
        if template:
            self._lines(template, site, stage, depth, chooses)
        else:
            self.add(stage, depth, self.reader.quote(site.node), site.node, chooses)
        prompts: tuple[int, ...] = ()
        for value, param in zip(site.args, site.params, strict=False):
            if param and param.role == "prompt" and (number := integer_of(value)):
                prompts += (number,)
        if chooses:
            prompts, self._hint = prompts or self._hint, ()
        if mark < len(self.steps):
            self.steps[mark].prompts = prompts

    def _lines(self, template: str, site: CallSite, stage: int, depth: int, chooses: bool) -> None:
        """A step for each line. A line that is only an action's placeholder stands for that action's steps."""
        binding = self.reader.binding(site)
        for number, line in enumerate(template.split("\n")):
            if number and line[1:-1].isidentifier() and line[0] == "{":
                action = self.reader.operands(binding, line[1:-1])[0]
                if action.param.role == "action":
                    self._callback(action.value, stage, depth, site, self._handed(site, action.param, action.value))
                    continue
            if words := self.reader.fill(line, binding):
                asks = chooses and (number == 0 or "choose " in line)
                self.add(stage, depth + words.startswith(" "), words.lstrip(), site.node, asks)

    def has_step(self, site: CallSite) -> bool:
        if is_unworded(site):
            returned = site.statement.values if type(site.statement) is s.Return else []
            return (site.statement is site.node or site.node in returned) and not (site.helper or "").startswith(
                "Effect.Set"
            )
        if site.callee is None:
            return True
        contract = site.callee.contract
        if contract.says == "":
            return False
        return contract.acts or contract.prompts or (contract.returns == [] and contract.says is not None)

    def note(self, site: CallSite, stage: int, depth: int) -> None:
        """Keeps what later steps refer to."""
        if site.helper == "Duel.Hint" and site.args and site.args[0].names == ("HINT_SELECTMSG",):
            self._hint = tuple(filter(None, map(integer_of, site.args[2:3])))
        elif stage == stages.ACTIVATION:
            stored = self.reader.story.stored
            for node, param in zip(site.nodes, site.params, strict=False):
                if param and param.stores:
                    value = self.reader.value(node)
                    stored.pop(param.stores, None)
                    if depth == 0 and (value.const is not None or value.gloss):
                        stored[param.stores] = value

    def call(self, site: CallSite, stage: int, depth: int) -> None:
        reader, story = self.reader, self.reader.story
        if site.function and site.function.node:
            mark = len(self.steps)
            self.function(site.function, reader.given_by(site), stage, depth)
            if len(self.steps) > mark:
                story.told.add(site)
            return
        given = site.args if site.helper in effects.REGISTRARS else ()
        if given and (made := next((arg.ref for arg in given if type(arg.ref) is Effect), None)):
            kind = effects.kind_of(made, self.library)
            joint = " to" if kind == "lasting" and self.headlines.targets(made) else ":"
            self.add(stage, depth, f"apply an effect{joint} {self.headline(made, kind)}", site.node)
            story.actions += 1
            return
        contract = site.callee.contract if site.callee else Contract(acts=True)
        chooses, runs_action = contract.prompts, False
        for node, param in zip(site.nodes, site.params, strict=False):
            if param:
                chooses = chooses and not (param.ordered and is_one_card(reader.noun(node)))
                runs_action |= param.role == "action"
        self._say(site, stage, depth, chooses)
        if site.callee and site.callee.helper.touches_effects:
            for effect in self.linked.effects:
                if effect.site is site:
                    self.headlines.holder(effect)
        story.told.add(site)
        story.latest = site
        if contract.prompts and (
            runs_action or any(r.type.startswith(("Group", "Card")) for r in contract.returns or ())
        ):
            story.latest_choice = site
        story.actions += not contract.prompts if runs_action else contract.acts or not contract.summary
        self._nested(site, site.args, stage, depth + 1)
