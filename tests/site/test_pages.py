import re
from urllib.parse import unquote

import pytest

from explorer.site.docs import Docs
from explorer.site.pages import paging
from explorer.site.pages.context import Context
from tests.site.html_pages import bodies, body, lines, rows, text, words
from tests.sources.source_files import write_cdb

CARD = "cards/100001/"
FUSION = """local cm,m=GetID()
local list={100002,100003}
function cm.initial_effect(c)
	RD.AddFusionProcedure(c,list[1],{list[2],cm.filter})
	local e1=RD.CreateFusionEffect(c,cm.filter,nil,nil,LOCATION_GRAVE)
	e1:SetDescription(aux.Stringid(m,1))
	c:RegisterEffect(e1)
end
--[[ a comment
with RD.Draw(tp) ]]
function cm.filter(c)
	return c:GetEquipGroup():GetFirst():GetEquipGroup():GetCount()>0 and c:IsRace(RACE_DRAGN)
end
"""


@pytest.fixture
def fusion(index_of, tmp_path):
    cards = {
        100001: {"name": "合体", "desc": "原文", "type": 2, "str2": "Fuse?"},
        100002: {"name": "Left", "type": 17},
        100003: {"name": "Right", "type": 17},
        100004: {"name": "合体", "type": 2},
    }
    english = write_cdb(tmp_path / "en.cdb", {100001: {"name": "Merge", "desc": "In English"}})
    files = {"c100001.lua": FUSION, "c100004.lua": "RD.AlternateCard(100001)"}
    return index_of(
        files | {"cards.cdb": write_cdb(tmp_path / "cards.cdb", cards).read_bytes()}, texts=(("en", str(english)),)
    )


def test_what_120238024_passes_to_create_fusion_effect(rush):
    page = body(rush, "cards/120238024/")
    table = rows(page, "arguments")
    assert len(table) == 14
    assert [row.split()[2] for row in table].count("nil") == 3
    assert {
        "s_range given LOCATION_GRAVE",
        "mat_check given cm.matcheck",
        "mat_move given RD.FusionToDeck",
        "limit_action given cm.limit",
        "spfilter nil",
        "sum_pos omitted default POS_FACEUP",
    } <= {row.split(" ", 1)[1] for row in table}
    assert "English, matched from a database with other passcodes" in page
    assert 'Dragon Tribe Fusion <small lang="zh">龙族融合</small>' in page


def test_a_constructor_keeps_given_nil_and_omitted_apart(fusion):
    page = body(fusion, CARD)
    table = rows(page[page.index("RD.CreateFusionEffect", page.index('id="constructors"')) :], "arguments")
    assert {"2 matfilter given cm.filter", "3 spfilter nil", "12 sum_pos omitted default POS_FACEUP"} <= set(table)
    assert re.search(r"Slot 1 Left Slot 2 Right or \w", words(page))


def test_source_is_marked_up_and_reads_as_written(fusion):
    listed = lines(body(fusion, CARD))
    assert text("".join(listed)) == FUSION
    assert '<a href="~/cards/100002/">list[1]</a><wbr><i data-note="Left"></i>' in listed[3]
    assert '<i data-hint="matfilter"></i><a href="#L11">cm.filter</a>' in listed[4]
    assert '<a href="~/constants/LOCATION_GRAVE/">' in listed[4]
    assert '<i data-note="“Fuse?”"></i>' in listed[5]
    assert listed[9] == "<em>with RD.Draw(tp) ]]</em>\n"
    assert re.findall(r'helpers/([\w.]+)/">(\w+)<', listed[11]) == [
        (name, name.partition(".")[2])
        for name in ("Card.GetEquipGroup", "Group.GetFirst", "Card.GetEquipGroup", "Group.GetCount", "Card.IsRace")
    ]


def test_a_finding_follows_its_line(fusion):
    assert re.search(r'RACE_DRAGN\)\n</span><aside class="remark error".*?RACE_DRAGON.*?</aside>', body(fusion, CARD))


def test_mentions_go_both_ways_and_a_reprint_leads_to_its_original(fusion):
    assert 'href="~/cards/100002/"' in body(fusion, CARD).partition('id="mentions"')[2]
    assert 'href="~/cards/100001/#L2">Merge</a> <small lang="zh">合体' in body(fusion, "cards/100002/")
    reprint = body(fusion, "cards/100004/")
    assert text("".join(lines(reprint))) == "RD.AlternateCard(100001)\n"
    assert "A reprint of Merge 合体" in words(reprint)
    assert 'href="~/cards/100001/#L11">cm.filter' in reprint


