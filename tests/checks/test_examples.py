"""Each rule's documented examples, and the page that is made from them."""

import ast
import re
from string import Formatter

import pytest

from explorer.checks.rules import RULES
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.model.rule import Example
from explorer.queries.index import Index
from tests.checks import rules_page
from tests.checks.example_files import EXAMPLE_FILES
from tests.checks.harness import OF_FRAGMENTS, example_findings
from tests.conftest import SAMPLE

STYLES = {
    "cm": ("local cm,m=GetID()\n", "cm", "m"),
    "s": ("local s,id,o=GetID()\n", "s", "id"),
    "_G": ('local m=100001\nlocal this=_G["c"..m]\n', "this", "m"),
    "global": ("", "c100001", "100001"),
}
CODE = [rule.id for rule in RULES.values() if type(rule.example) is Example]


def rules_in_style(code, style, wanted):
    header, table, passcode = STYLES[style]
    text = header + re.sub(r"\bm\b", passcode, re.sub(r"\bcm\b", table, code))
    return {finding.rule for finding in example_findings(RULES[wanted], text)} - (OF_FRAGMENTS - {wanted})


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("rule", CODE)
def test_code_examples_in_every_style_of_script_table(rule, style):
    assert rules_in_style(RULES[rule].example.bad, style, rule) == {rule}
    assert rules_in_style(RULES[rule].example.good, style, rule) == set()


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule not in CODE])
def test_file_examples(rule, tmp_path):
    def rules_of(name, make):
        (tmp_path / name).mkdir()
        make(tmp_path / name)
        build_index(Recipe(paths=(str(tmp_path / name),), libraries=(str(SAMPLE / "script"),)), tmp_path / f"{name}.db")
        with Index(tmp_path / f"{name}.db") as index:
            return {rule for (rule,) in index.rows("SELECT rule FROM findings")}

    assert rules_of("bad", EXAMPLE_FILES[rule][0]) == {rule}
    assert rules_of("good", EXAMPLE_FILES[rule][1]) == set()


def test_messages_get_the_arguments_that_they_name():
    """Most messages are not among the examples. This follows each call that spells out its rule, case and names."""
    followed = 0
    for call in rules_page.calls_in_the_source():
        name, _, method = ast.unparse(call.func).rpartition(".")
        if method != "says" or not name.isupper():
            continue
        first = call.args[0] if call.args else ast.Constant("")
        for case in (first.body, first.orelse) if type(first) is ast.IfExp else (first,):
            if type(case) is ast.Constant:
                template = RULES[name.lower().replace("_", "-")].messages[case.value]
                given = {word.arg for word in call.keywords}
                assert None in given or {field for _, field, _, _ in Formatter().parse(template) if field} <= given
                followed += 1
    assert followed > len(RULES)


def test_the_rules_page_is_current():
    assert rules_page.PAGE.read_text("utf-8") == rules_page.page(), "run `python -m tests.checks.rules_page`"


def test_the_rules_page_is_not_made_without_a_rule_that_is_defined(monkeypatch):
    monkeypatch.delitem(RULES, "undefined-member")
    with pytest.raises(AssertionError, match="undefined-member"):
        rules_page.page()


def test_the_rules_page_is_not_made_if_an_example_shows_nothing(monkeypatch):
    monkeypatch.setattr(rules_page, "example_findings", lambda rule, text: [])
    with pytest.raises(AssertionError, match="is not reported"):
        rules_page.page()
