"""One index run. Only changed card scripts are redone, unless something that every card depends on has changed."""

import gc
import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from explorer.analysis.session import Session
from explorer.contracts.files import contract_paths, load_contracts
from explorer.indexer.batches import Job, make_rows
from explorer.indexer.workers import Workers, start_workers
from explorer.model.corpus import Corpus, Recipe, SourceFile
from explorer.model.finding import Finding
from explorer.model.index_format import FIRST_LIBRARY_ID
from explorer.sources.load import load_cards, load_corpus, resolve_recipe
from explorer.store.batch import Batch
from explorer.store.schema import compile_schema
from explorer.store.writer import IndexWriter, write_index

_PACKAGE = Path(__file__).parents[1]
_LAYERS_THAT_DECIDE_ROWS = (
    "model",
    "sources",
    "lua",
    "contracts",
    "link",
    "describe",
    "checks",
    "analysis",
    "store",
    "indexer",
)
_SCRIPTS_WORTH_A_BAR = 200


class IndexReport(msgspec.Struct):
    index: str
    title: str
    is_sample: bool  # the bundled sample and nothing else
    cards: int
    scripts: int
    library_files: int
    reindexed: int  # card scripts that this run parsed
    broken: int
    errors: int
    warnings: int
    shadowed: list[str]
    changed_cards: list[int] | None  # None if everything was redone


def build_index(
    recipe: Recipe,
    destination: Path,
    *,
    processes: int | None = None,
    progress: bool = False,
    rebuild: bool = False,
) -> IndexReport:
    recipe = resolve_recipe(recipe)
    corpus = load_corpus(recipe)
    environment = _environment_digest(corpus)
    jobs = [Job(file.card_id or 0, _digest(file), file) for file in corpus.scripts]
    with _collector_off(), write_index(destination) as writer:
        changed = None
        if not rebuild and destination.exists() and writer.start_from(destination, environment):
            stored = {key: digest for key, digest in writer.digests().items() if key < FIRST_LIBRARY_ID}
            jobs = [job for job in jobs if stored.pop(job.script_id, None) != job.digest]
            changed = sorted([*stored, *(job.script_id for job in jobs)])
            writer.remove_scripts(changed)
        with start_workers(jobs, processes) as workers:
            if changed is None:
                _create(writer, workers, recipe, corpus, jobs, progress)
            elif jobs:
                _update(writer, workers, corpus, jobs, progress)
        paths = {file.name: file.path for file in (*corpus.library, *corpus.scripts)}
        local = {"recipe": recipe, "paths": paths, "watched": corpus.watched}
        writer.set_local({"environment": environment} | {key: msgspec.json.encode(v) for key, v in local.items()})
        _write_corpus_facts(writer, corpus)
        return _report(writer, destination, corpus, len(jobs), changed)


def _create(
    writer: IndexWriter, workers: Workers, recipe: Recipe, corpus: Corpus, jobs: list[Job], progress: bool
) -> None:
    from explorer.store import corpus_rows

    schema = workers.start(compile_schema)
    cards, card_findings = load_cards(recipe)
    contracts = load_contracts(corpus.engine, corpus.contract_folders)
    session = Session.link(corpus.library, contracts, cards, corpus.engine, corpus.encoding)
    library, encoded = session.library, session.encode()
    batches = workers.index(jobs, session, encoded)

    gc.freeze()  # what exists by now lasts until the end, so the collector need not look at it
    library_jobs = [Job(FIRST_LIBRARY_ID + n, _digest(file), file) for n, file in enumerate(corpus.library)]
    library_batch = make_rows(library_jobs, session)
    writer.create_schema(schema())
    writer.insert(corpus_rows.card_rows(cards, corpus.engine))
    writer.insert(corpus_rows.library_rows(library.data, contracts.own))
    writer.insert(corpus_rows.graph_rows(library_batch.graph))
    writer.set_local({"library": encoded, "card findings": msgspec.json.encode(card_findings)})
    _write_batches(writer, batches, len(jobs), progress)
    writer.add(library_batch)


def _update(writer: IndexWriter, workers: Workers, corpus: Corpus, jobs: list[Job], progress: bool) -> None:
    encoded = writer.local("library")
    assert isinstance(encoded, bytes)
    session = Session.decode(encoded, corpus.encoding)
    gc.freeze()
    _write_batches(writer, workers.index(jobs, session, encoded), len(jobs), progress)


def _write_batches(writer: IndexWriter, batches: Iterator[Batch], total: int, progress: bool) -> None:
    bar = None
    if progress and total >= _SCRIPTS_WORTH_A_BAR and sys.stderr.isatty():
        from tqdm import tqdm

        bar = tqdm(total=total, desc="Indexing", unit=" scripts", leave=False)
    try:
        for batch in batches:
            writer.add(batch)
            if bar:
                bar.update(batch.scripts)
    finally:
        if bar:
            bar.close()


def _write_corpus_facts(writer: IndexWriter, corpus: Corpus) -> None:
    stored = writer.local("card findings")
    assert isinstance(stored, bytes)
    writer.describe_corpus(corpus, [*corpus.findings, *msgspec.json.decode(stored, type=list[Finding])])


def _report(writer: IndexWriter, path: Path, corpus: Corpus, reindexed: int, changed: list[int] | None) -> IndexReport:
    def count(source: str) -> int:
        return int(writer.db.execute(f"SELECT count(*) FROM {source}").fetchone()[0])

    return IndexReport(
        str(path),
        corpus.title,
        corpus.is_sample and len(corpus.origins) == 1,
        count("cards"),
        len(corpus.scripts),
        len(corpus.library),
        reindexed,
        count("scripts WHERE NOT compiles"),
        count("findings WHERE severity = 'error'"),
        count("findings WHERE severity = 'warning'"),
        [f"{finding.script}: {finding.message}" for finding in corpus.findings],
        changed,
    )


def _digest(file: SourceFile) -> str:
    return hashlib.blake2b(f"{file.origin}\0{file.refusal}\0".encode() + file.data, digest_size=10).hexdigest()


def _environment_digest(corpus: Corpus) -> str:
    """Of everything that a card's rows depend on besides its script, this package's own code included."""
    code = [path for layer in _LAYERS_THAT_DECIDE_ROWS for path in sorted((_PACKAGE / layer).rglob("*.py"))]
    parts = [
        corpus.engine,
        corpus.encoding,
        corpus.card_data_digest,
        [(file.name, _digest(file)) for file in corpus.library],
        [path.read_bytes() for path in (*code, *contract_paths(corpus.contract_folders))],
    ]
    return hashlib.blake2b(msgspec.msgpack.encode(parts), digest_size=16).hexdigest()


@contextmanager
def _collector_off() -> Iterator[None]:
    """Indexing makes millions of short-lived objects; they are collected after each few scripts instead."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.unfreeze()
        if was_on:
            gc.enable()
