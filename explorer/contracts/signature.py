"""What a library function's source shows, and how much of a written contract still holds for it."""

import hashlib
from typing import Literal

from msgspec.structs import replace

from explorer.contracts.templates import parameters_in
from explorer.lua import syntax as s
from explorer.lua.tokens import TOKEN
from explorer.model.contract import Contract, Param, Return

Status = Literal["written", "stale", "derived"]


def fingerprint(source: str) -> str:
    """The same for two functions that differ only in comments and layout."""
    tokens = [m[0] for m in TOKEN.finditer(source) if m.lastgroup != "comment" and m[0] != ";"]
    return hashlib.sha256(" ".join(tokens).encode()).hexdigest()[:12]


def leading_comment(chunk: s.Chunk, start: int) -> str:
    """The line comments directly above a definition."""
    lines: list[str] = []
    for number in range(chunk.line(start) - 1, 0, -1):
        line = chunk.text[chunk.line_starts[number - 1] : chunk.line_starts[number]].strip()
        if not line.startswith("--"):
            break
        lines.append(line.lstrip("-").strip())
    return "\n".join(reversed(lines))


def source_contract(chunk: s.Chunk, function: s.Function) -> Contract:
    defaults = _defaults(function)
    params = [
        Param(
            variable.name,
            optional=True,
            default=chunk.source(defaults[variable]) if variable in defaults else None,
        )
        for variable in function.params
    ]
    if function.vararg:
        params.append(Param("...", optional=True))
    kinds = {tuple(type(value) for value in statement.values) for statement in function.returns}
    returns = [] if kinds <= {()} else [Return("function")] if kinds == {(s.Function,)} else None
    return Contract(params=params, returns=returns)


def join(derived: Contract, written: Contract | None, mark: str) -> tuple[Contract, Status]:
    """The source decides names and defaults. Written facts apply to parameters with the same name and place."""
    if written is None:
        return derived, "derived"
    names = [param.name for param in derived.params]
    listed = [param.name for param in written.params] or names  # it may leave the parameters to the source
    fresh = names == listed and mark in (written.fingerprints or [mark])
    kept = {new.name: old for new, old in zip(derived.params, written.params, strict=False) if new.name == old.name}
    params = [_join_param(param, kept.get(param.name), fresh) for param in derived.params]
    if fresh:
        return replace(written, params=params), "written" if written.summary else "derived"

    def still_fits(*templates: str | None) -> bool:
        return parameters_in(*templates) <= kept.keys()

    test, nonzero = written.test, written.nonzero
    return replace(
        written,
        params=params,
        returns=written.returns if (derived.returns == []) == (written.returns == []) else derived.returns,
        says=written.says if still_fits(written.says) else None,
        denies=written.denies if still_fits(written.says, written.denies) else None,
        nonzero=nonzero if nonzero and still_fits(nonzero.says, nonzero.denies) else None,
        checks=written.checks if still_fits(written.checks) else None,
        test=test if test and still_fits(test.says, test.denies) else None,
        sql=None,  # `matches` rules cards out with it, so it must be sure
    ), "stale"


def _join_param(source: Param, written: Param | None, fresh: bool) -> Param:
    if written is None:
        return source
    if source.default is not None:
        return replace(written, default=source.default, optional=True)
    return written if fresh else replace(written, default=None)


def _defaults(function: s.Function) -> dict[s.Variable, s.Node]:
    """Find `p = p or X`, `if not p then p = X end`, and `local q = p or X` where `p` has no other use."""
    found: dict[s.Variable, s.Node] = {}
    for statement in function.body:
        match statement:
            case s.Local(values=[s.Binary(operator="or", left=s.Name(variable=p), right=value)]) if (
                p and p.reads == 1 and not p.writes
            ):
                pass
            case s.Assign(
                targets=[s.Name(variable=q)],
                values=[s.Binary(operator="or", left=s.Name(variable=p), right=value)],
            ) if p and p is q and p.writes == 1:
                pass
            case s.If(
                branches=[
                    (
                        s.Unary(operator="not", operand=s.Name(variable=p))
                        | s.Binary(operator="==", left=s.Name(variable=p), right=s.Literal(value=None)),
                        [s.Assign(targets=[s.Name(variable=q)], values=[value])],
                    )
                ]
            ) if p and p is q and p.writes == 1:
                pass
            case _:
                continue
        if p.position is not None and is_plain(value):
            found[p] = value
    return found


def is_plain(node: s.Node, allow_locals: bool = False) -> bool:
    """Whether an expression is made only of literals, globals and operators."""
    match node:
        case s.Binary():
            return is_plain(node.left, allow_locals) and is_plain(node.right, allow_locals)
        case s.Unary(operand=inner) | s.Paren(inner=inner):
            return is_plain(inner, allow_locals)
        case s.Name() if allow_locals:
            return True
    return type(node) is s.Literal or s.global_path(node) is not None
