"""What to try after SQLite refuses a query."""

from itertools import pairwise

from explorer.queries.spelling import did_you_mean, listed, nearest
from explorer.queries.user_sql import policy
from explorer.queries.user_sql.lookups import Lookups
from explorer.queries.user_sql.outline import Outline
from explorer.queries.user_sql.policy import sentence


def remedy(lookups: Lookups, outline: Outline, message: str) -> str:
    """A sentence or two, or nothing."""
    words = "".join(token.text for token in outline.tokens if token.kind == "word")
    if mark := next((mark for mark in words if mark in policy.LOOK_ALIKES), None):
        plain = policy.LOOK_ALIKES[mark].replace(" ", "a plain space")
        return sentence("look-alike", mark=mark.strip() or "a wide or non-breaking space", plain=plain)
    problem, _, written = message.partition(": ")
    name = written.rpartition(".")[2]
    if problem == "no such table":
        close = did_you_mean(nearest(name, ((view, view) for view in outline.schema), 3))
        return close.strip() or sentence("views", views=", ".join(outline.schema))
    if problem == "ambiguous column name":
        scopes = dict.fromkeys(token.scope for token in outline.tokens)
        for scope in scopes:
            owners = [alias for alias, view in scope.views.items() if name.lower() in outline.schema[view]]
            if len(owners) > 1:
                return sentence("ambiguous column", columns=listed([f"{alias}.{name}" for alias in owners]))
    return _for_column(lookups, outline, written, name) if problem == "no such column" else ""


def _for_column(lookups: Lookups, outline: Outline, written: str, name: str) -> str:
    schema, used = outline.schema, outline.views
    close = did_you_mean(nearest(name, ((column, f"{view}.{column}") for view in used for column in schema[view]), 3))
    elsewhere = [view for view in schema if name.lower() in schema[view]]
    if elsewhere and not set(elsewhere) & set(used):
        return f"{close} {sentence('column elsewhere', views=listed(elsewhere, 'and'))}".strip()
    if lookups.names("constant", value=name):
        return sentence("bare constant", name=name)
    if "." in written and not (helper := lookups.meaning("helper", written)).problem:
        return sentence("bare text", name=helper.value)
    follows_equals = any(sign.key == "=" and word.text == written for sign, word in pairwise(outline.tokens))
    if follows_equals and not close:
        return sentence("bare text", name=written)
    return close.strip() or " ".join(sentence("columns", view=v, columns=", ".join(schema[v])) for v in used[:2])
