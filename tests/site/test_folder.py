"""`build` never loses the last good site, nor a file that it did not make."""

import errno
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from explorer.model.errors import ExplorerError
from explorer.site import folder
from tests.sources.source_files import write

KILLED_AT_RENAME = """
import os, sys
from pathlib import Path
from explorer.site import folder

renames = iter(range(int(sys.argv[2])))
sys.addaudithook(lambda event, _: event == "os.rename" and next(renames, None) is None and os._exit(9))
with folder.replacing(Path(sys.argv[1])) as new:
    (new / "index.html").write_text("killed")
    folder.mark(new)
"""


def publish(out, files):
    with folder.replacing(out) as new:
        folder.mark(write(new, files))


def files_in(out):
    found = (path for path in out.rglob("*") if path.is_file() and path.name != folder.MARKER)
    return {path.relative_to(out).as_posix(): path.read_text() for path in found}


@pytest.fixture
def site(tmp_path):
    publish(tmp_path / "site", {"index.html": "old", "cards/1/index.html": "old"})
    return tmp_path / "site"


@pytest.mark.parametrize("files", [{"notes.txt": "mine"}, {"index.html": "mine", folder.MARKER: "damaged"}])
@pytest.mark.parametrize("command", ["build", "demo"])
def test_a_folder_that_build_did_not_make_is_refused(cli, sample, tmp_path, files, command):
    out = write(tmp_path / "mine", files)
    result = cli(command, "--out", out, *(("--db", sample.path) if command == "build" else ()))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "left alone" in result.stderr
    assert {path.name: path.read_text() for path in out.iterdir()} == files
    assert list(tmp_path.iterdir()) == [out]


def test_a_file_is_refused_and_an_empty_folder_is_used(tmp_path):
    with pytest.raises(ExplorerError, match="not a folder"):
        publish(write(tmp_path, {"file": "mine"}) / "file", {})
    (tmp_path / "empty").mkdir()
    publish(tmp_path / "empty", {"index.html": "new"})
    assert files_in(tmp_path) == {"file": "mine", "empty/index.html": "new"}


def test_the_current_folder_is_not_replaced(site, monkeypatch):
    monkeypatch.chdir(site / "cards")
    with pytest.raises(ExplorerError, match="holds the current folder"):
        publish(site, {})


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_build_that_runs_out_of_room_keeps_the_site(cli, sample, site):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    before = files_in(site)
    result = cli("build", "--db", sample.path, preexec_fn=limit)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert files_in(site) == before
    assert list(site.parent.iterdir()) == [site]


def test_old_pages_go_and_what_others_added_stays(site):
    added = {"CNAME": "mine", ".git/refs/main": "mine", "cards/notes/a.txt": "mine"}
    write(site, added)
    for _ in range(2):
        publish(site, {"index.html": "new"})
        assert files_in(site) == {"index.html": "new"} | added


def test_a_new_page_does_not_replace_a_file_of_the_user(site):
    before = files_in(write(site, {"guides/index.html": "mine"}))
    with pytest.raises(ExplorerError, match="Move it away"):
        publish(site, {"guides/index.html": "new"})
    assert files_in(site) == before


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_links_are_kept_or_removed_but_never_followed(site, tmp_path):
    elsewhere = write(tmp_path / "elsewhere", {"1/index.html": "mine"})
    (site / "cards").rename(tmp_path / "moved")
    (site / "cards").symlink_to(elsewhere)
    (tmp_path / "link").symlink_to(site)
    publish(tmp_path / "link", {"index.html": "new"})
    assert files_in(elsewhere) == {"1/index.html": "mine"}
    assert (tmp_path / "link").is_symlink()
    assert files_in(site) == {"index.html": "new"}


@pytest.mark.parametrize(
    ("fault", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), ExplorerError)]
)
def test_a_fault_leaves_the_last_site_and_nothing_else(site, fault, raised):
    before = files_in(site)
    with pytest.raises(raised), folder.replacing(site) as new:
        write(new, {"index.html": "half"})
        raise fault
    assert files_in(site) == before
    assert list(site.parent.iterdir()) == [site]


@pytest.mark.parametrize("renames", range(4))
def test_the_next_run_settles_a_kill_at_any_step(site, renames):
    write(site, {"CNAME": "mine"})
    assert subprocess.run([sys.executable, "-c", KILLED_AT_RENAME, site, str(renames)]).returncode == 9
    with pytest.raises(KeyboardInterrupt), folder.replacing(site):
        raise KeyboardInterrupt
    whole = {"index.html": "killed"} if renames > 1 else {"index.html": "old", "cards/1/index.html": "old"}
    assert files_in(site) == whole | {"CNAME": "mine"}
    assert list(site.parent.iterdir()) == [site]


def test_runs_at_once_leave_one_whole_site(site):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda run: publish(site, {f"{page}/index.html": run for page in range(20)}), "abcd"))
    assert len(files_in(site)) == 20
    assert len(set(files_in(site).values())) == 1
