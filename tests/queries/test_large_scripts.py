"""Very deep filters, and scripts with thousands of calls."""

import sys

import pytest

from explorer import Explorer
from explorer.queries.examples import examples
from tests.site.html_pages import body


def script(statements, rest=""):
    return f"local cm,m=GetID()\nfunction cm.initial_effect(c)\n{statements}\nend\n{rest}"


def nested(depth, test):
    for number in range(depth):
        test = f"(c:IsLevel({number}) and (c:IsAttack({number}) or {test}))"
    return test


@pytest.mark.parametrize(("depth", "functions"), [(3, 1), (20, 1), (45, 1), (40, 25)])
def test_a_deep_filter_gives_a_result(index_of, cli, depth, functions):
    filters = "\n".join(f"function cm.f{n}(c) return {nested(depth, f'cm.f{n + 1}(c)')} end" for n in range(functions))
    index = index_of(script("Duel.IsExistingMatchingCard(cm.f0,0,1,0,1,nil)", filters))
    assert cli("card", 100001, "--db", index.path).returncode == 0
    assert "cm.f0" in body(index, "cards/100001/")
    assert cli("matches", 100001, "f0", "--db", index.path).returncode == 0
    assert Explorer(index.path).matches(100001, "f0").filter.name == "cm.f0"


def lines_run(work):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize(
    "make",
    [
        lambda calls: script(calls),
        lambda calls: script("local all={" + calls.replace("\n", ",\n") + "}", "function cm.f() end"),
        lambda calls: script(calls, "function cm.g() end function cm.f()\n" + "cm.g()\n" * calls.count("\n") + "end"),
    ],
    ids=["faulty calls", "one long statement", "one long definition"],
)
def test_examples_is_linear_in_the_calls(index_of, make):
    def cost(count):
        index = index_of(make("\n".join(f"Duel.Draw(0,{number},cm.f)" for number in range(count))))
        return lines_run(lambda: examples(index, "Duel.Draw"))

    assert cost(400) < 5 * cost(100)
