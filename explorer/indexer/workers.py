"""Who does the work: this process, or a pool. Results come back in the same order either way."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from explorer.analysis.session import Session
from explorer.indexer.batches import OBJECTS_PER_COLLECTION, Job, Rows, make_rows, split_batches
from explorer.processes import usable_cores, worker_pool

if TYPE_CHECKING:
    from concurrent.futures import Executor

_BYTES_WORTH_A_PROCESS = 300_000

Result = TypeVar("Result")


class Workers:
    """Does everything in this process, when the result is asked for."""

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        return task

    def index(self, jobs: list[Job], session: Session, encoded: bytes) -> Iterator[Rows]:
        return (make_rows(batch, session) for batch in split_batches(jobs))


class _Pool(Workers):
    """Starts before the library is linked, so that no core waits for that. The library follows in a file."""

    def __init__(self, executor: "Executor", library: Path) -> None:
        self._executor = executor
        self._library = library
        executor.submit(int)  # fork now, while this process has one thread

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        return self._executor.submit(task).result

    def index(self, jobs: list[Job], session: Session, encoded: bytes) -> Iterator[Rows]:
        self._library.write_bytes(encoded)
        return self._executor.map(partial(_run_in_process, self._library, session.encoding), split_batches(jobs))


@contextmanager
def start_workers(jobs: list[Job], processes: int | None) -> Iterator[Workers]:
    if processes is None:
        processes = min(usable_cores(), sum(len(job.file.data) for job in jobs) // _BYTES_WORTH_A_PROCESS)
    if processes < 2:
        yield Workers()
        return
    from tempfile import TemporaryDirectory

    prepare = partial(gc.set_threshold, OBJECTS_PER_COLLECTION)
    with TemporaryDirectory(prefix="rush-explorer-") as folder, worker_pool(processes, prepare) as executor:
        yield _Pool(executor, Path(folder, "library"))


def _run_in_process(library: Path, encoding: str, jobs: list[Job]) -> Rows:
    return make_rows(jobs, _session(library, encoding))


@cache
def _session(library: Path, encoding: str) -> Session:
    session = Session.decode(library.read_bytes(), encoding)
    gc.freeze()
    return session
