"""Ranks usages and cards by how near their wording is to a text.

A wording's features are its words and its pairs of neighbouring words. The nearness of two wordings, from 0 to 1, is
the share of the sought one's features that the other has, where rare ones count more, times the share of the other's
features that were sought. `browser/src/precedents/nearness.js` is the same, and one table of cases holds them together.
"""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import pairwise
from math import floor, log, sqrt
from typing import NamedTuple

from explorer.cardtext.wordings import Word, wording_of, words_of
from explorer.queries.usages import Usage, Usages

Range = tuple[int, int]


class Weights(NamedTuple):
    """The site gets these as data."""

    least: float = 0.06  # a wording that is less near has nothing to do with the clause
    compared: int = 30  # the nearest wordings, which vote on the form of code
    sharpness: int = 8  # the power of nearness in a vote
    other_section: float = 0.1  # a cost and an effect can read alike, and have other code
    no_form: float = 0.3  # for a usage whose helpers are not known
    rival: float = 0.1  # a form with this share of the first one's votes is shown too
    close: float = 0.6  # below this score, a precedent is said to be a loose one
    forms: int = 3
    alike: float = 0.5  # from here on, a card is said to have a clause
    shortlist: int = 50  # cards beyond the limit whose values are compared
    values: float = 0.04  # how much numbers, names, Types and Attributes count in a card's score


WEIGHTS = Weights()
# What players say, and what cards print for it.
_SLANG = {
    "en": """revive=special summon from your graveyard; reborn=special summon from your graveyard; ss=special summon;
        mill=send top cards of your deck to graveyard; discard=send from hand to graveyard; bounce=return to hand;
        spin=shuffle into deck; pop=destroy; kill=destroy; burn=inflict damage; heal=gain lp; recover=gain;
        life points=lp; pierce=inflicts piercing battle damage; backrow=spell trap cards; steal=take control of;
        salvage=add from your graveyard to your hand; boost=gains atk; buff=gains atk; can't=cannot""",
    "zh": """苏生=墓地特殊召唤; 复活=墓地特殊召唤; 特召=特殊召唤; 堆墓=卡组上面的卡送去墓地; 丢弃=手卡送去墓地;
        弃牌=手卡送去墓地; 手牌=手卡; 弹回=回到; 炸=破坏; 烧血=给与对方伤害; 回血=回复基本分; 生命值=基本分;
        打点=攻击力; 抽卡=自己抽1张; 回收=墓地加入手卡; 魔陷=魔法陷阱卡; 后场=魔法陷阱卡; 对手=对方; 造成=给与;
        增加=上升; 提高=上升; 减少=下降; 降低=下降""",
}


class Sought(NamedTuple):
    wording: str
    section: str | None


class NearCard(NamedTuple):
    card_id: int
    score: float
    clauses: list[int]  # the places of the sought clauses that it has


def slang_of(language: str) -> list[tuple[str, str]]:
    """As wordings, with a space at each end."""
    pairs = (pair.split("=") for pair in _SLANG[language].split(";"))
    return [(f" {wording_of(said, language)} ", f" {wording_of(printed, language)} ") for said, printed in pairs]


def _features(wording: str) -> set[str | tuple[str, str]]:
    words = wording.split()
    return {*words, *pairwise(["", *words, ""])}


