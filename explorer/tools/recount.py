"""A script's calls as luaparser sees them. This shares nothing with the indexer's own parser.

It reads luaparser's parse tree, not the syntax tree made from that, which loses where a chained call starts.
Every call has exactly one `args` node.
"""

from typing import Any, NamedTuple

from antlr4 import BailErrorStrategy, CommonTokenStream, InputStream, ParserRuleContext
from antlr4.error.Errors import ParseCancellationException
from luaparser.ast import BailErrorListener
from luaparser.parser.LuaLexer import LuaLexer
from luaparser.parser.LuaParser import LuaParser


class Call(NamedTuple):
    line: int
    col: int
    code: str
    arg_count: int


def recount(source: str) -> list[Call] | str:
    """The calls, or why luaparser cannot read the script."""
    lexer = LuaLexer(InputStream(source))
    parser = LuaParser(CommonTokenStream(lexer))
    for recogniser in (lexer, parser):
        recogniser.removeErrorListeners()
        recogniser.addErrorListener(BailErrorListener())
    parser._errHandler = BailErrorStrategy()  # as luaparser does; the runtime has no setter
    try:
        pending = [parser.start_()]
    except ParseCancellationException as error:
        token = getattr(error.args[0], "offendingToken", None)
        return f"line {token.line}: unexpected {token.text[:40]!r}" if token else str(error).partition("\n")[0][:200]
    except RecursionError:
        return "nested too deeply"
    calls = []
    while pending:
        node = pending.pop()
        if isinstance(node, LuaParser.ArgsContext):
            calls.append(_call(node, source))
        pending += (child for child in node.children or () if isinstance(child, ParserRuleContext))
    return calls


def _call(args: Any, source: str) -> Call:
    whole = args.parentCtx
    while not isinstance(whole, LuaParser.FunctioncallContext):
        whole = whole.parentCtx
    listed = args.explist()
    count = len(listed.exp()) if listed else 0 if args.OP() else 1  # `f"text"` and `f{...}` have one
    return Call(whole.start.line, whole.start.column + 1, source[whole.start.start : args.stop.stop + 1], count)
