"""Drafts from the sample's cards. Each expected line is what a scripter would write for the text."""

import random
import re

import pytest

from explorer import Explorer
from explorer.draft.request import TYPES
from explorer.model.errors import ExplorerError
from explorer.project.outside import stored_session
from explorer.queries.draft_sources import source_of
from tests.draft.judging import meaning_of, verdict

THIS_TURN = "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END"


@pytest.fixture(scope="module")
def explorer(sample):
    return Explorer(sample.path)


def text_of(requirement, effect):
    return f"[REQUIREMENT]\n{requirement}\n[EFFECT]\n{effect}"


@pytest.mark.parametrize(
    ("text", "card_type", "lines"),
    [
        (
            text_of(
                "Send the top 4 cards of your Deck to the GY.", "This card gains 900 ATK until the end of this turn."
            ),
            None,
            ["cm.cost=RD.CostSendDeckTopToGrave(4)", f"RD.AttachAtkDef(e,c,900,0,{THIS_TURN})", "CATEGORY_ATKCHANGE"],
        ),
        (
            text_of("Pay 700 LP.", "This card gains 200 ATK until the end of your opponent's next turn."),
            "monster",
            ["RD.CostPayLP(700)", f"200,0,{THIS_TURN}+RESET_OPPO_TURN)", "EFFECT_TYPE_IGNITION", "LOCATION_MZONE"],
        ),
        (
            text_of("None", "Special Summon 1 Level 6 or lower Dragon Normal Monster from your GY face-up."),
            "spell",
            ["c:IsLevelBelow(6)", "c:IsRace(RACE_DRAGON)", "c:IsType(TYPE_NORMAL)", "EFFECT_TYPE_ACTIVATE"],
        ),
        (
            '"Stormroost Kestrel" + "Brasstide Deckhand"',
            None,
            ["local list={199000025,199000047}", "RD.AddFusionProcedure(c,list[1],list[2])"],
        ),
        (
            "【条件】支付800基本分才能发动。\n【效果】自己抽1张。",
            "魔法",
            ["RD.CostPayLP(800)", "CATEGORY_DRAW", "EVENT_FREE_CHAIN"],
        ),
    ],
)
def test_a_new_text_gets_real_code_with_its_own_values(explorer, text, card_type, lines):
    draft = explorer.draft(text=text, type=card_type)
    assert draft.todo == [] and "TODO" not in draft.script
    assert [line for line in lines if line not in draft.script] == []
    assert draft.cards


def test_random_values_end_up_in_the_script_and_nothing_else_changes(explorer):
    rng = random.Random(3)
    races = {"Dragon": "RACE_DRAGON", "Fiend": "RACE_FIEND", "Sea Serpent": "RACE_SEASERPENT", "Beast": "RACE_BEAST"}
    outlines = set()
    for _ in range(12):
        paid, taken = rng.choices(list(races), k=2)
        count, loss = rng.randint(2, 3), rng.randint(1, 30) * 100
        script = explorer.draft(
            text=text_of(
                f"Send 1 {paid} monster from your hand to the GY.",
                f"Choose up to {count} face-up {taken} monsters your opponent controls. "
                f"They lose {loss} ATK until the end of this turn.",
            ),
            type="monster",
        ).script
        assert "TODO" not in script
        assert re.findall(r"RACE_\w+", script) == [races[paid], races[taken]]
        assert f",1,{count}," in script and f",-{loss},0," in script
        outlines.add(re.sub(r"RACE_\w+|\d+", "", script))
    assert len(outlines) == 1


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("Banish the moon.", "not understood"),
        ('Special Summon 1 "Nobody At All" from your GY face-up.', 'No indexed card is named "Nobody At All".'),
        ("Your opponent draws 2 cards.", "No indexed card has code"),
    ],
)
def test_what_cannot_be_written_is_a_todo_and_the_rest_is_written(explorer, sample, effect, reason):
    draft = explorer.draft(text=text_of("Pay 400 LP.", effect), type="monster")
    assert [(todo.text, reason in todo.reason) for todo in draft.todo] == [(effect.rstrip("."), True)]
    assert f"-- TODO: {effect.rstrip('.')}" in draft.script
    assert "RD.CostPayLP(400)" in draft.script
    assert meaning_of(stored_session(sample), 1, draft.script) is not None


