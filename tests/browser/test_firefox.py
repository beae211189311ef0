"""Search and the console work in Firefox too. The other browser tests go into detail, in Chromium."""

from urllib.parse import urlencode

import pytest

from benchmarks.chromium import hosted
from explorer.queries.search import search
from tests.browser.firefox import CONTROL, ENTER, firefox
from tests.browser.visitor import EDITOR


@pytest.fixture(scope="module")
def firefox_tab(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture
def site(sample_site):
    with hosted(sample_site) as url:
        yield url


@pytest.fixture
def tab(firefox_tab, site):
    firefox_tab.faults.clear()
    yield firefox_tab
    assert firefox_tab.faults == []


def test_the_search_box_leads_to_a_card(tab, site):
    tab.open(site)
    tab.type("/茶龙")
    tab.until("document.querySelector('#rx-option-0 mark')?.textContent === '茶龙'")
    assert tab.texts("#rx-option-0 b") == ["云雾茶龙·碧螺"]
    assert tab.until("document.querySelector('#rx-option-0').href").startswith(f"{site}cards/")


def test_the_explorer_finds_the_lines_that_the_command_does(tab, site, sample):
    tab.open(f"{site}explorer/?mode=code&q=RD.CanDraw")
    assert len(tab.texts(".rx-line")) == len(search(sample, "RD.CanDraw", "code", 99)) > 1


def test_the_console_runs_a_shared_query_and_a_typed_one(tab, site, sample):
    shared = "SELECT count(*) FROM arguments JOIN cards USING (card_id)"
    tab.open(f"{site}sql/?{urlencode({'q': shared})}")
    assert tab.texts(".rx-rows td") == [str(sample.value(shared))]
    tab.focus(EDITOR)
    tab.type("a", holding=CONTROL)
    tab.type("SELECT max(line) AS last FROM calls")
    tab.until("document.querySelector('.cm-tooltip-autocomplete li')?.textContent.startsWith('callsites')")
    tab.type(ENTER)
    tab.type(ENTER, holding=CONTROL)
    tab.until("document.querySelector('.rx-rows th')?.textContent.includes('last')")
    assert tab.texts(".rx-rows td") == [str(sample.value("SELECT max(line) FROM callsites"))]


def test_the_tab_notes_an_error(tab, site):
    tab.open(site)
    tab.until("console.error('broken') ?? true")
    tab.open(site)
    assert tab.faults == ["broken"]
    tab.faults.clear()
