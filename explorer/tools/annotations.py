"""Helpers and constants as Lua with the Lua Language Server's annotations.

Names must pass `is_lua_path`. All other text from a corpus goes through `_comment`, `_inline` or `_literal`, so that it
becomes neither code nor an annotation.
"""

import math
import re
from collections.abc import Iterator

from explorer.link.library import Constant, Helper
from explorer.model.contract import Callback, Contract, Param, Return, default_text

SCRIPT_CLASS = "CardScript"
_SCRIPT_TABLE = "self_table"  # the engine's name for the table of the script that it is loading
_KEYWORDS = frozenset(
    {"and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if"}
    | {"in", "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while"}
)
_OPERATORS = frozenset({"add", "sub", "mul", "div", "band", "bor", "bxor", "len"})
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def is_lua_path(path: str) -> bool:
    return all(_NAME.fullmatch(part) and part not in _KEYWORDS for part in path.split("."))


def table_lines(name: str, members: list[Helper], is_open: bool) -> Iterator[str]:
    """An open table also has members whose names are computed."""
    yield f"---@class {name}"
    for helper in members:
        operator, contract = helper.name.partition(".__")[2], helper.contract
        if operator in _OPERATORS and contract.returns:
            operand = "".join(f"({param.type})" for param in contract.params[1:2])
            yield f"---@operator {operator}{operand}: {contract.returns[0].type}"
    if is_open:
        yield "---@field [string] any"
    yield f"{name} = {{}}"


def function_lines(helper: Helper) -> Iterator[str]:
    contract = helper.contract
    params = contract.params if helper.has_signature or contract.params else [Param("...")]
    names = _param_names([param.name for param in params])
    yield from _comment("\n\n".join(_paragraphs(helper)))
    for name, param in zip(names, params, strict=True):
        optional = "?" if param.optional and name != "..." else ""
        yield f"---@param {name}{optional} {_param_type(param, contract)}{_inline(_param_doc(param))}"
    for result in [Return(repeats=True)] if contract.returns is None else contract.returns:
        name = " ..." if result.repeats else f" {result.name}" if result.name and is_lua_path(result.name) else ""
        kind = SCRIPT_CLASS if result.name == _SCRIPT_TABLE else result.type
        yield f"---@return {kind}{name}{_inline(result.doc)}"
    yield f"function {helper.name}({', '.join(names)}) end"


def constant_lines(name: str, constant: Constant, is_flag: bool) -> Iterator[str]:
    yield from _comment(constant.doc)
    yield f"{name} = {_literal(constant.value, is_flag)}"


def _paragraphs(helper: Helper) -> Iterator[str]:
    contract = helper.contract
    yield from filter(None, (contract.summary, contract.details))
    if helper.status == "stale":
        yield "This description was written for another version of the function."
    if helper.comment and helper.status != "written":
        yield "\n".join(f"> {line}" for line in helper.comment.splitlines())
    if helper.alias_of:
        yield f"Another name for `{helper.alias_of}`."
    if contract.stages:
        yield f"**Call it during:** {', '.join(contract.stages)}."
    if contract.prompts:
        yield "It can prompt a player."
    if contract.pitfalls:
        yield "\n".join(["**Pitfalls**", *(f"- {pitfall}" for pitfall in contract.pitfalls)])
    if contract.related:
        yield f"See also {', '.join(f'`{name}`' for name in contract.related)}."
    if helper.script:
        yield f"Defined in `{helper.script}`, line {helper.lines[0]}."


def _param_names(names: list[str]) -> list[str]:
    usable: list[str] = []
    for place, name in enumerate(names, 1):
        if name != "..." or place < len(names):
            name = name if _NAME.fullmatch(name) else f"arg{place}"
            while name in _KEYWORDS or name in usable:
                name += "_"
        usable.append(name)
    return usable


def _param_type(param: Param, contract: Contract) -> str:
    """A parameter that shifts also takes whatever the varargs do."""
    takers = [param, *(other for other in contract.params if param.shifts and other.name == "...")]
    kinds = [
        _callback_type(taker.callback) if kind == "function" and taker.callback else kind
        for taker in takers
        for kind in taker.type.split("|")
    ]
    if param.optional and param.name == "..." and "any" not in kinds:
        kinds.append("nil")
    # Without brackets, a function's result type would take in the rest of the union.
    return "|".join(f"({kind})" if "(" in kind and len(kinds) > 1 else kind for kind in dict.fromkeys(kinds))


def _callback_type(callback: Callback) -> str:
    args = [arg.split() for arg in callback.args]
    if callback.extra and not any(name == "..." for name, _ in args):
        args.append(["...", "any"])
    names = _param_names([name for name, _ in args])
    listed = ", ".join(f"{name}: {kind}" for name, (_, kind) in zip(names, args, strict=True))
    # A callback may always return nothing, which counts as false or 0.
    kinds = dict.fromkeys([*callback.returns.split("|"), "nil"])
    return f"fun({listed}): {'any' if 'any' in kinds else '|'.join(kinds)}"


def _param_doc(param: Param) -> str:
    families = f"Takes {', '.join(f'`{family}_*`' for family in param.family)}." if param.family else ""
    default = f"Default: `{default_text(param.default)}`." if param.default is not None else ""
    return f"{param.doc} {families} {default}"


def _comment(text: str) -> Iterator[str]:
    for line in text.splitlines():
        line = _CONTROL.sub(" ", line).strip()
        # The server would read these as an annotation; Markdown hides the backslash.
        yield f"--- \\{line}" if line.startswith(("@", "|")) else f"--- {line}".rstrip()


def _inline(text: str) -> str:
    words = _CONTROL.sub(" ", text).split()
    return f" # {' '.join(words)}" if words else ""


def _literal(value: object, is_flag: bool) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return hex(value) if is_flag or value == -(2**63) else str(value)
    if isinstance(value, float):
        return repr(value) if math.isfinite(value) else "0/0" if math.isnan(value) else "1/0" if value > 0 else "-1/0"
    quoted = re.sub(r'[\x00-\x1f\x7f"\\]', lambda match: f"\\{ord(match[0]):03}", str(value))
    return f'"{quoted}"'
