"""A file's bytes to text and a tree, with a finding wherever the engine itself would object."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from explorer.lua.compiler import compile_error
from explorer.lua.parser import UnreadableError, chunk_of, outline_of
from explorer.lua.syntax import Chunk
from explorer.model.corpus import SourceFile
from explorer.model.file_rules import BYTE_ORDER_MARK, ENCODING, NEVER_LOADED, SYNTAX, UNREADABLE
from explorer.model.finding import Finding, Severity
from explorer.model.loading import MAX_GAME_SCRIPT_BYTES
from explorer.model.rule import Message

if TYPE_CHECKING:
    from explorer.lua.recovery import Mended

_LINE_END = re.compile(r"\r\n?|\n\r")  # each is one line break to Lua


class ReadScript(Struct):
    file: SourceFile
    text: str
    chunk: Chunk | None  # None if it does not compile
    findings: list[Finding]
    mended: "Mended | None" = None  # what can still be read if it does not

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
    error = compile_error(data) or (compile_error(text.encode()) if text.encode() != data else None)
    if error:
        from explorer.lua.recovery import Mistake, mend
        from explorer.lua.syntax_findings import syntax_finding

        script.mended = mend(text)
        mistakes = (script.mended and script.mended.mistakes) or [Mistake(error, None)]
        script.findings += dict.fromkeys(syntax_finding(file.name, text, mistake) for mistake in mistakes)
    return script, not error
