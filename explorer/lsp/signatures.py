"""The parameters of the call that the cursor is in."""

from lsprotocol import types as lsp

from explorer.lsp.cursor import Cursor
from explorer.lsp.descriptions import helper_summary, param_label, param_words, returns_label
from explorer.lsp.document import Document
from explorer.lsp.markdown import markup
from explorer.lsp.positions import width
from explorer.lua import syntax as s
from explorer.model.contract import Param


def signature_help(document: Document, position: lsp.Position) -> lsp.SignatureHelp | None:
    cursor = Cursor(document, position)
    if cursor.inside == "comment" or cursor.call is None:
        return None
    site, place = cursor.call
    returns = summary = ""
    if site.callee and (site.callee.helper.has_signature or site.callee.contract.params):
        name, params = site.callee.name, site.callee.contract.params
        returns, summary = returns_label(site.callee.helper), helper_summary(site.callee.helper)
    elif site.function and (node := site.function.node):
        names = [variable.name for variable in node.params] + ["..."] * node.vararg
        name, params = site.function.name or "function", [Param(name) for name in names]
    else:
        return None
    if params and params[-1].name == "...":
        place = min(place, len(params) - 1)
    if type(site.node) is s.Call and site.node.method:
        name, params, place = ":".join(name.rsplit(".", 1)), params[1:], max(place - 1, 0)
    label = f"{name}("
    parameters: list[lsp.ParameterInformation] = []
    for param in params:
        label += ", " * bool(parameters)
        start, label = width(label, "utf-16"), label + param_label(param)
        words = param_words(param)
        parameters.append(lsp.ParameterInformation((start, width(label, "utf-16")), markup(words) if words else None))
    signature = lsp.SignatureInformation(f"{label}){returns}", markup(summary) if summary else None, parameters, place)
    return lsp.SignatureHelp([signature], 0, place)
