"""Who does the work: this process, or a pool. Results come back in the same order either way."""

import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from explorer.analysis.session import Session
from explorer.indexer.batches import OBJECTS_PER_COLLECTION, Job, Rows, make_rows, split_batches
from explorer.processes import usable_cores, worker_pool

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from multiprocessing.queues import Queue

_BYTES_WORTH_A_PROCESS = 300_000

Result = TypeVar("Result")


class Workers:
    """Does everything in this process, when the result is asked for."""

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        return task

    def index(self, jobs: list[Job], session: Session, encoded: bytes) -> Iterator[Rows]:
        return (make_rows(batch, session) for batch in split_batches(jobs))


class _Pool(Workers):
    """Starts before the library is linked, so that no core waits for that. The library follows by queue."""

    def __init__(self, executor: "Executor", libraries: "Queue[bytes]", processes: int) -> None:
        self._executor = executor
        self._libraries = libraries
        self._processes = processes
        executor.submit(int)  # fork now, while this process has one thread

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        return self._executor.submit(task).result

    def index(self, jobs: list[Job], session: Session, encoded: bytes) -> Iterator[Rows]:
        for _ in range(self._processes):
            self._libraries.put(encoded)
        return self._executor.map(partial(_run_in_process, encoding=session.encoding), split_batches(jobs))


@contextmanager
def start_workers(jobs: list[Job], processes: int | None) -> Iterator[Workers]:
    if processes is None:
        processes = min(usable_cores(), sum(len(job.file.data) for job in jobs) // _BYTES_WORTH_A_PROCESS)
    if processes < 2:
        yield Workers()
        return
    import multiprocessing

    libraries: Queue[bytes] = multiprocessing.get_context().Queue()
    libraries.cancel_join_thread()  # a process that got no batch never takes its copy
    with closing(libraries), worker_pool(processes, partial(_start_process, libraries)) as executor:
        yield _Pool(executor, libraries, processes)


# Each process of a pool sets these once.
_libraries: "Queue[bytes]"
_session: Session | None = None


def _start_process(libraries: "Queue[bytes]") -> None:
    global _libraries
    _libraries = libraries
    gc.set_threshold(OBJECTS_PER_COLLECTION)


def _run_in_process(jobs: list[Job], encoding: str) -> Rows:
    global _session
    if _session is None:
        _session = Session.decode(_libraries.get(), encoding)
        gc.freeze()
    return make_rows(jobs, _session)
