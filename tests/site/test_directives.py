import re

import pytest

from explorer.model.errors import ExplorerError
from explorer.resources import ROOT
from explorer.site import directives
from explorer.site.docs import Docs
from explorer.site.mkdocs_run import render_docs
from explorer.site.pages.context import Context
from tests.site.html_pages import rows, text, words
from tests.sources.source_files import write

SCRIPT = """local s,id=GetID()
function s.op(e,tp)
	if tp then for i=1,2 do Duel.Draw(tp,1,REASON_EFFECT) end end -- end
	Duel.Draw(tp,2,REASON_COST)
end
function s.other() end
"""


@pytest.fixture
def site(index_of):
    return Context(index_of(SCRIPT), Docs())


def render_guide(index, folder, markdown):
    config = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("  - Guides:")[0].partition("  - Manual:")[0]
    write(folder, {"mkdocs.yml": f"{config}  - guide.md\n", "docs/guide.md": markdown, "docs/index.md": ""})
    docs, warnings = render_docs(index.path, folder / "out", config_file=folder / "mkdocs.yml")
    assert warnings == []
    return docs, (folder / "out/guide/index.html").read_text(encoding="utf-8")


def test_an_example_is_narrowed_and_falls_back_to_the_next_helper(site):
    html = directives.block(site, "helper: [RD.Missing, Duel.Draw]\nwhere: {2: 2}", "example")
    assert "Duel.Draw(tp,2,REASON_COST)" in text(html)
    assert "REASON_COST" in html.partition("class=stressed")[2].partition("\n")[0]


@pytest.mark.parametrize(
    ("options", "first", "last"),
    [
        ("sql: SELECT card_id FROM cards", 1, 6),
        ("sql: SELECT card_id FROM cards\nfunction: cm.op", 2, 5),
        ("sql: SELECT card_id, function FROM callsites WHERE helper = 'Duel.Draw' AND card_id", 2, 5),
        ("sql: SELECT card_id, 6 AS line, 6 AS end_line FROM cards", 6, 6),
    ],
)
def test_a_script_or_a_part_of_it(site, options, first, last):
    shown = re.search("<pre.*</pre>", directives.block(site, options, "script"), re.DOTALL)[0]
    assert text(shown).splitlines() == SCRIPT.splitlines()[first - 1 : last]


def test_a_function_that_is_commented_out_is_not_taken_for_the_real_one(index_of):
    site = Context(index_of(f"--[[\nfunction s.other() old() end\n]]\n{SCRIPT}"), Docs())
    html = directives.block(site, "sql: SELECT card_id FROM cards\nfunction: other", "script")
    assert text(re.search("<pre.*</pre>", html, re.DOTALL)[0]) == "function s.other() end\n"


def test_a_table_links_its_cells_and_says_when_it_is_cut(site):
    html = directives.block(
        site, "sql: SELECT card_id, helper, 1234 AS n FROM callsites WHERE card_id\nlimit: 1", "table"
    )
    assert rows(html, "rows") == ["100001 GetID 1,234"]
    assert re.findall(r'href="~/(\w+)/', html) == ["cards", "helpers", "sql"]
    assert "for all rows" in html


@pytest.mark.parametrize(
    ("name", "options", "sentence"),
    [
        ("example", "helper: RD.Missing", "No script in this corpus uses RD.Missing."),
        ("example", "helper: Duel.Draw\nwhere: {gone: 1}", "No script in this corpus uses Duel.Draw with gone=1."),
        ("signature", "helper: RD.Missing", "The library of this corpus has no RD.Missing."),
        ("table", "sql: SELECT 1 WHERE 0", "This corpus has nothing to list here."),
        ("steps", "sql: SELECT card_id FROM cards", "No card in this corpus shows this."),
        ("script", "sql: SELECT 5 AS card_id\notherwise: No Ritual here.", "No Ritual here."),
    ],
)
def test_a_corpus_that_lacks_the_thing_gets_a_sentence(site, name, options, sentence):
    assert words(directives.block(site, options, name)) == sentence


def test_a_guide_quotes_the_index_and_links_its_names(sample, tmp_path):
    markdown = (
        "# Stats\n\nThere are `#!value SELECT count(*) FROM cards` cards and `#!value SELECT '<b>*x*'`."
        " Use `RD.AttachAtkDef`, not [`RD.Draw`](index.md).\n\n```signature\nhelper: AttachAtkDef\n```\n"
    )
    docs, html = render_guide(sample, tmp_path, markdown)
    assert f"There are {sample.value('SELECT count(*) FROM cards')} cards and &lt;b&gt;*x*." in html
    assert 'Use <code translate=no class="lua"><a href="../helpers/RD.AttachAtkDef/">' in html
    assert [row.split()[1] for row in rows(html, "parameters")] == ["e", "card", "atk", "def", "reset", "forced"]
    assert docs.mentions["helpers/RD.AttachAtkDef/"] == [("guide/", "Stats")]
    assert "helpers/RD.Draw/" not in docs.mentions


@pytest.mark.parametrize(
    ("markdown", "cause"),
    [("`#!value SELECT * FROM crads`", "no such table"), ("```example\nhelpr: x\n```", "unknown field `helpr`")],
)
def test_a_mistake_in_a_directive_stops_the_build(sample, tmp_path, markdown, cause):
    with pytest.raises(ExplorerError, match=f"docs/guide.md.*{cause}"):
        render_guide(sample, tmp_path, markdown)


def test_the_manual_shows_every_directive_and_each_example_runs(sample):
    manual = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    shown = re.findall(rf"^```({'|'.join(directives.BLOCKS)})\n(.*?)^```$", manual, re.DOTALL | re.MULTILINE)
    assert {name for name, _ in shown} == set(directives.BLOCKS)
    for name, options in shown:
        assert directives.block(Context(sample, Docs()), options, name).startswith("<div>"), options
