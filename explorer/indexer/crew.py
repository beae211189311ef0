"""Who does the work: this process, or a pool. Results come back in the same order either way."""

import gc
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import msgspec

from explorer.indexer.workers import Job, run_batch, split_batches
from explorer.link.library import Library, LibraryData
from explorer.model.errors import ExplorerError
from explorer.store.script_rows import Batch

if TYPE_CHECKING:
    from multiprocessing.queues import Queue

_BYTES_WORTH_A_PROCESS = 300_000
_MAX_PROCESSES = 8  # past this the writer is the bottleneck

Result = TypeVar("Result")


class Crew:
    """Does everything in this process, when the result is asked for."""

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        return task

    def index(self, jobs: list[Job], library: Library, encoded: bytes, encoding: str) -> Iterator[Batch]:
        return (run_batch(batch, library, encoding) for batch in split_batches(jobs))


class _Pool(Crew):
    """Starts before the library is linked, so that no core waits for that. The library follows by queue."""

    def __init__(self, processes: int) -> None:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        context = multiprocessing.get_context()
        self._processes = processes
        self.libraries: Queue[bytes] = context.Queue()
        self.libraries.cancel_join_thread()  # a process that got no batch never takes its copy
        self.executor = ProcessPoolExecutor(processes, context, _start_process, (self.libraries,))
        self.executor.submit(int)  # fork now, while this process has one thread

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        return self.executor.submit(task).result

    def index(self, jobs: list[Job], library: Library, encoded: bytes, encoding: str) -> Iterator[Batch]:
        for _ in range(self._processes):
            self.libraries.put(encoded)
        return self.executor.map(partial(_run_in_process, encoding=encoding), split_batches(jobs))


@contextmanager
def hire(jobs: list[Job], processes: int | None) -> Iterator[Crew]:
    if processes is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        processes = min(cores, sum(len(job.file.data) for job in jobs) // _BYTES_WORTH_A_PROCESS)
    if processes < 2:
        yield Crew()
        return
    from concurrent.futures import BrokenExecutor

    pool = _Pool(min(processes, _MAX_PROCESSES))
    try:
        yield pool
    except BrokenExecutor as error:
        raise ExplorerError("A worker process was stopped, perhaps for lack of memory. Try --jobs 1.") from error
    finally:
        pool.executor.shutdown(cancel_futures=True)
        pool.libraries.close()


# Each process of a pool sets these once.
_libraries: "Queue[bytes]"
_library: Library | None = None


def _start_process(libraries: "Queue[bytes]") -> None:
    import multiprocessing
    import threading

    global _libraries
    _libraries = libraries
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C and stops the pool
    gc.disable()

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()


def _run_in_process(jobs: list[Job], encoding: str) -> Batch:
    global _library
    if _library is None:
        _library = Library(msgspec.msgpack.decode(_libraries.get(), type=LibraryData))
        gc.freeze()
    return run_batch(jobs, _library, encoding)
