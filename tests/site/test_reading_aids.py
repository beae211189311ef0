"""What makes pages easy to read and to translate."""

import json
import re
from html.parser import HTMLParser

from explorer.queries.reach import impact
from explorer.site.interactive.search_data import NAMES, write_names
from tests.site.html_pages import body, rows, words

_UNCLOSED = ("br", "wbr", "input", "img", "meta", "link", "td", "th", "tr", "dd", "dt", "li", "thead", "tbody")
_CELLS = ("td", "th", "dd", "dt")


class Untagged(HTMLParser):
    """Chinese that claims to be English, and code that a browser would translate."""

    def __init__(self, html):
        super().__init__()
        self.open, self.cell, self.found = [], {}, []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag in _CELLS:
            self.cell = dict(attrs)
        elif tag not in _UNCLOSED:
            self.open.append((tag, dict(attrs)))

    def handle_endtag(self, tag):
        self.cell = {} if tag in ("table", "dl") else self.cell
        while tag in dict(self.open) and self.open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        tags, marks = dict(self.open), [self.cell, *(attrs for _, attrs in self.open)]
        if {"title", "script"} & tags.keys() or any(attrs.get("translate") == "no" for attrs in marks):
            return
        is_chinese = re.search("[\u4e00-\u9fff]", data) and not any(
            attrs.get("lang") in ("zh", "ja") for attrs in marks
        )
        if is_chinese or ({"code", "pre"} & tags.keys() and data.strip()):
            self.found.append(data)


def test_chinese_has_its_language_and_code_is_not_for_translating(any_corpus, site_of):
    pages = sorted(site_of(any_corpus).rglob("index.html"), key=lambda page: (len(page.parts), page))
    chosen = pages if any_corpus.path.stem == "sample" else pages[:40] + pages[40::25]
    assert {str(page): found[:3] for page in chosen if (found := Untagged(page.read_text("utf-8")).found)} == {}
    assert Untagged("<p>抽卡 <code>x</code></p>").found == ["抽卡 ", "x"]


def test_parameters_and_arguments_have_their_positions(sample, cli):
    assert rows(body(sample, "helpers/RD.AttachAtkDef/"), "parameters")[2].startswith("3 atk")
    assert rows(body(sample, "cards/199000041/"), "arguments")[1].startswith("2 matfilter")
    assert "3. atk" in cli("helper", "RD.AttachAtkDef", "--db", sample.path).stdout


def test_a_script_without_a_row_goes_by_the_name_that_it_gives_itself(index_of, tmp_path):
    index = index_of('local cm,m=GetID()\ncm.name="<死者>苏生"\nfunction cm.op(e,tp) Duel.Draw(tp,1,0) end')
    assert '<h1 lang="zh">&lt;死者&gt;苏生</h1>' in body(index, "cards/100001/")
    assert "<死者>苏生" in words(body(index, "cards/")) and "<死者>苏生" in words(body(index, "helpers/Duel.Draw/"))
    write_names(index, tmp_path, [])
    assert json.loads((tmp_path / NAMES).read_bytes())["shown"][0] == [None, "<死者>苏生"]


def test_a_condition_step_leads_to_its_test_and_not_to_its_function(index_of):
    index = index_of("""local cm,m=GetID()
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c) e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCondition(cm.con) c:RegisterEffect(e1)
        end
        function cm.con(e,tp,eg,ep,ev,re)
            if Duel.GetLP(tp)>1000 then return false end
            return re and re:IsActivated()
        end""")
    assert index.column("SELECT line FROM effect_steps WHERE stage = 'condition' AND card_id") == [7, 8, 8]


def test_impact_follows_a_constant_through_constants_and_helpers(index_of):
    library = "LIFE=100\nMORE_LIFE=LIFE+\n1\nLIFELINE=5\nfunction Heal() return LIFE end\nfunction Cure() Heal() end\n"
    reads = ("LIFE", "MORE_LIFE", "Cure()", "LIFELINE")
    index = index_of(
        {"lib.lua": library} | {f"c{n}.lua": f"local x={read}" for n, read in enumerate(reads, 1)}, library=False
    )
    assert [(card.card_id, card.path) for card in impact(index, "life").cards] == [
        (1, ["LIFE"]),
        (2, ["MORE_LIFE", "LIFE"]),
        (3, ["Cure", "Heal", "LIFE"]),
    ]
