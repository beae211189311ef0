"""Writes an index's helpers and constants as definition files for the Lua Language Server."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from explorer.atomic import write_atomically
from explorer.link.library import LibraryData
from explorer.model.errors import ExplorerError
from explorer.project.outside import stored_session
from explorer.queries.index import Index
from explorer.tools.annotations import SCRIPT_CLASS, constant_lines, function_lines, is_lua_path, table_lines

# No file is named after a table of the corpus: Windows reserves names such as `aux`.
_TOPICS = {name: name for name in ("Card", "Debug", "Duel", "Effect", "Group")} | {"RD": "RushDuel", "aux": "Auxiliary"}
_OTHERS, _CONSTANTS = "globals", "constants"
_FILE_BYTES = 400_000  # the server ignores a file past 500 kB
# The server has its own definitions of these.
_LUA_GLOBALS = frozenset(
    {"_ENV", "_G", "_VERSION", "coroutine", "debug", "io", "math", "os", "string", "table", "utf8"}
)
_SCRIPT_CLASS_LINES = (
    "--- The table in which a card script keeps its functions.",
    f"---@class {SCRIPT_CLASS}",
    "---@field initial_effect fun(c: Card) # The engine calls it once for each copy of the card.",
    "---@field [any] any",
)


class Stubs(NamedTuple):
    folder: str
    files: list[str]
    functions: int
    constants: int
    skipped: list[str]  # names that Lua can only write in brackets


def write_stubs(index: Index, folder: Path) -> Stubs:
    library = stored_session(index).library.data
    helpers = [name for name, helper in library.helpers.items() if helper.origin != "lua"]
    files = dict(_files(library))
    for name in files:
        if os.path.lexists(folder / name) and not _is_ours(folder / name):
            problem = f"{folder / name} was not written by `rush-explorer stubs`, so nothing was changed."
            raise ExplorerError(f"{problem} Choose another --out.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        write_atomically(folder / name, text.encode())
    for path in list(folder.glob("*.lua")):
        if path.name not in files and _is_ours(path):
            path.unlink()
    skipped = sorted(name for name in (*helpers, *library.constants) if not is_lua_path(name))
    counts = (sum(map(is_lua_path, names)) for names in (helpers, library.constants))
    return Stubs(str(folder), list(files), next(counts), next(counts), skipped)


def _mark(name: str) -> str:
    """It holds the file's name, so that a copy which a user keeps under another name is the user's."""
    return f"---@meta\n-- {name} is written by `rush-explorer stubs`"


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or not os.access(path, os.R_OK):
        return False
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(len(_mark(path.name))) == _mark(path.name)


def _files(library: LibraryData) -> Iterator[tuple[str, str]]:
    sizes: Counter[str] = Counter()
    blocks = defaultdict(list)
    for topic, lines in _definitions(library):
        block = "\n".join(lines)
        part = sizes[topic] // _FILE_BYTES + 1
        sizes[topic] += len(block.encode())
        blocks[f"{topic}.lua" if part == 1 else f"{topic}-{part}.lua"].append(block)
    for name in sorted(blocks):
        yield name, "\n\n".join([f"{_mark(name)} (format 1), which replaces it on each run.", *blocks[name]]) + "\n"


def _definitions(library: LibraryData) -> Iterator[tuple[str, Iterable[str]]]:
    """Each definition's topic and lines."""
    yield _OTHERS, _SCRIPT_CLASS_LINES
    members = defaultdict(list)
    for name, helper in sorted(library.helpers.items()):
        if helper.origin != "lua" and is_lua_path(name):
            members[name.rpartition(".")[0]].append(helper)
    used = {name.rpartition(".")[0] for name in (*library.helpers, *library.variables)}
    # A table comes before its other spellings and the tables inside it.
    for spelling, name in sorted(library.namespaces.items(), key=lambda pair: (pair[1], pair[0] != pair[1], pair[0])):
        exists = name not in library.absent_namespaces or name in used
        if exists and is_lua_path(spelling) and is_lua_path(name) and spelling not in _LUA_GLOBALS:
            table = table_lines(name, members.get(name, []), name in library.open_namespaces)
            yield _topic(name), table if spelling == name else [f"{spelling} = {name}"]
    for name in sorted(library.variables - library.helpers.keys() - library.constants.keys()):
        owner = name.rpartition(".")[0]  # a variable takes any type, so its own members need no definition
        if is_lua_path(name) and name.partition(".")[0] not in _LUA_GLOBALS and owner in ("", *library.namespaces):
            yield _topic(name), ["---@type any", f"{name} = nil"]
    for helpers in members.values():
        yield from ((_topic(helper.name), function_lines(helper)) for helper in helpers)
    for name, constant in sorted(library.constants.items()):
        if is_lua_path(name):
            family = library.families.get(constant.family or "")
            yield _CONSTANTS, constant_lines(name, constant, bool(family and family.flags))


def _topic(path: str) -> str:
    return _TOPICS.get(path.partition(".")[0], _OTHERS)
