"""Running a command against the clock."""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from explorer.processes import usable_cores

_SPIN = """
import time
end, used = time.perf_counter() + 0.25, time.process_time()
while time.perf_counter() < end: pass
print((time.process_time() - used) / 0.25)
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float = 0  # of all its processes
    peak_megabytes: float = 0  # of the largest process

    def __add__(self, later: "Timing") -> "Timing":
        peak = max(self.peak_megabytes, later.peak_megabytes)
        return Timing(self.seconds + later.seconds, self.cpu_seconds + later.cpu_seconds, peak)


Trial = Callable[[], Timing]


def command(*words: object, before: Callable[[], object] | None = None, allow: Sequence[int] = (0,)) -> Trial:
    """A whole process, start-up included. `before` resets its inputs and is not timed."""

    def trial() -> Timing:
        if before:
            before()
        with tempfile.TemporaryFile() as errors:
            started = time.perf_counter()
            process = subprocess.Popen([str(word) for word in words], stdout=subprocess.DEVNULL, stderr=errors)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in allow:
                errors.seek(0)
                raise RuntimeError(f"{words} failed: {errors.read().decode(errors='replace')[-2000:]}")
        return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)

    return trial


def call(function: Callable[[], object]) -> Trial:
    def trial() -> Timing:
        started, cpu_before = time.perf_counter(), time.process_time()
        function()
        return Timing(time.perf_counter() - started, time.process_time() - cpu_before)

    return trial


def free_share() -> float:
    """How much of the cores' time is to be had now. Less than all of it counts against work that uses them all."""
    spinners = [subprocess.Popen([sys.executable, "-c", _SPIN], stdout=subprocess.PIPE) for _ in range(usable_cores())]
    return statistics.mean(float(spinner.communicate()[0]) for spinner in spinners)


def in_turn(trials: Iterable[Trial]) -> Trial:
    """Each run is of the next one, so that a median is over many inputs."""
    turns = itertools.cycle(list(trials))
    return lambda: next(turns)()


def medians(trials: dict[str, Trial], rounds: int) -> dict[str, Timing]:
    """The trials take turns, so that a busy moment on the machine hits all of them alike."""
    results: dict[str, list[Timing]] = {name: [] for name in trials}
    for _ in range(rounds):
        for name, trial in trials.items():
            results[name].append(trial())
    return {
        name: Timing(
            statistics.median(t.seconds for t in timings),
            statistics.median(t.cpu_seconds for t in timings),
            max(t.peak_megabytes for t in timings),
        )
        for name, timings in results.items()
    }
