"""Markup and template syntax stay text, and names that cannot be folders still lead to their pages."""

from playwright.sync_api import expect

from explorer.site.build import build_site
from tests.sources.source_files import write_cdb

ODD = """odd"><img src=x onerror=console.error(1)><blink>{{ 6*7 }}${6*7}{% raw %} &amp; </script> ="~/x"""
LIBRARY = f"RD={{}}\nfunction RD.Odd(text) end\nfunction RD.odd() end\nODD_TEXT=[[{ODD}]]\n"
SCRIPT = f"local s,id=GetID()\n--㎏ﬁ {ODD}\nfunction s.initial_effect(c) RD.Odd([[{ODD}]]) RD.odd() end"


def test_odd_text_stays_text_everywhere(visit, index_of, tmp_path):
    database = write_cdb(tmp_path / "odd.cdb", {100001: {"name": ODD, "desc": ODD, "str1": ODD, "type": 2}})
    english = write_cdb(tmp_path / "en.cdb", {100001: {"name": "Translated Title", "desc": "Translated text"}})
    files = {"c100001.lua": SCRIPT, "z <blink>#%&.lua": LIBRARY, "odd.cdb": database.read_bytes()}
    build_site(index_of(files, library=False, texts=(("en", str(english)),)).path, tmp_path / "site")
    user = visit(tmp_path / "site")
    page = user.page

    def shows_as_text(selector):
        expect(page.locator(selector).first).to_contain_text(ODD)
        expect(page.locator("blink, img[onerror]")).to_have_count(0)

    user.open("cards/100001/")
    for selector in (".card-text:has-text('odd')", "pre.source"):
        shows_as_text(selector)
    assert user.search("nslated tit") == ["cards/100001/"]
    assert user.search(ODD)[0] == "cards/100001/"
    shows_as_text("#rx-option-0")
    shows_as_text("#rx-option-all")

    user.explore(q="<blink>")
    for section in ("cards", "text", "code"):
        shows_as_text(f"[data-section={section}]")
    assert set(page.locator("#rx-results mark").all_text_contents()) == {"<blink>"}
    links = user.paths("#rx-results li a")
    user.explore(q=ODD, helper=ODD)
    shows_as_text(".rx-chip")

    user.open("sql/", q=f"SELECT name AS [{ODD}], '{ODD}', card_id FROM cards")
    user.settle()
    for selector in ("th", "td a", "td + td", ".cm-content"):
        shows_as_text(selector)
    user.run("SELECT helper, script, line FROM helpers WHERE origin = 'library'")
    links += user.paths("td a")
    user.run(f"SELECT * FROM [{ODD}]")
    shows_as_text(".rx-problem")
    user.open("sql/", saved=ODD)
    shows_as_text(".rx-problem")

    links += user.search("RD.odd")
    assert len({link for link in links if link.startswith("helpers/RD.")}) == 2
    for link in {*links, "insights/"}:
        expect(user.open(link).locator("blink, img[onerror]")).to_have_count(0)
