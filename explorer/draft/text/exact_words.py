"""Some clauses say more than their records keep, such as what destroyed a monster. Those must also be worded alike."""

import re

from explorer.cardtext.grammar import grammar_of
from explorer.cardtext.sense import Sense
from explorer.cardtext.shapes import Count, Shape, Traits, outline_of
from explorer.meaning.records import Action, CardName, Number, Requirement, Term, Test, walk
from explorer.model.card_terms import ATTRIBUTES, RACES

_PARTLY_KEPT = frozenset({
    "destroyed", "has_done", "sent", "draws", "activates", "damaged", "battled", "battles", "declared", "coin",
    "rolled", "tribute_summoned_with", "fusion_materials", "fusion_summon", "ritual_summon", "maximum_procedure",
    "ritual_procedure", "summon_limit", "declare_name", "declare_card_type", "tribute_as_own", "not_as_material",
    "other_materials", "put_back", "no_battle_damage", "change_effect_damage", "special_procedure",
    "tribute_procedure", "fewer_tributes", "cannot_return_to_hand", "keeps_position", "negated", "double_material",
    "attack_all", "double_tribute", "lp_gap", "stat_gap",
})  # fmt: skip
# What the grammar may skip, so that `cardtext.losses` cannot see it: a name, its words, and a sign that it was kept.
_MAY_BE_LOST = [
    (name, re.compile(said), re.compile(kept))
    for name, said, kept in (
        ("field", "场上.*卡名|区域.*卡名|name.*(field|zone)", "ONFIELD|ZONE"),
        ("tribute", "上级|解放|tribute", "tribute"),
        ("phase", "主要阶段|main phase", "main_phase|MAIN"),
        ("defending", "守备表示|defense position", "defense_position|POS_\\w*DEFENSE|change_position|pierce"),
        ("face-down", "里侧|face-down", "face_down|FACEDOWN"),
        ("random", "随机|random", "random=True"),
        ("total", "合计是|total|不同|different", "total|different"),
        ("turn player", "回合玩家|turn player", "turn_player"),
        ("that way", "那个场合|这个方法|自身的方法|in that case|this way|own (effect|procedure)", "$^"),
        ("that battle", "那次|that (battle|attack)", "negate_attack"),
        ("one of them", "那1只|1 of th", "$^"),
        ("each", r"各(最多)?\d|1[只张].*或者.*[2-9][只张]|and/or (up to )?\d|\d .* or 2 |1 each|each of", "$^"),
    )
]
_KINDS = "|".join(term.english.lower() for table in (RACES["ygopro"], ATTRIBUTES) for term in table.values())
# Words for values, and words that join clauses. All are folded.
_NO_DIFFERENCE = {
    "zh": re.compile(
        r"\([^()]*\)|(通常|效果|融合术|仪式术|极大|传说)?怪兽|表侧表示|才能发动|那之后|并且|[的再,只]"
    ),
    "en": re.compile(
        rf"\b(?:{_KINDS}|type|attribute|normal(?= monster)|effect(?= monster)|monsters?|face-up"
        r"|or (higher|lower|more|less)|level|with|atk|def|then|also|the|an?|and/or|or|and"
        r"|your?|to|from|on|field|controls?|by|is|of|in|into|as|cards?)\b|[,\s]"
    ),
}  # fmt: skip
# All that a Fusion Summon says if its record keeps it whole.
_PLAIN_FUSION = re.compile(
    "融合术召唤|作为素材|送去墓地|回到|持有者|卡组|自己|手卡|场上|墓地|可以|[把让作·、]"
    "|fusion|summon|sending|shuffling|hand|graveyard|deck|materials?|can|mentioned"
)
_WHOSE_EFFECTS = re.compile(r"(?:不会被|destroyed by).*(?:[（(]|level|type|attribute|atk|def).*(?:效果|effect|monster)")
_CONDITION = re.compile("^.*?场合,|^(if|while) [^,]*,")
_COUNTS_MATERIALS = re.compile(r"\d只.*素材|(sending|shuffling|and) (up to )?\d")
QUOTED_NAME = re.compile(r'「[^「」]*」|["“][^"“”]*["”]')


def exact_words(text: str, language: str, shape: Shape, read: Sense) -> str:
    """The clause without its values, or nothing if its shape says it all. The shape may be of a part of `read`."""
    parts = list(walk(shape.steps))
    words = {part.verb for part in parts if type(part) is Action}
    words |= {part.word for part in parts if isinstance(part, Test | Term)}
    if words & _PARTLY_KEPT:
        return _without_values(text, language, shape, words)
    return _lost_in_reading(text, shape, read, words)


def _lost_in_reading(text: str, shape: Shape, read: Sense, words: set[str]) -> str:
    plain, record = QUOTED_NAME.sub("", text.lower()), repr((read.steps, read.duration, read.marks))
    lost = [name for name, said, kept in _MAY_BE_LOST if said.search(plain) and not kept.search(record)]
    # A check that each kind is picked once is simple only for names.
    filters = [outline_of(value.printed, []) for value in shape.values if type(value) is Traits and "each" in lost]
    if "survive_effects" in words:
        lost += _WHOSE_EFFECTS.findall(plain)
    return " ".join((*lost, *(outline for outline in filters if "card_type" in outline)))


def _without_values(text: str, language: str, shape: Shape, words: set[str]) -> str:
    parts = list(walk(shape.steps))
    fold = grammar_of(language).fold
    names = {fold(part.text) for part in parts if type(part) is CardName}
    counts = [value.least for value in shape.values if type(value) is Count and "fusion_materials" in words]
    numbers = {str(abs(part.value)) for part in parts if type(part) is Number and not part.names}
    text = QUOTED_NAME.sub(lambda name: "" if name[0][1:-1] in names else name[0], fold(text))
    if any(word.endswith("_procedure") for word in words) and type(shape.steps[0]) is Requirement:
        text = _CONDITION.sub("", text)  # its record is whole
    may_be_plain = "fusion_summon" in words and not _COUNTS_MATERIALS.search(text)
    text = re.sub(r"(?<!×)\d+", lambda number: "" if number[0] in numbers else number[0], text)
    text = _NO_DIFFERENCE[language].sub("", re.sub(r"\bgy\b", "graveyard", text))
    return "" if may_be_plain and not _PLAIN_FUSION.sub("", text) else f"{text}.{counts}"
