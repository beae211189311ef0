"""A finding with what it takes to show it."""

from msgspec import Struct

from explorer.model.finding import Finding

# These speak of a file as a whole, so the line that they point to is no part of them.
_WHOLE_FILE_RULES = (
    *("script-without-card", "card-data", "byte-order-mark", "shadowed-file", "skipped-file"),
    *("never-loaded", "missing-script", "passcode-too-large"),
)


def is_about_file(rule: str, line: int, col: int) -> bool:
    return rule in _WHOLE_FILE_RULES or (rule, line, col) == ("no-effect", 1, 1)


class Located(Struct, frozen=True):
    finding: Finding
    path: str  # from the current folder, with forward slashes
    code: str  # the text of its line

    @property
    def shown_code(self) -> str:
        return "" if is_about_file(self.finding.rule, self.finding.line, self.finding.col) else self.code

    @property
    def identity(self) -> tuple[str, str, str]:
        """What stays the same when lines move or are indented anew."""
        finding = self.finding
        return finding.script, finding.rule, finding.message if finding.rule == "card-data" else _plain(self.shown_code)


def _plain(code: str) -> str:
    return "".join(code.partition("--")[0].split())[:200]
