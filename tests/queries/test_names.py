import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.queries.card_names import find_card
from explorer.queries.examples import examples
from explorer.queries.helper_names import find_helper
from explorer.queries.matches import matches
from explorer.queries.reach import impact
from explorer.queries.search import search
from tests.sources.source_files import write_cdb


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("RushDuel.AttachAtkDef", "RD.AttachAtkDef"),
        (" attachatkdef ", "RD.AttachAtkDef"),
        ("rd.draw()", "RD.Draw"),
        ("ＲＤ．Ｄｒａｗ", "RD.Draw"),
        ("AUXILIARY.stringid", "aux.Stringid"),
        ("c:IsRace", "Card.IsRace"),
        (":israce()", "Card.IsRace"),
        ("tc:GetOwner", "Card.GetOwner"),
        ("e1:GetOwner", "Effect.GetOwner"),
        ("Effect:GetOwner", "Effect.GetOwner"),
        ("sg:GetCount", "Group.GetCount"),
        ("getid", "GetID"),
        ("TYPE", "type"),
    ],
)
def test_a_helper_has_many_spellings(sample, text, name):
    assert find_helper(sample, text) == name


def test_an_ambiguous_name_lists_the_choices(sample):
    with pytest.raises(ExplorerError, match=r"Card\.GetOwner or Effect\.GetOwner"):
        find_helper(sample, "GetOwner")


@pytest.mark.parametrize("text", ["RD.AttachAtkDeff", "aux.AttachAtkDef", "attachatk", "c:AttachAtkDef"])
def test_a_near_miss_is_only_suggested(sample, text):
    with pytest.raises(NotFoundError, match=r"Did you mean RD\.AttachAtkDef"):
        find_helper(sample, text)


def test_a_name_that_nothing_defines_still_has_uses(index_of):
    index = index_of("RD.Missing(1,2)", library=False)
    assert [use.code for use in examples(index, "rd.missing", {"2": 2})] == ["RD.Missing(1,2)"]
    with pytest.raises(NotFoundError, match="nothing defines it"):
        find_helper(index, "RD.Missing")


@pytest.mark.parametrize(
    "text",
    [
        *(
            199000041,
            "c199000041.lua",
            "C199000041.LUA",
            "c199000041",
            r"C:\cards\c199000041.lua",
            "１９９００００４１",
        ),
        *("ancestral storm fusion", "RD/SMP1-EN041", "smp1-en041"),
    ],
)
def test_a_card_has_many_spellings(sample, text):
    assert find_card(sample, text) == 199000041


def test_a_shared_name_means_the_original_unless_the_cards_differ(index_of, tmp_path):
    rows = {
        100001: {"name": "甲", "alias": 100002},
        100002: {"name": "甲"},
        100003: {"name": "乙"},
        100004: {"name": "乙"},
    }
    cards = write_cdb(tmp_path / "cards.cdb", rows | {100005: {"name": "777"}})
    german = write_cdb(tmp_path / "de.cdb", {100003: {"name": "Straße"}})
    index = index_of({"cards.cdb": cards.read_bytes(), "c100003.lua": ""}, texts=(("de", str(german)),))
    assert [find_card(index, name) for name in ("甲", "STRASSE", "777")] == [100002, 100003, 100005]
    with pytest.raises(ExplorerError, match="100003 乙 or 100004 乙"):
        find_card(index, "乙")


@given(st.text(st.characters() | st.sampled_from("%_\\'\".:+|-0x9(\0\ud800²"), max_size=12))
@example("0\n0")
@example("\udcff")
def test_any_text_gets_an_answer_or_a_clear_error(sample, text):
    for ask in (
        lambda: find_card(sample, text),
        lambda: find_helper(sample, text),
        lambda: impact(sample, text),
        lambda: search(sample, text, limit=2),
        lambda: matches(sample, 199000037, text),
        lambda: examples(sample, "RD.AttachAtkDef", [("reset", text)]),
        lambda: examples(sample, "RD.AttachAtkDef", [(text, "1")]),
    ):
        try:
            assert ask() is not None
        except ExplorerError as error:
            assert str(error).endswith((".", "?")) and "\n" not in str(error)


def test_a_printing_with_a_copy_of_the_script_is_the_same_card(index_of, tmp_path):
    rows = {100001: {"name": "甲", "alias": 100500}, 100500: {"name": "甲"}}
    cards = write_cdb(tmp_path / "cards.cdb", rows).read_bytes()
    index = index_of({"cards.cdb": cards, "c100001.lua": "local a=1", "c100500.lua": "local a=1"})
    assert find_card(index, "甲") == search(index, "甲", "cards")[0].card_id == 100500


def test_impact_suggests_a_constant(sample):
    with pytest.raises(NotFoundError, match=r"^No constant is called LOCATION_GRAV\. Did you mean LOCATION_GRAVE"):
        impact(sample, "LOCATION_GRAV")
    with pytest.raises(NotFoundError, match=r"Did you mean RD\.AttachAtkDef"):
        impact(sample, "ATTACH_ATKDEF")
