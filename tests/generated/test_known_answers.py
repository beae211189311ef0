"""The product against cards whose meaning was fixed before their scripts and texts were written."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from explorer import Explorer
from explorer.meaning.records import Action, Branch, Cards, Pick, Requirement, Result
from explorer.project.outside import stored_session
from explorer.tools.verify import verify
from tests.checks.harness import source
from tests.draft.judging import verdict
from tests.generated import designs
from tests.generated.corpus import cards, scripted
from tests.generated.designs import Design, all_of
from tests.generated.texts import limits_of


@pytest.fixture(scope="module")
def api(generated):
    return Explorer(generated.path)


@pytest.fixture(scope="module")
def session(generated):
    return stored_session(generated)


def stated(thing):
    """Without what the rules imply, which a design leaves out."""
    match thing:
        case Result():
            return stated(thing.of)
        case Pick():
            return replace(thing, cards=stated(thing.cards))
        case Cards():
            return Cards(all_of([test for test in designs.tests_of(thing) if test.weight == "plain"]), thing.place)
    return thing


def as_designed(steps):
    for step in steps:
        match step:
            case Requirement(condition=test):
                yield Requirement(replace(test, args=tuple(map(stated, test.args))))
            case Branch(routine=True):
                yield from as_designed(step.steps)
            case Action(routine=True):
                pass
            case Action(verb="choose"):
                yield from (replace(deed, optional=step.optional, then=step.then) for deed in as_designed(step.steps))
            case _:
                kept = ("amount", "side", "lasting", "duration", "optional", "then")
                yield Action(step.verb, cards=stated(step.cards), **{field: getattr(step, field) for field in kept})


def actions_of(card):
    return (*card.design.cost, *card.design.resolution)


def having(verb):
    return {card.card_id for card in scripted() if verb in {action.verb for action in actions_of(card)}}


def test_each_script_is_read_back_as_the_records_that_it_was_written_from(session):
    for card in scripted():
        (effect,) = session.analyse(source(f"c{card.card_id}.lua", card.script)).reading[0].effects
        read = Design(*(tuple(as_designed(effect.meaning.steps(stage))) for stage in Design._fields))
        assert read == card.design, card.script


def test_every_clause_agrees_in_both_languages(generated):
    counts = generated.rows("SELECT language, status, count(DISTINCT card_id) FROM clauses GROUP BY 1, 2")
    assert counts == [("en", "agrees", len(scripted())), ("zh", "agrees", len(scripted()))]


def test_right_scripts_have_no_finding(generated):
    assert generated.rows("SELECT script, line, message FROM findings") == []


def test_every_card_gets_its_own_english_name(generated):
    named = dict(generated.rows("SELECT card_id, name_en FROM cards WHERE en_matched"))
    assert named == {card_id: card.en["name"] for card_id, card in cards().items()}


def test_calls_are_counted_as_they_were_written(generated):
    code = "".join(card.script for card in scripted())
    written = Counter(re.findall(r"\b((?:RD|Duel|aux)\.\w+)\(", code))
    query = "SELECT helper, count(*) FROM callsites WHERE card_id AND kind = 'call' AND callee = helper GROUP BY 1"
    assert written.items() <= dict(generated.rows(query)).items() and written.total() > 1000
    assert Explorer(generated.path).helper("RD.ConditionSummonTurn").usage[:2] == (0, code.count("ConditionSummon"))


def test_the_second_parser_agrees(generated):
    audit = verify(generated, processes=1)
    assert (audit.disagreements, audit.unaudited) == ([], [])
    assert audit.calls == generated.value("SELECT count(*) FROM callsites WHERE kind = 'call'")


def test_the_actions_view_has_each_verb_and_amount(generated):
    designed = Counter(
        (card.card_id, action.verb, action.amount and action.amount.value, action.optional)
        for card in scripted()
        for action in actions_of(card)
    )
    verbs = {verb for _, verb, *_ in designed}
    stored = generated.rows("SELECT card_id, verb, amount, optional FROM actions")
    assert Counter(row for row in stored if row[1] in verbs) == designed and len(verbs) == 14


def test_which_cards_draw_and_which_a_change_can_affect(api):
    assert set(api.sql("cards-reaching", {"helper": "Duel.Draw"}).card_id) == having("draw")
    changing = set().union(*map(having, designs.STAT_CHANGES))
    assert {card.card_id for card in api.impact("RD.CreateSingleEffect").cards} == changing


def test_which_cards_do_one_thing_and_then_another(api):
    def does(card, first, then):
        verbs = [action.verb for action in actions_of(card)]
        return first in verbs and then in verbs[verbs.index(first) + 1 :]

    for pair in (("mill", "destroy"), ("destroy", "draw"), ("draw", "destroy"), ("pay_lp", "special_summon")):
        found = set(api.sql("a-then-b", dict(zip(("first", "then"), pair, strict=True))).card_id)
        assert found == {card.card_id for card in scripted() if does(card, *pair)} != set()


def test_what_is_passed_as_reset(api):
    changes = [a for card in scripted() for a in card.design.resolution if a.verb in ("change_atk", "change_def")]
    values = next(param.values for param in api.helper("RD.AttachAtkDef").params if param.name == "reset")
    passed = {"RESET_OPPO_TURN" in value.label: value.calls for value in values}
    assert passed == Counter(bool(action.duration.turn) for action in changes)


def test_which_scripts_name_a_card(api):
    for named in (card_id for card_id, card in cards().items() if not card.script):
        naming = [card.card_id for card in scripted() if str(named) in card.script]
        assert [mention.card_id for mention in api.card(named).mentioned_by] == naming


def accepts(limits, card):
    numbers = card.numbers
    tests = {
        "name": lambda passcode: card.card_id == passcode,
        "level_at_most": lambda n: numbers["level"] <= n,
        "level_at_least": lambda n: numbers["level"] >= n,
        "atk_at_most": lambda n: numbers["atk"] <= n,
        "attribute": lambda word: numbers["attribute"] == word.value,
        "race": lambda word: numbers["race"] == word.value,
        "card_type": lambda _: numbers["type"] & designs.NORMAL.value,
    }
    return "level" in numbers and all(tests[word](value) for word, value in limits.items())


def test_support_lists_exactly_the_cards_that_a_summon_can_take(generated):
    expected = {
        (card.card_id, other.card_id)
        for card in scripted()
        for action in card.design.resolution
        if action.verb == "special_summon"
        for other in cards().values()
        if accepts(limits_of(action.cards.cards), other)
    }
    broad = {card_id for card_id, count in Counter(card_id for card_id, _ in expected).items() if count > 200}
    stored = set(generated.rows("SELECT card_id, supported_id FROM card_support WHERE use = 'summon'"))
    assert stored == {pair for pair in expected if pair[0] not in broad} and len(stored) > 300


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_card_is_found_by_its_own_text(api, language):
    for card in scripted()[::15]:
        text = getattr(card, language)["desc"]
        assert cards()[api.similar(text=text, limit=1)[0].card_id].design == card.design


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_draft_means_what_the_card_was_designed_to(api, session, language):
    verdicts = Counter(
        verdict(session, card.card_id, card.script, api.draft(card.card_id, language=language))
        for card in scripted()[::13]
    )
    print(f"\n{language}: {verdicts}")
    assert verdicts["same"] >= 0.8 * verdicts.total()
