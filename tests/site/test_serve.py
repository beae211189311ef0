import json
import re
import shutil
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from explorer import Explorer
from explorer.cache import CACHE_VARIABLE
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.site.preview import Preview
from explorer.site.server import LOOPBACK, Server
from tests.conftest import SAMPLE
from tests.sources.source_files import write
from tests.store.older_project import write_index, write_project

pytestmark = pytest.mark.slow

CARD = "/cards/100001/"
DRAFT = "/__preview/draft"


class Client:
    def __init__(self, port):
        self.port = port

    def get(self, path, **headers):
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=120)) as connection:
            connection.request("GET", path, headers=headers)
            answer = connection.getresponse()
            return answer.status, answer.getheader("Location") or answer.read().decode()

    def post(self, path, body, **headers):
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=120)) as connection:
            connection.request("POST", path, body, {name.replace("_", "-"): text for name, text in headers.items()})
            answer = connection.getresponse()
            return answer.status, json.load(answer)

    def reloaded_until(self, path, wanted):
        """Does what the script in each page does."""
        for _ in range(5):
            status, html = self.get(path)
            if wanted(status, html):
                return html
            seen = re.search(r'seen = "(\d+)"', html)[1]
            assert self.get(f"/__preview/after/{seen}")[1] != seen, "no change was announced"
        raise AssertionError(html)


@contextmanager
def serving(db, project=None):
    command = [sys.executable, "-m", "explorer", "serve", "--port", "0", *(() if project else ("--db", db))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=project or db.parent) as process:
        try:
            address = next(filter(None, (re.search(r"http://127.0.0.1:(\d+)/", line) for line in process.stdout)))
            yield Client(int(address[1]))
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()


def test_pages_say_why_they_are_out_of_date_and_recover(tmp_path):
    write(tmp_path, {"rush-explorer.toml": 'paths = ["my"]', "my/c100001.lua": "-- first"})
    with serving(None, tmp_path) as client:
        (tmp_path / "my").rename(tmp_path / "mine")
        assert "no such file or folder" in client.reloaded_until(CARD, lambda _, html: "out of date" in html)
        write(tmp_path, {"rush-explorer.toml": 'paths = ["mine"]', "mine/c100001.lua": "-- renamed"})
        client.reloaded_until(CARD, lambda _, html: "-- renamed" in html and "out of date" not in html)
        (tmp_path / ".rush-explorer").rename(tmp_path / ".gone")
        write(tmp_path, {"mine/c100001.lua": "-- without a workspace"})
        client.reloaded_until(CARD, lambda _, html: "without a workspace" in html and "out of date" not in html)


@pytest.mark.parametrize(("released", "is_own"), [(1, False), (2, True)])
def test_edits_show_on_an_older_index_which_is_left_alone(tmp_path, monkeypatch, released, is_own):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    project = write_project(tmp_path / "harbour", released)
    older = write_index(project / ".rush-explorer" / "index.db", project, released)
    before = older.read_bytes()
    (project / "script").rename(tmp_path / "away")
    with serving(older, project if is_own else None) as client:
        assert "Fihs" in client.get(CARD)[1]
        (tmp_path / "away" / "c100001.lua").write_text("-- they are back")
        (tmp_path / "away").rename(project / "script")
        client.reloaded_until(CARD, lambda _, html: "they are back" in html and "out of date" not in html)
        (project / "script" / "c100001.lua").write_text("-- and edited")
        client.reloaded_until(CARD, lambda _, html: "and edited" in html)
        assert older.read_bytes() == before

        write(tmp_path, {"other/c100001.lua": "-- another index"})
        build_index(Recipe(paths=(str(tmp_path / "other"),), project=str(project), separate=True), older)
        client.reloaded_until(CARD, lambda _, html: "another index" in html)


def test_edits_show_and_only_the_site_is_served(index_of):
    index = index_of({"c100001.lua": "-- first", "lib.lua": ""}, library=False)
    index.close()
    corpus = index.path.with_suffix("")
    (corpus / "c100001.lua").write_text("-- before the start")
    with serving(index.path) as client:
        assert "before the start" in client.get(CARD)[1]

        (corpus / "saved.tmp").write_text("-- saved by renaming")
        (corpus / "saved.tmp").replace(corpus / "c100001.lua")
        client.reloaded_until(CARD, lambda _, html: "saved by renaming" in html)
        assert "saved by renaming" in client.get("/data/code.json")[1]

        (corpus / "lib.lua").write_text("function NewHelper() end")
        client.reloaded_until("/helpers/NewHelper/", lambda status, _: status == 200)

        shutil.rmtree(corpus)
        corpus.mkdir()
        for passcode in (100002, 100003):
            (corpus / f"c{passcode}.lua").write_text("")
            client.reloaded_until(f"/cards/{passcode}/", lambda status, _: status == 200)
        assert client.get(CARD)[0] == 404
        assert ">2 cards<" in client.get("/")[1]

        assert client.get("/cards?x=1") == (302, "/cards/?x=1")
        (corpus / "lib.lua").write_text("aux={} function aux.Mine() end")
        client.reloaded_until("/helpers/aux~.Mine/", lambda status, _: status == 200)
        for path in ("/helpers/aux.Mine/?x=1", "/helpers/aux.Mine?x=1"):
            assert client.get(path) == (302, "/helpers/aux~.Mine/?x=1")
        assert client.get("/helpers/aux.Missing/")[0] == 404
        for path in ("/../index.db", "/assets/%2e%2e/%2e%2e/index.db", "/data/sql/../../index.db", "/cards/page-9/"):
            assert client.get(path)[0] == 404
        assert client.get("/", Host="example.org")[0] == 403


