import pytest

from explorer.lsp.completion import complete, resolve
from explorer.lsp.completion.snippets import as_inserted
from explorer.lsp.knowledge import Knowledge
from explorer.lsp.signatures import signature_help
from tests.lsp.editing import SCRIPT, Editor, in_resolution, in_set_up, pointing_at
from tests.sources.source_files import write_cdb

OF = {"Card": "IsFaceup", "Group": "GetFirst", "Effect": "GetHandler"}


@pytest.mark.parametrize(
    ("marked", "owner"),
    [
        (in_resolution("e:‸"), "Effect"),
        (in_resolution("if eg:‸ then end"), "Group"),
        (in_resolution("local x=re:GetHandler():‸"), "Card"),
        (in_resolution("Duel.GetMatchingGroup(function(x) return x:‸"), "Card"),
        (in_resolution("for tc in aux.Next(eg) do\n\t\tif tc:‸"), "Card"),
        (
            pointing_at(
                "cm.filter(x)\n\treturn x:‸", SCRIPT.replace("(c)\n\treturn c:IsFaceup() and c:", "(x)\n\treturn x:--")
            ),
            "Card",
        ),
        (SCRIPT + "function cm.unused(c)\n\treturn c:‸", "Card"),
        (in_set_up("e1:SetLabel(,)").replace("local tc=g:", "local tc=g:‸"), "Group"),
    ],
    ids=["parameter", "mid-line", "chain", "inline", "loop", "named callback", "unused", "broken elsewhere"],
)
def test_methods_follow_the_receiver(editor, marked, owner):
    labels = editor.labels(marked)
    assert [kind for kind, method in OF.items() if method in labels] == [owner]


def test_the_likeliest_method_comes_first(editor):
    assert editor.labels(pointing_at("return c:‸"))[0] in ("IsFaceup", "IsRace")
    assert editor.labels(in_set_up("e1:‸")).index("SetDescription") < editor.labels(in_set_up("e1:‸")).index("SetType")


def test_an_argument_gets_its_family_in_the_order_of_use(editor, sample):
    labels = editor.labels(in_resolution("Duel.IsExistingMatchingCard(nil,tp,‸)"), trigger=",")
    query = """SELECT text, count(*) FROM arguments WHERE helper = 'Duel.IsExistingMatchingCard' AND param = 's_range'
        AND card_id IS NOT NULL GROUP BY 1"""
    passed = dict(sample.rows(query))
    assert [passed[label] for label in labels[:3]] == sorted(passed.values(), reverse=True)[:3]
    assert {label.partition("_")[0] for label in labels} == {"LOCATION", "0"}


@pytest.mark.parametrize(
    ("code", "first"),
    [("if re:GetHandler():IsRace(aqu‸", "RACE_AQUA"), ("if re:GetHandler():GetRace()==aqu‸ then end", "RACE_AQUA")],
)
def test_a_constant_is_found_by_its_own_word(editor, code, first):
    assert editor.labels(in_resolution(code))[0] == first


def test_a_sum_does_not_get_a_flag_twice(editor):
    labels = editor.labels(in_resolution("Duel.GetFieldGroup(tp,LOCATION_HAND+‸"), trigger="+")
    assert "LOCATION_GRAVE" in labels and "LOCATION_HAND" not in labels


def test_the_scripts_own_filters_come_first_and_in_words(editor):
    first, *others = editor.items(in_resolution("Duel.GetMatchingGroup(‸)"), trigger="(")
    assert (first.label, first.detail) == ("cm.filter", "face-up LIGHT or FIRE monster")
    assert not {"cm.target", "cm.cost"} & {item.label for item in others}
    assert editor.labels(in_resolution("Duel.GetMatchingGroup(cm.‸)"))[0] == "filter"


@pytest.mark.parametrize("typed", ["watchm‸", "lanternwick wat‸", '"Lanternwick Wat‸"', "'watchman‸"])
def test_a_card_name_becomes_its_passcode(editor, typed):
    done = editor.accept(in_resolution(f"re:GetHandler():IsCode({typed})"), "Lanternwick Watchman")
    assert done == in_resolution("re:GetHandler():IsCode(199000002)")


def test_passcodes_in_a_list(editor):
    done = editor.accept("local cm,m=GetID()\nlocal list={199000001,watchm‸}\n", "Lanternwick Watchman")
    assert done.endswith("{199000001,199000002}\n")
    listed = in_resolution("re:GetHandler():IsCode(‸)").replace("\n", "\nlocal list={199000001}\n", 1)
    assert [(item.label, item.detail) for item in editor.items(listed, trigger="(")] == [
        ("list[1]", "Lanternwick Apprentice")
    ]