def test_a_todo_names_the_nearest_real_code(explorer, sample):
    [todo] = explorer.draft(text=text_of("Pay 400 LP.", "Your opponent draws 2 cards."), type="monster").todo
    script, line = todo.nearest[0].split(":")
    assert "Draw" in sample.value("SELECT source FROM scripts WHERE script = ?", script).split("\n")[int(line) - 1]


def test_any_mix_of_real_clauses_gives_a_script_that_compiles(explorer, sample):
    rng, session = random.Random(8), stored_session(sample)
    clauses = [
        *sample.column("SELECT DISTINCT text FROM clauses WHERE language = 'en' ORDER BY 1"),
        *["Destroy cards on the field equal to the number of monsters sent to meet the requirement"] * 10,
    ]
    for _ in range(40):
        requirement, effect = (rng.choice((", ", ". ")).join(rng.sample(clauses, count)) for count in (2, 3))
        draft = explorer.draft(text=text_of(requirement, effect), type=rng.choice(list(TYPES)))
        assert meaning_of(session, 1, draft.script) is not None, draft.script


def test_text_stays_in_comments(explorer, sample):
    effect = 'Banish ]] the\rmoon "\\\x1b[2J" --[[ os.exit().'
    script = explorer.draft(text=text_of("None", effect), type="spell").script
    assert "moon" in script and not re.search("[\r\x1b]", script)
    assert "moon" not in re.sub(r"-- .*", "", script)
    assert meaning_of(stored_session(sample), 1, script) is not None


@pytest.mark.parametrize("words", ["e0:SetTarget(x)", "aux.Stringid(m,9/9)", "e0:SetCost(x)"])
def test_words_that_look_like_code_change_nothing_else(explorer, words):
    plain, odd = (
        explorer.draft(text=f"【条件】\n月亮（{said}）。\n【效果】\n自己抽1张。", type="monster").script
        for said in ("甲", words)
    )
    assert odd == plain.replace("甲", words) != plain


def test_a_type_that_the_text_does_not_show_is_a_todo(explorer):
    draft = explorer.draft(text=text_of("Pay 400 LP.", "Draw 1 card."))
    assert [todo.text for todo in draft.todo] == ["The card's type"]


@pytest.mark.slow
def test_no_sample_card_is_drafted_wrongly_or_from_its_own_script(explorer, sample):
    session, verdicts = stored_session(sample), {}
    with_findings = set(sample.column("SELECT card_id FROM findings"))
    for card_id in set(sample.column("SELECT card_id FROM clauses")) - with_findings:
        draft = explorer.draft(card_id)
        assert card_id not in draft.cards
        verdicts.setdefault(verdict(session, card_id, source_of(sample, card_id), draft), []).append(card_id)
    assert verdicts.pop("differs") == [199000005]  # it returns early where other scripts nest, to the same end
    assert set(verdicts) == {"same", "TODO"}
    assert len(verdicts["same"]) >= 7


def test_the_judge_sees_a_changed_value(sample):
    session, real = stored_session(sample), source_of(sample, 199000005)
    assert meaning_of(session, 199000005, real.replace("400", "500")) != meaning_of(session, 199000005, real)


def test_a_row_keeps_its_prompts(explorer, sample):
    draft = explorer.draft(199000005)
    assert draft.prompts == [(0, sample.value("SELECT text FROM card_strings WHERE card_id = 199000005 AND slot = 0"))]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "either a card or a text"),
        ({"text": " "}, "empty"),
        ({"text": "カードを1枚ドローする。"}, "Only Chinese and English"),
        ({"text": "Возьмите 1 карту."}, "Only Chinese and English"),
        ({"text": "Draw 1 card. " * 1000}, "longer than"),
        ({"text": "Draw 1 card.", "type": "link"}, "not a type of card"),
        ({"card": 199000001}, "needs no script"),
        ({"card": 199000005, "type": "spell"}, "only with a text"),
        ({"card": 199000005, "language": "zh"}, "no Chinese text"),
        ({"card": 199000005, "language": "fr"}, "must be zh or en"),
    ],
)
def test_bad_input_names_its_cause(explorer, arguments, message):
    with pytest.raises(ExplorerError, match=message):
        explorer.draft(**arguments)
