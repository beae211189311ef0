"""`build` never loses the last good site, nor a file that it did not make."""

import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.model.errors import ExplorerError
from explorer.site import folder
from explorer.site.build import build_site
from explorer.site.marker import MARKER, SiteCorpus, site_corpus
from tests.sources.source_files import write

pytestmark = pytest.mark.slow

OLD = {"index.html": "old", "cards/1/index.html": "old"}
NEW = {"index.html": "new", "cards/2/index.html": "new", "helpers/F/index.html": "new"}
CORPUS = SiteCorpus("Mine", is_sample=False)


def publish(out, files):
    with folder.updating(out) as draft:
        draft.finish(CORPUS, {path: draft.write(path, text.encode()) for path, text in files.items()})


def files_in(out):
    found = (path for path in out.rglob("*") if path.is_file() and path.name != MARKER)
    return {path.relative_to(out).as_posix(): path.read_text() for path in found}


@pytest.fixture
def site(tmp_path):
    publish(tmp_path / "site", OLD)
    return tmp_path / "site"


@pytest.mark.parametrize("files", [{"notes.txt": "mine"}, {"index.html": "mine", MARKER: "damaged"}])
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


@pytest.mark.parametrize(("check", "answer"), [("os.path.ismount", True), ("os.access", False)])
def test_a_volume_or_a_folder_in_a_closed_parent_can_be_the_site(tmp_path, monkeypatch, check, answer):
    (site := tmp_path / "site").mkdir()
    monkeypatch.setattr(check, lambda *_: answer)
    for pages in (OLD, NEW):
        with folder.updating(site) as draft:
            draft.finish(CORPUS, {path: draft.write(path, text.encode()) for path, text in pages.items()})
            assert list(tmp_path.iterdir()) == [site]
        assert files_in(site) == pages
    assert sorted(os.listdir(site)) == [MARKER, "cards", "helpers", "index.html"]


def test_the_current_folder_can_be_the_site(site, monkeypatch):
    monkeypatch.chdir(site)
    publish(site, NEW)
    assert sorted(os.listdir()) == [MARKER, "cards", "helpers", "index.html"]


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
    added = {"CNAME": "mine", ".git/refs/main": "mine", "cards/1/art.jpg": "mine", "cards/1/a/index.html": "mine"}
    write(site, added)
    for _ in range(2):
        publish(site, {"index.html": "new"})
        assert files_in(site) == {"index.html": "new"} | added


@pytest.mark.parametrize(
    ("mine", "cause"),
    [
        ("cards/2/index.html", "not made by"),
        ("helpers", "not made by"),
        ("cards/2/index.html/a.txt", "not made by"),
        ("index.html", "changed after"),
    ],
)
def test_a_new_page_does_not_replace_a_file_of_the_user(site, mine, cause):
    before = files_in(write(site, {mine: "mine"}))
    with pytest.raises(ExplorerError, match=cause):
        publish(site, NEW)
    assert files_in(site) == before


def test_a_page_that_the_user_changed_outlives_its_card(site):
    write(site, {"cards/1/index.html": "mine"})
    publish(site, NEW)
    assert files_in(site) == NEW | {"cards/1/index.html": "mine"}


def test_a_file_that_is_the_same_is_not_written_again(site):
    os.utime(site / "index.html", (1, 1))
    publish(site, OLD | {"new.html": "new"})
    assert (site / "index.html").stat().st_mtime == 1
    publish(site, {})
    assert os.listdir(site) == [MARKER]


paths = st.lists(st.sampled_from("ab"), min_size=1, max_size=3).map("/".join)


@settings(max_examples=60)
@given(st.lists(st.tuples(st.dictionaries(paths.map("{}.html".format), st.sampled_from("12")), paths), max_size=5))
def test_any_run_of_builds_and_edits_keeps_what_the_user_wrote(tmp_path_factory, steps):
    site, mine = tmp_path_factory.mktemp("run") / "site", {}
    publish(site, {})
    for pages, edited in steps:
        before = files_in(site)
        if pages.keys() & mine.keys():
            with pytest.raises(ExplorerError, match="Move it away"):
                publish(site, pages)
            assert files_in(site) == before
        else:
            publish(site, pages)
            assert files_in(site) == pages | mine
        mine[f"{edited}.html"] = "mine"
        write(site, mine)


@pytest.mark.parametrize(
    "checkout",
    [
        {".git/HEAD": "x", "CNAME": "x", "art/logo.png": "x"},
        {".git": "gitdir: x", "README.md": "x", "LICENSE": "x", ".gitignore": "x", ".github/a.yml": "x"},
        {".nojekyll": "\n", "404.html": "x", "robots.txt": "x"},
    ],
)
def test_a_pages_checkout_is_used_and_keeps_its_files(tmp_path, checkout):
    site = write(tmp_path / "pages", checkout)
    for pages in (OLD, NEW):
        publish(site, pages | {"404.html": "ours", ".nojekyll": ""})
        assert files_in(site) == pages | {"404.html": "ours", ".nojekyll": ""} | checkout


