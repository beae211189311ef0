"""Fills an index. Only the scripts that a change can affect are redone, unless every card depends on what changed."""

import gc
import os
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import msgspec
from msgspec.structs import replace

from explorer.analysis.session import Session
from explorer.checks.evidence import Gap, gaps_for_every_script
from explorer.checks.loading import missing_scripts
from explorer.contracts.files import load_contracts
from explorer.indexer import digests
from explorer.indexer.batches import Job, Rows, make_rows
from explorer.indexer.dependencies import Dependencies
from explorer.indexer.record import Record, relative, stored_recipe
from explorer.indexer.workers import Workers, start_workers
from explorer.model.corpus import CardTable, Corpus, Recipe, SourceFile
from explorer.model.index_format import FIRST_LIBRARY_ID
from explorer.model.loading import loaded_files
from explorer.sources.load import load_cards
from explorer.store import corpus_rows
from explorer.store.schema import compile_schema
from explorer.store.writer import IndexWriter

_SCRIPTS_WORTH_A_BAR = 200
_SHARE_BEFORE_INDEXES = 0.8  # SQLite makes its indexes on one core, so the workers are left the rest to do meanwhile


def job_for(file: SourceFile, script_id: int | None = None) -> Job:
    return Job(script_id or file.card_id or 0, digests.file_digest(file), file)


class Filling:
    def __init__(
        self, writer: IndexWriter, recipe: Recipe, corpus: Corpus, progress: bool, cards: CardTable | None = None
    ) -> None:
        self._cards = cards  # None: read them as the recipe says
        self.writer, self.recipe, self.corpus, self.progress = writer, recipe, corpus, progress
        self.project = recipe.project or os.getcwd()
        self.jobs = [job_for(file) for file in corpus.scripts]
        self._loaded = loaded_files((*corpus.library, *corpus.scripts))
        shared = digests.shared_digest(corpus, self._loaded)
        self._content = digests.content_digest(corpus, shared, [job.digest for job in self.jobs])
        self._code = digests.code_digest()
        self._environment = digests.digest_of(shared, self._code)
        databases = [os.fsencode(relative(path, self.project)) for path in corpus.databases]
        self._card_data = digests.digest_of(corpus.card_data_digest, databases)
        self._table = CardTable({})  # only its findings and databases, with stored paths
        self._gaps: dict[str, list[Gap]] = {}
        self._dependencies = Dependencies()

    def update(self, previous: Path, processes: int | None) -> list[int] | None:
        """The cards that were redone or removed. None if the earlier index is of no use."""
        writer = self.writer
        if not (previous.exists() and writer.start_from(previous, self._environment)):
            return None
        record, encoded = Record.decode(self._local("record")), self._local("library")
        dependencies = msgspec.msgpack.decode(self._local("dependencies"), type=Dependencies)
        table, affected = None, set[int]()
        if writer.local("card data") != self._card_data:
            table = self._cards = load_cards(self.recipe, self.corpus.engine)
            if (found := dependencies.take_cards(table.cards, self.corpus.engine)) is None:
                writer.start_again()
                return None
            affected = found
        self._table, self._gaps = CardTable({}, record.card_findings, record.databases), record.gaps
        self._dependencies = dependencies
        if table:
            encoded = Session.decode(encoded, self.corpus.encoding).with_cards(table.cards, {}).encode()
            writer.remove_cards()
            self._write_cards(table, encoded)
        stored = writer.digests()
        jobs = (*self.jobs, *self._library_jobs())
        self.jobs = [job for job in jobs if stored.pop(job.script_id, None) != job.digest or job.script_id in affected]
        changed = sorted({*stored, *affected, *(job.script_id for job in self.jobs)})
        writer.remove_scripts(changed)
        dependencies.forget(changed)
        if self.jobs:
            with start_workers(self.jobs, processes) as workers:
                session = Session.decode(encoded, self.corpus.encoding)
                gc.freeze()
                self._write_rows(workers.index(self.jobs, session, encoded))
        self.jobs = [job for job in self.jobs if job.file.card_id is not None]
        return [script_id for script_id in changed if script_id < FIRST_LIBRARY_ID]

    def _library_jobs(self) -> list[Job]:
        return [job_for(file, script_id) for script_id, file in enumerate(self.corpus.library, FIRST_LIBRARY_ID)]

    def _local(self, key: str) -> bytes:
        value = self.writer.local(key)
        assert isinstance(value, bytes)
        return value

    def create(self, processes: int | None) -> None:
        with start_workers(self.jobs, processes) as workers:
            self._create(workers)

    def _create(self, workers: Workers) -> None:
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
        library_rows = make_rows(self._library_jobs(), session)
        writer.create_schema(schema())
        self._dependencies.take_cards(table.cards, corpus.engine)
        self._write_cards(table, encoded)
        writer.insert(corpus_rows.library_rows(library, contracts.own))
        writer.insert(corpus_rows.graph_rows(library_rows.batch.graph))
        writer.set_local({"code": self._code.encode()})
        self._write_rows(chain(card_rows, [library_rows]))
        self._gaps[""] = gaps_for_every_script(library)

    def _write_cards(self, table: CardTable, session: bytes) -> None:
        self.writer.insert(corpus_rows.card_rows(table.cards, self.corpus.engine))
        self.writer.set_local({"library": session, "card data": self._card_data})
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
        written = 0
        try:
            for rows in results:
                self.writer.add(rows.batch)
                written += rows.batch.scripts
                if written >= _SHARE_BEFORE_INDEXES * len(self.jobs):
                    self.writer.make_indexes()
                self._gaps |= rows.gaps
                self._dependencies.merge(rows.dependencies)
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
            self.writer.set_local({"dependencies": msgspec.msgpack.encode(self._dependencies)})
        self.writer.describe_corpus(corpus, findings)
        return record
