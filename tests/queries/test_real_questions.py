"""Questions that scripters ask, answered on the pinned Rush corpus."""

from collections import Counter

import pytest

from explorer import Explorer


@pytest.fixture(scope="module")
def api(rush):
    return Explorer(rush.path)


def test_what_a_card_passes_to_a_constructor(api):
    call = next(call for call in api.card(120238024).constructors if call.helper == "RD.CreateFusionEffect")
    passed = {argument.param: argument for argument in call.arguments}
    assert Counter(argument.state for argument in call.arguments) == {"given": 8, "nil": 3, "omitted": 3}
    assert [passed[name].text for name in ("s_range", "mat_check", "mat_move", "limit_action", "spfilter")] == [
        *("LOCATION_GRAVE", "cm.matcheck", "RD.FusionToDeck", "cm.limit", "nil")
    ]
    assert (passed["sum_pos"].state, passed["sum_pos"].folded) == ("omitted", "POS_FACEUP")
    frame = api.sql("call-arguments", {"card": 120238024})
    assert list(zip(frame.param, frame.state, strict=True)) == [(a.param, a.state) for a in call.arguments]


def test_fusions_that_return_gy_materials_to_the_deck(api):
    frame = api.sql("fusion-from-gy-to-deck")
    assert Counter(frame.route) == {"RD.CreateFusionEffect": 17, "RD.CanFusionSummon": 7, "EFFECT_CHAIN_MATERIAL": 2}
    assert 120263031 in set(frame.card_id)  # to the bottom of the Deck
    assert not {120290058, 120294002} & set(frame.card_id)  # to the Deck, but not from the GY


def test_rituals_that_need_an_exact_total(api):
    assert api.sql("ritual-exact-total").card_id.tolist() == [120287036]
    assert 120280031 in [site.card_id for site in api.callsites("RD.CreateRitualEffect")]


def test_what_is_passed_as_reset(api):
    standard = "RESET_EVENT+RESETS_STANDARD"
    end_phase = f"{standard}+RESET_PHASE+PHASE_END"
    expected = [(end_phase, 491), (f"{end_phase}+RESET_OPPO_TURN", 38), (standard, 8)]
    values = next(param.values for param in api.helper("RD.AttachAtkDef").params if param.name == "reset")
    frame = api.sql("argument-values")
    assert [(value.label, value.calls) for value in values[:3]] == expected
    assert list(zip(frame.passed, frame.calls, strict=True))[:3] == expected
    assert frame.calls.sum() == sum(value.calls for value in values) == 539


def test_uses_of_a_helper_that_is_only_passed(api):
    frame = api.sql("helper-uses")
    assert (frame.card_id.nunique(), set(frame.kind)) == (127, {"reference"})
    assert api.examples("RD.ConditionSummonTurn")[0].alike == 127


def test_who_is_affected_by_a_helper_that_no_card_names(api):
    found = api.impact("RD.CreateSingleEffect")
    assert (len(found.cards), len(found.helpers), min(card.depth for card in found.cards)) == (757, 26, 2)
    assert set(found.helpers) - {route.path[0] for route in found.routes} == {"RD.SwapAtkDef"}  # no card uses it


def test_which_cards_draw(api):
    frame = api.sql("cards-reaching")
    assert (len(frame), sum(frame.depth == 1)) == (248, 63)


def test_which_scripts_name_a_card(api):
    found = api.sql("cards-naming", {"card": 120105001}).card_id.tolist()
    assert len(found) == 24
    assert found == [mention.card_id for mention in api.card(120105001).mentioned_by]


def test_filters_for_a_level_7_or_higher_dragon(api):
    frame = api.sql("filters-by-level-and-type")
    assert frame.card_id.nunique() == 11 and 120238024 in set(frame.card_id)


def test_what_a_card_does_and_when_the_player_chooses(api):
    steps = api.card(120105011).effects[0].steps
    assert [(step.stage, step.chooses) for step in steps] == [
        *(("cost check", False), ("cost", True), ("legality check", False), ("resolution", True), ("resolution", False))
    ]
    assert "Send 1 " in steps[1].text and "hand" in steps[1].text
    assert "face-up Spellcaster" in steps[2].text
    assert steps[3].prompt_value == 120105011 * 16 + 1  # str2
    assert "1000 ATK until the end of this turn" in steps[4].text
    assert api.sql("what-happens", {"card": 120105011}).text.tolist() == [step.text for step in steps]


def test_which_script_to_start_from_for_new_text(api):
    nearest = api.similar(
        text="【条件】把1张手卡送去墓地才能发动。【效果】选自己场上1只表侧表示怪兽（恐龙族），那个攻击力直到回合结束时上升700。"
    )
    used = {call.helper for call in api.card(nearest[0].card_id).constructors}
    assert {"RD.CostSendHandToGrave", "RD.AttachAtkDef"} <= used


def test_the_corpus_figures(api):
    found = api.stats()
    assert (found.cards, found.card_scripts, found.calls) == (2956, 2551, 58553)
    assert api.helper("RD.FusionToDeck").usage[:2] == (2, 25)
