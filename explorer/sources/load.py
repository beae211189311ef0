"""The way into this layer: a recipe in, scripts and card data out."""

import codecs
import hashlib
import os
from collections.abc import Iterable, Iterator

from explorer.model.corpus import CardData, Corpus, Engine, Recipe, SourceFile
from explorer.model.errors import ExplorerError
from explorer.model.finding import Finding
from explorer.sources import names
from explorer.sources.config import absolute
from explorer.sources.folders import NamedFile, RefusedError
from explorer.sources.limits import MAX_SCRIPT_BYTES, PASSCODE_LIMIT
from explorer.sources.plan import Place, Plan, local_place, make_plan, resolve_recipe
from explorer.sources.scan import Found, Scan, is_folder, named_database

__all__ = ["load_cards", "load_corpus", "load_loose_scripts", "resolve_recipe"]

SHADOWED_FILE = "shadowed-file"

_EDOPRO_FILES = frozenset({"proc_workaround.lua", "cards_specific_functions.lua"})
_EDITOR_DEFINITIONS = b"---@meta"


def load_corpus(recipe: Recipe) -> Corpus:
    """Read every script, after shadowing. Databases are hashed and not decoded."""
    plan = make_plan(recipe)
    with Scan(plan.places) as scan:
        files, shadowed = _strongest([found for found in scan.found if found.kind != "database"])
        digest = _card_data_digest(plan, scan)
    if not files and not digest:
        cause = scan.findings[0].message if scan.findings else "editor definitions are not scripts"
        raise ExplorerError(f"nothing to index: {cause}")
    library = sorted((file for file in files if file.card_id is None), key=lambda file: file.name)
    places = [*plan.places, *(place for _, place in _extra_card_data(plan))]
    watched = [place.path for place in places] + plan.contract_folders + [plan.config]
    return Corpus(
        title=plan.title,
        is_sample=plan.sample_cards is not None,
        engine=plan.engine or _engine_of(library),
        encoding=plan.encoding,
        origins=list(dict.fromkeys(place.origin for place in places)),
        library=library,
        scripts=sorted((file for file in files if file.card_id is not None), key=lambda file: file.card_id or 0),
        card_data_digest=digest,
        contract_folders=plan.contract_folders,
        watched=list(dict.fromkeys(filter(None, watched))),
        findings=scan.findings + shadowed,
    )


def load_cards(recipe: Recipe) -> tuple[dict[int, CardData], list[Finding]]:
    """Every card by passcode, with its translations, and what is wrong with the databases' rows."""
    from explorer.sources.cards import read_cards  # sqlite3 is not needed after a script edit

    plan = make_plan(recipe)
    with Scan(plan.places) as scan:
        return read_cards(plan, [found for found in scan.found if found.kind == "database"])


def load_loose_scripts(paths: Iterable[str | os.PathLike[str]]) -> list[SourceFile]:
    """The scripts to check under some paths, after shadowing. A file named directly is always taken."""
    places = [local_place(absolute(os.fspath(path))) for path in paths]
    direct = [place for place in places if not is_folder(place.path) and place.path.lower().endswith(".lua")]
    with Scan([place for place in places if place not in direct]) as scan:
        files = _strongest([found for found in scan.found if found.kind != "database"])[0]
    taken = {file.path for file in files}
    for place in direct:
        if place.path not in taken:
            taken.add(place.path)
            name = os.path.basename(place.path)
            card_id = names.copied_passcode(name)
            if card_id is not None and card_id >= PASSCODE_LIMIT:
                raise ExplorerError(f"{place.path}: a passcode must be under {PASSCODE_LIMIT}")
            kind: names.Kind = "library" if card_id is None else "card"
            files.append(_read_script(Found(kind, card_id, name, NamedFile(place.path), place.path, place)))
    if places and not files:
        raise ExplorerError(f"{places[0].path} holds no scripts")
    return files


def _read_script(found: Found) -> SourceFile:
    name = names.storable(found.file_name) if found.card_id is None else f"c{found.card_id}.lua"
    try:
        data, refusal = found.folder.read(found.file_name, MAX_SCRIPT_BYTES), None
    except RefusedError as error:
        data, refusal = b"", str(error)
    return SourceFile(name, found.card_id, data, found.place.origin.name, found.path, refusal)


def _strongest(scripts: list[Found]) -> tuple[list[SourceFile], list[Finding]]:
    """The last file of each name, and a finding for each earlier one that differs from it."""
    winners: dict[str, tuple[Found, SourceFile]] = {}
    findings = []
    for found in reversed(scripts):
        file = _read_script(found)
        if file.card_id is None and file.data.startswith(_EDITOR_DEFINITIONS):
            continue  # empty stand-ins, such as `stubs` writes, would replace the real helpers
        winner, winning_file = winners.setdefault(file.name.lower(), (found, file))
        if winner is not found and _plain(file.data) != _plain(winning_file.data):
            message = f"{winner.label()} is used in place of {found.label()}, which differs"
            findings.append(Finding(SHADOWED_FILE, "warning", winning_file.name, 1, 1, message))
    return [file for _, file in reversed(winners.values())], findings[::-1]


def _plain(data: bytes) -> list[bytes]:
    return data.removeprefix(codecs.BOM_UTF8).rstrip(b"\r\n").splitlines()


def _engine_of(library: list[SourceFile]) -> Engine:
    return "edopro" if any(file.name.lower() in _EDOPRO_FILES for file in library) else "ygopro"


def _extra_card_data(plan: Plan) -> Iterator[tuple[str, Place]]:
    """The card data that is not found by scanning, each with its use."""
    if plan.sample_cards:
        yield "sample", plan.sample_cards
    for language, place in plan.texts:
        yield f"text {language}", place
    if plan.match_english:
        yield "match", plan.match_english


def _card_data_digest(plan: Plan, scan: Scan) -> str:
    databases = [("cards", found) for found in scan.found if found.kind == "database"]
    databases += [(use, named_database(place)) for use, place in _extra_card_data(plan)]
    digest = hashlib.sha256()
    for use, found in databases:
        # An editor that keeps a database open in WAL mode has its latest changes in the second file.
        logs = [found.file_name + "-wal"] if os.path.isfile(found.path + "-wal") else []
        for name in (found.file_name, *logs):
            data = found.read_database(name)
            digest.update(repr((use, found.place.origin.name, name, len(data))).encode())
            digest.update(data)
    return digest.hexdigest() if databases else ""
