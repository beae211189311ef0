"""Turns scripts into rows: the work that a pool's processes share."""

from collections.abc import Iterator

import msgspec

from explorer.analysis.session import Session
from explorer.checks.evidence import Gap
from explorer.indexer.dependencies import Dependencies
from explorer.model.corpus import SourceFile
from explorer.store.batch import Batch
from explorer.store.script_rows import RowMaker

_BATCH_BYTES = 100_000
# Looking for garbage after each batch takes a tenth of the time, and mostly walks the caches. These are about 90 MB.
OBJECTS_PER_COLLECTION = 1_000_000


class Job(msgspec.Struct):
    script_id: int
    digest: str
    file: SourceFile


class Rows(msgspec.Struct):
    batch: Batch
    gaps: dict[str, list[Gap]]  # what could not be checked, by script
    dependencies: Dependencies


def make_rows(jobs: list[Job], session: Session) -> Rows:
    maker, gaps, dependencies = RowMaker(), {}, Dependencies()
    for job, analysis in zip(jobs, session.analyse_all((job.file for job in jobs), in_full=True), strict=True):
        maker.add(job.script_id, job.digest, analysis)
        gaps[job.file.name] = analysis.gaps
        dependencies.add(job.script_id, analysis)
    return Rows(maker.batch(), gaps, dependencies)


def split_batches(jobs: list[Job]) -> Iterator[list[Job]]:
    """Batches shrink towards the end, so that the processes finish together."""
    start = size = 0
    remaining = sum(len(job.file.data) for job in jobs)
    for end, job in enumerate(jobs, 1):
        size += len(job.file.data)
        if size >= min(_BATCH_BYTES, max(remaining // 4, _BATCH_BYTES // 8)) or end == len(jobs):
            yield jobs[start:end]
            start, size, remaining = end, 0, remaining - size
