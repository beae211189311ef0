"""A file's bytes to text and a tree, with a finding wherever the engine itself would object."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable
from unicodedata import normalize

from lupa.lua54 import LuaRuntime
from msgspec import Struct

from explorer.lua.parser import UnreadableError, chunk_of, outline_of
from explorer.lua.syntax import Chunk
from explorer.model.corpus import SourceFile
from explorer.model.file_rules import BYTE_ORDER_MARK, ENCODING, NEVER_LOADED, SYNTAX, UNREADABLE
from explorer.model.finding import Finding, Fix, Severity
from explorer.model.loading import MAX_GAME_SCRIPT_BYTES
from explorer.model.rule import Message

# `load` compiles and hands back a function, which is dropped: no script is ever run.
_COMPILE_ERROR = LuaRuntime(encoding=None, register_eval=False, register_builtins=False).eval(
    "function(code) return (select(2, load(code, '=', 't'))) end"
)
_LINE_END = re.compile(r"\r\n?|\n\r")  # each is one line break to Lua
_MESSAGE = re.compile(r":(\d+): (.*)", re.DOTALL)
_NAMED_LINE = re.compile(r"(.*? line )(\d+)(.*)", re.DOTALL)
_STRAY_BYTE = re.compile(r"near '<\\\d+>'")


class ReadScript(Struct):
    file: SourceFile
    text: str
    chunk: Chunk | None  # None if it does not compile
    findings: list[Finding]

    def report(self, message: Message, severity: Severity, offset: int, length: int | None = None) -> None:
        """Without a length, the finding covers the rest of the line."""
        line, col = self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)
        length = len(self.text[offset:].partition("\n")[0]) if length is None else length
        self.findings.append(message.finding(self.file.name, severity, (line, col), (line, col + length)))


def read_script(file: SourceFile, encoding: str = "utf-8", engine: str = "ygopro") -> ReadScript:
    return read_scripts([file], encoding, engine)[0]


def read_scripts(files: Iterable[SourceFile], encoding: str = "utf-8", engine: str = "ygopro") -> list[ReadScript]:
    """Each step is taken for all the files before the next, which keeps its code in the CPU's cache."""
    loaded = [_load(file, encoding, engine) for file in files]
    for script, outline in [(script, outline_of(script.text)) for script, compiles in loaded if compiles]:
        try:
            script.chunk = chunk_of(outline)
        except UnreadableError as problem:
            script.report(UNREADABLE.says("limit", reason=str(problem)), "error", problem.offset)
    return [script for script, _ in loaded]


def _load(file: SourceFile, encoding: str, engine: str) -> tuple[ReadScript, bool]:
    """A script without its tree, and whether it compiles."""
    data = file.data.removeprefix(BOM_UTF8)
    text = data.decode(encoding, "replace").replace("\0", "\ufffd")
    if "\r" in text:
        text = _LINE_END.sub("\n", text)
    script = ReadScript(file, text, None, [])
    if file.refusal:
        script.report(UNREADABLE.says(reason=file.refusal), "error", 0)
        return script, False
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        script.report(SYNTAX.says("utf-16"), "error", 0)
        return script, False
    if len(data) < len(file.data) and engine == "ygopro":
        script.findings.append(BYTE_ORDER_MARK.says().finding(file.name, "error"))
    if len(file.data) > MAX_GAME_SCRIPT_BYTES and engine == "ygopro":
        script.findings.append(NEVER_LOADED.says("size").finding(file.name, "error"))
    if "\ufffd" in text:
        script.report(ENCODING.says(encoding=encoding, wanted=encoding.upper()), "warning", text.index("\ufffd"), 1)
    # The engine's verdict is on the bytes. The parser needs one on the text too, which may differ in GBK.
    error = _COMPILE_ERROR(data) or (text.encode() != data and _COMPILE_ERROR(text.encode()))
    if error:
        script.findings.append(_syntax_finding(file.name, text, error.decode(errors="replace")))
    return script, not error


def _syntax_finding(name: str, text: str, error: str) -> Finding:
    match = _MESSAGE.search(error)
    line, error = (int(match[1]), match[2]) if match else (1, error)
    source = "".join(text.split("\n")[line - 1 : line])
    if _STRAY_BYTE.search(error) and (stray := re.search(r"[^ -~\t]", source)):
        start, end = (line, stray.start() + 1), (line, stray.end() + 1)
        plain = normalize("NFKC", stray[0])
        fix = Fix(*start, *end, plain, certain=False) if plain.isascii() and plain != stray[0] else None
        message = SYNTAX.says("character", error=error, character=stray[0], code=ord(stray[0]))
        return message.finding(name, "error", start, end, fix=fix)
    named = _NAMED_LINE.fullmatch(error)
    error, other_line, rest = named.groups() if named else (error, "", "")
    return SYNTAX.says(error=error, line=other_line, rest=rest).finding(
        name, "error", (line, 1), (line, len(source) + 1)
    )
