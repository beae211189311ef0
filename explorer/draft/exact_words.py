"""Some clauses say more than their records keep, such as what destroyed a monster. Those must also be worded alike."""

import re

from explorer.cardtext.grammar import grammar_of
from explorer.cardtext.shapes import Count, Shape, Traits, outline_of
from explorer.meaning.records import Action, CardName, Number, Term, Test, walk
from explorer.model.card_terms import ATTRIBUTES, RACES

_PARTLY_KEPT = frozenset({
    "destroyed", "has_done", "sent", "draws", "activates", "damaged", "battled", "battles", "declared", "coin",
    "rolled", "tribute_summoned_with", "fusion_materials", "fusion_summon", "ritual_summon", "maximum_procedure",
    "ritual_procedure", "summon_limit", "declare_name", "declare_card_type", "tribute_as_own", "not_as_material",
    "other_materials", "put_back", "no_battle_damage", "change_effect_damage", "special_procedure",
    "tribute_procedure", "fewer_tributes", "cannot_return_to_hand", "keeps_position", "negated", "double_material",
    "attack_all", "double_tribute", "lp_gap", "stat_gap",
})  # fmt: skip
# Small things that a record with some word loses, and how a text says them.
_LOST = [
    (name, word, re.compile(pattern))
    for name, word, pattern in (
        ("phase", "special_summon_turn", "主要阶段|main phase"),
        ("fusion", "special_summon_turn", "融合|fusion"),
        ("ritual", "special_summon_turn", "仪式|ritual"),
        ("hand", "change_name", "手卡|hand"),
        ("field", "change_name", "场上|区域|field|zone"),
        ("grave", "change_name", "墓地|gy|graveyard"),
        ("each", "", r"各(最多)?\d|1[只张].*或者.*[2-9][只张]|and/or up to|1 each|each of"),
        ("each", "either", ""),
        ("attacking", "", "攻击表示的(这张卡|装备怪兽)|this attack position card"),
        ("defending", "", "守备表示的(这张卡|装备怪兽)|this defense position card"),
        ("turn player", "", "回合玩家|turn player"),
        ("that way", "", "那个场合|这个方法|自身的方法|in that case|this way|own (effect|procedure)"),
        ("total", "at_least", "合计|total|不同|different"),
        ("one of them", "destroy", "那1只|1 of th"),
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
_COUNTS_MATERIALS = re.compile(r"\d只.*素材|(sending|shuffling|and) (up to )?\d")
QUOTED_NAME = re.compile(r'「[^「」]*」|["“][^"“”]*["”]')


def exact_words(text: str, language: str, shape: Shape) -> str:
    """The clause without its values, or nothing if its shape says it all."""
    parts = list(walk(shape.steps))
    words = {part.verb if type(part) is Action else part.word for part in parts if type(part) in (Action, Test, Term)}  # type: ignore[attr-defined]
    if not words & _PARTLY_KEPT:
        plain = QUOTED_NAME.sub("", text.lower())
        lost = [name for name, word, sign in _LOST if word in (*words, "") and sign.search(plain)]
        # A check that each kind is picked once is simple only for names.
        filters = (outline_of(value.printed, []) for value in shape.values if type(value) is Traits and "each" in lost)
        lost += _WHOSE_EFFECTS.findall(plain) if "survive_effects" in words else []
        return " ".join((*lost, *(outline for outline in filters if "card_type" in outline)))
    fold = grammar_of(language).fold
    names = {fold(part.text) for part in parts if type(part) is CardName}
    counts = [value.least for value in shape.values if type(value) is Count and "fusion_materials" in words]
    numbers = {str(abs(part.value)) for part in parts if type(part) is Number and not part.names}
    text = QUOTED_NAME.sub(lambda name: "" if name[0][1:-1] in names else name[0], fold(text))
    may_be_plain = "fusion_summon" in words and not _COUNTS_MATERIALS.search(text)
    text = re.sub(r"(?<!×)\d+", lambda number: "" if number[0] in numbers else number[0], text)
    text = _NO_DIFFERENCE[language].sub("", re.sub(r"\bgy\b", "graveyard", text))
    return "" if may_be_plain and not _PLAIN_FUSION.sub("", text) else f"{text}.{counts}"