@pytest.mark.parametrize("typed", ["aux.Stringid(m,‸)", "aux.Stringid(m,gain‸)", "‸", "gain 800‸"])
def test_a_prompt_is_chosen_by_its_text(editor, typed):
    done = editor.accept(in_resolution(f"Duel.SelectYesNo(tp,{typed})"), "0: Select a monster to gain 800 ATK")
    assert done == in_resolution("Duel.SelectYesNo(tp,aux.Stringid(m,0))")


def test_a_card_without_a_row_gets_its_next_prompt(editor):
    done = editor.accept(in_resolution("Duel.SelectYesNo(tp,‸)"), "1: a new prompt, for str2", "c199000999.lua")
    assert done == in_resolution("Duel.SelectYesNo(tp,aux.Stringid(m,1))")


def test_a_snippet_is_the_usual_statement_in_the_scripts_own_names(editor):
    header = "local s,id=GetID()\n"
    cost = as_inserted(editor.accept(f"{header}RD.CostSendHandToG‸\n", "CostSendHandToGrave(…)"))
    assert cost == f"{header}s.cost=RD.CostSendHandToGrave(Card.IsAbleToGraveAsCost,1,1)\n"
    choice = as_inserted(editor.accept(in_resolution("SelectAndDo‸"), "RD.SelectAndDoAction(…)"))
    assert ",function(g)\n\t\nend)" in choice
    assert "syntax" not in [found.rule for found in editor.document(choice).analysis.findings]


def test_a_snippet_takes_the_filter_that_is_still_unused(editor):
    text = in_resolution("SelectAndDo‸") + "function cm.newfilter(c)\n\treturn true\nend\n"
    assert ":cm.newfilter}" in editor.accept(text, "RD.SelectAndDoAction(…)")


def test_an_effect_and_its_callbacks_are_written_whole(editor):
    text = editor.accept(
        "local s,id=GetID()\nfunction s.initial_effect(c)\n\teff‸\nend\n", "effect: activate free chain"
    )
    text = as_inserted(text)
    assert "local e1=Effect.CreateEffect(c)" in text and "e1:SetOperation(s.activate)\nc:RegisterEffect(e1)" in text
    for typed in ("act‸", "s.act‸", "function s.‸"):
        label = "function s.activate" if typed == "act‸" else "activate"
        assert editor.accept(text + typed, label) == f"{text}function s.activate(e,tp,eg,ep,ev,re,r,rp)\n\t$0\nend"


def test_only_variables_in_scope_are_offered(editor):
    code = (
        "if r then local zap1=1 else local zap2=2 end\n\tlocal zap3=3\n\tfor zap4=1,2 do Duel.Draw(zap‸) end local zap5"
    )
    assert [label for label in editor.labels(in_resolution(code)) if label.startswith("zap")] == ["zap4", "zap3"]


@pytest.mark.parametrize(
    "code", ["-- RD.‸", 'Debug.Message("RD.‸', "local t‸", "if r then end‸", "local n=1‸", "x=1 ..‸2"]
)
def test_nothing_pops_up_where_it_would_be_in_the_way(editor, code):
    assert editor.labels(in_resolution(code), trigger="." if code.endswith("2") else None) == []


def test_an_item_is_described_on_demand(editor):
    document, position = editor.at(in_resolution("RD.AttachAtkD‸"))
    plain, snippet = (resolve(document, item).documentation.value for item in complete(document, position).items[:2])
    assert plain.startswith("```lua\nfunction RD.AttachAtkDef(e: Effect") and plain in snippet


@pytest.mark.parametrize(
    ("code", "function", "parameter"),
    [
        ("Duel.Draw(tp,‸", "Duel.Draw", "count"),
        ("Duel.Draw(tp,math.max(1,2),‸)", "Duel.Draw", "reason"),
        ('Duel.Draw(tp,#{",",1}‸', "Duel.Draw", "count"),
        ("Duel.Draw(tp,\n\t\t1, -- one, two\n\t\t‸", "Duel.Draw", "reason"),
        ("eg:IsExists(cm.filter,‸", "Group:IsExists", "count"),
        ("eg:IsExists(cm.filter,1,nil,e,tp,‸", "Group:IsExists", "..."),
        ("cm.target(e,‸)", "cm.target", "tp"),
        ("eg:IsExists(function(c) return ‸ end)", None, None),
    ],
)
def test_signature_help(editor, code, function, parameter):
    found = signature_help(*editor.at(in_resolution(code)))
    if function is None:
        assert found is None
        return
    [signature] = found.signatures
    assert signature.label.startswith(f"{function}(")
    assert signature.label[slice(*signature.parameters[found.active_parameter].label)].startswith(parameter)


