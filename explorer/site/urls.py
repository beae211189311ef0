"""Where each page lives, relative to the top of the site."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote, urlencode

from explorer.queries.index import Index

_MAX_FOLDER = 80
_UNSAFE = re.compile(r"[^A-Za-z0-9_.-]|^[.-]|\.$")
# A section's own list uses these names.
_TAKEN = re.compile(r"index\.html|page-\d+", re.IGNORECASE)
# Windows keeps these names for devices, in any case and with any extension. Its others hold unsafe characters.
_DEVICE = r"(?:aux|con|nul|prn|com[0-9]|lpt[0-9])(?=[./]|$)"
# A path in which a `~` belongs after the match. The 404 page gives this pattern to JavaScript.
DEVICE_PATH = f"^.*/(?:helpers|constants|library)/{_DEVICE}"
_NAMES = {
    "helpers": "SELECT helper FROM helpers",
    "constants": "SELECT name FROM constants",
    "library": "SELECT script FROM scripts WHERE card_id IS NULL",
}


def moved_folders(names: Iterable[str]) -> dict[str, str]:
    """Other folder names for those that are unsafe or reserved in a path, or differ from an earlier one only by case.

    No name that keeps its folder holds a `~`, so a moved one never takes another's place.
    """
    moved, seen = {}, set()
    for name in sorted(names):
        plain = _UNSAFE.sub("_", name[:_MAX_FOLDER])
        if plain != name or not name or name.lower() in seen or _TAKEN.fullmatch(name):
            plain += f"~{hashlib.blake2b(name.encode(), digest_size=4).hexdigest()}"
        else:
            seen.add(name.lower())
        if (folder := _with_tilde(f"^{_DEVICE}", plain)) != name:
            moved[name] = folder
    return moved


def _with_tilde(pattern: str, text: str) -> str:
    return re.sub(pattern, r"\g<0>~", text, flags=re.IGNORECASE)


def present_path(path: str) -> str:
    """Where a page is whose address spells a device's name plainly, such as `helpers/aux.Stringid/`."""
    return _with_tilde(DEVICE_PATH, f"/{path}")[1:]


@lru_cache(10_000)
def _quoted(word: str) -> str:
    """Queries repeat their words, and quoting is slow."""
    return quote(word, safe="(),*=")


class Urls:
    def __init__(self, index: Index) -> None:
        self.moved = {
            f"{section}/{name}": folder
            for section, query in _NAMES.items()
            for name, folder in moved_folders(name for (name,) in index.rows(query)).items()
        }

    def _named(self, section: str, name: str) -> str:
        return f"{section}/{self.moved.get(f'{section}/{name}', name)}/"

    def helper(self, name: str) -> str:
        return self._named("helpers", name)

    def constant(self, name: str) -> str:
        return self._named("constants", name)

    def library(self, file: str) -> str:
        return self._named("library", file)

    @staticmethod
    def card(card_id: int) -> str:
        return f"cards/{card_id}/"

    def script(self, name: str, card_id: int | None, line: int | None = None) -> str:
        page = self.library(name) if card_id is None else self.card(card_id)
        return f"{page}#L{line}" if line else page

    @staticmethod
    def sql(query: str) -> str:
        return "sql/?q=" + "%20".join(map(_quoted, query.split(" ")))

    @staticmethod
    def saved(name: str, **params: str) -> str:
        return "sql/?" + urlencode({"saved": name, **{f":{key}": value for key, value in params.items()}}, safe=":")

    @staticmethod
    def page_of(url: str, number: int) -> str:
        """A later page of a long list, counting from 1."""
        return url if number == 1 else f"{url}page-{number}/"
