"""A pool of worker processes that works under any start method, and never outlives its parent."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from explorer.model.errors import ExplorerError

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MAX_WORKERS = 8  # past this the parent, which takes every result, is the bottleneck


def usable_cores() -> int:
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, _MAX_WORKERS)


@contextmanager
def worker_pool(processes: int, prepare: Callable[[], object] | None = None) -> Iterator["Executor"]:
    """`prepare` runs once in each worker, so it must be picklable: a module's function, or a `partial` of one."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, initializer=_start_worker, initargs=(prepare,))
    try:
        yield pool
    except BrokenProcessPool as error:
        raise ExplorerError("A worker process was stopped, perhaps for lack of memory. Try --jobs 1.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(prepare: Callable[[], object] | None) -> None:
    import multiprocessing
    import threading

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C and stops the pool
    threading.Thread(target=exit_with_parent, daemon=True).start()
    if prepare:
        prepare()
