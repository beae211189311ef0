"""The document's outline: its functions, lists and effects, each with what it is for."""

from lsprotocol import types as lsp

from explorer.link.facts import Function
from explorer.link.values import UNKNOWN, Value
from explorer.lsp.behaviour import code_of, description_of, filter_at
from explorer.lsp.document import Document
from explorer.lsp.markdown import shortened
from explorer.lua import syntax as s
from explorer.lua.repairs import HOLE

_LONGEST_DETAIL = 80


def symbols(document: Document) -> list[lsp.DocumentSymbol]:
    linked, found = document.linked, []
    for statement in linked.chunk.functions[0].body:
        if type(statement) is s.Local:
            names = [s.Node(variable.start, variable.start + len(variable.name)) for variable in statement.variables]
        elif type(statement) is s.Assign:
            names = statement.targets
        else:
            continue
        for name, node in zip(names, statement.values, strict=False):
            if not (text := linked.chunk.source(name)).endswith(HOLE):
                value = linked.values.get(node, UNKNOWN)
                kind = lsp.SymbolKind.Function if value.type == "function" else lsp.SymbolKind.Variable
                symbol = _symbol(document, text, kind, statement, name, _purpose(document, value))
                symbol.children = _effects(document, statement) or None
                found.append(symbol)
    return found


def _purpose(document: Document, value: Value) -> str | None:
    if type(function := value.ref) is not Function:
        return None
    if described := filter_at(document, code_of(function)):
        return described.summary
    return next((use.role for use in document.linked.uses if use.function.ref is function and use.role), None)


def _effects(document: Document, statement: s.Node) -> list[lsp.DocumentSymbol]:
    found = []
    for described in description_of(document).effects:
        site = described.effect.site
        if statement.start < site.node.start < statement.end and not described.told_in:
            made = site.statement
            name = made.variables[0].name if type(made) is s.Local else site.helper or "effect"
            found.append(_symbol(document, name, lsp.SymbolKind.Event, made, made, described.headline))
    return found


def _symbol(
    document: Document, name: str, kind: lsp.SymbolKind, whole: s.Node, shown: s.Node, detail: str | None
) -> lsp.DocumentSymbol:
    ranges = document.range(whole.start, whole.end), document.range(shown.start, shown.end)
    return lsp.DocumentSymbol(name, kind, *ranges, detail=detail and shortened(detail, _LONGEST_DETAIL))
