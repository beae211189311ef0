"""What the thing under the cursor is, and what it does here."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from explorer.link.facts import CallSite, Effect, Function
from explorer.link.library import Callee
from explorer.link.values import Identity
from explorer.lsp import behaviour
from explorer.lsp.descriptions import about_card, about_constant, about_helper, param_words
from explorer.lsp.document import Document
from explorer.lsp.markdown import lua, markup, plain, prose
from explorer.lsp.mentions import Mention
from explorer.lua import syntax as s

_IDENTITIES = {
    Identity.YOU: "You: the player who uses the effect.",
    Identity.OPPONENT: "Your opponent.",
    Identity.THIS_CARD: "This card.",
    Identity.THIS_EFFECT: "This effect.",
}


def hover(document: Document, position: lsp.Position) -> lsp.Hover | None:
    mention = document.mention_at(position)
    if mention is None:
        return None
    sections = [markup(*section).value for section in _sections(document, mention)]
    text = "\n\n---\n\n".join(filter(None, sections))
    return lsp.Hover(markup(text), document.range(mention.start, mention.end)) if text else None


def _sections(document: Document, mention: Mention) -> Iterator[Iterator[str]]:
    subject, ref = mention.subject, mention.value.ref
    if type(ref) is Function:
        yield behaviour.of_function(document, ref)
    elif type(ref) is Effect:
        yield behaviour.of_effect(document, ref)
    elif site := _call_named_by(document, mention):
        yield _prompt(document, site)
        yield behaviour.of_code(document, site.node, site.node.start)
    elif mention.node and type(ref) is Callee:
        yield behaviour.of_filter(document, mention.node)
    helper = ref.name if type(ref) is Callee else subject.name if subject.kind == "helper" else None
    if helper in document.linked.library.data.helpers:
        yield about_helper(document, str(helper))
    elif subject.kind == "constant":
        yield about_constant(document, str(subject.name))
    elif card := document.card(subject.name if subject.kind == "card" else _passcode_held(document, mention)):
        yield about_card(card)
    elif subject.kind in ("variable", "member") and ref is None:
        yield _about_value(mention)
    if mention.node:
        yield _as_argument(document, mention.node)


def _passcode_held(document: Document, mention: Mention) -> s.Scalar:
    is_own_table = mention.value.ref is document.linked.table
    return document.linked.card_id if is_own_table else None if mention.subject.kind == "other" else mention.value.const


def _call_named_by(document: Document, mention: Mention) -> CallSite | None:
    sites = document.linked.sites.items()
    return next((site for node, site in sites if type(node) is s.Call and node.name_end == mention.end), None)


def _prompt(document: Document, site: CallSite) -> Iterator[str]:
    if site.helper == "aux.Stringid" and (prompt := document.prompt(document.linked.values[site.node].const)):
        yield f"“{plain(prompt)}”"


def _about_value(mention: Mention) -> Iterator[str]:
    value = mention.value
    if value.type:
        known = "+".join(value.names) or (value.const if type(value.const) is int else None)
        yield lua(f"{mention.subject.name}: {value.type}" + (f" = {known}" if known is not None else ""))
    if value.identity in _IDENTITIES:
        yield _IDENTITIES[value.identity]


def _as_argument(document: Document, node: s.Node) -> Iterator[str]:
    """The parameter that the expression goes to, alone or as a part of a sum such as `1-tp`."""
    for site in document.linked.sites.values():
        written = site.node.args if type(site.node) is s.Call else []
        for argument, param in zip(site.nodes, site.params, strict=False):
            if param and argument in written and node in _operands(argument):
                yield from _prompt(document, site)
                yield f"{prose(f'`{param.label or param.name}` of `{site.helper}`')}. {param_words(param)}"


def _operands(node: s.Node) -> list[s.Node]:
    found = [node]
    for part in found:
        if type(part) is s.Binary or type(part) is s.Unary:
            found += (part.left, part.right) if isinstance(part, s.Binary) else (part.operand,)
    return [part for part in found if type(part) is not s.Call]
