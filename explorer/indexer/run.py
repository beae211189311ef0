"""One index run: from a recipe to a finished file and its report."""

import gc
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from explorer.analysis.session import Session
from explorer.indexer.batches import OBJECTS_PER_COLLECTION, make_rows
from explorer.indexer.filling import Filling, job_for
from explorer.indexer.record import Record, relative
from explorer.model.corpus import CardTable, Corpus, Recipe, SourceFile
from explorer.sources.load import load_corpus, resolve_recipe
from explorer.stamps import code_stamp, take_stamps
from explorer.store import rows
from explorer.store.writer import IndexWriter, write_index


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
    with _collecting_rarely(), write_index(destination, corpus.engine) as writer:
        filling = Filling(writer, recipe, corpus, progress)
        changed = None if rebuild else filling.update(destination, processes)
        if changed is None:
            filling.create(processes)
        record = filling.finish()
        _write_stamps(writer, destination, filling.project, take_stamps(corpus.watched, started), code)
        return _report(writer, destination, corpus, record, len(filling.jobs), changed)


def build_from_contents(
    corpus: Corpus,
    cards: CardTable,
    destination: Path,
    recipe: Recipe | None = None,
    stamps: dict[str, str | None] | None = None,
) -> None:
    """An index of files that are not read from disk. Without a recipe it knows as little of them as a site's copy."""
    with _collecting_rarely(), write_index(destination, corpus.engine) as writer:
        filling = Filling(writer, recipe or Recipe(), corpus, progress=True, cards=cards)
        filling.create(None)
        filling.finish(keep_record=recipe is not None)
        if stamps:
            _write_stamps(writer, destination, filling.project, stamps, code="")


def extract_with_script(index: Path, destination: Path, session: Session, file: SourceFile) -> None:
    """An index that knows all about one card, whose script is added or replaced, and little about the others."""
    job = job_for(file)
    batch = make_rows([job], session).batch
    with write_index(destination, session.library.data.engine) as writer:
        writer.start_from_extract(index, [file.card_id, *batch.column(rows.Script, "loads")])
        writer.remove_scripts([job.script_id])
        writer.add(batch)
        writer.settle_cards()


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
def _collecting_rarely() -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.unfreeze()
        gc.set_threshold(*before)
