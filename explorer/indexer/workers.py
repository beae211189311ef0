"""Turns scripts into rows: the work that a pool's processes share."""

import gc
from collections.abc import Callable, Iterator

import msgspec

from explorer.checks import analyse
from explorer.link.library import Library
from explorer.lua.reading import ReadScript, read_scripts
from explorer.model.corpus import SourceFile
from explorer.store.script_rows import Batch, RowMaker

_BATCH_BYTES = 100_000
_SCRIPTS_PER_PHASE = 8  # a few at a time keep both the code of a phase and their trees in the CPU's cache
_MAX_MEMO_ENTRIES = 60_000


class Job(msgspec.Struct):
    script_id: int
    digest: str
    file: SourceFile


def make_rows(jobs: list[Job], read: Callable[[list[Job]], list[ReadScript]], library: Library) -> Batch:
    maker = RowMaker()
    for start in range(0, len(jobs), _SCRIPTS_PER_PHASE):
        group = jobs[start : start + _SCRIPTS_PER_PHASE]
        _add_rows(maker, group, read(group), library)
        gc.collect(0)  # automatic collection is off, because it would walk a script's facts many times over
    for memo in library.memos.values():
        if len(memo) > _MAX_MEMO_ENTRIES:
            memo.clear()
    return maker.batch()


def _add_rows(maker: RowMaker, jobs: list[Job], scripts: list[ReadScript], library: Library) -> None:
    analysed = [analyse(script, library) for script in scripts]
    for job, script, (linked, findings) in zip(jobs, scripts, analysed, strict=True):
        maker.add(job.script_id, job.digest, script, linked, findings)


def run_batch(jobs: list[Job], library: Library, encoding: str) -> Batch:
    engine = library.data.engine
    return make_rows(jobs, lambda group: read_scripts((job.file for job in group), encoding, engine), library)


def split_batches(jobs: list[Job]) -> Iterator[list[Job]]:
    """Batches shrink towards the end, so that the processes finish together."""
    start = size = 0
    remaining = sum(len(job.file.data) for job in jobs)
    for end, job in enumerate(jobs, 1):
        size += len(job.file.data)
        if size >= min(_BATCH_BYTES, max(remaining // 4, _BATCH_BYTES // 8)) or end == len(jobs):
            yield jobs[start:end]
            start, size, remaining = end, 0, remaining - size
