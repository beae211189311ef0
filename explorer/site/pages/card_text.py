"""A card's text on its page, with each clause leading to its code."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from markupsafe import Markup

from explorer.queries.clauses import Clause, clauses_in
from explorer.site.markup import lang, tagged

_VERDICTS = {"agrees": "agrees with the script", "differs": "differs from the script", "not read": "was not confirmed"}


def marked_text(text: str, clauses: Sequence[Clause], line_url: str, language: str | None = None) -> Markup:
    attribute = Markup(' lang="%s"') % language if language else lang(text)
    # A text that is only quoted names, such as a Fusion Monster's materials, does not show its language.
    plain = escape if attribute else tagged
    placed = clauses_in(text, clauses)
    parts, end = list[str](), 0
    for start, clause in placed:
        parts += plain(text[end:start]), _clause(clause, plain(clause.text), line_url)
        end = start + len(clause.text)
    html = "".join([*parts, plain(text[end:])]).replace("\n\n", "\n")
    return Markup(f"<p{attribute}>{html}</p>{_tally([clause for _, clause in placed])}")


def _clause(clause: Clause, html: str, line_url: str) -> str:
    marks = f'class="clause {clause.status.replace(" ", "-")}" title="This {_VERDICTS[clause.status]}"'
    if clause.line is None:
        return f"<span {marks}>{html}</span>"
    lines = " ".join(map(str, clause.lines))
    return f'<a {marks} href="{line_url}{clause.line}" data-lines="{lines}">{html}</a>'


def _tally(clauses: Sequence[Clause]) -> str:
    if not clauses:
        return ""
    counts = Counter(clause.status for clause in clauses)
    words = [f"{counts['agrees']} of {len(clauses)} clauses agree with the script"]
    if counts["differs"]:
        words.append(f'<span class="clause differs">{counts["differs"]} differ{"s" * (counts["differs"] == 1)}</span>')
    if counts["not read"]:
        words.append(f'<span class="clause not-read">{counts["not read"]} not confirmed</span>')
    return f'<small class="tally">{", ".join(words)}.</small>'
