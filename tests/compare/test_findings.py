"""Invented cards, against the sample's library."""

import re

import pytest

from explorer.indexer.run import build_index
from explorer.model.corpus import CardData, Recipe, Translation
from explorer.queries.index import Index
from tests.checks.harness import library_of, sample_library_texts, source
from tests.conftest import SAMPLE
from tests.meaning.conftest import card_with
from tests.sources.source_files import write, write_cdb

TEXT_RULES = ("differs-from-text", "missing-from-script", "missing-from-text", "wrong-prompt")
END = "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END"


def about_text(analysis):
    return [finding for finding in analysis.findings if finding.rule in TEXT_RULES]


def statuses(alignment):
    return [clause.status for clause in alignment.clauses]


def destroying(test="c:IsFaceup()", where="0,LOCATION_MZONE", count="1,1"):
    return card_with(
        f"function cm.filter(c) return {test} end",
        operation=f"RD.SelectAndDoAction(HINTMSG_DESTROY,cm.filter,tp,{where},{count},nil,function(g)\n"
        "Duel.Destroy(g,REASON_EFFECT) end)",
    )


def destroy(cards):
    return f"Destroy {cards} your opponent controls."


def doing(code, **more):
    return card_with(operation=code, **more)


def needing(test):
    return card_with(condition=f"return {test}", operation="Duel.Draw(tp,1,REASON_EFFECT)")


def with_requirement(words):
    return f"[REQUIREMENT] {words} [EFFECT] Draw 1 card."


