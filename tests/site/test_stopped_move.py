"""Wherever the move into a site stops, nothing that a reader can reach is missing, and the next build completes it."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from explorer.model.errors import ExplorerError
from explorer.resources import ROOT
from explorer.site import folder
from tests.site.test_folder import files_in, publish
from tests.sources.source_files import write

# A file holds a version, and then the files that it links to or loads.
OLD = {
    "index.html": "1 a1.css cards/1/index.html cards/2/index.html sql/index.html",
    "cards/1/index.html": "1 a1.css index.html helpers/Draw/index.html",
    "cards/2/index.html": "1 a1.css names.json",
    "helpers/Draw/index.html": "1 a1.css cards/1/index.html",
    "sql/index.html": "1 a1.css data/parts.json",
    "data/parts.json": "1 data/part1",
    "data/part1": "1",
    "names.json": "1 cards/1/index.html cards/2/index.html",
    "a1.css": "1",
}
NEW = {
    "index.html": "2 css/a2.css cards/2/index.html cards/3/index.html sql/index.html",
    "cards/2/index.html": "2 css/a2.css names.json",
    "cards/3/index.html": "2 css/a2.css index.html helpers/draw/index.html",
    "helpers/draw/index.html": "2 css/a2.css cards/3/index.html",
    "sql/index.html": "2 css/a2.css data/parts.json",
    "data/parts.json": "2 data/part2",
    "data/part2": "2",
    "names.json": "2 cards/2/index.html cards/3/index.html",
    "css/a2.css": "2",
}
THIRD = {"index.html": "3"}
MINE = {"CNAME": "mine", "cards/1/art.jpg": "mine"}
KILLED_AT_LAST_PAGE = """
import os, sys
from pathlib import Path
from tests.site.test_stopped_move import NEW, publish

sys.addaudithook(lambda event, args: event == "os.rename" and Path(args[1]).parent.name == "sql" and os._exit(9))
publish(Path(sys.argv[1]), NEW)
"""


def missing(site):
    """Of all that the home page leads to, and of what any page loads."""
    files = {path: text.split()[1:] for path, text in files_in(site).items()}
    wanted = ["index.html"]
    wanted += (path for page in files if page.endswith(".html") for path in files[page] if not path.endswith(".html"))
    for path in wanted:
        wanted += (other for other in files.get(path, ()) if other not in wanted)
    return {path for path in wanted if not (site / path).is_file()}


@pytest.fixture
def site(tmp_path):
    publish(tmp_path / "site", OLD)
    return write(tmp_path / "site", MINE)


def each_state(site, pages, monkeypatch, order):
    """A copy of the site as a kill would leave it, after each call that changes it."""
    copies = []

    def watched(change):
        def call(path, *args, **options):
            change(path, *args, **options)
            if any(Path(name).is_relative_to(site) for name in (path, *args)):
                copies.append(shutil.copytree(site, site.parent / f"state{len(copies)}" / "site"))

        return call

    with monkeypatch.context() as patch:
        patch.setattr(folder, "_for_each", lambda action, paths: [*map(action, sorted(paths)[::order])])
        for name in ("rename", "replace", "unlink", "rmdir"):
            patch.setattr(os, name, watched(getattr(os, name)))
        publish(site, pages)
    return copies


@pytest.mark.parametrize("order", [1, -1])  # the threads keep to none
def test_no_step_leaves_a_file_missing(site, monkeypatch, order):
    states = each_state(site, NEW, monkeypatch, order)
    assert len(states) > len(NEW)
    assert files_in(site) == NEW | MINE
    for number, state in enumerate(states):
        assert missing(state) == set()
        assert files_in(state).keys() >= OLD.keys() & NEW.keys()
        assert MINE.items() <= files_in(state).items()
        publish(state, following := (OLD, NEW, THIRD)[number % 3])
        assert files_in(state) == following | MINE


@pytest.mark.parametrize("order", [1, -1])
def test_a_first_site_gets_its_home_page_last(tmp_path, monkeypatch, order):
    states = each_state(write(tmp_path / "site", {"CNAME": "mine"}), OLD, monkeypatch, order)
    assert {files_in(state) == OLD | {"CNAME": "mine"} for state in states if (state / "index.html").exists()} == {True}


def test_the_run_after_a_kill_clears_up(site):
    assert subprocess.run([sys.executable, "-c", KILLED_AT_LAST_PAGE, site], cwd=ROOT).returncode == 9
    assert (missing(site), files_in(site)["sql/index.html"]) == (set(), OLD["sql/index.html"])
    publish(site, THIRD)
    assert files_in(site) == THIRD | MINE
    assert list(site.parent.iterdir()) == [site]


@pytest.mark.parametrize("locked", sorted(OLD.keys() & NEW.keys()))
def test_a_locked_file_stops_the_move_and_keeps_its_content(site, monkeypatch, locked):
    def replace(source, target, replace=os.replace):
        if Path(target) == site / locked:
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(ExplorerError, match="Permission denied"):
        publish(site, NEW)
    assert (missing(site), files_in(site)[locked]) == (set(), OLD[locked])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a signal for one thread")
def test_ctrl_c_twice_does_not_take_the_draft_from_the_move(site, monkeypatch):
    heard, finished = threading.Semaphore(0), threading.Event()

    def interrupt(*_):
        heard.release()
        raise KeyboardInterrupt

    def install(new, out, install=folder._install):
        try:
            for _ in range(2):
                finished.wait(0.05)  # until the main thread waits
                signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
                heard.acquire()
            finished.wait(0.1)
            install(new, out)
        finally:
            finished.set()

    monkeypatch.setattr(folder, "_install", install)
    handler = signal.signal(signal.SIGINT, interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            publish(site, NEW)
        finished.wait()
    finally:
        signal.signal(signal.SIGINT, handler)
    assert files_in(site) == NEW | MINE


def test_a_file_gives_way_to_a_folder(site):
    publish(site, pages := {"names.json/en.json": "2"})
    assert files_in(site) == pages | MINE


def ignore_case(monkeypatch, site):
    """As the disks of Windows and macOS do."""

    def on_disk(path):
        if isinstance(path, int) or not Path(path).is_relative_to(site):
            return path
        found = site
        for part in Path(path).relative_to(site).parts:
            names = next(os.walk(found), (None, [], []))
            found /= next((name for name in names[1] + names[2] if name.lower() == part.lower()), part)
        return found

    def folding(call):
        return lambda path, *args, **options: call(on_disk(path), *args, **options)

    def moving(move):
        return lambda source, target: move(on_disk(source), on_disk(Path(target).parent) / Path(target).name)

    for name in ("stat", "lstat", "unlink", "rmdir"):
        monkeypatch.setattr(os, name, folding(getattr(os, name)))
    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, moving(getattr(os, name)))
    monkeypatch.setattr(folder, "open", folding(open), raising=False)


@pytest.mark.parametrize("content", ["old", "new"])
def test_a_page_that_only_changes_case_stays_and_takes_its_new_name(tmp_path, monkeypatch, content):
    site = tmp_path / "site"
    publish(site, {"helpers/Draw/index.html": "old", "helpers/Draw/page-2/index.html": "old", "Icon.svg": "old"})
    pages = {"helpers/draw/index.html": content, "icon.svg": "old"}
    with monkeypatch.context() as patch:
        ignore_case(patch, site)
        publish(site, pages)
    assert files_in(site) == pages
