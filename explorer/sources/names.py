"""What a file or folder is, told from names alone."""

import re
from collections.abc import Collection
from typing import Literal

Kind = Literal["card", "library", "database", "pack"]

_KINDS: dict[str, Kind] = {"lua": "library", "cdb": "database", "ypk": "pack", "zip": "pack"}
_CARD = re.compile(r"c([0-9]+)\.lua", re.IGNORECASE | re.ASCII)
# A passcode with anything after it. A short number needs a separator, so `c3po.lua` is library.
_CARD_COPY = re.compile(r"c([0-9]{4,}|[0-9]+(?![a-z0-9])).", re.IGNORECASE)
# What file managers, browsers, editors and sync tools add to the name of a copy.
_COPY_WORDS = "copy|副本|複製|复制|复件|拷贝|拷貝|备份|コピー|복사본|kopie|copie|copia|cópia|копия"
_COPY_MARK = (
    rf"^(copy (\(\d+\) )?of |副本 ?|复件 ?)"
    rf"|(( - | |的|の)({_COPY_WORDS})( ?\d+)?| ?[(（](\d+|(another )?copy|[^()]*conflict[^()]*)[)）]"
    rf"|[._ -](bak|backup|old|orig)\d*|\.sync-conflict-.*|\.lua|~)+$"
)

_TOOL_FOLDERS = frozenset({"__macosx", "node_modules", "$recycle.bin", "system volume information"})
_PUZZLE_FOLDERS = frozenset({"single", "puzzle", "puzzles"})
# Pictures and sounds are many; bots and language packs carry their own copies of cards.cdb.
_CLIENT_FOLDERS = frozenset(
    {"ai", "bot", "windbot", "config", "locales", "deck", "replay", "pics", "textures", "sound", "fonts"}
)
_OVERRIDING_FOLDERS = ("expansions", "repositories")


def classify(name: str) -> tuple[Kind, int | None] | None:
    """A file's kind and passcode; None if it is of no interest. Copies are told apart by `original_of`."""
    if card := _CARD.fullmatch(name):
        return "card", int(card[1][:100])
    _, dot, extension = name.rpartition(".")
    kind = _KINDS.get(extension.lower())
    return (kind, None) if dot and kind else None


def original_of(name: str, kind: Kind) -> str | None:
    """The file that a name marks this one as a copy or backup of. "" for a hidden file or an editor's lock."""
    if name.startswith((".", "#", "~")):
        return ""
    stem, _, extension = name.rpartition(".")
    original = _without_copy_mark(stem)
    if kind == "library" and (passcode := copied_passcode(f"{original}.lua")) is not None:
        return f"c{passcode}.lua"
    return f"{original}.{extension}" if original != stem else None


def _without_copy_mark(stem: str) -> str:
    if stem.isascii() and stem.isalpha():
        return stem  # the common case, which spares compiling the pattern
    return re.sub(_COPY_MARK, "", stem, flags=re.IGNORECASE)


def copied_passcode(name: str) -> int | None:
    """The passcode in a name such as `c123 - Copy.lua`."""
    copy = _CARD_COPY.match(name)
    return int(copy[1][:100]) if copy else None


def wanted_folders(folders: Collection[str], files: Collection[str]) -> list[str]:
    """The subfolders that can hold scripts or card data, in name order. A copy beside its original does not."""
    lower = {name.lower() for name in folders}
    is_game = "expansions" in lower or ("script" in lower and "cards.cdb" in map(str.lower, files))
    unwanted = _TOOL_FOLDERS | _CLIENT_FOLDERS if is_game else _TOOL_FOLDERS
    backups = {name for name in folders if (original := _without_copy_mark(name)) != name and original.lower() in lower}
    return in_order(
        [name for name in folders if name[0] != "." and name.lower() not in unwanted and name not in backups]
    )


def holds_puzzles(folder: str) -> bool:
    return folder.lower() in _PUZZLE_FOLDERS


def overrides_parent(folder: str) -> bool:
    """Whether the game prefers this folder's files to those around it."""
    return folder.lower() in _OVERRIDING_FOLDERS


def in_order(names: Collection[str]) -> list[str]:
    """The same order on every system. Of names that differ only by case, the lower-case one is last."""
    return sorted(sorted(names), key=str.lower)


def storable(name: str) -> str:
    """A file name without the surrogates that stand for undecodable bytes, which SQLite rejects."""
    return name.encode(errors="replace").decode()
