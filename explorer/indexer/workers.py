"""Turns scripts into rows, in this process or in a pool. Results come back in order either way."""

import gc
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from explorer.checks import check_script
from explorer.link.facts import LinkedScript
from explorer.link.library import Library, LibraryData
from explorer.link.linker import link_script
from explorer.lua.reading import ReadScript, read_script
from explorer.model.corpus import SourceFile
from explorer.model.errors import ExplorerError
from explorer.model.finding import Finding
from explorer.store.script_rows import Batch, RowMaker

_BATCH_BYTES = 100_000
_BYTES_WORTH_A_PROCESS = 400_000
_MAX_WORKERS = 8  # past this the writer is the bottleneck
_MAX_MEMO_ENTRIES = 60_000


class Job(msgspec.Struct):
    script_id: int
    digest: str
    file: SourceFile


def analyse(script: ReadScript, library: Library) -> tuple[LinkedScript | None, list[Finding]]:
    if script.chunk is None:
        return None, script.findings
    linked = link_script(script.file.name, script.file.card_id, script.chunk, library)
    return linked, script.findings + check_script(linked)


def make_rows(scripts: Iterator[tuple[Job, ReadScript]], library: Library) -> Batch:
    maker = RowMaker()
    for job, script in scripts:
        maker.add(job.script_id, job.digest, script, *analyse(script, library))
    for memo in library.memos.values():
        if len(memo) > _MAX_MEMO_ENTRIES:
            memo.clear()
    return maker.batch()


class _Worker:
    def __init__(self, library: Library, encoding: str) -> None:
        self.library = library
        self.encoding = encoding

    def run(self, jobs: list[Job]) -> Batch:
        engine = self.library.data.engine
        batch = make_rows(((job, read_script(job.file, self.encoding, engine)) for job in jobs), self.library)
        gc.collect(0)  # automatic collection is off: it would walk each script's facts many times over
        return batch


_worker: _Worker | None = None  # set once in each process of the pool


def _start_worker(library: bytes, encoding: str) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C and stops the pool
    _exit_with_parent()
    gc.disable()
    _worker = _Worker(Library(msgspec.msgpack.decode(library, type=LibraryData)), encoding)


def _exit_with_parent() -> None:
    import multiprocessing
    import threading

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def _run_in_worker(jobs: list[Job]) -> Batch:
    assert _worker is not None
    return _worker.run(jobs)


def _batches(jobs: list[Job]) -> Iterator[list[Job]]:
    start = size = 0
    for end, job in enumerate(jobs, 1):
        size += len(job.file.data)
        if size >= _BATCH_BYTES or end == len(jobs):
            yield jobs[start:end]
            start, size = end, 0


@contextmanager
def start_batches(
    jobs: list[Job], library: Library, encoded_library: bytes, encoding: str, processes: int | None
) -> Iterator[Iterator[Batch]]:
    """A pool starts at once, so that the caller can do other work before it asks for the batches."""
    if processes is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        processes = min(cores, _MAX_WORKERS, sum(len(job.file.data) for job in jobs) // _BYTES_WORTH_A_PROCESS)
    if processes < 2:
        yield map(_Worker(library, encoding).run, _batches(jobs))
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, initializer=_start_worker, initargs=(encoded_library, encoding))
    try:
        yield pool.map(_run_in_worker, _batches(jobs))
    except BrokenProcessPool as error:
        raise ExplorerError("A worker process was stopped, perhaps for lack of memory. Try --jobs 1.") from error
    finally:
        pool.shutdown(cancel_futures=True)