def test_drafts_are_for_the_sites_own_pages_and_bad_requests_are_told_why(sample):
    text = "Pay 900 LP. Draw 1 card."
    asked = json.dumps({"text": text, "type": "spell"})
    with serving(sample.path) as client:
        status, made = client.post(DRAFT, asked, Origin=f"http://{LOOPBACK}:{client.port}")
        assert (status, made["script"]) == (200, Explorer(sample.path).draft(text=text, type="spell").script)
        for path, body, headers, status, cause in (
            (DRAFT, "", {"Origin": "http://example.org"}, 403, "own pages"),
            (DRAFT, "", {"Origin": "null"}, 403, "own pages"),
            (DRAFT, "", {"Host": "example.org", "Origin": "http://example.org"}, 403, "own pages"),
            ("/cards/", "", {}, 404, "no such address"),
            (DRAFT, None, {"Content_Length": "100001"}, 413, "at most 100,000 bytes"),
            (DRAFT, None, {"Content_Length": "-1"}, 413, "at most 100,000 bytes"),
            (DRAFT, "{", {}, 400, "truncated"),
            (DRAFT, b'{"text": "\xff"}', {}, 400, "UTF-8"),
            (DRAFT, '{"text": 1}', {}, 400, "Expected `str`"),
            (DRAFT, '{"text": " "}', {}, 400, "empty"),
            (DRAFT, json.dumps({"text": text * 2000}), {}, 400, "longer than"),
            (DRAFT, json.dumps({"text": text, "type": "dog"}), {}, 400, "not a type of card"),
        ):
            answer = client.post(path, body, **headers)
            assert answer[0] == status and cause in answer[1]["error"], (body, headers, answer)


def test_the_preview_shows_what_build_writes(sample_site, sample):
    pages = ("", "cards/", "helpers/Card.RegisterEffect/", "findings/", "sql/", "site/")
    pages += tuple(f"cards/{card}/" for card in sample.column("SELECT card_id FROM cards"))
    preview = Preview(sample.path, print)
    for path in (*(f"{url}index.html" for url in pages), "assets/site.css", "assets/tips.json", "data/names.json"):
        assert preview.read(path) == (sample_site / path).read_bytes(), path


def test_the_first_page_after_an_edit_has_the_new_similar_cards(index_of):
    script = "function c{}.initial_effect(c) Duel.Draw(0,1,REASON_EFFECT) end"
    index = index_of({"c100001.lua": script.format(100001), "c100002.lua": ""})
    index.close()
    preview, page, corpus = Preview(index.path, print), "cards/100001/index.html", index.path.with_suffix("")
    assert b"cards/100002/" not in preview.read(page)
    (corpus / "c100002.lua").write_text(script.format(100002))
    build_index(Recipe(paths=(str(corpus),), libraries=(str(SAMPLE / "script"),)), index.path)
    preview.refresh()
    assert b"cards/100002/" in preview.read(page).partition(b"Similar cards")[2]


def test_it_listens_on_loopback_only():
    with Server(0, lambda _: None) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("indexed", [True, False])
def test_a_busy_port_or_a_missing_index_gets_one_line(cli, sample, indexed):
    with socket.create_server((LOOPBACK, 0)) as busy:
        result = cli("serve", "--port", busy.getsockname()[1], *(("--db", sample.path) * indexed))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert ("Choose another --port" if indexed else "There is no index") in result.stderr


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_it_stops_also_if_the_signal_comes_while_an_old_copy_is_deleted(name, sample):
    code = f"""if True:
        import signal, sys, weakref
        from explorer.cli import main
        from explorer.site.watch import Watcher

        def wait(watcher):
            Watcher.wait = lambda _: sys.exit("it went on")
            weakref.finalize(set(), signal.raise_signal, signal.{name})

        Watcher.wait = wait
        sys.exit(main(["serve", "--port", "0", "--db", sys.argv[1]]))"""
    result = subprocess.run([sys.executable, "-c", code, sample.path], capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr


def test_it_stops_also_if_the_signal_leaves_a_watch_half_removed(sample):
    code = """if True:
        import signal, sys
        from watchdog.observers.api import EventEmitter
        from explorer.cli import main
        from explorer.site.watch import Watcher

        EventEmitter.stop = lambda _: None
        Watcher.wait = lambda _: signal.raise_signal(signal.SIGINT)
        sys.exit(main(["serve", "--port", "0", "--db", sys.argv[1]]))"""
    result = subprocess.run([sys.executable, "-c", code, sample.path], capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