class Ranker:
    def __init__(self, usages: Usages) -> None:
        self._language, self._texts = usages.language, usages.texts
        by_wording = defaultdict(list)
        for usage in usages.usages:
            by_wording[usage.wording].append(usage)
        self._usages: list[list[Usage]] = [*by_wording.values()]
        self._wordings = f" {' | '.join(by_wording)} "
        self._holders: defaultdict[object, list[int]] = defaultdict(list)
        self._sizes: list[int] = []
        self._known: dict[str, dict[int, float]] = {}
        holders = self._holders
        for place, features in enumerate(map(_features, by_wording)):
            self._sizes.append(len(features))
            for feature in features:
                holders[feature].append(place)

    def _as_printed(self, wording: str) -> str:
        """Slang is only what no card prints."""
        wording = f" {wording} "
        for said, printed in slang_of(self._language):
            if said in wording and said not in self._wordings:
                wording = wording.replace(said, printed)
        return wording

    def _near(self, wording: str) -> dict[int, float]:
        """The nearness of each wording that is near at all, by its place."""
        if wording not in self._known:
            count, whole = len(self._sizes), 0
            weights, shared = [0] * count, [0] * count
            for feature in _features(self._as_printed(wording)):
                holders = self._holders.get(feature, ())
                # A whole number, so that no sum depends on the order of adding.
                whole += (weight := floor(100 * log(1 + count / (len(holders) or 1))))
                for place in holders:
                    weights[place] += weight
                    shared[place] += 1
            self._known[wording] = {
                place: nearness
                for place, size in enumerate(self._sizes)
                if (nearness := weights[place] * shared[place] / (whole * size)) >= WEIGHTS.least
            }
        return self._known[wording]

    def precedents(self, sought: Sought) -> list[tuple[Usage, float]]:
        """A usage of each likely form of code, with its score. The nearest and commonest comes first."""
        near = self._near(sought.wording)
        votes: defaultdict[tuple[str, str], float] = defaultdict(float)
        best: dict[tuple[str, str], tuple[float, Usage, float]] = {}
        for place in nlargest(WEIGHTS.compared, near, key=near.__getitem__):
            for usage in self._usages[place]:
                if usage.code == "faulty" or (usage.code == "none" and near[place] < 1):
                    continue
                vote = near[place] ** WEIGHTS.sharpness * sqrt(len(usage.card_ids))
                vote *= WEIGHTS.other_section if sought.section not in (None, usage.section) else 1
                vote *= 1 if usage.form or usage.code == "none" else WEIGHTS.no_form
                votes[form := (usage.form, usage.code)] += vote
                if form not in best or vote > best[form][0]:
                    best[form] = vote, usage, sqrt(near[place])
        found = [best[form][1:] for form in nlargest(WEIGHTS.forms, votes, key=votes.__getitem__)]
        # Where cards have this very wording, their counts alone decide.
        same = [
            usage
            for place in near
            if near[place] == 1
            for usage in self._usages[place]
            if usage.code == "found" and sought.section in (None, usage.section)
        ]
        if same and found[0][0].code != "none":
            by_form: dict[str, Usage] = {}
            for usage in sorted(same, key=lambda usage: -len(usage.card_ids)):
                by_form.setdefault(usage.form, usage)
            return [(usage, 1.0) for usage in by_form.values()][: WEIGHTS.forms]
        least = WEIGHTS.rival * max(votes.values(), default=0)
        return [(usage, score) for usage, score in found if votes[usage.form, usage.code] >= least]

    def cards(self, text: str, clauses: Sequence[Sought], limit: int) -> list[NearCard]:
        """A card is near if it has much of the text's clauses, and little else. A long clause counts more."""
        lengths = [len(_features(clause.wording)) for clause in clauses]
        has: defaultdict[int, list[float]] = defaultdict(lambda: [0.0] * len(clauses))
        wanted: dict[int, float] = {}
        for number, clause in enumerate(clauses):
            for place, nearness in self._near(clause.wording).items():
                wanted[place] = max(nearness, wanted.get(place, 0))
                for usage in self._usages[place]:
                    for card_id in usage.card_ids:
                        if nearness > (row := has[card_id])[number]:
                            row[number] = nearness
        size: defaultdict[int, int] = defaultdict(int)
        used: defaultdict[int, float] = defaultdict(float)
        for place, (usages, length) in enumerate(zip(self._usages, self._sizes, strict=True)):
            part = length * wanted.get(place, 0)
            for usage in usages:
                for card_id in usage.card_ids:
                    size[card_id] += length
                    used[card_id] += part
        total = sum(lengths)
        scores = {
            card_id: sqrt(sum(map(float.__mul__, row, lengths)) / total * used[card_id] / size[card_id])
            for card_id, row in has.items()
        }
        values, found = self._values(text), []
        for card_id in sorted(scores, key=lambda card_id: (-scores[card_id], card_id))[: limit + WEIGHTS.shortlist]:
            theirs = self._values(self._texts.get(card_id, ""))
            differing = len(values ^ theirs) / (len(values | theirs) or 1)
            score = floor(1000 * scores[card_id] * (1 - WEIGHTS.values * differing) + 0.5) / 1000
            found.append(NearCard(card_id, score, [n for n, near in enumerate(has[card_id]) if near >= WEIGHTS.alike]))
        return sorted(found, key=lambda card: (-card.score, card.card_id))[:limit]

    def _values(self, text: str) -> set[str]:
        return {word.value for word in words_of(text, self._language) if word.key != word.value}


def differences(one: str, other: str, language: str) -> tuple[list[Range], list[Range]]:
    """The stretches of each text that are not in their longest common run of words."""
    ours, theirs = list(words_of(one, language)), list(words_of(other, language))
    common = [[0] * (len(theirs) + 1) for _ in range(len(ours) + 1)]
    for i in reversed(range(len(ours))):
        for j in reversed(range(len(theirs))):
            is_same = ours[i].value == theirs[j].value
            common[i][j] = common[i + 1][j + 1] + 1 if is_same else max(common[i + 1][j], common[i][j + 1])
    only_ours, only_theirs, i, j = [], [], 0, 0
    while i < len(ours) or j < len(theirs):
        if i < len(ours) and j < len(theirs) and ours[i].value == theirs[j].value:
            i, j = i + 1, j + 1
        elif j == len(theirs) or (i < len(ours) and common[i + 1][j] >= common[i][j + 1]):
            only_ours.append(i)
            i += 1
        else:
            only_theirs.append(j)
            j += 1
    return _ranges(ours, only_ours), _ranges(theirs, only_theirs)


def _ranges(words: list[Word], places: list[int]) -> list[Range]:
    ranges: list[Range] = []
    for number, place in enumerate(places):
        start = ranges.pop()[0] if number and places[number - 1] == place - 1 else words[place].start
        ranges.append((start, words[place].end))
    return ranges
