"""The thread that keeps every open project up to date.

It compares stamps instead of waiting for events, which also works on network drives and outside the editor's folder.
"""

import gc
import logging
import threading
import time
from collections.abc import Callable, Iterable

from explorer.lsp.project import Project

_SHORTEST_PAUSE_SECONDS = 1.0
_PAUSE_PER_WORK = 100  # so that watching a large corpus takes at most 1% of a core
_LONGEST_PAUSE_SECONDS = 10.0


class UpdateThread(threading.Thread):
    def __init__(self, projects: Callable[[], Iterable[Project]], report: Callable[[Project | None], object]) -> None:
        """`report` gets each project that has changed, and None after each round."""
        super().__init__(daemon=True)
        self._projects, self._report = projects, report
        self._woken = threading.Event()

    def wake(self) -> None:
        self._woken.set()

    def run(self) -> None:
        pause, has_changed = _SHORTEST_PAUSE_SECONDS, False
        while True:
            self._woken.wait(pause)
            self._woken.clear()
            if has_changed:  # what was known of the last index is garbage now, which Python would keep for hours
                gc.collect()
            started = time.thread_time()
            has_changed = sum(map(self._follow, self._projects())) > 0
            self._report(None)
            watching = 0 if has_changed else time.thread_time() - started
            pause = min(max(_SHORTEST_PAUSE_SECONDS, _PAUSE_PER_WORK * watching), 2 * pause, _LONGEST_PAUSE_SECONDS)

    def _follow(self, project: Project) -> bool:
        try:
            has_changed = project.follow()
        except Exception:
            logging.exception("Cannot follow %s", project.root)
            return False
        if has_changed:
            self._report(project)
        return has_changed
