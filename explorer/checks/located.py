"""A finding with what it takes to show it."""

from msgspec import Struct

from explorer.model.finding import Finding

# These speak of a file as a whole, so the line that they point to is no part of them.
_WHOLE_FILE_RULES = ("script-without-card", "card-data", "byte-order-mark", "shadowed-file", "skipped-file")


class Located(Struct, frozen=True):
    finding: Finding
    path: str  # from the current folder, with forward slashes
    code: str  # the text of its line

    @property
    def shown_code(self) -> str:
        return "" if self.finding.rule in _WHOLE_FILE_RULES else self.code

    @property
    def identity(self) -> tuple[str, str, str]:
        """What stays the same when lines move or are indented anew."""
        finding = self.finding
        return finding.script, finding.rule, finding.message if finding.rule == "card-data" else _plain(self.shown_code)


def _plain(code: str) -> str:
    return "".join(code.partition("--")[0].split())[:200]
