"""Every number on the insights page is the number of rows behind its link."""

from urllib.parse import parse_qs, urlsplit

import pytest

from explorer.queries.insights import Insights
from explorer.queries.reach import unused_helpers
from explorer.site.interactive.bodies import insights
from explorer.site.interactive.charts import all_charts
from tests.sources.source_files import write_cdb


def rows_behind(index, url):
    params = parse_qs(urlsplit(url).query)
    if url.startswith("sql/"):
        return len(index.rows(params["q"][0]))
    selects = ["SELECT card_id FROM callsites WHERE card_id AND helper = ?"] * len(params["helper"])
    selects += ["SELECT card_id FROM cards WHERE set_number LIKE ? || '-%'"] * len(params.get("set", ()))
    return len(set(index.rows(" INTERSECT ".join(selects), *params["helper"], *params.get("set", ()))))


@pytest.mark.parametrize("corpus", ["sample", "rush"])
def test_numbers_agree_with_sql(request, corpus):
    index = request.getfixturevalue(corpus)
    for chart in all_charts(Insights(index)):
        marks = [cell for _, cells in chart.grid.rows for cell in cells[:2]] if chart.grid else chart.bars
        assert marks or (corpus, chart.key) == ("sample", "broken-habits"), chart.key
        assert [mark.number for mark in marks] == [rows_behind(index, mark.url) for mark in marks], chart.key
        assert all(0 <= mark.share <= 1 for mark in marks)


def test_pairs_are_ranked_by_overlap(index_of):
    uses = ["A B", "A B C", "A C", "C", "A"]
    scripts = {f"c10000{n}.lua": " ".join(f"{name}()" for name in names.split()) for n, names in enumerate(uses)}
    index = index_of({"lib.lua": "function A() end function B() end function C() end", **scripts}, library=False)
    assert Insights(index).pairs(2).values.tolist() == [["A", "B", 2, 0.5], ["A", "C", 2, 0.4]]


def charts_of(index):
    return {chart.key: chart for chart in all_charts(Insights(index))}


@pytest.mark.parametrize("corpus", ["sample", "rush"])
def test_boilerplate_leads_no_chart_and_all_rows_are_what_the_bars_count(request, corpus):
    index = request.getfixturevalue(corpus)
    charts = charts_of(index)
    assert next(iter(charts)) == "findings"
    labels = [
        bar.label for key in ("most-used-library", "most-used-engine", "used-together") for bar in charts[key].bars
    ]
    labels += [name for name, _ in charts["by-set"].grid.rows]
    assert not [label for label in labels for name in ("GetID", "Stringid", "SetType") if name in label]
    least = charts["least-used"]
    in_library = index.value("SELECT count(*) FROM helpers WHERE origin = 'library'")
    assert sum(bar.number for bar in least.bars) == rows_behind(index, least.all_rows) == in_library
    assert sum(bar.number for bar in least.bars if "no card reaches" in bar.label.lower()) == len(unused_helpers(index))


def test_the_base_library_comes_last(index_of):
    index = index_of({"mine.lua": "function Spare() end function Used() end", "c100001.lua": "Used()"})
    bars = charts_of(index)["least-used"].bars
    assert [(bar.label, bar.share) for bar in bars[:2]] == [("No card reaches: Spare", 1), ("One card: Used", 1)]
    assert "base library" in bars[2].label
    assert unused_helpers(index)[0].helper == "Spare"


def test_use_by_set_leaves_out_reprints(index_of, tmp_path):
    rows = {100000 + n: {"name": f"Card {n}", "desc": f"RD/AB01-JP00{n}\nText", "type": 2} for n in (1, 2, 3, 4)}
    scripts = {"c100001.lua": "RD.Draw()", "c100002.lua": "RD.Damage()"}
    stubs = dict.fromkeys(["c100003.lua", "c100004.lua"], "RD.AlternateCard(100001)")
    index = index_of({**scripts, **stubs, "cards.cdb": write_cdb(tmp_path / "cards.cdb", rows).read_bytes()})
    grid = charts_of(index)["by-set"].grid
    assert [(name, cell.note) for name, (cell,) in grid.rows] == [("RD.Damage", "50"), ("RD.Draw", "50")]


def test_a_script_that_breaks_a_habit_is_listed(index_of):
    uses = ["A() B()"] * 9 + ["A()"] + ["C()"] * 12
    scripts = {f"c{100000 + n}.lua": calls for n, calls in enumerate(uses)}
    index = index_of({"lib.lua": "function A() end function B() end function C() end", **scripts}, library=False)
    (bar,) = charts_of(index)["broken-habits"].bars
    assert (bar.label, bar.number, rows_behind(index, bar.url)) == ("A without B", 1, 1)


def test_helper_names_stay_in_view_on_a_phone(user):
    user.page.set_viewport_size({"width": 390, "height": 800})
    page = user.open("insights/")
    page.add_style_tag(content="#content .rx-grid td { min-width: 30rem !important; }")  # the sample has few sets
    name = page.locator(".rx-grid tbody th").first
    before = name.bounding_box()["x"]
    assert page.locator(".rx-grid-frame").evaluate("frame => { frame.scrollLeft = 999; return frame.scrollLeft }") > 0
    assert name.bounding_box()["x"] == pytest.approx(before, abs=3)


def test_a_corpus_with_nothing_to_count_says_so(index_of):
    assert "No filter combines two tests." in insights(index_of("-- empty", library=False))


def test_a_click_on_each_chart_shows_its_rows(user):
    page = user.open("insights/")
    charts = page.locator(".rx-charts section:has([data-count])")
    assert charts.count() >= 8
    for place in range(charts.count()):
        mark = charts.nth(place).locator("[data-count]").last
        count = mark.get_attribute("data-count")
        mark.click()
        assert user.settle().split()[0] == count
        page.go_back()