def test_a_fresh_clone_with_windows_line_ends_is_rebuilt(tmp_path):
    def git(*args):
        subprocess.run(["git", "-c", "user.name=A", "-c", "user.email=a@example.org", *args], cwd=tmp_path, check=True)

    git("init", "-q", "first")
    publish(tmp_path / "first", {"index.html": "old\n", "cards/1/index.html": "old\n"})
    git("-C", "first", "add", ".")
    git("-C", "first", "commit", "-qm", "Publish")
    git("clone", "-q", "--config", "core.autocrlf=true", "first", "clone")
    assert (tmp_path / "clone/index.html").read_bytes() == b"old\r\n"
    publish(tmp_path / "clone", NEW)
    assert sorted(os.listdir(tmp_path / "clone")) == [".git", MARKER, "cards", "helpers", "index.html"]
    assert files_in(tmp_path / "clone/cards") == {"2/index.html": "new"}


@pytest.mark.parametrize("is_sample", [True, False])
def test_a_site_of_format_1_is_rebuilt_around_the_files_of_the_user(tmp_path, is_sample):
    title = "A &amp; B" + ": invented cards on a stand-in library" * is_sample
    page = f'<footer class="site-footer">\n  <span>{title}</span>'
    built = dict.fromkeys(["index.html", "helpers/Old/index.html", "helpers/Old/page-2/index.html"], page)
    built |= dict.fromkeys(["assets/site.css", "assets/interactive/sql-worker.js", "data/sql/index.db.gz"], "old")
    built |= {"assets/stylesheets/main.57a0d79d.min.css": "old"}
    made = {MARKER, *("/".join(path.split("/")[:depth]) for path in built for depth in (1, 2))}
    mine = [
        "CNAME",
        "helpers/Old/a.png",
        "helpers/Old/page-3/index.html",
        "assets/interactive/mine.js",
        "data/sql/a.db",
    ]
    mine = dict.fromkeys([*mine, "assets/stylesheets/custom.css"], "mine")
    site = write(tmp_path / "site", built | mine | {MARKER: json.dumps({"format": 1, "made": sorted(made)})})
    assert site_corpus(site) == SiteCorpus("A & B", is_sample)
    site.rename(tmp_path / ".site.rush-explorer-old")  # where a killed build of that format left it
    publish(site, NEW)
    assert files_in(site) == NEW | mine
    assert site_corpus(site) == CORPUS


def test_a_real_site_names_its_corpus_and_is_rebuilt_alike(sample_site, sample, tmp_path):
    assert site_corpus(tmp_path) is None
    site = shutil.copytree(sample_site, tmp_path / "site")
    assert site_corpus(site) == SiteCorpus(sample.meta["title"], is_sample=True)
    before = {path: path.stat().st_mtime_ns for path in site.rglob("*") if path.is_file() and path.name != MARKER}
    assert {site / path for path in json.loads((site / MARKER).read_bytes())["files"]} == set(before)
    build_site(sample.path, site)
    assert {path: path.stat().st_mtime_ns for path in before} == before
    assert (site / MARKER).read_bytes() == (sample_site / MARKER).read_bytes()


def test_a_marker_cannot_name_a_file_outside_its_site(site, tmp_path):
    outside = write(tmp_path, {"outside.txt": "old"}) / "outside.txt"
    record = json.loads((site / MARKER).read_bytes())
    for path in ("../outside.txt", "cards/../../outside.txt", str(outside)):
        record["files"][path] = record["files"]["index.html"]
    write(site, {MARKER: json.dumps(record)})
    publish(site, NEW)
    assert outside.exists()


def test_a_site_of_a_newer_format_is_left_alone(site):
    with pytest.raises(ExplorerError, match="newer"):
        publish(write(site, {MARKER: '{"format": 3}'}), NEW)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_links_are_kept_and_never_followed(site, tmp_path):
    elsewhere = write(tmp_path / "elsewhere", {"1/index.html": "old"})
    (site / "cards").rename(tmp_path / "moved")
    (site / "cards").symlink_to(elsewhere)
    (tmp_path / "link").symlink_to(site)
    with pytest.raises(ExplorerError, match="Move it away"):
        publish(site, NEW)
    publish(tmp_path / "link", {"index.html": "new"})
    assert files_in(elsewhere) == {"1/index.html": "old"}
    assert (tmp_path / "link").is_symlink()
    assert files_in(site) == {"index.html": "new"}


@pytest.mark.parametrize(
    ("fault", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), ExplorerError)]
)
def test_a_fault_leaves_the_last_site_and_nothing_else(site, fault, raised):
    before = files_in(site)
    with pytest.raises(raised), folder.updating(site) as draft:
        draft.write("index.html", b"half")
        raise fault
    assert files_in(site) == before
    assert list(site.parent.iterdir()) == [site]


def test_runs_at_once_leave_one_whole_site(site):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda run: publish(site, {f"{page}/index.html": run for page in range(20)}), "abcd"))
    assert len(files_in(site)) == 20
    assert len(set(files_in(site).values())) == 1
