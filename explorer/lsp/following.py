"""The thread that keeps every open project up to date.

It compares stamps instead of waiting for events, which also works on network drives and outside the editor's folder.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable

from explorer.lsp.project import Project

_SHORTEST_PAUSE_SECONDS = 1.0
_PAUSE_PER_WORK = 100  # so that watching a large corpus takes at most 1% of a core
_LONGEST_PAUSE_SECONDS = 10.0


class Follower(threading.Thread):
    def __init__(self, projects: Callable[[], Iterable[Project]], report: Callable[[Project | None], object]) -> None:
        """`report` gets each project that has changed, and None after each round."""
        super().__init__(daemon=True)
        self._projects, self._report = projects, report
        self._woken = threading.Event()

    def wake(self) -> None:
        self._woken.set()

    def run(self) -> None:
        pause = _SHORTEST_PAUSE_SECONDS
        while True:
            self._woken.wait(pause)
            self._woken.clear()
            started = time.thread_time()
            for project in self._projects():
                try:
                    self._follow(project)
                except Exception:
                    logging.exception("Cannot follow %s", project.root)
            self._report(None)
            work = time.thread_time() - started
            pause = min(max(_SHORTEST_PAUSE_SECONDS, _PAUSE_PER_WORK * work), 2 * pause, _LONGEST_PAUSE_SECONDS)

    def _follow(self, project: Project) -> None:
        if project.knowledge:
            project.knowledge.warm()
        if project.update() | project.load(warm=True):
            self._report(project)
