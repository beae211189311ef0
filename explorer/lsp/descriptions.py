"""Helpers, constants and cards in Markdown, for hover, signature help and the details of a completion."""

from collections.abc import Iterator
from textwrap import dedent

from explorer.link.library import Helper
from explorer.lsp.document import Document
from explorer.lsp.markdown import lua, plain, prose
from explorer.model.contract import Param, default_text
from explorer.model.plurals import counted
from explorer.queries.card_faces import CardFace

_EXAMPLE_LINES = 10


def param_label(param: Param) -> str:
    name = f"...{param.label}" if param.label else param.name
    optional = "?" if param.optional and param.name != "..." and param.type != "any" else ""
    return name + optional + (f": {param.type}" if param.type != "any" else "")


def returns_label(helper: Helper) -> str:
    returns = helper.contract.returns
    return f": {', '.join(result.type + '...' * result.repeats for result in returns)}" if returns else ""


def param_words(param: Param) -> str:
    notes = [prose(param.doc)]
    if param.callback:
        names = [argument.split()[0] for argument in param.callback.args] + ["..."] * param.callback.extra
        notes.append(prose(f"It is called with `({', '.join(names)})`."))
    if param.default is not None:
        notes.append(prose(f"Default: `{default_text(param.default)}`."))
    return " ".join(filter(None, notes))


def helper_summary(helper: Helper) -> str:
    stale = " This was written for another version of the function." if helper.status == "stale" else ""
    return prose(helper.contract.summary + stale) or plain(helper.comment)


def about_helper(document: Document, name: str) -> Iterator[str]:
    helper = document.linked.library.data.helpers[name]
    contract = helper.contract
    params = ", ".join(map(param_label, contract.params)) if helper.has_signature or contract.params else "..."
    yield lua(f"function {name}({params}){returns_label(helper)}")
    yield helper_summary(helper)
    if example := document.knowledge.example(name):
        card = document.card(example.card_id)
        lines = dedent(example.code).split("\n")
        shown = lines if len(lines) <= _EXAMPLE_LINES else [*lines[: _EXAMPLE_LINES - 2], "\t-- ...", lines[-1]]
        uses = counted(document.knowledge.habits.uses[name], "use")
        yield f"From {plain(card.name if card else example.script)}, one of {uses}:"
        yield lua("\n".join(shown))
    yield prose(contract.details)
    yield "\n".join(
        f"- {prose(f'`{p.label or p.name}`')}: {words}" for p in contract.params if (words := param_words(p))
    )
    yield " ".join(f"**Returns:** {prose(result.doc)}" for result in contract.returns or () if result.doc)
    yield "\n\n".join(f"**Pitfall:** {prose(pitfall)}" for pitfall in contract.pitfalls)
    if helper.origin == "engine":
        yield "It is part of the engine, so it has no Lua source."


def about_constant(document: Document, name: str) -> Iterator[str]:
    data = document.linked.library.data
    constant = data.constants[name]
    family = data.families.get(constant.family or "")
    yield lua(
        f"{name} = {constant.expression}"
        + _worked_out(constant.expression, constant.value, bool(family and family.flags))
    )
    yield prose(constant.doc or constant.label or "")
    if card := document.card(constant.value if constant.family == "CARD" else None):
        yield from about_card(card)
    elif family:
        yield prose(f"`{constant.family}`: {family.doc}")
    if document.knowledge.is_ready:
        yield f"{counted(document.knowledge.habits.uses[name], 'use')} in cards."


def _worked_out(expression: str, value: object, is_flag: bool) -> str:
    if type(value) is not int or expression[:1].isdigit():
        return ""
    return f" -- {value:#x}" if is_flag else f" -- {value}"


def about_card(card: CardFace) -> Iterator[str]:
    yield f"**{plain(card.name)}**" + (f" ({plain(card.own_name)})" if card.own_name != card.name else "")
    yield plain(" · ".join([str(card.card_id), *card.facts]))
    yield plain(card.text)
