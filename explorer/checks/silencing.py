"""Applies the comments that silence rules to a script's findings, and reports those that cannot work."""

from collections import defaultdict
from collections.abc import Collection

from explorer.checks.loading import MISSING_SCRIPT
from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.lua import syntax as s
from explorer.model.file_rules import BYTE_ORDER_MARK, CARD_DATA, ENCODING, SYNTAX, UNREADABLE
from explorer.model.rule import Example, Rule
from explorer.sources.directives import MARK, Directive, directives_in

# The rules that no comment silences, each with the case of the message that says why.
BEYOND_COMMENTS = {
    **{rule.id: "database" for rule in (CARD_DATA, MISSING_SCRIPT)},
    **{rule.id: "reading" for rule in (SYNTAX, UNREADABLE, BYTE_ORDER_MARK, ENCODING)},
}

UNKNOWN_RULE = Rule(
    id="unknown-rule",
    family="Files",
    summary="A silencing comment names a rule that does not exist, or one that no comment can silence.",
    explanation="Write a reason after the rule names, behind `--` or in parentheses.",
    messages={
        "": "No rule is named `{name}`, so this silences nothing.",
        "database": "`{name}` is about a database, so a comment cannot silence it. A baseline can accept it.",
        "reading": "`{name}` says that a file cannot be read as it is, so a comment in that file cannot silence it.",
    },
    example=Example(
        """
        counter=0 -- rush-explorer: ignore accidental-global, acidental-global
        """,
        (", acidental-global", " (shared with its token)"),
    ),
    fix="The name that was probably meant is offered.",
)


def apply(review: Review, rules: Collection[str]) -> None:
    chunk = review.chunk
    if MARK not in chunk.text:
        return
    by_line: defaultdict[int | None, list[Directive]] = defaultdict(list)  # None is the whole file
    passed_on: dict[int, int] = {}  # for a line that is only an `ignore-next-line` comment, the line that it is about
    for start, end in reversed(chunk.comments):
        for written in directives_in(chunk.text, start, end):
            directive = _without_reason(written, rules)
            line = own = chunk.line(directive.start)
            if directive.reach == "-next-line":
                line = passed_on.get(own + 1, own + 1)
                if not chunk.text[chunk.line_starts[own - 1] : start].strip():
                    passed_on[own] = line
            by_line[None if directive.reach == "-file" else line].append(directive)
            _check_names(review, directive, rules)
    review.findings = {
        key: finding
        for key, finding in review.findings.items()
        if not any(directive.covers(finding.rule) for line in (finding.line, None) for directive in by_line[line])
    }


def _without_reason(directive: Directive, rules: Collection[str]) -> Directive:
    """In `ignore (false-positive)` nothing is like a rule's name, so the comment names none."""
    words = (match[0] for match in directive.names)
    if directive.may_be_reason and not any(word in rules or nearest(word, rules) for word in words):
        return directive._replace(names=[])
    return directive


def _check_names(review: Review, directive: Directive, rules: Collection[str]) -> None:
    for match in directive.names:
        name, where = match[0], s.Node(*match.span())
        if name in BEYOND_COMMENTS:
            review.report(UNKNOWN_RULE.says(BEYOND_COMMENTS[name], name=name), where)
        elif name not in rules:
            review.report(UNKNOWN_RULE.says(name=name), where, meant=nearest(name, rules))
