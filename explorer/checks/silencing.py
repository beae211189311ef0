"""Comments that silence rules: `-- rush-explorer: ignore RULE, RULE`, `ignore-next-line` and `ignore-file`."""

import re
from collections.abc import Collection

from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.lua import syntax as s
from explorer.model.rule import Example, Rule

_MARK = "rush-explorer:"
_DIRECTIVE = re.compile(rf"{_MARK}[ \t]*ignore(-next-line|-file)?(?![\w-])((?:[ \t,]+\w[\w-]*)*)")

UNKNOWN_RULE = Rule(
    id="unknown-rule",
    family="Files",
    summary="A silencing comment names a rule that does not exist.",
    explanation="Write a reason after the rule names, behind `--` or in parentheses.",
    messages={"": "No rule is named `{name}`, so this silences nothing."},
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
    if _MARK not in chunk.text:
        return
    silenced: set[tuple[int | None, str | None]] = set()  # a line and a rule; None for all
    for start, end in chunk.comments:
        for match in _DIRECTIVE.finditer(chunk.text, start, end):
            line = None if match[1] == "-file" else chunk.line(match.start()) + (match[1] == "-next-line")
            names = list(re.finditer(r"[\w-]+", match[2]))
            silenced.update((line, name[0]) for name in names)
            if not names:
                silenced.add((line, None))
            for name in names:
                if name[0] not in rules:
                    where = s.Node(match.start(2) + name.start(), match.start(2) + name.end())
                    review.report(UNKNOWN_RULE.says(name=name[0]), where, meant=nearest(name[0], rules))
    review.findings = {
        key: finding
        for key, finding in review.findings.items()
        if silenced.isdisjoint((line, rule) for line in (finding.line, None) for rule in (finding.rule, None))
    }
