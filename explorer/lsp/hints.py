"""Parameter names, card names and prompts, shown in the code."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from explorer.link.facts import CallSite
from explorer.lsp.descriptions import param_words
from explorer.lsp.document import Document
from explorer.lsp.markdown import markup, shortened
from explorer.lsp.mentions import passcodes_in
from explorer.lua import syntax as s

_LONGEST_HINT = 40
_FEWEST_ARGUMENTS = 2  # a lone argument is explained by the function's name


def inlay_hints(document: Document, where: lsp.Range) -> list[lsp.InlayHint]:
    linked, options = document.linked, document.options
    first, last = document.offset(where.start), document.offset(where.end)
    hints: list[lsp.InlayHint] = []
    after: list[tuple[s.Node, str | None]] = []
    for site in (site for site in linked.sites.values() if site.node.start <= last and first <= site.node.end):
        if site.helper == "aux.Stringid":
            prompt = document.prompt(linked.values[site.node].const) if options.prompt_hints else None
            after.append((site.node, prompt and f"“{shortened(prompt, _LONGEST_HINT)}”"))
        elif options.parameter_hints:
            hints += _parameter_names(document, site)
    for node, passcode in passcodes_in(linked).items() if options.card_hints else ():
        is_own = passcode == linked.card_id and type(node) is not s.Literal
        if first <= node.end <= last and not is_own and (card := document.card(passcode)):
            after.append((node, shortened(card.name, _LONGEST_HINT)))
    for node, label in after:
        if label and document.is_as_typed(node.start, node.end):
            hints.append(lsp.InlayHint(document.range(node.end, node.end).end, label, padding_left=True))
    return sorted(hints, key=lambda hint: hint.position)


def _parameter_names(document: Document, site: CallSite) -> Iterator[lsp.InlayHint]:
    """Only where an argument does not say what it is: a number, nil or a Boolean, or one of several alike."""
    written = site.node.args if type(site.node) is s.Call else []
    if len(written) < _FEWEST_ARGUMENTS:
        return
    families = [param.family for param in site.params if param and param.family]
    for node, param in zip(site.nodes, site.params, strict=False):
        if not param or param.name == "..." or node not in written:
            continue
        code = document.linked.chunk.source(node)
        value = document.linked.values[node]
        speaks = code == param.name or param.role in ("prompt", "passcode") or type(node) is s.Function
        speaks |= bool(value.names) and families.count(param.family) < 2
        speaks |= bool(param.callback) and param.name.lower() in code.lower()
        speaks |= (code in ("e", "tp", "1-tp") or value.type in ("Card", "Group", "Card|nil")) and sum(
            p is not None and p.type == param.type and p.role == param.role for p in site.params
        ) < 2
        if not speaks and document.is_as_typed(node.start, node.start + 1):
            words = param_words(param)
            position = document.range(node.start, node.start).start
            yield lsp.InlayHint(
                position, f"{param.name}:", lsp.InlayHintKind.Parameter, tooltip=markup(words) if words else None
            )