GRAVE_COUNT = "Duel.GetFieldGroupCount(tp,LOCATION_GRAVE,0)"
# A text, a script with one slip, the two values, the code that is pointed at, and what is offered for it.
SLIPS = [
    ("给与对方650伤害。", doing("Duel.Damage(1-tp,150,REASON_EFFECT)"), "650", "150", "150", "650"),
    ("Gain 650 LP.", doing("Duel.Recover(1-tp,650,REASON_EFFECT)"), "you", "your opponent", "1-tp", "tp"),
    ("This card loses 250 ATK this turn.", doing(f"RD.AttachAtkDef(e,e:GetHandler(),250,0,{END})"),
     "-250", "+250", "250", "-250"),
    ("This card gains 250 ATK until the end of your opponent's next turn.",
     doing(f"RD.AttachAtkDef(e,e:GetHandler(),250,0,{END})"),
     "until the end of your opponent's turn", "until the end of this turn", END, f"{END}+RESET_OPPO_TURN"),
    (destroy("1 Rock monster"), destroying("c:IsRace(RACE_FISH)"), "Rock", "Fish", "RACE_FISH", "RACE_ROCK"),
    (destroy("1 FIRE or WIND monster"), destroying("c:IsAttribute(ATTRIBUTE_FIRE)"),
     "FIRE or WIND", "FIRE", "ATTRIBUTE_FIRE", "ATTRIBUTE_FIRE+ATTRIBUTE_WIND"),
    (destroy("1 Level 5 or lower monster"), destroying("c:IsLevelBelow(6)"),
     "Level 5 or lower", "Level 6 or lower", "6", "5"),
    (destroy("1 Level 5 or lower monster"), destroying("c:IsLevelAbove(5)"),
     "Level 5 or lower", "Level 5 or higher", "c:IsLevelAbove(5)", "c:IsLevelBelow(5)"),
    (destroy("1 monster with 900 or less ATK"), destroying("c:IsAttackBelow(800)"),
     "900 or less ATK", "800 or less ATK", "800", "900"),
    (destroy("1 face-down monster"), destroying(), "face-down", "face-up", "c:IsFaceup()", "c:IsFacedown()"),
    (destroy("up to 2 face-up monsters"), destroying(), "1 to 2", "1", "1,1", "1,2"),
    (destroy("1 face-up monster"), destroying(where="LOCATION_MZONE,0"),
     "your opponent's side", "your side", "LOCATION_MZONE,0", "0,LOCATION_MZONE"),
    (destroy('1 "Fern"'), destroying("c:IsCode(100002)"), '"Fern"', '"Moss"', "100002", "100003"),
    (destroy("1 Trap"), destroying("c:IsType(TYPE_SPELL)", "0,LOCATION_ONFIELD"),
     "Trap cards", "Spell cards", "TYPE_SPELL", "TYPE_TRAP"),
    (with_requirement("You have 4 or more cards in your GY."), needing(f"{GRAVE_COUNT}>4"),
     "4 or more", "5 or more", "4", "3"),
    (with_requirement("You have 4 or more cards in your hand."), needing(f"{GRAVE_COUNT}>=4"),
     "the hand", "the GY", "LOCATION_GRAVE", "LOCATION_HAND"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "script", "said", "done", "code", "offered"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_a_slip_is_pointed_at_and_its_fix_removes_it(analyse, text, script, said, done, code, offered):
    (finding,) = about_text(analyse(text, script))
    lines, fix = script.split("\n"), finding.fix
    line = lines[finding.line - 1]
    assert finding.message.startswith(f"The text says {said}, but the script has {done}: “")
    assert dict(finding.arguments)["clause"] in text
    assert (line[finding.col - 1 : finding.end_col - 1], fix.replacement) == (code, offered)
    assert (finding.severity, fix.certain) == ("warning", False)
    lines[fix.line - 1] = line[: fix.col - 1] + fix.replacement + line[fix.end_col - 1 :]
    assert about_text(analyse(text, "\n".join(lines))) == []


@pytest.mark.parametrize(
    ("text", "script", "rule", "words"),
    [
        ("You can draw 1 card.", doing("Duel.Draw(tp,1,REASON_EFFECT)"), "differs-from-text", "without asking"),
        ("Draw 1 card.", doing("RD.CanDraw(aux.Stringid(m,0),tp,1)"), "differs-from-text", "leaves no choice"),
        (destroy("1 face-up Rock monster"), destroying(), "differs-from-text", "Rock, but the script does not test"),
        (destroy("1 monster"), destroying("c:IsLevel(4)"), "differs-from-text", "requires Level 4, which the text"),
        (with_requirement("Pay 50 LP."), needing("true"), "missing-from-script", "no code for paying LP"),
        (with_requirement("Your LP are 50 or less."), needing("true"), "missing-from-script", "a test of LP"),
        (with_requirement("None"), needing(f"{GRAVE_COUNT}>2"), "missing-from-text", "the cards in the GY"),
    ],
)
def test_what_one_side_lacks(analyse, text, script, rule, words):
    (finding,) = about_text(analyse(text, script))
    assert (finding.rule, words in finding.message) == (rule, True), finding.message


@pytest.mark.parametrize(
    ("text", "script"),
    [
        (destroy("1 Level 3-5 monster"), destroying("c:IsLevelAbove(3) and c:IsLevelBelow(5)")),
        (destroy("1 Level 3-5 monster"), destroying("c:IsLevel(3,4,5)")),
        (destroy("1 Level 5 or lower monster"), destroying("c:GetLevel()<6")),
        (destroy("1 Level 5 or lower monster"), destroying("not c:IsLevelAbove(6)")),
        (destroy("1 Rock or Fish monster"), destroying("c:IsRace(RACE_FISH) or c:IsRace(RACE_ROCK)")),
        (destroy("1 Rock monster"), destroying("c:IsRace(RACE_ROCK) and c:IsAbleToGrave()", "0,LOCATION_ONFIELD")),
        (destroy("1 Level 4 monster"), destroying("c:IsFaceup() and c:IsLevel(4)")),
        (
            "You can draw 1 card.",
            doing("if Duel.SelectYesNo(tp,1) then Duel.ShuffleDeck(tp) Duel.Draw(tp,1,REASON_EFFECT) end"),
        ),
        (
            "Place this card on the bottom of the Deck.",
            doing("Duel.SendtoDeck(e:GetHandler(),nil,0,REASON_EFFECT) Duel.MoveSequence(e:GetHandler(),1)"),
        ),
        (with_requirement("You have 2 or 3 cards in your GY."), needing(f"{GRAVE_COUNT}>1 and {GRAVE_COUNT}<4")),
        (
            "Inflict 400 damage to your opponent. If your LP are 50 or less, also inflict 600 damage to your opponent.",
            doing("local n=400 if Duel.GetLP(tp)<=50 then n=1000 end Duel.Damage(1-tp,n,REASON_EFFECT)"),
        ),
    ],
)
def test_equivalent_code_agrees(analyse, text, script):
    analysis = analyse(text, script)
    assert about_text(analysis) == []
    assert set(statuses(analysis.alignments[0])) == {"agrees"}


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("[EFFECT] Inflict 650 damage to your opponent at dawn.", doing("Duel.Damage(1-tp,150,REASON_EFFECT)")),
        ("Inflict 650 damage to your opponent. Banish the moon.", doing("Duel.Damage(1-tp,150,REASON_EFFECT)")),
        ("A quiet lizard who dreams of 650 damage.", doing("Duel.Damage(1-tp,150,REASON_EFFECT)")),
        (destroy("1 Rock monster"), destroying("cm.mystery(c)")),
        (destroy("1 Level 4 monster"), destroying("c:IsLevel(1e999)", count="1e999,1")),
        (destroy('1 "No Such Card"'), destroying("c:IsCode(100002)")),
        ("Draw 1 card. Gain 50 LP.", doing("Duel.Draw(tp,1,REASON_EFFECT) cm.mystery(tp)")),
    ],
)
def test_what_is_not_understood_is_no_evidence(analyse, text, script):
    analysis = analyse(text, script)
    assert about_text(analysis) == []
    assert all("not read" in statuses(alignment) for alignment in analysis.alignments)


