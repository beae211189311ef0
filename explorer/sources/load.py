"""The way into this layer: a recipe in, scripts and card data out."""

import hashlib
import os
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from explorer.model.corpus import CardTable, Corpus, Engine, FileFinding, Recipe, SourceFile
from explorer.model.errors import ExplorerError
from explorer.sources.engines import engine_of
from explorer.sources.plan import Place, Plan, local_place, make_plan, named_path, resolve_recipe
from explorer.sources.scan import Found, Scan, is_folder, named_database
from explorer.sources.scripts import read_scripts

__all__ = ["load_cards", "load_corpus", "load_named", "resolve_recipe"]


def load_corpus(recipe: Recipe, *, may_be_empty: bool = False) -> Corpus:
    """Read every script, after shadowing. Databases are hashed and not decoded.

    A path that was just typed must hold something. One that is configured or remembered may have been emptied.
    """
    recipe = resolve_recipe(recipe)
    plan = make_plan(recipe)
    with Scan(plan.places) as scan:
        files, findings = read_scripts(scan)
        databases = [found for found in scan.found if found.kind == "database"]
        digest = _card_data_digest(plan, databases)
        engine = plan.engine or engine_of(files, databases)
    if not may_be_empty:
        for path in scan.empty.keys() & {*recipe.paths, *recipe.libraries}:
            raise ExplorerError(scan.empty[path])
        if not files and not digest:
            cause = next(iter(scan.empty.values()), "editor definitions and duel puzzles are not scripts")
            raise ExplorerError(f"nothing to index: {cause}")
    library = sorted((file for file in files if file.card_id is None), key=lambda file: file.name)
    places = [*plan.places, *(place for _, place in _extra_card_data(plan))]
    contracts = [folder for top in plan.contract_folders for folder, _, _ in os.walk(top)]
    return Corpus(
        title=plan.title,
        is_sample=plan.sample_cards is not None,
        engine=engine,
        encoding=plan.encoding,
        origins=list(dict.fromkeys(place.origin for place in places)),
        library=library,
        scripts=sorted((file for file in files if file.card_id is not None), key=lambda file: file.card_id or 0),
        card_data_digest=digest,
        contract_folders=plan.contract_folders,
        watched=list(dict.fromkeys([*(place.path for place in places), *scan.folders, *contracts, *plan.settings])),
        findings=findings,
        databases=[found.path for found in databases],
    )


def load_cards(recipe: Recipe, engine: Engine = "ygopro") -> CardTable:
    from explorer.sources.cards import read_cards  # sqlite3 is not needed after a script edit

    plan = make_plan(recipe)
    with Scan(plan.places) as scan:
        return read_cards(plan, [found for found in scan.found if found.kind == "database"], engine)


class NamedFiles(NamedTuple):
    files: list[SourceFile]
    findings: list[FileFinding]
    table: CardTable


def load_named(
    paths: Sequence[str], library: Collection[str], engine: Engine, is_known: Callable[[str], bool] = lambda _: False
) -> NamedFiles:
    """What some paths hold, apart from any project. A script that is named directly is always taken.

    `library` are the names that count as library code, and a database that `is_known` is not read.
    """
    places = [local_place(named_path(path)) for path in paths]
    direct = [place for place in places if place.path.lower().endswith(".lua") and not is_folder(place.path)]
    with Scan([place for place in places if place not in direct]) as scan:
        files, findings = read_scripts(scan, library)
        databases = [found for found in scan.found if found.kind == "database"]
        table = CardTable({})
        if unknown := [found for found in databases if not is_known(found.path)]:
            from explorer.sources.cards import read_cards

            table = read_cards(Plan("", engine, "utf-8", [], None, []), unknown, engine)
    taken = {file.path for file in files}
    for place in dict.fromkeys(place for place in direct if place.path not in taken):
        with Scan([place]) as alone:
            file, faults = read_scripts(alone, library)
        if not file:
            raise ExplorerError(alone.empty.get(place.path, f"{place.path} is a duel puzzle or editor definitions"))
        files += file
        findings += faults
    if not (files or databases):
        raise ExplorerError(f"{places[0].path} holds no scripts")
    return NamedFiles(files, findings, table)


def _extra_card_data(plan: Plan) -> Iterator[tuple[str, Place]]:
    """The card data that is not found by scanning, each with its use."""
    if plan.sample_cards:
        yield "sample", plan.sample_cards
    for language, place in plan.texts:
        yield f"text {language}", place
    if plan.match_english:
        yield "match", plan.match_english


def _card_data_digest(plan: Plan, scanned: list[Found]) -> str:
    databases = [("cards", found) for found in scanned]
    databases += [(use, named_database(place)) for use, place in _extra_card_data(plan)]
    digest = hashlib.sha256()
    for use, found in databases:
        # An editor that keeps a database open in WAL mode has its latest changes in the second file.
        logs = [found.file_name + "-wal"] if os.path.isfile(found.path + "-wal") else []
        for name in (found.file_name, *logs):
            data = found.read_database(name)
            digest.update(ascii((use, found.label(), found.place.own, name, len(data))).encode())
            digest.update(data)
    return digest.hexdigest() if databases else ""
