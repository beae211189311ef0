"""Writes docs/rules.md: `python -m tests.checks.rules_page`."""

from explorer.checks.rules import FAMILIES
from explorer.resources import ROOT
from tests.checks.examples import EXAMPLES, Code
from tests.checks.harness import HEADER, all_findings

PAGE = ROOT / "docs" / "rules.md"
INTRODUCTION = """\
<!-- Generated from tests/checks/examples.py by `python -m tests.checks.rules_page`. -->

# Rules

Every rule of [`check`](checks.md), with a wrong and a right example that the tests run. A code example follows
`local cm,m=GetID()` in `c100001.lua`, whose card has text in prompt slots 0 and 1."""


def entry(rule, summary):
    example = EXAMPLES[rule]
    parts = [f"### {rule}", f"{summary} {example.about}"]
    if type(example) is not Code:
        return [*parts, f"- Reported: {example.bad}.\n- Not reported: {example.good}."]
    finding = next(found for found in all_findings(HEADER + example.bad) if found.rule == rule)
    return [
        *parts,
        f"Wrong:\n\n```lua\n{example.bad}\n```",
        f"> **{finding.severity}:** {finding.message}".replace("_*", r"_\*"),
        f"Right:\n\n```lua\n{example.good}\n```",
    ]


def page():
    links = {family: ", ".join(f"[{rule}](#{rule})" for rule in rules) for family, rules in FAMILIES.items()}
    parts = [INTRODUCTION, "\n".join(["| Family | Rules |", "|---|---|", *(f"| {f} | {links[f]} |" for f in links)])]
    for family, rules in FAMILIES.items():
        parts += [f"## {family}", *(part for rule in rules.items() for part in entry(*rule))]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
