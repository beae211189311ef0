"""Markup in a corpus stays text, and no name leads out of its folder."""

import pytest

from explorer.site.build import build_site
from explorer.site.urls import moved_folders
from tests.site.html_pages import Elements, link_faults, text
from tests.sources.source_files import write_cdb

ODD = '"><blink onblur=1>{{ 6*7 }}{% raw %} `<marquee>` href="~/x" rush-explorer:body &amp; </pre></title>'
LIBRARY = f"""RD,ODD_TEXT,Same,same={{}},[[{ODD}]],1,2
-- {ODD}
function RD.Draw(text,n) return Duel.Draw(0,n,0) end
function RD.draw() end
RD["../../up"]=function() end
RD[ [[{ODD}]] ]=function() end
index={{html=function() end}}
"""
SCRIPT = f"""local s,id=GetID() -- {ODD}
function s.initial_effect(c)
	local e=Effect.CreateEffect(c)
	e:SetType(EFFECT_TYPE_ACTIVATE)
	e:SetDescription(aux.Stringid(id,0))
	e:SetValue([[{ODD}]])
	e:SetOperation(function(e,tp)
		Duel.SelectYesNo(tp,aux.Stringid(id,0))
		Duel.SelectMatchingCard(tp,function(c) return c.x==[[{ODD}]] or c:IsCode(100002) end,tp,1,0,1,1,nil)
		RD.Draw([[{ODD}]],ODD_TEXT,Same,same) RD.draw()
	end)
	c:RegisterEffect(e)
end
"""


def test_markup_and_template_syntax_stay_text(index_of, tmp_path):
    row = {"name": ODD, "desc": ODD, "str1": ODD, "type": 2}
    database = write_cdb(tmp_path / "odd.cdb", {100001: row, 100002: row, 100003: row})
    files = {"c100001.lua": SCRIPT, "c100003.lua": ODD, "z <blink>#%&.lua": LIBRARY, "odd.cdb": database.read_bytes()}
    index = index_of(files, texts=(("en", str(database)),))
    site = tmp_path / "out" / "site"
    build_site(index.path, site)
    assert list(site.parent.iterdir()) == [site]
    assert link_faults(site) == []
    pages = [page.relative_to(site).as_posix().lower() for page in site.rglob("*")]
    assert len(pages) == len(set(pages))
    showing = 0
    for page in site.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        if "blink" in html or "marquee" in html:
            assert not Elements(html).names & {"blink", "marquee", "onblur"}, page
            showing += ODD in text(html)
    assert showing > 10


def test_plain_names_keep_their_folders():
    assert (
        moved_folders(["RD.Draw", "auxiliary.lua", "RD.aux", "COM10", "RD._private", "utility.lua", "LOCATION_HAND"])
        == {}
    )


@pytest.mark.parametrize(
    "name", ["..", "../x", "a\\b", "c:x", "x.", "a b", "龙", "a#b", "index.html", "page-2", "x" * 300, "", "rd.draw"]
)
def test_other_names_get_a_safe_folder_of_their_own(name):
    moved = moved_folders(["RD.Draw", name])
    assert list(moved) == [name]
    plain, _, digest = moved[name].partition("~")
    assert len(plain) <= 80
    assert plain.strip("_.-abcdefghijklmnopqrstuvwxyz2") == ""
    assert len(digest) == 8
