"""Hover, hints, definitions, references and the outline."""

from pathlib import Path

import pytest
from lsprotocol.types import Range, TextEdit
from pygls.uris import to_fs_path

from explorer.lsp.hints import inlay_hints
from explorer.lsp.knowledge import Knowledge
from explorer.lsp.navigation import definition, links, references
from explorer.lsp.symbols import symbols
from explorer.queries.matches import matches
from tests.conftest import SAMPLE
from tests.lsp.editing import EVERYTHING, SCRIPT, Editor, applied, covered, in_resolution, in_set_up, pointing_at
from tests.sources.source_files import write_cdb, write_pack

WIDE = '--[[青眼😀]] local s="😀" '


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        (
            "RD.Attach‸AtkDef",
            ["function RD.AttachAtkDef(e: Effect", "one of ", "gains 800 ATK", "text:** It gains 800 ATK"],
        ),
        ("ATTRIBUTE_LI‸GHT", ["ATTRIBUTE_LIGHT = 0x10", "`attribute` of `Card.IsAttribute`"]),
        ("Stringid(‸m", ["**Borrowed Light**", "Send 1 card from your hand"]),
        ("aux.Stri‸ngid", ["“Select a monster to gain 800 ATK”"]),
        (
            "function cm.acti‸vate",
            ["- Choose 1 face-up LIGHT or FIRE", "  - The chosen", "text:** Choose 1 face-up LIGHT"],
        ),
        ("SetCost(cm.c‸ost", ["Send 1 card from your hand", "text:** Send 1 card from your hand to the GY"]),
        ("cm.initial_‸effect", ["**Requirement:**", "**Effect:**"]),
        ("local e‸1", ["card activation"]),
        ("1,1,n‸il,function", ["`expect` of `RD.SelectAndDoAction`"]),
        ("(e,t‸p,eg", ["tp: integer", "You: "]),
    ],
)
@pytest.mark.parametrize("text", [SCRIPT, SCRIPT + "function cm.next(c)\n\treturn c:"], ids=["whole", "half-typed"])
def test_hover(editor, marked, words, text):
    shown = editor.hover(pointing_at(marked, text))
    assert [word for word in words if word not in shown] == []


def test_a_filter_is_counted_as_matches_counts_it_and_follows_the_unsaved_text(editor, sample):
    marked = pointing_at("function cm.fil‸ter")
    count = len(matches(sample, 199000017, "filter").cards)
    assert f"**Accepts:** face-up LIGHT or FIRE monster\n\n{count} cards" in editor.hover(marked)
    edited = editor.hover(
        marked.replace("c:IsFaceup() and c:IsAttribute(ATTRIBUTE_LIGHT+ATTRIBUTE_FIRE)", "c:IsCode(199000002)")
    )
    assert "1 card: Lanternwick Watchman" in edited
    assert "(the script differs)" in editor.hover(marked.replace("+ATTRIBUTE_FIRE", ""))


def test_hover_in_a_broken_line_works_up_to_the_break_and_shows_nothing_made_up(editor):
    assert "function Duel.Draw" in editor.hover(in_resolution("Duel.Dr‸aw(tp,"))
    assert editor.hover(in_resolution("Duel.Draw(tp,‸")) is None


def test_card_text_in_another_language_and_as_text(index_of, tmp_path):
    own = write_cdb(tmp_path / "zh.cdb", {100001: {"name": "青眼", "desc": "![x](a.png) <b>", "str1": "抽卡？"}})
    english = write_cdb(tmp_path / "en.cdb", {100001: {"name": "Blue *Eyes*", "str1": "Draw?"}})
    code = "local cm,m=GetID()\nlocal list={10‸0001}\ncm.ask=aux.Stringid(m,0)\n"
    index = index_of({"c100001.lua": code.replace("‸", ""), "zh.cdb": own.read_bytes()}, texts=(("en", str(english)),))
    editor = Editor(Knowledge(index.path, None))
    assert editor.hover(code, "c100001.lua").startswith("**Blue \\*Eyes\\*** (青眼)")
    assert editor.hover(code, "c100001.lua", language="zh-cn").endswith("!\\[x\\](a.png) \\<b\\>")
    for language, labels in (("en", ["Blue *Eyes*", "“Draw?”"]), ("zh-cn", ["青眼", "“抽卡？”"])):
        document, _ = editor.at(code, "c100001.lua", language=language)
        assert [hint.label for hint in inlay_hints(document, EVERYTHING)] == labels
    assert editor.accept("local list={青‸}", "Blue", "c100001.lua") == "local list={100001}"


def with_hints(editor, text, **options):
    hints = inlay_hints(editor.document(text, **options), EVERYTHING)
    return applied(text, [TextEdit(Range(hint.position, hint.position), f"«{hint.label}»") for hint in hints])


