"""A file's bytes to text and a tree, with a finding wherever the engine itself would object."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable

from lupa.lua54 import LuaRuntime
from msgspec import Struct

from explorer.lua.parser import UnreadableError, chunk_of, outline_of
from explorer.lua.syntax import Chunk
from explorer.model.corpus import SourceFile
from explorer.model.finding import Finding, Severity
from explorer.model.loading import MAX_GAME_SCRIPT_BYTES

# `load` compiles and hands back a function, which is dropped: no script is ever run.
_COMPILE_ERROR = LuaRuntime(encoding=None, register_eval=False, register_builtins=False).eval(
    "function(code) return (select(2, load(code, '=', 't'))) end"
)
_LINE_END = re.compile(r"\r\n?|\n\r")  # each is one line break to Lua
_MESSAGE = re.compile(r":(\d+): (.*)", re.DOTALL)
_STRAY_BYTE = re.compile(r"near '<\\\d+>'")


class ReadScript(Struct):
    file: SourceFile
    text: str
    chunk: Chunk | None  # None if it does not compile
    findings: list[Finding]

    def report(self, rule: str, severity: Severity, offset: int, message: str) -> None:
        line, col = self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)
        self.findings.append(Finding(rule, severity, self.file.name, line, col, message))


def read_script(file: SourceFile, encoding: str = "utf-8", engine: str = "ygopro") -> ReadScript:
    return read_scripts([file], encoding, engine)[0]


def read_scripts(files: Iterable[SourceFile], encoding: str = "utf-8", engine: str = "ygopro") -> list[ReadScript]:
    """Each step is taken for all the files before the next, which keeps its code in the CPU's cache."""
    loaded = [_load(file, encoding, engine) for file in files]
    for script, outline in [(script, outline_of(script.text)) for script, compiles in loaded if compiles]:
        try:
            script.chunk = chunk_of(outline)
        except UnreadableError as problem:
            script.report("unreadable", "error", problem.offset, f"This script was not indexed: {problem}.")
    return [script for script, _ in loaded]


def _load(file: SourceFile, encoding: str, engine: str) -> tuple[ReadScript, bool]:
    """A script without its tree, and whether it compiles."""
    data = file.data.removeprefix(BOM_UTF8)
    text = data.decode(encoding, "replace").replace("\0", "\ufffd")
    if "\r" in text:
        text = _LINE_END.sub("\n", text)
    script = ReadScript(file, text, None, [])
    if file.refusal:
        script.report("unreadable", "error", 0, f"This script was not read: {file.refusal}")
        return script, False
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        script.report(
            "syntax",
            "error",
            0,
            "The file is saved as UTF-16, which the engine cannot load. Save it as UTF-8.",
        )
        return script, False
    if len(data) < len(file.data) and engine == "ygopro":
        problem = "The engine stops at this byte-order mark, so the script will not load."
        script.report("byte-order-mark", "error", 0, f"{problem} Save it as UTF-8 without one.")
    if len(file.data) > MAX_GAME_SCRIPT_BYTES and engine == "ygopro":
        script.report("never-loaded", "error", 0, "The game does not load a script of 1 MiB or more.")
    if "\ufffd" in text:
        problem = f"Some text cannot be read as {encoding}; the code is unaffected."
        script.report("encoding", "warning", text.index("\ufffd"), f"{problem} Save this file as {encoding.upper()}.")
    # The engine's verdict is on the bytes. The parser needs one on the text too, which may differ in GBK.
    error = _COMPILE_ERROR(data) or (text.encode() != data and _COMPILE_ERROR(text.encode()))
    if error:
        script.findings.append(_syntax_finding(file.name, text, error.decode(errors="replace")))
    return script, not error


def _syntax_finding(name: str, text: str, error: str) -> Finding:
    match = _MESSAGE.search(error)
    line, message = (int(match[1]), match[2]) if match else (1, error)
    col = 1
    source = "".join(text.split("\n")[line - 1 : line])
    if _STRAY_BYTE.search(message) and (stray := re.search(r"[^ -~\t]", source)):
        col = stray.start() + 1
        message += f" (the line holds {stray[0]!r}, U+{ord(stray[0]):04X})"
    return Finding("syntax", "error", name, line, col, f"The script will not load: {message}")