@pytest.mark.parametrize("matched", [True, False])
def test_every_language_is_aligned_but_matched_text_makes_no_finding(analyse, matched):
    english = {"en": Translation("Trial", "Draw 3 cards.", matched=matched)}
    analysis = analyse("自己抽2张。", doing("Duel.Draw(tp,2,REASON_EFFECT)"), translations=english)
    assert [(a.text.language, a.clauses[0].status) for a in analysis.alignments] == [
        ("zh", "agrees"),
        ("en", "differs"),
    ]
    assert len(about_text(analysis)) == (not matched)


@pytest.mark.parametrize(("heading", "found"), [("", 0), ("[REQUIREMENT] None [EFFECT] ", 1)])
def test_without_the_rush_library_only_its_headings_make_a_text_count(heading, found):
    base = {name: text for name, text in sample_library_texts().items() if name == "constant.lua"}
    library = library_of(base, {100001: CardData(100001, "Trial", f"{heading}Draw 2 cards.", "test", type=0x2)})
    script = doing("Duel.Draw(tp,1,REASON_EFFECT)").replace("local cm,m=GetID()", "local cm=c100001")
    assert len(about_text(library.analyse(source("c100001.lua", script)))) == found


def test_types_are_compared_by_name_whatever_their_numbers():
    cards = {100001: CardData(100001, "Trial", destroy("1 Cyborg monster"), "test", type=0x2)}
    texts = {
        name: re.sub(r"(RACE_CYBORG\s*=\s*)\w+", r"\g<1>0x2000000", text)
        for name, text in sample_library_texts().items()
    }
    assert texts != sample_library_texts()
    script = source("c100001.lua", destroying("c:IsRace(RACE_CYBORG)"))
    assert about_text(library_of(texts, cards).analyse(script)) == []


def test_a_name_that_the_database_gains_is_found_by_an_update(tmp_path):
    rows = {100001: {"type": 0x2, "desc": destroy('1 "Fern"')}, 100002: {"name": "Moss", "type": 0x11}}
    folder, found = write(tmp_path / "set", {"c100001.lua": destroying("c:IsCode(100002)")}), []
    for name in ("Reed", "Fern"):
        (folder / "cards.cdb").unlink(missing_ok=True)
        write_cdb(folder / "cards.cdb", rows | {100003: {"name": name, "type": 0x11}})
        build_index(Recipe(paths=(str(folder),), libraries=(str(SAMPLE / "script"),)), tmp_path / "index.db")
        with Index(tmp_path / "index.db") as index:
            found.append(index.value("SELECT count(*) FROM findings WHERE rule = 'differs-from-text'"))
    assert found == [0, 1]


def test_a_wrong_prompt_gets_the_slot_that_fits(analyse):
    script, strings = doing("RD.CanDraw(aux.Stringid(m,0),tp,2)"), ("是否回复50基本分？", "是否抽2张？", "是否抽3张？")
    (finding,) = about_text(analyse("可以抽2张。", script, strings=strings))
    assert (finding.rule, finding.fix.replacement) == ("wrong-prompt", "1")
    (finding,) = about_text(analyse("可以抽2张。", script.replace("m,0", "m,2"), strings=strings))
    assert "says 3, but this step and the card's text have 2" in finding.message


def test_the_clauses_view_points_into_the_text_and_the_script(sample):
    rows = sample.rows(
        "SELECT c.text, substr(k.text, text_start + 1, text_end - text_start), c.line, c.end_line, c.lines, s.source"
        " FROM clauses c JOIN cards k USING (card_id) JOIN scripts s USING (card_id) WHERE c.verb = 'pay_lp'"
        " AND status = 'agrees'"
    )
    assert len(rows) > 5
    for text, quoted, line, end_line, lines, script in rows:
        assert text == quoted
        assert "PayLP" in "".join(script.split("\n")[line - 1 : end_line])
        assert str(line) in lines
