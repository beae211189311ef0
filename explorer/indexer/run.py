"""One index run. Only changed card scripts are redone, unless something that every card depends on has changed."""

import gc
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import replace

from explorer.analysis.session import Session
from explorer.checks.evidence import Gap, gaps_for_every_script
from explorer.checks.loading import missing_scripts
from explorer.contracts.files import load_contracts
from explorer.indexer import digests
from explorer.indexer.batches import Job, Rows, make_rows
from explorer.indexer.record import Record, relative, stored_recipe
from explorer.indexer.workers import Workers, start_workers
from explorer.model.corpus import CardTable, Corpus, Recipe, SourceFile
from explorer.model.errors import ExplorerError
from explorer.model.index_format import FIRST_LIBRARY_ID
from explorer.model.loading import loaded_files
from explorer.sources.load import load_cards, load_corpus, resolve_recipe
from explorer.stamps import code_stamp, take_stamps
from explorer.store.schema import compile_schema
from explorer.store.writer import IndexWriter, write_index

_SCRIPTS_WORTH_A_BAR = 200


class IndexReport(msgspec.Struct):
    index: str
    title: str
    is_sample: bool  # the bundled sample and nothing else
    cards: int
    scripts: int
    library_files: int
    reindexed: int  # card scripts that this run parsed
    broken: int  # these four count only the user's own files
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
    may_be_empty: bool = False,
) -> IndexReport:
    started, code = time.time_ns(), code_stamp()
    recipe = resolve_recipe(recipe)
    corpus = load_corpus(recipe, may_be_empty=may_be_empty)
    with _collector_off(), write_index(destination) as writer:
        run = _Run(writer, recipe, corpus, progress)
        changed = None if rebuild else run.update(destination, processes)
        if changed is None:
            run.create(processes)
        record = run.finish()
        _write_stamps(writer, destination, run.project, take_stamps(corpus.watched, started), code)
        return _report(writer, destination, corpus, record, len(run.jobs), changed)


def build_from_contents(
    corpus: Corpus,
    cards: CardTable,
    destination: Path,
    recipe: Recipe | None = None,
    stamps: dict[str, str | None] | None = None,
) -> None:
    """An index of files that are not read from disk. Without a recipe it knows as little of them as a site's copy."""
    with _collector_off(), write_index(destination) as writer:
        run = _Run(writer, recipe or Recipe(), corpus, progress=True, cards=cards)
        run.create(None)
        run.finish(keep_record=recipe is not None)
        if stamps:
            _write_stamps(writer, destination, run.project, stamps, code="")


def copy_with_script(index: Path, destination: Path, session: Session, file: SourceFile) -> None:
    """A copy of an index in which one card script is added or replaced."""
    with write_index(destination) as writer:
        if not writer.start_from(index, None):
            raise ExplorerError(f"{index} cannot be read. Run `rush-explorer index --rebuild`.")
        job = _job(file)
        writer.remove_scripts([job.script_id])
        writer.add(make_rows([job], session).batch)
        writer.settle_cards(session.library.data.engine)


def _job(file: SourceFile, script_id: int | None = None) -> Job:
    return Job(script_id or file.card_id or 0, digests.file_digest(file), file)


