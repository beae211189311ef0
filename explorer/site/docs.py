"""What the generated pages need from MkDocs' run over `docs/`."""

from dataclasses import dataclass, field

from explorer.site.shell import Page, Shell

RULES_PAGE = "rules/"


@dataclass
class Docs:
    shells: dict[str, Shell] = field(default_factory=dict)  # by section
    guides: list[tuple[str, str, str]] = field(default_factory=list)  # (url, title, plain text) of each page
    mentions: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # (url, title) by the URL that it names
    rule_anchors: set[str] = field(default_factory=set)

    def fill(self, page: Page) -> bytes:
        """A generated page in the shell of its section."""
        return self.shells[page.url.partition("/")[0]].fill(page)
