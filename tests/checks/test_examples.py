"""Each rule's documented examples, and the page that is made from them."""

import re

import pytest

from explorer.checks.rules import RULES
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.queries.index import Index
from explorer.resources import ROOT
from tests.checks import rules_page
from tests.checks.examples import EXAMPLES, Code
from tests.checks.harness import OF_FRAGMENTS, all_findings
from tests.conftest import SAMPLE

STYLES = {
    "cm": ("local cm,m=GetID()\n", "cm", "m"),
    "s": ("local s,id,o=GetID()\n", "s", "id"),
    "_G": ('local m=100001\nlocal this=_G["c"..m]\n', "this", "m"),
    "global": ("", "c100001", "100001"),
}
CODE = [rule for rule, example in EXAMPLES.items() if type(example) is Code]


def rules_in_style(code, style, wanted):
    header, table, passcode = STYLES[style]
    text = header + re.sub(r"\bm\b", passcode, re.sub(r"\bcm\b", table, code))
    return {finding.rule for finding in all_findings(text)} - (OF_FRAGMENTS - {wanted})


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("rule", CODE)
def test_code_examples_in_every_style_of_script_table(rule, style):
    assert rules_in_style(EXAMPLES[rule].bad, style, rule) == {rule}
    assert rules_in_style(EXAMPLES[rule].good, style, rule) == set()


@pytest.mark.parametrize("rule", [rule for rule in EXAMPLES if rule not in CODE])
def test_file_examples(rule, tmp_path):
    def rules_of(name, make):
        (tmp_path / name).mkdir()
        make(tmp_path / name)
        build_index(Recipe(paths=(str(tmp_path / name),), libraries=(str(SAMPLE / "script"),)), tmp_path / f"{name}.db")
        with Index(tmp_path / f"{name}.db") as index:
            return {rule for (rule,) in index.rows("SELECT rule FROM findings")}

    assert rules_of("bad", EXAMPLES[rule].make_bad) == {rule}
    assert rules_of("good", EXAMPLES[rule].make_good) == set()


def test_every_rule_has_examples():
    assert list(EXAMPLES) == list(RULES)


def test_every_rule_that_the_code_reports_is_registered():
    named = re.compile(r'(?:report|Finding)\(\s*"([a-z-]+)"|^[A-Z_]+_(?:FILE|DATA|LOADED) = "([a-z-]+)"', re.MULTILINE)
    sources = [path for layer in ("checks", "lua", "sources") for path in (ROOT / "explorer" / layer).glob("*.py")]
    reported = {first or second for path in sources for first, second in named.findall(path.read_text("utf-8"))}
    assert {"syntax", "shadowed-file", "duplicate-flag"} <= reported <= set(RULES)


def test_the_rules_page_is_current():
    assert rules_page.PAGE.read_text("utf-8") == rules_page.page(), "run `python -m tests.checks.rules_page`"
