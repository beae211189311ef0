from explorer.queries.clauses import Clause, clauses_in
from explorer.site.pages.card_text import marked_text


def clause(text, start, language="en", status="agrees"):
    return Clause(language, False, 1, text, None, status, 3, 3, [3], start)


def test_a_repeated_clause_keeps_its_place_also_in_a_reprint_s_text():
    clauses = [clause("抽1张", 0, "zh"), clause("Draw", 5), clause("Draw", 11)]
    assert [start for start, _ in clauses_in("Draw Draw, Draw", clauses)] == [5, 11]
    assert [start for start, _ in clauses_in("ABC-1 Draw, Draw", clauses)] == [6, 12]
    assert clauses_in("Draw once", clauses) == []


def test_card_text_stays_text():
    html = marked_text('<i>"<b>"</i>', [clause('"<b>"', 3, status="differs")], "#L")
    assert "<b>" not in html and "<i>" not in html
    assert "0 of 1 clauses agree" in html and "1 differs" in html


def test_card_prints_each_clause_with_its_line(cli, sample):
    ((text, line),) = sample.rows("SELECT text, line FROM clauses WHERE card_id = 199000004 AND verb = 'draw'")
    printed = cli("card", 199000004, "--db", sample.path).stdout.splitlines()
    assert ["agrees", "line", str(line), *text.split()] in [row.split() for row in printed]