def test_every_open_as_sql_link_runs(sample):
    pages = [body(sample, url) for url in ("helpers/RD.AttachAtkDef/", "helpers/Card.RegisterEffect/", "findings/")]
    pages += (
        body(sample, "constants/LOCATION_GRAVE/"),
        *(
            body(sample, f"cards/{card_id}/")
            for card_id in sample.column("SELECT DISTINCT card_id FROM filters WHERE card_id")
        ),
    )
    queries = {unquote(query) for page in pages for query in re.findall(r'href="~/sql/\?q=([^"]*)"', page)}
    assert len(queries) > 20
    assert [query for query in queries if not sample.rows(query) and "passes" not in query] == []


def test_every_callsite_is_listed_once_and_each_bar_counts_its_rows(index_of):
    script = "function c100001.op(e,tp)\n" + "".join(f"Duel.Draw(tp,{n % 900 // 100 or n},0)\n" for n in range(4000))
    index = index_of(script + "end", library=False)
    pages = bodies(index, "helpers/Duel.Draw/")
    assert list(pages)[:2] == ["helpers/Duel.Draw/", "helpers/Duel.Draw/page-2/"]
    listed = "".join(page.partition('callsites">\n<thead>')[2].partition("</table>")[0] for page in pages.values())
    assert sorted(map(int, re.findall(r"#L(\d+)", listed))) == list(range(2, 4002))
    bars = re.findall(r'href="\?passing=([\d.]+)#callsites".*?<b>([\d,]+)</b>', pages["helpers/Duel.Draw/"])
    assert len(bars) == 8
    for key, count in bars:
        passing = (row for row in listed.split('<tr data-passing="') if key in row.partition('"')[0].split())
        assert sum(row.count("#L") for row in passing) == int(count.replace(",", ""))


def test_a_contract_says_what_it_rests_on(index_of, sample):
    index = index_of({"lib.lua": "RD={}\nfunction RD.AttachAtkDef(other) end\nfunction RD.Mine(x) end"}, library=False)
    assert "contract: stale" in body(index, "helpers/RD.AttachAtkDef/")
    assert "contract: derived" in body(index, "helpers/RD.Mine/")
    assert "contract: model-written" in body(sample, "helpers/RD.AttachAtkDef/")


def test_a_long_library_file_gives_up_markup_and_keeps_its_lines(index_of):
    source = "function F(tp)\n" + "Duel.Draw(tp,1,0)\n" * 5000 + "end\n"
    page = body(index_of({"long.lua": source}, library=False), "library/long.lua/")
    assert len(page.encode()) < 500_000
    assert text("".join(lines(page))) == source


@pytest.mark.parametrize(
    ("prose", "linked"),
    [
        ("`RushDuel.AttachAtkDef(e)` and `AttachAtkDef`", ["helpers/RD.AttachAtkDef"] * 2),
        ("`LOCATION_HAND+LOCATION_GRAVE`", ["constants/LOCATION_HAND", "constants/LOCATION_GRAVE"]),
        ("`c:IsRace(x)`, `x:GetOwner()`", ["helpers/Card.IsRace"]),
        ("RD.AttachAtkDef, `type`, `Filter`, `'LOCATION_HAND'`, `cm.LOCATION_HAND`", []),
    ],
)
def test_names_in_backticks_link_only_where_their_meaning_is_certain(sample, prose, linked):
    html = Context(sample, Docs()).links.prose(prose)
    assert re.findall(r'href="~/(.*?)/"', html) == linked
    assert text(html) == prose.replace("`", "")


def test_the_pager_reaches_the_ends_and_the_neighbours():
    assert words(paging.pager("cards/", 10, 20)) == "Previous 1 … 7 8 9 10 11 12 13 … 20 Next"


def test_a_card_with_a_level_but_no_type_has_a_page(index_of, tmp_path):
    database = write_cdb(tmp_path / "new.cdb", {100001: {"name": "Half made", "desc": "Draw 1 card.", "level": 4}})
    assert "Level 4 ATK 0 DEF 0" in words(body(index_of({"new.cdb": database.read_bytes()}), "cards/100001/"))
