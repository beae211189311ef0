"""An invented corpus with the shape of Rush, on the sample's library. What each card does is known beforehand.

Its database is in Chinese. English comes from a second one under other passcodes, which has to be matched.
`python -m tests.generated.corpus FOLDER` writes it out.
"""

import random
import shutil
import sys
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from explorer.model.card_terms import TYPE_EFFECT, TYPE_MONSTER, TYPE_NORMAL, TYPE_SPELL
from explorer.model.corpus import Recipe
from explorer.resources import ROOT
from tests.generated.designs import ATTRIBUTES, RACES, Design, Designer
from tests.generated.scripts import ScriptWriter
from tests.generated.texts import Chinese, English
from tests.sources.source_files import write, write_cdb

SETS, CARDS_PER_SET, NORMAL_PER_SET, SPELLS_PER_SET = 6, 50, 5, 12
FIRST_PASSCODE, ENGLISH_OFFSET = 198_000_000, -30_000_000
FAMILIES = {
    "苔原": "Tundra", "纸鸢": "Kite", "盐沼": "Saltmarsh", "钟楼": "Belfry", "琥珀": "Amber", "渡口": "Ferry",
    "果园": "Orchard", "彗尾": "Comet", "陶窑": "Kiln", "珊瑚": "Coral", "峡谷": "Canyon", "风车": "Windmill",
    "墨池": "Inkwell", "雪松": "Cedar", "集市": "Bazaar", "矿坑": "Quarry", "竹林": "Bamboo", "极光": "Aurora",
}  # fmt: skip
ROLES = {
    "信使": "Courier", "学徒": "Novice", "哨兵": "Sentry", "织工": "Weaver", "园丁": "Gardener", "乐师": "Minstrel",
    "铁匠": "Blacksmith", "向导": "Pathfinder", "厨师": "Chef", "牧人": "Shepherd", "画家": "Painter",
    "船长": "Captain", "隐士": "Hermit", "猎手": "Trapper", "裁缝": "Tailor", "书记": "Scribe", "药师": "Herbalist",
}  # fmt: skip


class Card(NamedTuple):
    card_id: int
    numbers: dict  # the columns of `datas`
    zh: dict  # and those of `texts`
    en: dict
    design: Design | None
    script: str | None


@cache
def cards(seed=1):
    rng = random.Random(seed)
    ids = [FIRST_PASSCODE + 1000 * n + number for n in range(SETS) for number in range(1, CARDS_PER_SET + 1)]
    names = dict(zip(ids, rng.sample(list(product(FAMILIES, ROLES)), len(ids)), strict=True))
    chinese = Chinese({card_id: f"{family}的{role}" for card_id, (family, role) in names.items()})
    english = English({card_id: f"{FAMILIES[family]} {ROLES[role]}" for card_id, (family, role) in names.items()})
    designer = Designer(rng, [card_id for card_id in ids if card_id % 1000 <= NORMAL_PER_SET])

    def card(card_id):
        set_index, number = divmod(card_id - FIRST_PASSCODE, 1000)
        is_monster = number <= CARDS_PER_SET - SPELLS_PER_SET
        design = designer.design(is_monster) if number > NORMAL_PER_SET else None

        def words(language, heading=""):
            text, prompts = (language.text(design), language.prompts(design)) if design else ("", [])
            slots = {f"str{slot}": prompt for slot, prompt in enumerate(prompts, 1)}
            return {"name": language.names[card_id], "desc": heading + text, **slots}

        numbers = _monster(rng, TYPE_EFFECT if design else TYPE_NORMAL) if is_monster else {"type": TYPE_SPELL}
        script = design and ScriptWriter(card_id, rng).script(design, is_monster)
        return Card(
            card_id, numbers, words(chinese, f"RD/GN{set_index:02}-JP{number:03}\n"), words(english), design, script
        )

    return {card_id: card(card_id) for card_id in ids}


def _monster(rng, kind):
    return {
        "type": TYPE_MONSTER | kind,
        "race": rng.choice(list(RACES.values())).value,
        "attribute": rng.choice(list(ATTRIBUTES.values())).value,
        "level": rng.randint(1, 10),
        "atk": rng.randint(0, 30) * 100,
        "def": rng.randint(0, 30) * 100,
    }


def scripted():
    return [card for card in cards().values() if card.script]


def write_corpus(folder):
    shutil.copytree(ROOT / "corpus/sample/script", folder / "set/script", ignore=shutil.ignore_patterns("c[0-9]*"))
    write(folder / "set/script", {f"c{card.card_id}.lua": card.script for card in scripted()})
    write_cdb(folder / "set/cards.cdb", {card.card_id: card.numbers | card.zh for card in cards().values()})
    write_cdb(folder / "en.cdb", {card.card_id + ENGLISH_OFFSET: card.numbers | card.en for card in cards().values()})


def recipe_of(folder):
    return Recipe(paths=(str(folder / "set"),), match_english=str(folder / "en.cdb"), project=str(folder))


if __name__ == "__main__":
    write_corpus(Path(sys.argv[1]))
