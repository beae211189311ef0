"""A number keeps the name that its call gave it, and a reprint gets the answers of the script that it runs."""

import pytest

from explorer import Explorer
from explorer.queries.saved import saved_queries
from tests.site.html_pages import body


def script(statement):
    return f"local cm,m=GetID()\nfunction cm.initial_effect(c)\nlocal e=Effect.CreateEffect(c) {statement}\nend"


@pytest.fixture
def passing(index_of):
    def make(call, *values):
        return index_of({f"c{100001 + n}.lua": script(call.format(value)) for n, value in enumerate(values)})

    return make


def counted(index, helper, param):
    """The labels and counts of the saved query, which the helper's own list must have too."""
    api = Explorer(index.path)
    frame = api.sql("argument-values", {"helper": helper, "param": param})
    rows = dict(zip(map(str, frame.passed), frame.calls, strict=True))
    assert len(rows) == len(frame)
    values = next(found.values for found in api.helper(helper).params if found.name == param)
    assert {value.label: value.calls for value in values} == rows
    return rows


def matching(index, helper, **where):
    return [site.card_id - 100000 for site in Explorer(index.path).callsites(helper, where)]


def test_equal_numbers_keep_their_own_names(passing):
    values = ["1", "1", "3-2", "POS_FACEUP_ATTACK", "LOCATION_DECK", "true", "'1'", "{1}", "{LOCATION_DECK}"]
    index = passing("e:SetValue({})", *values)
    expected = {"1": 3, "POS_FACEUP_ATTACK": 1, "LOCATION_DECK": 1, "true": 1, '"1"': 1, "[1]": 2}
    assert counted(index, "Effect.SetValue", "value") == expected
    assert matching(index, "Effect.SetValue", value="POS_FACEUP_ATTACK") == [4]
    assert matching(index, "Effect.SetValue", value="LOCATION_DECK") == [5, 9]
    assert matching(index, "Effect.SetValue", value="1") == [1, 2, 3, 4, 5, 7, 8, 9]
    page = body(index, "helpers/Effect.SetValue/")
    assert "<code>1</code> <b>3</b>" in page


def test_a_mask_is_one_value_in_any_order_and_is_found_in_a_number(passing):
    both = "LOCATION_GRAVE+LOCATION_HAND"
    index = passing("e:SetTargetRange({},0)", both, "LOCATION_HAND|LOCATION_GRAVE", "0x12", "1", "LOCATION_DECK")
    assert counted(index, "Effect.SetTargetRange", "s_range") == {both: 2, "0x12": 1, "1": 1, "LOCATION_DECK": 1}
    assert matching(index, "Effect.SetTargetRange", s_range="LOCATION_GRAVE") == [1, 2, 3]
    assert matching(index, "Effect.SetTargetRange", s_range="LOCATION_DECK") == [5]  # the 1 stands for a player
    assert index.column("SELECT card_id FROM argument_flags WHERE flag = 'LOCATION_DECK' AND card_id") == [100005]


def test_a_number_is_not_named_after_a_list_of_ids(passing):
    index = passing("e:SetCode({})", "1100", "EVENT_SUMMON_SUCCESS")
    assert counted(index, "Effect.SetCode", "code") == {"1100": 1, "EVENT_SUMMON_SUCCESS": 1}
    assert index.column("SELECT names FROM arguments WHERE text = '1100'") == [None]


def test_the_values_of_set_value_on_rush(rush):
    frame = Explorer(rush.path).sql("argument-values", {"helper": "Effect.SetValue", "param": "value"})
    calls = dict(zip(map(str, frame.passed), frame.calls, strict=True))
    assert (calls["1"], calls["POS_FACEUP_ATTACK"]) == (39, 2)


# These cards have no printed data, so test_matches.py asks `card-support` about a reprint.
@pytest.mark.parametrize("query", [q.name for q in saved_queries() if "card" in q.params and q.name != "card-support"])
def test_a_reprint_gets_the_answers_of_its_original(index_of, query):
    effect = "local f=RD.CreateFusionEffect(c) f:SetType(EFFECT_TYPE_ACTIVATE) c:RegisterEffect(f)"
    files = {"c100001.lua": script(effect), "c100002.lua": "RD.AlternateCard(100001)"}
    api = Explorer(index_of(files | {"c100003.lua": script("c:IsCode(100001)")}).path)
    original, reprint = (api.sql(query, {"card": card}) for card in (100001, 100002))
    assert len(original)
    assert 100003 in [mention.card_id for mention in api.card(100002).mentioned_by]
    assert reprint.drop(columns="compared_id", errors="ignore").equals(
        original.drop(columns="compared_id", errors="ignore")
    )


def test_a_helper_that_only_the_library_calls_has_uses(sample):
    frame = Explorer(sample.path).sql("helper-uses", {"helper": "RD.CreateSingleEffect"})
    assert len(frame) == sample.value("SELECT count(*) FROM callsites WHERE helper = 'RD.CreateSingleEffect'") > 0


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_sql_file_reads_alike_with_any_line_ends(cli, sample, tmp_path, end):
    text = end.join(["SELECT 1 -- one", "+ 2 AS total", ""])
    (tmp_path / "query.sql").write_bytes(text.encode())
    assert Explorer(sample.path).sql(tmp_path / "query.sql").total.tolist() == [3]
    assert cli("sql", "-", "--db", sample.path, "--format", "csv", input=text).stdout.split() == ["total", "3"]
