from pathlib import Path

import pytest
from pygls.uris import to_fs_path

from explorer.lsp.actions import FIX_ALL, actions
from explorer.lsp.diagnostics import diagnostics
from explorer.lsp.document import Document
from explorer.lsp.options import Options
from explorer.lsp.project import Settings
from tests.lsp.editing import EVERYTHING, NAME, SCRIPT, applied, covered, in_resolution, in_set_up

WIDE = 'cm.note="青眼😀\x0c\u2028" '


def found_in(editor, text, **more):
    return [d for d in diagnostics(editor.document(text, **more), Settings()) if d.code]


def after(editor, text, title, only=None):
    document = editor.document(text)
    [action] = [found for found in actions(document, EVERYTHING, Settings(), only) if found.title.startswith(title)]
    return applied(text, action.edit.changes[document.uri])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_text_comparison_with_its_range_and_fix_after_wide_characters(editor, line_end):
    right = SCRIPT.replace("RD.AttachAtkDef", WIDE + "RD.AttachAtkDef").replace("\n", line_end)
    wrong = right.replace("800", "80")
    [found] = found_in(editor, wrong)
    assert (found.code, covered(wrong, found.range)) == ("differs-from-text", "80")
    assert after(editor, wrong, "Change to `800`") == right


def test_a_finding_links_to_its_rule(editor):
    [found] = found_in(editor, SCRIPT.replace("800", "80"))
    page, _, line = found.code_description.href.partition("#L")
    assert Path(to_fs_path(page)).read_text("utf-8").split("\n")[int(line) - 1] == "### differs-from-text"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_ignoring_one_finding_after_another_silences_both(editor, line_end):
    text = in_resolution("if Duel.GetLP(tp,1) then end").replace("\n", line_end)
    for rule in [found.code for found in found_in(editor, text)]:
        text = after(editor, text, f"Ignore {rule}")
    assert text.count("ignore-next-line") == 1 and text.count("\n") == text.count(line_end)
    assert found_in(editor, text) == []


def test_a_missing_callback_can_be_defined(editor):
    text = in_set_up("e1:SetCondition(cm.condition)").rstrip()
    assert after(editor, text, "Define").endswith("end\nfunction cm.condition(e,tp,eg,ep,ev,re,r,rp)\n\t\nend\n")


def test_a_filter_that_is_read_at_load_goes_above_its_reader(editor):
    cost, spare = "cm.cost=RD.CostSendHandToGrave(cm.spare,1,1)\n", "function cm.spare(c,e,tp)\n\t\nend\n"
    head = "local cm,m=GetID()\n"
    assert after(editor, head + cost, "Define") == head + spare + cost
    assert after(editor, f"{head}{cost}{spare}-- last\n", "Move") == f"{head}{spare}{cost}-- last\n"
    assert after(editor, head + cost + spare.rstrip(), "Move") == head + spare + cost
    past_a_local = editor.document(f"{head}{cost}local list={{}}\n{spare}")
    assert not [found for found in actions(past_a_local, EVERYTHING, Settings(), None) if "Move" in found.title]


def titles(editor, text):
    return [found.title for found in actions(editor.document(text), EVERYTHING, Settings(), None)]


@pytest.mark.parametrize("ending", ["return cm\n", "function cm.next(c)\n\tif c then\n"])
def test_a_callback_is_defined_above_its_reader_if_the_end_cannot_take_it(editor, ending):
    text = in_set_up("e1:SetCondition(cm.condition)") + ending
    defined = "function cm.condition(e,tp,eg,ep,ev,re,r,rp)\n\t\nend\n"
    assert after(editor, text, "Define") == text.replace("function cm.initial", f"{defined}function cm.initial")


def test_a_callback_in_brackets_is_not_defined_in_words_that_do_not_compile(editor):
    assert not [title for title in titles(editor, in_set_up('e1:SetCondition(cm["on"])')) if "Define" in title]


def test_comments_stay_with_their_code_when_a_function_is_moved_or_defined(editor):
    head, spare = "local cm,m=GetID()\n--Draw\n", "function cm.spare(c,e,tp)\n\t\nend"
    cost = "-- rush-explorer: ignore-next-line unused-member\ncm.cost=RD.CostSendHandToGrave(cm.spare,1,1) -- pay\n"
    moved = f"-- Any card 😀\n--[[ at\nall ]]\n{spare} -- spare\n"
    assert after(editor, f"{head}{cost}{moved}-- last\n", "Move") == f"{head}{moved}{cost}-- last\n"
    assert after(editor, head + cost, "Define") == f"{head}{spare}\n{cost}"
    for shares_its_line in (f"{spare} local n=1", f"{spare} --[[\n]]", f"cm.n=1 {spare}"):
        assert not [title for title in titles(editor, head + cost + shares_its_line) if "Move" in title]


@pytest.mark.parametrize(("string", "offers"), [("[[a\nb]]", 0), ('"a\\\nb"', 0), ('"a"', 1)])
def test_a_line_gets_one_silencing_comment_and_never_inside_a_string(editor, string, offers):
    text = in_resolution(f"Debug.Message({string}..cm.first()..cm.second())")
    assert [found.code for found in found_in(editor, text)].count("undefined-member") == 2
    assert titles(editor, text).count("Ignore undefined-member on this line") == offers


def test_only_certain_fixes_are_applied_unasked(editor):
    text = SCRIPT.replace("800", "80")
    assert after(editor, text.replace("cm.initial_effect", "cm.inital_effect"), "Apply", ["source.fixAll"]) == text
    assert actions(editor.document(text), EVERYTHING, Settings(), [FIX_ALL]) == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_fixing_all_leaves_out_a_fix_that_would_bring_another_finding_as_check_does(editor, line_end):
    text = (in_resolution("local n=Duel.GetLp()") + f"{WIDE}cm.race=RACE_DRAGN").replace("\n", line_end)
    # Only in the sample's own scripts is a name that its small library lacks a mistake.
    document = Document("file:///card", editor.knowledge.path_of(NAME), text, editor.knowledge, Options())
    assert [finding.fix.certain for finding in document.findings] == [True, True]
    [action] = actions(document, EVERYTHING, Settings(), [FIX_ALL])
    assert applied(text, action.edit.changes[document.uri]) == text.replace("DRAGN", "DRAGON")


@pytest.mark.parametrize("name", ["c199000017 - 副本.lua", "C199000017.LUA", "c0199000017.lua", "notes.lua"])
def test_a_name_that_the_game_never_opens_is_reported_as_check_reports_it(editor, name):
    assert [found.code for found in found_in(editor, SCRIPT, name=name)] == ["never-loaded"]


def test_too_many_brackets_get_luas_reason(editor):
    [found] = found_in(editor, SCRIPT + "x=" + "(" * 5000)
    assert found.message.endswith("C stack overflow")


def test_editor_definitions_are_left_alone(editor):
    assert diagnostics(editor.document("---@meta\nfunction RD.Draw(", "RushDuel.lua"), Settings()) == []


def test_what_cannot_be_checked_is_said(editor):
    [note] = diagnostics(editor.document(SCRIPT), Settings())
    assert "`rush-explorer fetch`" in note.message
