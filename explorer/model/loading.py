"""Which script the game runs for a card, and which files a script loads. Read from the clients' and engines' source."""

import re
from collections.abc import Iterable

from explorer.model.card_terms import TYPE_MONSTER, TYPE_NORMAL, TYPE_PENDULUM, TYPE_SPELL, TYPE_TOKEN, TYPE_TRAP
from explorer.model.corpus import SourceFile

ENTRY_POINT = "initial_effect"
SCRIPT_TABLE = re.compile(r"c\d+")  # the global that holds a card's functions
BASE_FILES = ("constant.lua", "utility.lua", "procedure.lua")
ENTRY_FILES = (*BASE_FILES, "special.lua", "init.lua")  # the game loads these itself, in this order

# YGOPro's limits. EDOPro has neither.
MAX_GAME_PASSCODE = 2**28 - 1  # a string id is the passcode times 16, in 32 bits
MAX_GAME_SCRIPT_BYTES = 2**20 - 1

_ARTWORK_DISTANCE = {"ygopro": 20, "edopro": 10}
_NAMED_FILE = re.compile(rb"""["']([^"'\n]{1,200}\.lua)["']|\brequire\W{0,4}["']([^"'\n]{1,200})["']""", re.IGNORECASE)


def script_owner(card_id: int, alias: int | None, card_type: int, engine: str) -> int:
    """The passcode whose script the game opens for a card. An alias redirects it only for another artwork."""
    is_token = engine == "ygopro" and card_type & TYPE_TOKEN
    return alias if alias and (is_token or abs(alias - card_id) < _ARTWORK_DISTANCE[engine]) else card_id


def needs_script(card_type: int) -> bool:
    return bool(card_type & TYPE_PENDULUM or not card_type & TYPE_NORMAL)


def is_playable(card_type: int) -> bool:
    """Databases also have tokens and mere placeholders, which are meant to do nothing."""
    return bool(card_type & (TYPE_MONSTER | TYPE_SPELL | TYPE_TRAP) and not card_type & TYPE_TOKEN)


def file_named(argument: str) -> str:
    """The file that `Duel.LoadScript`, `dofile` or `require` means, in lower case and without its folder."""
    name = argument.lower().replace("\\", "/").rpartition("/")[2]
    return name if name.endswith(".lua") else f"{name.rpartition('.')[2]}.lua"


def files_named_in(code: bytes) -> set[str]:
    """The library is linked before any card is parsed, so this goes by the file names that a script quotes."""
    if b".lua" not in code and b"require" not in code:
        return set()
    lines = (line.partition(b"--")[0] for line in code.splitlines())
    quoted = (match[1] or match[2] for line in lines for match in _NAMED_FILE.finditer(line))
    return {file_named(name.decode(errors="replace")) for name in quoted}


def loaded_files(files: Iterable[SourceFile]) -> list[SourceFile]:
    """The files that a card or the game's own library loads, also through other files."""
    by_name = {file.name.lower(): file for file in files}
    pending = [file for name, file in by_name.items() if file.card_id is not None or name in ENTRY_FILES]
    loaded: dict[str, SourceFile] = {}
    for file in pending:
        for name in files_named_in(file.data):
            if name in by_name and name not in loaded and by_name[name] is not file:
                loaded[name] = by_name[name]
                pending.append(by_name[name])
    return [loaded[name] for name in sorted(loaded)]
