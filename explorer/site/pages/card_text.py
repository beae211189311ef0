"""A card's text on its page, with each clause leading to its code."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from markupsafe import Markup

from explorer.queries.clauses import Clause, clauses_in

_VERDICTS = {"agrees": "agrees with the script", "differs": "differs from the script", "not read": "was not compared"}


def marked_text(text: str, clauses: Sequence[Clause], line_url: str) -> Markup:
    placed = clauses_in(text, clauses)
    parts, end = list[str](), 0
    for start, clause in placed:
        parts += _plain(text[end:start]), _clause(clause, line_url)
        end = start + len(clause.text)
    return Markup(f"<p>{''.join(parts)}{_plain(text[end:])}</p>{_tally([clause for _, clause in placed])}")


def _plain(text: str) -> str:
    return escape(text.replace("\n\n", "\n"))


def _clause(clause: Clause, line_url: str) -> str:
    marks = f'class="clause {clause.status.replace(" ", "-")}" title="This {_VERDICTS[clause.status]}"'
    if clause.line is None:
        return f"<span {marks}>{_plain(clause.text)}</span>"
    lines = " ".join(map(str, clause.lines))
    return f'<a {marks} href="{line_url}{clause.line}" data-lines="{lines}">{_plain(clause.text)}</a>'


def _tally(clauses: Sequence[Clause]) -> str:
    if not clauses:
        return ""
    counts = Counter(clause.status for clause in clauses)
    words = [f"{counts['agrees']} of {len(clauses)} clauses agree with the script"]
    if counts["differs"]:
        words.append(f'<span class="clause differs">{counts["differs"]} differ{"s" * (counts["differs"] == 1)}</span>')
    if counts["not read"]:
        words.append(f'<span class="clause not-read">{counts["not read"]} not compared</span>')
    return f'<small class="tally">{", ".join(words)}.</small>'
