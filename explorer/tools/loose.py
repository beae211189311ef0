"""Preparing scripts that are named on the command line, which the index may lack or hold in another version."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from explorer.link.library import LibraryData
from explorer.lua.reading import ReadScript, read_script
from explorer.model.corpus import CardData, SourceFile

_ENTRY_POINT = re.compile(rb"^[ \t]*function[ \t]+(?:c(\d{1,10})|\w+)\.initial_effect\b", re.MULTILINE)
_WRITTEN_PASSCODE = re.compile(rb"^local[ \t]+\w+[ \t]*=[ \t]*(\d{1,10})\b", re.MULTILINE)
NO_PASSCODE = 0


def as_card_if_one(file: SourceFile) -> SourceFile:
    """A draft such as `new.lua` is a card script if it has `initial_effect`."""
    entry = _ENTRY_POINT.search(file.data) if file.card_id is None else None
    if entry is None:
        return file
    written = _WRITTEN_PASSCODE.search(file.data, 0, entry.start())
    return replace(file, card_id=int(entry[1] or (written[1] if written else NO_PASSCODE)))


def add_cards(data: LibraryData, cards: dict[int, CardData]) -> None:
    """A folder of new cards often brings its own database."""
    if cards:
        from explorer.contracts.files import Contracts
        from explorer.link.assembly import link_library

        data.cards |= link_library(data.engine, [], Contracts(), cards).cards


def library_for(
    library_files: list[ReadScript],
    file_count: int,
    data: LibraryData,
    indexed_sources: Callable[[], dict[str, str]],
    contract_folders: Callable[[], list[str]],
) -> LibraryData:
    """The index's library, linked anew if library files among those to check change it."""
    given = {script.file.name: script for script in library_files}
    sources = indexed_sources() if given else {}
    changed = {name: script for name, script in given.items() if script.text != sources.get(name)}
    # A lone new file changes nothing for any other script that is being checked.
    if not changed or (file_count == 1 and changed.keys().isdisjoint(sources)):
        return data

    from explorer.contracts.files import load_contracts  # YAML is slow to import, and a card does not need it
    from explorer.link.assembly import link_library

    kept = (SourceFile(name, None, text.encode(), "", name) for name, text in sources.items() if name not in changed)
    files = {file.name: read_script(file, engine=data.engine) for file in kept} | changed
    linked = link_library(
        data.engine, [files[n] for n in sorted(files)], load_contracts(data.engine, contract_folders()), {}
    )
    linked.cards = data.cards
    linked.stray_files = [name for name in linked.stray_files if name in sources]  # a new file is meant to be loaded
    return linked
