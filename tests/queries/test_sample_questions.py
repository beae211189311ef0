"""The questions of `test_real_questions.py` about Fusions and Rituals, which the generated corpus lacks."""

from collections import Counter

import pytest

from explorer import Explorer
from tests.site.html_pages import body, rows

STORM_FUSION = 199000041
PASSED = {
    "s_range": "LOCATION_GRAVE",
    "mat_check": "cm.matcheck",
    "mat_move": "RD.FusionToDeck",
    "limit_action": "cm.limit",
}


@pytest.fixture(scope="module")
def api(sample):
    return Explorer(sample.path)


def test_what_a_card_passes_to_a_constructor(api, sample):
    call = next(call for call in api.card(STORM_FUSION).constructors if call.helper == "RD.CreateFusionEffect")
    assert Counter(argument.state for argument in call.arguments) == {"given": 8, "nil": 3, "omitted": 3}
    assert PASSED.items() <= {argument.param: argument.text for argument in call.arguments}.items()
    frame = api.sql("call-arguments", {"card": STORM_FUSION})
    assert list(zip(frame.param, frame.state, strict=True)) == [(a.param, a.state) for a in call.arguments]
    shown = {*(f"{param} given {text}" for param, text in PASSED.items()), "sum_pos omitted default POS_FACEUP"}
    table = rows(body(sample, f"cards/{STORM_FUSION}/"), "arguments")
    assert shown <= {row.lstrip("0123456789 ") for row in table}


def test_fusions_that_return_gy_materials_to_the_deck(api):
    frame = api.sql("fusion-from-gy-to-deck")
    assert dict(zip(frame.card_id, frame.route, strict=True)) == {
        199000030: "RD.CanFusionSummon",
        STORM_FUSION: "RD.CreateFusionEffect",
        199000042: "EFFECT_CHAIN_MATERIAL",
        199000057: "RD.CreateFusionEffect",
    }


def test_rituals_that_need_an_exact_total(api):
    assert api.sql("ritual-exact-total").card_id.tolist() == [199000016, 199000066]
    assert 199000015 in [site.card_id for site in api.callsites("RD.CreateRitualEffect")]


def test_filters_for_a_level_7_or_higher_dragon(api):
    assert api.sql("filters-by-level-and-type").card_id.tolist() == [199000027, 199000028, STORM_FUSION]


def test_each_filter_of_a_fusion_spell_has_its_role(sample):
    roles = dict(sample.rows("SELECT name, role FROM filters WHERE card_id = ?", STORM_FUSION))
    wanted = {"matfilter": "material", "exfilter": "extra_material", "matcheck": "group_check", "grounded": "affected"}
    assert {name: roles[f"cm.{name}"] for name in wanted} == wanted


def test_what_follows_an_optional_fusion_is_optional(sample):
    verbs = sample.column("SELECT verb FROM actions WHERE card_id = 199000030 AND optional ORDER BY step")
    assert verbs == ["fusion_summon", "choose_materials", "shuffle_into_deck"]


def test_a_ritual_monster_is_no_fusion_monster(sample):
    assert sample.value("SELECT type FROM cards WHERE card_id = 199000065") == "Ritual Effect Monster"
