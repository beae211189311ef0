"""The verdict of Lua 5.4's own compiler."""

import re
from typing import NamedTuple

from lupa.lua54 import LuaRuntime

# `load` compiles and hands back a function, which is dropped: no script is ever run.
_COMPILE_ERROR = LuaRuntime(encoding=None, register_eval=False, register_builtins=False).eval(
    "function(code) return (select(2, load(code, '=', 't'))) end"
)
_MESSAGE = re.compile(r":(\d+): (.*)", re.DOTALL)


class CompileError(NamedTuple):
    line: int
    message: str

    @property
    def wants_more(self) -> bool:
        """Whether the code is right as far as it goes, and only stops too soon."""
        return self.message.endswith("near <eof>") and not self.message.startswith(("unfinished", "break", "too many"))


def compile_error(code: bytes) -> CompileError | None:
    error = _COMPILE_ERROR(code)
    if not error:
        return None
    message = error.decode(errors="replace").partition("\nstack traceback:")[0]
    match = _MESSAGE.search(message)
    return CompileError(int(match[1]), match[2]) if match else CompileError(1, message)