@pytest.mark.parametrize(
    ("code", "first"),
    [
        ("e:GetHandler():IsRace(drag‸)", "RACE_DRAGON"),
        ("e:GetHandler():IsRace(Drag‸)", "RACE_DRAGON"),
        ("e:SetCategory(CATEGORY_DESTROY+toh‸)", "CATEGORY_TOHAND"),
        ("Duel.Draw(tp,1,e‸)", "e"),
        ("e:SetCategory(graveac‸)", "CATEGORY_GRAVE_ACTION"),
        ("R‸", "RD"),
    ],
)
def test_what_fits_comes_before_a_name_that_only_starts_alike(editor, code, first):
    items = editor.items(in_resolution(code))
    assert items[0].label == first
    word = code.partition("‸")[0].rpartition("(")[2].rpartition("+")[2].rpartition(",")[2]
    assert all(item.filter_text.startswith(f"{word} ") for item in items)  # or the editor would sort them again


def test_helpers_come_in_the_order_of_their_use_in_such_a_function(editor):
    assert editor.labels(SCRIPT + "cm.spare=RD.‸")[0].startswith("Cost")
    assert editor.labels(in_resolution("RD.‸"))[0] in ("SelectAndDoAction", "AttachAtkDef")
    assert editor.labels(pointing_at("if chk==0 then return Duel.‸"))[0] == "IsExistingMatchingCard"
    assert editor.labels(pointing_at("c:IsFaceup() and c:‸")).index("IsFaceup") > 2


@pytest.mark.parametrize(("kind", "family"), [("SINGLE", "EFFECT_"), ("ACTIVATE", "EVENT_")])
def test_an_effects_code_follows_its_type(editor, kind, family):
    code = f"local e2=Effect.CreateEffect(c)\n\te2:SetType(EFFECT_TYPE_{kind})\n\te2:SetCode(‸)"
    assert editor.labels(in_set_up(code), trigger="(")[0].startswith(family)


def test_a_filter_is_also_offered_in_its_usual_wrapper(editor):
    assert "aux.NecroValleyFilter(cm.filter)" in editor.labels(in_resolution("RD.SelectAndDoAction(0,‸)"), trigger=",")


def test_an_empty_file_gets_the_frame_of_a_script(editor):
    assert (
        as_inserted(editor.accept("lo‸", "local cm")) == "local cm,m=GetID()\nfunction cm.initial_effect(c)\n\t\nend\n"
    )


def test_of_cards_with_like_names_the_one_in_the_text_comes_first(index_of, tmp_path):
    rows = {100001: {"name": "Blue Cat"}, 100002: {"name": "Blue Dragon"}, 100003: {"desc": 'Add "Blue Dragon".'}}
    index = index_of({"c100003.lua": "", "set.cdb": write_cdb(tmp_path / "set.cdb", rows).read_bytes()})
    assert Editor(Knowledge(index.path, None)).labels("local list={blue‸}", "c100003.lua")[:2] == [
        "Blue Dragon",
        "Blue Cat",
    ]


def test_a_large_index_answers_before_its_habits_are_known(sample, editor, monkeypatch):
    marked, by_name = in_resolution("Duel.‸"), in_resolution("local x=c:IsCode(Borrowed Li‸)")
    ranked, constant = editor.labels(marked), pointing_at("LOCATION_MZ‸ONE")
    monkeypatch.setattr("explorer.lsp.knowledge._MOST_SCRIPTS_TO_WAIT_FOR", 0)
    large = Editor(Knowledge(sample.path, None))
    with monkeypatch.context() as cold:
        cold.delattr("explorer.lsp.knowledge.habits")
        cold.delattr("explorer.lsp.completion.cards.cards_named")
        assert ranked != large.labels(marked) != []
        assert large.labels(by_name) == []
        assert "in cards" not in large.hover(constant)
    large.knowledge.warm()
    assert large.labels(marked) == ranked
    assert "Borrowed Light" in large.labels(by_name)
    assert "in cards" in large.hover(constant)


@pytest.mark.parametrize(
    ("code", "first"),
    [
        ("e:GetHandler():IsRace(龙‸)", "RACE_DRAGON"),
        ("e:GetHandler():IsRace(RACE_AQUA+龙族‸)", "RACE_DRAGON"),
        ("if e:GetHandler():GetAttribute()==光‸", "ATTRIBUTE_LIGHT"),
        ("e:GetHandler():IsLocation(龙‸)", None),
    ],
)
def test_a_chinese_word_where_a_constant_belongs_finds_that_and_no_card(editor, monkeypatch, code, first):
    monkeypatch.setattr("explorer.lsp.completion.cards.cards_named", None)
    assert next(iter(editor.labels(in_resolution(code))), None) == first
