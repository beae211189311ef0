"""A rule with all that is said of it. `check --explain`, SARIF and the rules page are made from these objects."""

from typing import Literal

from msgspec import Struct

from explorer.model.finding import Arguments, Finding, Fix, Position, Severity

Family = Literal[
    "Names",
    "Definitions",
    "Arguments",
    "Expressions",
    "Effects",
    "Declarations",
    "Legality",
    "Timing",
    "Card data",
    "Card text",
    "Loading",
    "Files",
]


class Example(Struct, frozen=True):
    """Lines of `c100001.lua`, after `local cm,m=GetID()`. The right form is the wrong one with one edit."""

    code: str
    edit: tuple[str, str]
    card_type: int = 0  # of the card's row, where that matters

    @property
    def bad(self) -> str:
        from textwrap import dedent

        return dedent(self.code).strip("\n")

    @property
    def good(self) -> str:
        return self.bad.replace(*self.edit)


class FileExample(Struct, frozen=True):
    """In words, for what cannot be shown as code. `tests/checks/example_files.py` makes the files."""

    bad: str
    good: str


class Rule(Struct, frozen=True, eq=False, kw_only=True):
    id: str
    family: Family
    summary: str
    explanation: str
    messages: dict[str, str]  # `str.format` templates by case; the usual case is ""
    example: Example | FileExample
    fix: str = ""  # in words: what is fixed for certain, and what is offered

    def says(self, case: str = "", /, **arguments: str | int) -> "Message":
        """An argument that is a line number is called `line`, so that it can be left out when lines move."""
        return Message(self, case, arguments)


class Message(Struct):
    rule: Rule
    case: str
    arguments: dict[str, str | int]

    def finding(
        self,
        script: str,
        severity: Severity,
        start: Position = (1, 1),
        end: Position = (1, 1),
        meant: str | None = None,
        fix: Fix | None = None,
    ) -> Finding:
        """Without a range, the finding is about the file as a whole."""
        text = self.rule.messages[self.case].format_map(self.arguments)
        if meant:
            text += f" Did you mean `{meant}`?"
        case: Arguments = (("case", self.case),) if self.case else ()
        return Finding(self.rule.id, severity, script, *start, text, meant, *end, (*case, *self.arguments.items()), fix)
