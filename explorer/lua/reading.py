"""A file's bytes to text and a tree, with a finding wherever the engine itself would object."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

from lupa.lua54 import LuaRuntime
from msgspec import Struct

from explorer.lua.parser import UnreadableError, parse
from explorer.lua.syntax import Chunk
from explorer.model.corpus import SourceFile
from explorer.model.finding import Finding, Severity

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


def read_script(file: SourceFile, encoding: str = "utf-8", engine: str = "ygopro") -> ReadScript:
    data = file.data.removeprefix(BOM_UTF8)
    text = data.decode(encoding, "replace").replace("\0", "\ufffd")
    if "\r" in text:
        text = _LINE_END.sub("\n", text)
    script = ReadScript(file, text, None, [])

    def report(rule: str, severity: Severity, offset: int, message: str) -> None:
        line, col = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
        script.findings.append(Finding(rule, severity, file.name, line, col, message))

    if file.refusal:
        report("unreadable", "error", 0, f"This script was not read: {file.refusal}")
        return script
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        report(
            "syntax",
            "error",
            0,
            "The file is saved as UTF-16, which the engine cannot load. Save it as UTF-8.",
        )
        return script
    if len(data) < len(file.data) and engine == "ygopro":
        problem = "The engine stops at this byte-order mark, so the script will not load."
        report("byte-order-mark", "error", 0, f"{problem} Save it as UTF-8 without one.")
    if "\ufffd" in text:
        problem = f"Some text cannot be read as {encoding}; the code is unaffected."
        report("encoding", "warning", text.index("\ufffd"), f"{problem} Set `encoding`, or save it as UTF-8.")
    # The engine's verdict is on the bytes. The parser needs one on the text too, which may differ in GBK.
    error = _COMPILE_ERROR(data) or (text.encode() != data and _COMPILE_ERROR(text.encode()))
    if error:
        script.findings.append(_syntax_finding(file.name, text, error.decode(errors="replace")))
        return script
    try:
        script.chunk = parse(text)
    except UnreadableError as problem:
        report("unreadable", "error", problem.offset, f"This script was not indexed: {problem}.")
    return script


def _syntax_finding(name: str, text: str, error: str) -> Finding:
    match = _MESSAGE.search(error)
    line, message = (int(match[1]), match[2]) if match else (1, error)
    col = 1
    source = "".join(text.split("\n")[line - 1 : line])
    if _STRAY_BYTE.search(message) and (stray := re.search(r"[^ -~\t]", source)):
        col = stray.start() + 1
        message += f" (the line holds {stray[0]!r}, U+{ord(stray[0]):04X})"
    return Finding("syntax", "error", name, line, col, f"The script will not load: {message}")
