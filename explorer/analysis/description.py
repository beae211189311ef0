"""What a linked script does, read as records and then worded: filters, effects, steps, materials and a summary."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from explorer.link import effects
from explorer.link.arguments import material_slots
from explorer.link.facts import CallSite, Effect, LinkedScript
from explorer.link.values import integer_of
from explorer.meaning.brief import brief_card
from explorer.meaning.card import CardMeaning
from explorer.meaning.filters import GROUP_CHECK, Filter, find_filters, material_of, sql_tree, subject_of
from explorer.meaning.lexicon import Lexicon
from explorer.meaning.logic import is_implied, split, tests
from explorer.meaning.places import filter_scope, scope_of
from explorer.meaning.reader import Reader
from explorer.meaning.records import Action, Cards, EffectMeaning, Test
from explorer.meaning.support import USES, Support, supports
from explorer.model.scopes import Tree, only_monsters, within_scope
from explorer.wording.prose import summary_of
from explorer.wording.sentences import Wording
from explorer.wording.table import Line, lines_of

Reading = tuple[CardMeaning, Reader]

_LINKED_KINDS = {"lasting": "lasting", "procedure": "procedure", "unknown": None}


class DescribedFilter(Struct):
    filter: Filter
    scope: str | None  # the kind of card that its uses admit
    summary: str
    terms: list[tuple[Test, bool, str]]  # each test, whether it is required, and its words
    tree: Tree | None  # None for a group check


class DescribedEffect(Struct, eq=False):
    effect: Effect
    kind: str | None
    headline: str | None = None
    lines: list[Line] = []
    told_in: "DescribedEffect | None" = None  # the effect whose steps tell of this one too

    def ruled_out(self) -> dict[int, list[int]]:
        """For a step, the later ones that are in another branch or option of the same choice. Steps count from 1."""
        found: defaultdict[int, list[int]] = defaultdict(list)
        heads: dict[int, int] = {}  # by depth, the step that heads the first alternative
        for step, line in enumerate(self.lines, 1):
            if not line.instead:
                heads[line.depth] = step
                continue
            after = (n for n, later in enumerate(self.lines[step:], step + 1) if later.depth <= line.depth)
            skipped = range(step, next(after, len(self.lines) + 1))
            for earlier in range(heads[line.depth] + 1, step):
                if self.lines[earlier - 1].depth > line.depth:
                    found[earlier] += skipped
        return found


class Material(Struct):
    site: CallSite
    slot: int
    alternative: int
    passcode: int | None
    summary: str | None


class DescribedSupport(Struct):
    support: Support
    effect: DescribedEffect
    step: int
    summary: str
    depends_on: str | None


class SummaryLine(Struct):
    heading: str
    text: str
    meaning: EffectMeaning
    effect: DescribedEffect | None


class Description(Struct):
    filters: list[DescribedFilter]
    meaning: CardMeaning | None = None  # a library file has only filters
    effects: list[DescribedEffect] = []
    materials: list[Material] = []
    summary: list[SummaryLine] = []
    support: list[DescribedSupport] = []


class Describer:
    """Keeps what all scripts of one library share."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.wording = Wording(lexicon.library)

    def describe(self, linked: LinkedScript, reading: Reading | None) -> Description:
        if reading is None:
            return Description(self._filters(Reader(linked, self.lexicon)))
        card, reader = reading
        described = [DescribedEffect(effect, effects.kind_of(effect, linked.library)) for effect in linked.effects]
        tellers = self._tell(card, described)
        summary = [
            SummaryLine(heading, text, effect, tellers[place])
            for place, effect in brief_card([effect.meaning for effect in card.effects])
            for heading, text in summary_of(self.wording, effect)
        ]
        support = [found for effect in described for found in self._support(linked, effect)]
        return Description(self._filters(reader), card, described, list(self._materials(reader)), summary, support)

    def _filters(self, reader: Reader) -> list[DescribedFilter]:
        return [self._filter(reader, found) for found in find_filters(reader)]

    def _filter(self, reader: Reader, found: Filter) -> DescribedFilter:
        scope = None if found.role == GROUP_CHECK else filter_scope(reader, found)
        summary = self.wording.filter(found.condition, subject_of(found), only_monsters(scope))
        terms = [(test, required, self.wording.term(test)) for test, required in tests(found.condition)]
        if found.role == GROUP_CHECK:
            return DescribedFilter(found, scope, summary, terms, None)
        tree = within_scope(scope, sql_tree(reader.script, found.condition, self.wording.claim))
        return DescribedFilter(found, scope, summary, terms, tree)

    def _support(self, linked: LinkedScript, effect: DescribedEffect) -> Iterator[DescribedSupport]:
        seen = set()
        for step, line in enumerate(effect.lines, 1):
            if type(line.about) is Action and line.about.verb in USES and not line.boilerplate:
                for found in supports(linked, line.about):
                    if (key := (found.use, str(found.tests), found.locations)) not in seen:
                        seen.add(key)
                        doubts = "; ".join(dict.fromkeys(map(self.wording.claim, found.doubts))) or None
                        yield DescribedSupport(found, effect, step, self._kind(found), doubts)

    def _kind(self, found: Support) -> str:
        if type(cards := found.cards) is not Cards:
            return self.wording.material(cards)
        return self.wording.filter(split(cards.filter, is_implied)[1], cards.subject, only_monsters(scope_of(cards)))

    def _tell(self, card: CardMeaning, described: list[DescribedEffect]) -> list[DescribedEffect | None]:
        """Gives the steps of each meaning to one of the Effects that its call makes, and points the others there."""
        by_call: defaultdict[int, list[DescribedEffect]] = defaultdict(list)
        for effect in described:
            by_call[effect.effect.site.node.start].append(effect)
        tellers: list[DescribedEffect | None] = []
        for told in card.effects:
            made, kind = by_call.get(told.made_at[0], []), _LINKED_KINDS.get(told.meaning.kind, "running")
            teller = min(made, key=lambda effect: (bool(effect.lines), effect.kind != kind), default=None)
            tellers.append(teller)
            if teller:
                teller.headline = teller.headline or self.wording.headline(told.meaning)
                teller.lines += lines_of(self.wording, told.meaning)
        places = {start: place for place, told in enumerate(card.effects) for start in told.made_at}
        told_in = {start: tellers[place] for start, place in (places | card.granted).items()}
        steps = {line.at.start: (teller, line.text) for teller in described for line in reversed(teller.lines)}
        for effect in described:
            start = effect.effect.site.node.start
            if effect.lines:
                continue
            if start in steps and start not in places:  # a step applies it
                effect.told_in, effect.headline = steps[start]
            elif teller := told_in.get(start):
                effect.told_in, effect.headline = teller, teller.headline
        return tellers

    def _materials(self, reader: Reader) -> Iterator[Material]:
        for site in reader.script.calls:
            if site.callee and site.callee.vararg and site.callee.vararg.role == "material_slot":
                for slot, alternative, value in material_slots(reader.script, site):
                    words = self.wording.material(material_of(reader, site, value))
                    yield Material(site, slot, alternative, integer_of(value), words)
