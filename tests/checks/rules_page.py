"""Writes docs/rules.md: `python -m tests.checks.rules_page`."""

import ast
import re
from collections import Counter

from explorer.checks.explaining import as_markdown
from explorer.checks.lookups import grouped
from explorer.checks.rules import RULES
from explorer.model.rule import Example
from explorer.resources import ROOT
from tests.checks.harness import HEADER, example_findings

PAGE = ROOT / "docs" / "rules.md"
INTRODUCTION = """\
<!-- Generated from the rules in the source by `python -m tests.checks.rules_page`. -->

# Rules

Every rule of [`check`](checks.md), with a wrong and a right example that the tests run. A code example follows
`local cm,m=GetID()` in `c100001.lua`, whose card has text in prompt slots 0 and 1.
`rush-explorer check --explain RULE` prints the same for one rule."""


def calls_in_the_source():
    for path in (ROOT / "explorer").rglob("*.py"):
        if re.search(r"\.says\(|\bRule\(", text := path.read_text("utf-8")):
            yield from (node for node in ast.walk(ast.parse(text)) if type(node) is ast.Call)


def unlisted_rules():
    """The ids that the source defines more often than `RULES` has them."""
    made = [call for call in calls_in_the_source() if ast.unparse(call.func).rpartition(".")[2] == "Rule"]
    defined = Counter(word.value.value for call in made for word in call.keywords if word.arg == "id")
    return sorted(defined - Counter(RULES.keys()))


def entry(rule):
    said = ""
    if type(rule.example) is Example:
        own = [found for found in example_findings(rule, HEADER + rule.example.bad) if found.rule == rule.id]
        assert own, f"{rule.id}: its wrong example is not reported"
        said = f"> **{own[0].severity}:** {own[0].message}".replace("_*", r"_\*")
    return f"### {rule.id}\n\n{as_markdown(rule, said)}"


def page():
    unlisted = unlisted_rules()
    assert not unlisted, f"{unlisted}: each needs its own id and variable, and its module in explorer/checks/rules.py"
    families = grouped((rule.family, rule) for rule in RULES.values())
    links = {family: ", ".join(f"[{rule.id}](#{rule.id})" for rule in rules) for family, rules in families.items()}
    parts = [INTRODUCTION, "\n".join(["| Family | Rules |", "|---|---|", *(f"| {f} | {links[f]} |" for f in links)])]
    for family, rules in families.items():
        parts += [f"## {family}", *map(entry, rules)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
