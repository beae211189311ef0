"""Files that the index does not hold, or holds in another version, against the index's library and cards."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from explorer.analysis.session import Session
from explorer.indexer.digests import code_digest
from explorer.indexer.record import Record, relative
from explorer.model.corpus import CardData, SourceFile
from explorer.model.errors import ExplorerError
from explorer.model.loading import files_named_in, loaded_files
from explorer.project.opening import ProjectIndex
from explorer.queries.index import Index
from explorer.stamps import code_stamp


def stored_session(index: Index) -> Session:
    try:
        return Session.decode(index.local("library"), index.meta["encoding"])
    except msgspec.DecodeError as error:
        raise ExplorerError(f"{index.path} is from another version. Run `rush-explorer index --rebuild`.") from error


def library_names(index: Index) -> set[str]:
    return {name.lower() for name in index.column("SELECT script FROM scripts WHERE card_id IS NULL")}


def session_for(
    index: ProjectIndex, files: Sequence[SourceFile], cards: dict[int, CardData], named: set[str]
) -> Session:
    """The index's session, linked anew if the files change its library. Those at the `named` paths count as loaded."""
    session = stored_session(index)
    data = session.library.data
    is_loaded = data.loaded_files()
    wanted = {name for file in files for name in files_named_in(file.data)}
    changes_library = any(file.card_id is None for file in files) or not wanted <= is_loaded
    if not changes_library and _is_from_this_code(index):
        return session.with_cards(cards, data.cards) if cards else session

    from explorer.contracts.files import load_contracts  # YAML is slow to import, and a card does not need it
    from explorer.project.updating import recipe_of
    from explorer.sources.plan import config_of

    known = {file.name.lower(): file for file in (*_stored_files(index, is_loaded | wanted), *files)}
    library = sorted((file for file in known.values() if file.card_id is None), key=lambda file: file.name)
    loaded = {*loaded_files(known.values()), *(file for name, file in known.items() if name in is_loaded)}
    loaded.update(file for file in library if file.path in named and file.name not in data.stray_files)
    contracts = load_contracts(data.engine, list(config_of(recipe_of(index)).contracts))
    in_order = sorted(loaded, key=lambda file: file.name)
    linked = Session.link(library, contracts, {}, data.engine, session.encoding, in_order, data.is_sample)
    return linked.with_cards(cards, data.cards)


def _is_from_this_code(index: ProjectIndex) -> bool:
    return index.stamps.get("code") == code_stamp() or index.local("code") == code_digest().encode()


def _stored_files(index: Index, card_names: set[str]) -> Iterator[SourceFile]:
    """The whole library, and some card scripts."""
    for name, card_id, source, origin in index.rows(
        "SELECT script, card_id, source, origin FROM scripts"
        " WHERE card_id IS NULL OR script IN (SELECT value FROM json_each(?))",
        msgspec.json.encode(sorted(card_names)).decode(),
    ):
        yield SourceFile(name, card_id, source.encode(index.meta["encoding"], "replace"), origin, name)


@contextmanager
def index_with_card(index: ProjectIndex, path: str) -> Iterator[tuple[Index, int]]:
    """An index that can describe the card whose script is at a path, as that is now, and that card's passcode."""
    if index.is_current:
        stored = relative(os.path.abspath(path), index.project)
        names = {at: name for name, at in Record.decode(index.local("record")).scripts.items()}
        if (card_id := index.value("SELECT card_id FROM scripts WHERE script = ?", names.get(stored))) is not None:
            yield index, card_id
            return
    from explorer.indexer.run import extract_with_script
    from explorer.sources.load import load_named

    named = load_named([path], library_names(index), index.meta["engine"])
    file = named.files[0]
    if file.card_id is None:
        raise ExplorerError(f"{path} is not a card's script: it has no `initial_effect`.")
    with TemporaryDirectory(prefix="rush-explorer-") as folder:
        copy = Path(folder, "index.db")
        extract_with_script(index.path, copy, session_for(index, [file], {}, set()), file)
        with Index(copy) as with_card:
            yield with_card, file.card_id
