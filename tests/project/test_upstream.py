"""Git sources that follow a branch, lose a file, or have a secret in their URL. Every remote is a local folder."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.sources.config import named_corpus
from explorer.sources.git_urls import check_url, public_url, without_secrets
from tests.project.conftest import card
from tests.sources.source_files import write, write_cdb

pytestmark = pytest.mark.slow

URL = "https://example.invalid/cards.git"


class Remote:
    def __init__(self, folder, url, settings):
        self.folder = write(folder, {".keep": ""})
        with settings.open("a") as file:
            file.write(f'[url "{folder.as_uri()}"]\ninsteadOf = "{url}"\n')
        self.git("init", "-q", "-b", "trunk")

    def git(self, *args):
        return subprocess.check_output(["git", *args], cwd=self.folder, text=True).strip()

    def commit(self, files):
        write(self.folder, files)
        self.git("add", ".")
        self.git("commit", "-qm", "cards")
        return self.git("rev-parse", "HEAD")


@pytest.fixture
def settings(tmp_path, monkeypatch):
    text = "[user]\nname = t\nemail = t@example.invalid\n[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n"
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(write(tmp_path, {"gitconfig": text}) / "gitconfig"))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    return tmp_path / "gitconfig"


def test_a_branch_stays_where_it_was_fetched_until_it_is_updated(me, settings, tmp_path):
    remote = Remote(tmp_path / "remote", URL, settings)
    first = remote.commit({"c1.lua": card()})
    me.write({"rush-explorer.toml": f'[[git]]\nurl = "{URL}"\nbranch = "trunk"'})
    assert first[:12] in me.run("fetch").out
    second = remote.commit({"c2.lua": card()})
    me.run("fetch")
    assert (me.cards(), me.column("SELECT commit_id FROM origins")) == ([1], [first])
    assert [(origin["commit"], origin["branch"]) for origin in me.json("fetch", "--update")] == [(second, "trunk")]
    assert (me.cards(), me.column("SELECT commit_id FROM origins")) == ([1, 2], [second])
    remote.git("branch", "-m", "other")
    status, _, err = me.run("fetch", "--update")
    assert (status, "no branch trunk" in err, me.cards()) == (2, True, [1, 2])


def test_rush_latest(me, settings, tmp_path):
    base, rush, english = (
        Remote(tmp_path / source.name, source.url, settings) for source in named_corpus("rush-latest").git
    )
    base.commit(dict.fromkeys(["constant.lua", "utility.lua", "procedure.lua", "LICENSE", "c9.lua"], ""))
    write_cdb(english.folder / "cards-rush.cdb", {})
    english.commit({})
    write_cdb(rush.folder / "RD Standard.cdb", {1: {"name": "One"}})
    rush.commit({"script/c1.lua": card(), "server/c8.lua": ""})
    me.run("fetch", "rush-latest")
    me.run("index")
    assert me.cards() == [1]
    write_cdb(rush.folder / "RD New.cdb", {2: {"name": "Two"}})
    rush.commit({})
    me.run("fetch", "--update")
    assert me.column("SELECT name FROM cards ORDER BY 1") == ["One", "Two"]


def test_fetch_restores_a_lost_file_and_keeps_an_edited_one(me, settings, tmp_path):
    commit = Remote(tmp_path / "remote", URL, settings).commit({"s/c1.lua": "", "c2.lua": ""})
    me.write({"rush-explorer.toml": f'[[git]]\nurl = "{URL}"\ncommit = "{commit}"'})
    me.run("fetch")
    (checkout,) = me.folder.glob(".rush-explorer/sources/cards-*")
    (checkout / "s/c1.lua").unlink()
    (checkout / "c2.lua").write_text("--mine")
    assert me.cards() == [2]
    me.run("fetch")
    assert me.column("SELECT source FROM scripts ORDER BY card_id") == ["", "--mine"]


def test_git_s_own_ssh_command_is_used(me, settings, tmp_path, monkeypatch):
    remote = Remote(tmp_path / "remote", URL, settings)
    remote.commit({"c1.lua": ""})
    stand_in = write(tmp_path, {"my-ssh": f'exec git upload-pack "{remote.folder}"'}) / "my-ssh"
    remote.git("config", "--global", "core.sshCommand", f"sh {stand_in.as_posix()}")
    remote.git("config", "--global", "ssh.variant", "simple")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "ssh")
    monkeypatch.delenv("GIT_SSH_COMMAND", raising=False)
    me.write({"rush-explorer.toml": '[[git]]\nurl = "git@example.invalid:cards"\nbranch = "HEAD"'})
    assert me.run("fetch").err == ""
    assert me.cards() == [1]


@pytest.mark.parametrize(
    "url", ["https://me:SECRET@example.invalid/cards.git?token=SECRET#SECRET", "SECRET@example.invalid:cards"]
)
def test_no_secret_is_printed_stored_or_published(me, settings, tmp_path, url):
    me.write({"rush-explorer.toml": f'[[git]]\nurl = "{url}"\nbranch = "HEAD"'})
    results = [me.run("fetch")]
    Remote(tmp_path / "remote", url, settings).commit({"c1.lua": card()})
    results += (me.run(command) for command in ("fetch", "index", "stats", "build"))
    assert [result.status for result in results] == [2, 0, 0, 0, 0]
    assert "SECRET" not in str(results)
    files = [path for path in me.folder.rglob("*") if path.is_file() and path.name != "rush-explorer.toml"]
    assert [path for path in files if b"SECRET" in path.read_bytes() or "SECRET" in path.name] == []


@given(
    st.text("@:/?#;&=%2", max_size=3).map(lambda marks: f"hush1{marks}hush2"),
    st.sampled_from(["https://{}@host/r", "https://u:{}@host/r", "https://host/r?key={}", "ssh://host/r#{}"]),
)
def test_a_url_is_refused_or_shown_without_its_secret(secret, form):
    url = form.format(secret)
    try:
        check_url(url)
    except ValueError as error:
        assert "hush" not in str(error)
    else:
        assert "hush" not in public_url(url) + without_secrets(f"cannot read '{url}/info/refs' as {secret}", url)
