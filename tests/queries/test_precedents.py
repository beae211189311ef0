import csv
import json
from statistics import mean

import pytest

from explorer import Explorer
from explorer.cardtext.clauses import read_text
from explorer.cardtext.wordings import pieces_of, wording_of, writing_of
from explorer.model.errors import ExplorerError
from explorer.queries.nearness import Ranker, Sought
from explorer.queries.precedents import TextSearch
from explorer.queries.usages import usages_in
from tests.precedent_cases import CASES, REFUSED
from tests.site.html_pages import body, words


def first_of(clause):
    if not clause.precedents:
        return () if clause.needs_code else None
    first = clause.precedents[0]
    return " ".join(first.helpers), [first.text[start:end] for start, end in first.differs]


@pytest.mark.parametrize("text", CASES)
def test_cases(sample, text):
    assert [(clause.text, first_of(clause)) for clause in TextSearch(sample, text).by_clause()] == CASES[text]


@pytest.mark.parametrize("text", REFUSED, ids=REFUSED.values())
def test_refusals(sample, text):
    with pytest.raises(ExplorerError, match=REFUSED[text]):
        TextSearch(sample, text)


def test_a_text_is_cut_as_the_index_cuts_it(sample):
    for text in sample.column("SELECT text FROM cards WHERE text != ''"):
        read = read_text(text)
        assert [piece[:2] for piece in pieces_of(text, writing_of(text))] == [(c.start, c.end) for c in read.clauses]


def test_values_are_no_part_of_a_wording():
    assert wording_of('Add 2 DARK Winged Beast Type monsters, or "A"', "en") == 'add # @ & monster or "'
    assert wording_of("选「甲」和2只怪兽（光属性/魔法师族）", "zh") == '选 " 和 # 只 怪 兽 @ &'


def test_the_commonest_form_of_a_wording_comes_first(sample):
    (clause,) = TextSearch(sample, "During the turn you Normal Summoned this card").by_clause()
    assert [(one.helpers, one.cards) for one in clause.precedents] == [
        (["RD.ConditionSummonTurn"], 4),
        (["RD.IsSummonTurn"], 1),
    ]


def test_the_code_has_its_filter_and_its_blocks_and_compiles(sample):
    from lupa.lua54 import LuaRuntime

    compiles = LuaRuntime().eval("function(code) return load(code) ~= nil end")
    (clause,) = TextSearch(sample, "Send 1 Fiend monster from your hand to the GY").by_clause()
    assert "RACE_MACHINE" in clause.precedents[0].code and "initial_effect" not in clause.precedents[0].code
    for text in sample.column("SELECT text FROM cards WHERE script NOT NULL AND text != ''"):
        for clause in TextSearch(sample, text).by_clause():
            assert all(compiles(one.code) for one in clause.precedents if one.code), clause


def test_a_script_with_an_error_is_no_precedent(sample):
    faulty = sample.column("SELECT DISTINCT card_id FROM findings WHERE severity = 'error' AND card_id NOT NULL")
    texts = [sample.value("SELECT text FROM cards WHERE card_id = ?", card_id) for card_id in faulty]
    found = [
        one for text in texts if text for clause in TextSearch(sample, text).by_clause() for one in clause.precedents
    ]
    assert found and not {one.card_id for one in found} & set(faulty)


def test_a_card_is_not_its_own_precedent(sample):
    clauses = Explorer(sample.path).precedents(199000041)
    assert 199000041 not in {one.card_id for clause in clauses for one in clause.precedents} != set()


def test_the_command_in_each_format(sample, cli):
    def run(*args):
        return cli("similar", "--text", "Pay 900 LP.", "--db", sample.path, *args).stdout

    lines = [line.strip().lower() for line in run().splitlines()]
    assert (
        lines.index("theirs: pay {500} lp") < lines.index("yours:  pay {900} lp") < lines.index("nearest whole cards")
    )
    assert any("costpaylp(500)" in line for line in lines)
    assert {"card_id", "name", "name_en", "script", "score"} <= json.loads(run("--format", "json"))[0].keys()
    (clause,) = json.loads(run("--by", "clause", "--format", "json"))
    assert clause["precedents"][0]["helpers"] == ["RD.CostPayLP"]
    assert next(csv.DictReader(run("--by", "clause", "--format", "csv").splitlines()))["helpers"] == "RD.CostPayLP"


def test_a_helper_shows_the_wordings_that_it_carries_out(sample, cli):
    shown = words(body(sample, "helpers/RD.CostPayLP/")).lower()
    assert "pay 500 lp 7" in shown and "支付500基本分才能发动 1" in shown
    assert "pay 500 lp" in cli("helper", "RD.CostPayLP", "--db", sample.path).stdout.lower()
    assert "wordings" not in body(sample, "helpers/Effect.SetRange/")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_first_precedent_of_an_unseen_clause_has_its_helpers(large, language):
    query = """SELECT card_id, wording, section, form FROM _clause
        WHERE language = ? AND status = 'agrees' AND form != '' AND (card_id * 2654435761 >> 8) % 5 = 0"""
    clauses = large.rows(query, language)
    usages = usages_in(large, language, without={clause[0] for clause in clauses})
    ranker, known = Ranker(usages), {usage.wording for usage in usages.usages}
    results = []
    for _, wording, section, form in clauses:
        forms = [set(usage.form.split()) for usage, _ in ranker.precedents(Sought(wording, section))] or [set()]
        real = set(form.split())
        results.append((wording not in known, forms[0] == real, bool(forms[0] & real), real in forms))
    for name, some in ("all", results), ("new wordings", [result for result in results if result[0]]):
        _, same, shared, shown = map(mean, zip(*some, strict=True))
        print(f"{language}, {name}: {len(some)} clauses; same {same:.3f}, shared {shared:.3f}, shown {shown:.3f}")
    assert mean(result[1] for result in results) > 0.8
