"""Comments that silence rules: `-- rush-explorer: ignore RULE, RULE`, `ignore-next-line` and `ignore-file`."""

import re

from explorer.checks.review import Review
from explorer.checks.rules import RULES
from explorer.checks.spelling import nearest

_MARK = "rush-explorer:"
_DIRECTIVE = re.compile(rf"{_MARK}[ \t]*ignore(-next-line|-file)?(?![\w-])((?:[ \t,]+\w[\w-]*)*)")


def apply(review: Review) -> None:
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
                if name[0] not in RULES:
                    message = f"No rule is named `{name[0]}`, so this silences nothing."
                    review.report("unknown-rule", match.start(2) + name.start(), message, meant=nearest(name[0], RULES))
    review.findings = {
        key: finding
        for key, finding in review.findings.items()
        if silenced.isdisjoint((line, rule) for line in (finding.line, None) for rule in (finding.rule, None))
    }