def test_hints_name_what_the_code_does_not(editor):
    text = in_resolution(WIDE + "re:GetHandler():IsCode(199000002)")
    shown = with_hints(editor, text)
    assert f"{WIDE}re:GetHandler():IsCode(199000002«Lanternwick Watchman»)" in shown
    assert (
        "aux.Stringid(m,0)«“Select a monster to gain 800 ATK”»,cm.filter,tp,«s_range:»LOCATION_MZONE,«o_range:»0,"
        in shown
    )
    assert "e1:SetCode(EVENT_FREE_CHAIN)" in shown
    assert with_hints(editor, text, parameter_hints=False, card_hints=False, prompt_hints=False) == text


def place(location):
    path = Path(to_fs_path(location.uri))
    return path, covered(path.read_text("utf-8"), location.range)


@pytest.mark.parametrize(
    ("marked", "file", "line"),
    [("RD.Attach‸AtkDef", "RD*.lua", "function RushDuel.AttachAtkDef"), ("PHASE_E‸ND", "constant.lua", "PHASE_END")],
)
def test_definition_leads_into_the_librarys_source(editor, marked, file, line):
    [found] = definition(*editor.at(pointing_at(marked)))
    path, word = place(found)
    assert path.parent == SAMPLE / "script" and path.match(file) and line.endswith(word) and word
    assert path.read_text("utf-8").split("\n")[found.range.start.line].startswith(line)


def test_definition_of_a_member_a_local_and_a_passcode(editor):
    lines = SCRIPT.split("\n")
    for marked, line in (("(cm.fil‸ter,tp", "function cm.filter(c)"), ("(e,t‸c,800", "\t\tlocal tc=g:GetFirst()")):
        assert [lines[found.range.start.line] for found in definition(*editor.at(pointing_at(marked)))] == [line]
    [script] = definition(*editor.at(in_set_up("RD.AddCodeList(c,1990‸00018)")))
    assert script.uri.endswith("/c199000018.lua")
    assert definition(*editor.at(pointing_at("c:IsFa‸ceup"))) == []


def test_a_library_in_a_pack_opens_as_a_copy(index_of, tmp_path, monkeypatch):
    monkeypatch.setenv("RUSH_EXPLORER_CACHE", str(tmp_path / "cache"))
    pack = write_pack(tmp_path / "x.ypk", {"script/special.lua": "--\nfunction Auxiliary.Packed() end\n"})
    editor = Editor(Knowledge(index_of({"x.ypk": pack.read_bytes()}).path, None))
    [found] = definition(*editor.at("aux.Pac‸ked()"))
    assert place(found)[1] == "Packed"


@pytest.mark.parametrize(
    ("marked", "query"),
    [
        ("c:IsFa‸ceup", "SELECT count(*) FROM callsites WHERE helper = 'Card.IsFaceup'"),
        ("LOCATION_MZ‸ONE", "SELECT sum(uses) FROM constant_uses WHERE name = 'LOCATION_MZONE'"),
    ],
)
def test_references_cover_the_corpus_with_the_unsaved_text_in_place_of_its_file(editor, sample, marked, query):
    word = marked.replace("‸", "").rpartition(":")[2]
    document, position = editor.at(pointing_at(marked, in_resolution("e:GetHandler():IsFaceup(LOCATION_MZONE)")))
    found = references(document, position, False)
    assert len(found) == sample.value(query) + 1
    assert {covered(document.text, at.range) if at.uri == document.uri else place(at)[1] for at in found} == {word}


def test_references_of_a_local_keep_to_its_scope(editor):
    assert len(references(*editor.at(pointing_at("return ‸c:")), True)) == 3


def test_the_outline_says_what_each_function_is_for(editor):
    outline = {symbol.name: symbol for symbol in symbols(editor.document(SCRIPT + "function cm."))}
    assert list(outline)[2:] == ["cm.initial_effect", "cm.filter", "cm.cost", "cm.target", "cm.activate"]
    assert [outline[name].detail for name in ("cm.filter", "cm.activate")] == [
        "face-up LIGHT or FIRE monster",
        "operation",
    ]
    assert [effect.name for effect in outline["cm.initial_effect"].children] == ["e1"]


def test_a_comment_links_to_the_scripts_that_it_names(editor):
    text = in_resolution('local s="c199000018.lua" -- 😀见c199000018.lua:12, c1.lua')
    [link] = links(editor.document(text))
    assert covered(text, link.range) == "c199000018.lua:12"
    assert link.target == f"{(SAMPLE / 'script' / 'c199000018.lua').as_uri()}#L12"
