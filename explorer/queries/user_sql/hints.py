"""Why a query that ran may not have asked what its writer meant."""

from collections.abc import Iterator
from typing import NamedTuple

from explorer.queries.spelling import MAX_TEXT, did_you_mean, listed, nearest
from explorer.queries.user_sql import policy
from explorer.queries.user_sql.lookups import Lookups, as_sql
from explorer.queries.user_sql.outline import Column, Comparison, Outline
from explorer.queries.user_sql.parameters import Bindings
from explorer.queries.user_sql.policy import sentence


class Hint(NamedTuple):
    text: str
    sql: str | None = None  # shows the rows that the hint is about


def hints(lookups: Lookups, outline: Outline, bindings: Bindings, found_nothing: bool) -> list[Hint]:
    found = [Hint(note) for note in bindings.notes]
    for comparison in outline.comparisons[: policy.MAX_CHECKED]:
        column, test, operand = comparison
        value = bindings.value_of(operand)
        if isinstance(value, int | float) and (column.view, column.name) == ("arguments", "value"):
            found += _unknown_values(lookups, outline, bindings, comparison)
        elif isinstance(value, str) and len(value) <= MAX_TEXT and test in ("equal", "unequal"):
            if column.kind and not (operand.kind == "parameter" and operand.text in bindings.named):
                found.append(Hint(_misnamed(lookups, bindings, column, value, found_nothing)))
            elif not column.kind and found_nothing and test == "equal":
                found.append(Hint(_absent(lookups, column, value)))
        if isinstance(value, int) and column.kind == "card" and found_nothing and test == "equal":
            found.append(Hint(_card_without_rows(lookups, column, value)))
        elif isinstance(value, int) and column.kind == "constant":
            names = [*map(as_sql, lookups.names("constants of value", value=value))]
            found.append(Hint(sentence("number for constant", column=column.name) + did_you_mean(names)))
    found = list(dict.fromkeys(hint for hint in found if hint.text))
    if found_nothing and not found:
        spaced = [name for name, value in bindings.values.items() if isinstance(value, str) and value != value.strip()]
        found = [Hint(sentence("spaces", name=name)) for name in spaced]
    return found[: policy.MAX_HINTS]


def _misnamed(lookups: Lookups, bindings: Bindings, column: Column, text: str, found_nothing: bool) -> str:
    value, problem = lookups.meaning(str(column.kind), text, helper=bindings.beside(column, "helper"))
    if str(value) != text:
        return sentence("write", value=as_sql(value), given=as_sql(text))
    return problem if found_nothing else ""  # a query for many corpora may list names that this one lacks


def _absent(lookups: Lookups, column: Column, text: str) -> str:
    view, name = column.view, column.name
    if not view or lookups.rows("has", view, name, value=text) != []:
        return ""
    problem = sentence("no value", view=view, column=name, value=as_sql(text))
    if name.endswith("value") and lookups.names("constant", value=text):
        return f"{problem} {sentence('constant as number', value=as_sql(text))}"
    if column.listed_in(policy.CARD_NAME_COLUMNS):  # the name may be in the other language
        card, advice = lookups.meaning("card", text)
        return f"{problem} {advice or sentence('card by name', card_id=card)}" if text.strip() else problem
    if column.listed_in(policy.PROSE_COLUMNS) or not text.strip():
        return problem
    values = sorted(lookups.names("values", view=view, column=name))
    return problem + did_you_mean([*map(as_sql, nearest(text.strip(), ((value, value) for value in values), 3))])


def _card_without_rows(lookups: Lookups, column: Column, value: int) -> str:
    rows = lookups.rows("script of card", value=value)
    if not rows:
        return "" if rows is None else sentence("no passcode", value=value)
    ((script, card_id),) = rows
    is_of_script = column.name == "card_id" and column.view and column.view not in policy.VIEWS_WITH_REPRINTS
    is_reprint = card_id not in (None, value)
    return sentence("reprint", value=value, script=script, card_id=card_id) if is_of_script and is_reprint else ""


def _unknown_values(lookups: Lookups, outline: Outline, bindings: Bindings, comparison: Comparison) -> Iterator[Hint]:
    helper, param, position = (bindings.beside(comparison.column, name) for name in ("helper", "param", "position"))
    if helper is None:
        if comparison.test != "equal":
            yield Hint(sentence("computed anywhere"))
        return
    rows = lookups.rows("argument values", helper=helper, param=param, position=position) or []

    def shares(counts: list[tuple[str, int, int]]) -> str:
        each = [sentence("share", param=name, count=f"{part:,}", total=f"{total:,}") for name, part, total in counts]
        return listed(each, "and")

    # A parameter that never holds a number, such as a card, is not what the comparison is about.
    computed = [(name, unknown, total) for name, unknown, total, numbers, _ in rows if unknown and (numbers or param)]
    if computed:
        names = ", ".join(as_sql(name) for name, _, _ in computed)
        sql = policy.COMPUTED_ARGUMENTS.format(helper=as_sql(helper), params=names)
        yield Hint(sentence("computed", helper=helper, shares=shares(computed)), sql)
    texts = [(name, count, total) for name, _, total, _, count in rows if count]
    if texts and comparison.test == "above" and not any(token.key in ("typeof", "type") for token in outline.tokens):
        yield Hint(sentence("text above numbers", helper=helper, shares=shares(texts)))
