"""Every number on the insights page is the number of rows behind its link."""

from urllib.parse import parse_qs, urlsplit

import pytest

from explorer.queries.insights import Insights
from explorer.site.interactive.bodies import insights
from explorer.site.interactive.charts import all_charts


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
        assert marks, chart.key
        assert [mark.number for mark in marks] == [rows_behind(index, mark.url) for mark in marks], chart.key
        assert all(0 <= mark.share <= 1 for mark in marks)


def test_pairs_are_ranked_by_overlap(index_of):
    uses = ["A B", "A B C", "A C", "C", "A"]
    scripts = {f"c10000{n}.lua": " ".join(f"{name}()" for name in names.split()) for n, names in enumerate(uses)}
    index = index_of({"lib.lua": "function A() end function B() end function C() end", **scripts}, library=False)
    assert Insights(index).pairs(2).values.tolist() == [["A", "B", 2, 0.5], ["A", "C", 2, 0.4]]


def test_a_corpus_with_nothing_to_count_says_so(index_of):
    assert "No card has a filter." in insights(index_of("-- empty", library=False))


def test_a_click_on_each_chart_shows_its_rows(user):
    page = user.open("insights/")
    charts = page.locator(".rx-charts section")
    assert charts.count() == 8
    for place in range(charts.count()):
        mark = charts.nth(place).locator("[data-count]").last
        count = mark.get_attribute("data-count")
        mark.click()
        assert user.settle().split()[0] == count
        page.go_back()
