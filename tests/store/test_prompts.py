"""A string id leads to its text, however the engine packs the passcode and the slot."""

import pytest

from explorer.cli import main
from explorer.indexer.run import build_index
from explorer.lsp.knowledge import Knowledge
from explorer.model.corpus import Recipe
from explorer.queries.index import Index
from tests.lsp.editing import Editor
from tests.site.html_pages import body, words
from tests.sources.source_files import write, write_cdb

PACKING = {"ygopro": "{}*16+{}", "edopro": "{}<<20|{}"}
LIBRARY = "aux={{}} EFFECT_TYPE_IGNITION=0x40 function aux.Stringid(code,id) return {} end"
SCRIPT = """function c100001.initial_effect(c)
	local e=Effect.CreateEffect(c)
	e:SetType(EFFECT_TYPE_IGNITION)
	e:SetDescription({})
	e:SetOperation(function(e,tp) if Duel.SelectYesNo(tp,aux.Stringid(100001,1)) then Duel.Draw(tp,1,0) end end)
	c:RegisterEffect(e)
end
"""


@pytest.mark.parametrize(("engine", "other_cards_id"), [("ygopro", 100002 * 16), ("edopro", 100002 << 20)])
def test_prompts_have_their_texts_and_follow_the_database(tmp_path, capsys, engine, other_cards_id):
    library = LIBRARY.format(PACKING[engine].format("code", "id"))
    folder = write(tmp_path / "cards", {"utility.lua": library, "c100001.lua": SCRIPT.format(other_cards_id)})
    for caption in ("Before", "After"):
        (folder / "cards.cdb").unlink(missing_ok=True)
        write_cdb(folder / "cards.cdb", {100001: {"type": 33, "str2": "Draw?"}, 100002: {"type": 33, "str1": caption}})
        build_index(Recipe(paths=(str(folder),), engine=engine), tmp_path / "index.db")
        with Index(tmp_path / "index.db") as index:
            assert index.column("SELECT description FROM effects") == [caption]
            assert caption in index.column("SELECT prompt FROM arguments WHERE helper = 'Effect.SetDescription'")
            assert index.column("SELECT prompt FROM effect_steps WHERE chooses") == ["Draw?"]
            assert "Draw? str2" in words(body(index, "cards/100001/"))
    main(["card", "100001", "--db", str(tmp_path / "index.db")])
    assert 'prompt str2 "Draw?"' in capsys.readouterr().out
    script = SCRIPT.format(0).replace("Stringid", "Stri‸ngid")
    assert "“Draw?”" in Editor(Knowledge(tmp_path / "index.db", None)).hover(script, "c100001.lua")
