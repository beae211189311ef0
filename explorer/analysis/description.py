"""What a linked script does: its filters, its effects with their steps, and its summon materials."""

from collections.abc import Iterator

from msgspec import Struct

from explorer.describe.blocks import Step
from explorer.describe.conditions import Conditions
from explorer.describe.filters import Filter, find_filters
from explorer.describe.phrases import Binding, Operand
from explorer.describe.steps import Narrator
from explorer.link import effects, stages
from explorer.link.arguments import material_slots
from explorer.link.facts import CallSite, Effect, LinkedScript
from explorer.link.values import integer_of
from explorer.model.contract import Param


class DescribedEffect(Struct):
    effect: Effect
    kind: str | None
    headline: str | None
    steps: list[Step]


class Material(Struct):
    site: CallSite
    slot: int
    alternative: int
    passcode: int | None
    summary: str | None


class Description(Struct):
    filters: list[Filter]
    effects: list[DescribedEffect] = []  # a library file has neither these nor materials
    materials: list[Material] = []


def describe(linked: LinkedScript) -> Description:
    reader = Conditions(linked)
    filters = find_filters(reader)
    if linked.card_id is None:
        return Description(filters)
    return Description(filters, list(_effects(reader)), list(_materials(reader)))


def _effects(reader: Conditions) -> Iterator[DescribedEffect]:
    linked, narrator = reader.linked, Narrator(reader)
    # Of the effects that one helper call makes, the one that activates tells the helper's story.
    leading: dict[CallSite, Effect] = {}
    kinds = {effect: effects.kind_of(effect, linked.library) for effect in linked.effects}
    for effect, kind in kinds.items():
        if kinds[leading.setdefault(effect.site, effect)] != "running" and kind == "running":
            leading[effect.site] = effect
    for effect, kind in kinds.items():
        headline = narrator.headline(effect, kind)
        if effect.by_library and not effect.site.stages & (stages.LOAD | stages.REGISTER):
            steps = []  # the call is itself a step of the effect that applies it
        else:
            steps = narrator.narrate(effect, kind, effect.by_library and leading[effect.site] is effect)
        yield DescribedEffect(effect, kind, headline, steps)


def _materials(reader: Conditions) -> Iterator[Material]:
    for site in reader.linked.calls:
        if site.callee and site.callee.vararg and site.callee.vararg.role == "material_slot":
            for slot, alternative, value in material_slots(reader.linked, site):
                words = reader.words(Operand(value, None, Param("...", role="material_slot")), Binding.of(site))
                yield Material(site, slot, alternative, integer_of(value), words)
