"""A rule's documentation: as text for a terminal, and as Markdown for the rules page and code hosts."""

from textwrap import indent

from explorer.model.rule import Example, Rule


def description(rule: Rule) -> str:
    return f"{rule.summary} {rule.explanation}"


def as_text(rule: Rule) -> str:
    example = rule.example
    if type(example) is Example:
        parts = [f"Wrong:\n\n{indent(example.bad, '    ')}", f"Right:\n\n{indent(example.good, '    ')}"]
    else:
        parts = [f"Reported: {example.bad}.\nNot reported: {example.good}."]
    return _joined(rule, parts)


def as_markdown(rule: Rule, after_wrong: str = "") -> str:
    example = rule.example
    if type(example) is Example:
        parts = [f"Wrong:\n\n```lua\n{example.bad}\n```", after_wrong, f"Right:\n\n```lua\n{example.good}\n```"]
    else:
        parts = [f"- Reported: {example.bad}.\n- Not reported: {example.good}."]
    return _joined(rule, parts)


def _joined(rule: Rule, examples: list[str]) -> str:
    return "\n\n".join(filter(None, (description(rule), *examples, rule.fix and f"Fix: {rule.fix}")))