class _Run:
    def __init__(
        self, writer: IndexWriter, recipe: Recipe, corpus: Corpus, progress: bool, cards: CardTable | None = None
    ) -> None:
        self._cards = cards  # None: read them as the recipe says
        self.writer, self.recipe, self.corpus, self.progress = writer, recipe, corpus, progress
        self.project = recipe.project or os.getcwd()
        self.jobs = [_job(file) for file in corpus.scripts]
        self._loaded = loaded_files((*corpus.library, *corpus.scripts))
        shared = digests.shared_digest(corpus, self._loaded)
        self._content = digests.content_digest(corpus, shared, [job.digest for job in self.jobs])
        self._code = digests.code_digest()
        self._environment = digests.digest_of(shared, self._code, [self._stored(path) for path in corpus.databases])
        self._table = CardTable({})  # only its findings and databases, with stored paths
        self._gaps: dict[str, list[Gap]] = {}

    def _stored(self, path: str) -> bytes:
        return os.fsencode(relative(path, self.project))

    def update(self, previous: Path, processes: int | None) -> list[int] | None:
        """The cards whose scripts were redone or removed. None if the earlier index is of no use."""
        writer = self.writer
        if not (previous.exists() and writer.start_from(previous, self._environment)):
            return None
        record = Record.decode(self._local("record"))
        self._table, self._gaps = CardTable({}, record.card_findings, record.databases), record.gaps
        stored = {key: digest for key, digest in writer.digests().items() if key < FIRST_LIBRARY_ID}
        self.jobs = [job for job in self.jobs if stored.pop(job.script_id, None) != job.digest]
        changed = sorted([*stored, *(job.script_id for job in self.jobs)])
        writer.remove_scripts(changed)
        if self.jobs:
            with start_workers(self.jobs, processes) as workers:
                encoded = self._local("library")
                session = Session.decode(encoded, self.corpus.encoding)
                gc.freeze()
                self._write_rows(workers.index(self.jobs, session, encoded))
        return changed

    def _local(self, key: str) -> bytes:
        value = self.writer.local(key)
        assert isinstance(value, bytes)
        return value

    def create(self, processes: int | None) -> None:
        with start_workers(self.jobs, processes) as workers:
            self._create(workers)

    def _create(self, workers: Workers) -> None:
        from explorer.store import corpus_rows

        writer, corpus = self.writer, self.corpus
        schema = workers.start(compile_schema)
        table = self._cards or load_cards(self.recipe, corpus.engine)
        contracts = load_contracts(corpus.engine, corpus.contract_folders)
        session = Session.link(
            corpus.library, contracts, table.cards, corpus.engine, corpus.encoding, self._loaded, corpus.is_sample
        )
        library, encoded = session.library.data, session.encode()
        card_rows = workers.index(self.jobs, session, encoded)

        gc.freeze()  # what exists by now lasts until the end, so the collector need not look at it
        library_rows = make_rows([_job(file, n) for n, file in enumerate(corpus.library, FIRST_LIBRARY_ID)], session)
        writer.create_schema(schema())
        writer.insert(corpus_rows.card_rows(table.cards, corpus.engine))
        writer.insert(corpus_rows.library_rows(library, contracts.own))
        writer.insert(corpus_rows.graph_rows(library_rows.batch.graph))
        writer.set_local({"library": encoded, "code": self._code.encode()})
        self._write_rows(card_rows)
        writer.add(library_rows.batch)
        self._gaps |= library_rows.gaps | {"": gaps_for_every_script(library)}
        self._table = CardTable(
            {},
            [replace(found, path=relative(found.path, self.project)) for found in table.findings],
            [replace(database, path=relative(database.path, self.project)) for database in table.databases],
        )

    def _write_rows(self, results: Iterator[Rows]) -> None:
        bar = None
        if self.progress and len(self.jobs) >= _SCRIPTS_WORTH_A_BAR and sys.stderr.isatty():
            from tqdm import tqdm

            bar = tqdm(total=len(self.jobs), desc="Indexing", unit=" scripts", leave=False)
        try:
            for rows in results:
                self.writer.add(rows.batch)
                self._gaps |= rows.gaps
                if bar:
                    bar.update(rows.batch.scripts)
        finally:
            if bar:
                bar.close()

    def finish(self, keep_record: bool = True) -> Record:
        """Write what any run can change: the record, the findings about whole files, and each card's script."""
        corpus, table = self.corpus, self._table
        files = (*corpus.library, *corpus.scripts)
        paths = {file.name: relative(file.path, self.project) for file in files}
        record = Record(
            *stored_recipe(self.recipe, self.project),
            content=self._content,
            scripts=paths,
            not_own=[file.name for file in files if not file.own],
            databases=table.databases,
            card_findings=table.findings,
            file_findings=[
                *(replace(found, path=relative(found.path, self.project)) for found in corpus.findings),
                *missing_scripts(table.databases, {file.card_id for file in corpus.scripts}),
            ],
            gaps={name: gaps for name, gaps in self._gaps.items() if gaps and (not name or name in paths)},
        )
        findings = [found.finding for found in (*record.file_findings, *record.card_findings)]
        if keep_record:
            self.writer.set_local({"environment": self._environment, "record": record.encode()})
        self.writer.describe_corpus(corpus, findings)
        return record


def _write_stamps(writer: IndexWriter, index: Path, project: str, stamps: dict[str, str | None], code: str) -> None:
    """Apart from the record, because every command reads them."""
    folder = os.path.dirname(os.path.abspath(index))
    stored = {
        "project": os.path.relpath(project, folder) if Path(folder).is_relative_to(project) else project,
        "code": code,
        "paths": {relative(path, project): stamp for path, stamp in stamps.items()},
    }
    writer.set_local({"stamps": json.dumps(stored).encode()})


def _report(
    writer: IndexWriter, path: Path, corpus: Corpus, record: Record, reindexed: int, changed: list[int] | None
) -> IndexReport:
    others = {*record.not_own, *(f.finding.script for f in (*record.file_findings, *record.card_findings) if not f.own)}

    def own(query: str) -> int:
        return sum(script not in others for (script,) in writer.db.execute(query))

    return IndexReport(
        str(path),
        corpus.title,
        corpus.is_sample and len(corpus.origins) == 1,
        int(writer.db.execute("SELECT count(*) FROM cards").fetchone()[0]),
        len(corpus.scripts),
        len(corpus.library),
        reindexed,
        own("SELECT script FROM scripts WHERE NOT compiles"),
        own("SELECT script FROM findings WHERE severity = 'error'"),
        own("SELECT script FROM findings WHERE severity = 'warning'"),
        [f"{found.finding.script}: {found.finding.message}" for found in corpus.findings if found.own],
        changed,
    )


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
