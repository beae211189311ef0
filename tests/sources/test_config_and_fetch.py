import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from explorer.model.corpus import Origin, Recipe
from explorer.model.errors import ExplorerError
from explorer.sources.config import load_config
from explorer.sources.fetch import fetch
from explorer.sources.load import load_corpus, resolve_recipe
from explorer.workspace import CONFIG_NAME, default_index, ensure_workspace
from tests.sources.source_files import contents, recipe, write

URL = "https://example.invalid/cards"


def configure(project, text):
    write(project, {"rush-explorer.toml": text})


def git_table(url=URL, commit="a" * 40, more=""):
    return f"[[git]]\nurl = '{url}'\ncommit = '{commit}'\n{more}"


@pytest.fixture
def commit(project, monkeypatch):
    """The commit of a local repository that git reaches in place of URL."""
    files = {"my [set]/c1.lua": "a\nb\n", "other/c2.lua": "", ".gitattributes": "*.lua text eol=crlf"}
    remote = write(project / ".remote", files)
    settings = f"""[user]\nname = t\nemail = t@example.invalid\n[core]\nautocrlf = true
        [uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true
        [url "{remote.as_uri()}"]\ninsteadOf = {URL}"""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(write(project, {".gitconfig": settings}) / ".gitconfig"))
    for command in ("init -q", "add .", "commit -qm cards", "rev-parse HEAD"):
        result = subprocess.run(["git", *command.split()], cwd=remote, capture_output=True, check=True)
    commit = result.stdout.decode().strip()
    configure(project, git_table(commit=commit, more="licence = 'MIT'\npaths = ['my [set]']"))
    return commit


def test_fetch_is_sparse_exact_and_credited(commit):
    with pytest.raises(ExplorerError, match="run `rush-explorer fetch`"):
        load_corpus(Recipe())
    assert fetch(None, CONFIG_NAME) == [Origin("cards", URL, commit, "MIT")]
    corpus = load_corpus(Recipe())
    assert contents(corpus) == {"c1.lua": "a\nb\n"}
    whole_checkout = load_corpus(recipe(os.path.dirname(corpus.watched[0]), separate=True))
    assert contents(whole_checkout) == contents(corpus)
    assert whole_checkout.origins == corpus.origins == fetch(None, CONFIG_NAME)


def test_git_is_needed_only_the_first_time(commit, monkeypatch):
    path = os.environ["PATH"]
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ExplorerError, match="needs git"):
        fetch(None, CONFIG_NAME)
    monkeypatch.setenv("PATH", path)
    first = fetch(None, CONFIG_NAME)
    monkeypatch.setenv("PATH", "")
    assert fetch(None, CONFIG_NAME) == first


def test_two_fetches_at_once_agree_and_clear_a_killed_one(project, commit):
    sources = write(project / ".rush-explorer/sources", {".unfinished-x/files/c1.lua": "half"})
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(fetch, [None, None], [CONFIG_NAME] * 2)
    assert first == second
    assert len([path for path in sources.iterdir() if path.is_dir()]) == 1


def test_a_failed_or_interrupted_fetch_leaves_the_last_checkout(project, commit, monkeypatch):
    fetch(None, CONFIG_NAME)
    before = sorted(project.glob(".rush-explorer/**/*"))
    for table, message in [
        (git_table(), "has no commit aaaa"),
        (git_table(commit=commit, more="paths = ['gone']"), "has no 'gone'"),
        (git_table(url=(project / "gone").as_uri()), "^cannot fetch [^\n]*$"),
    ]:
        configure(project, table)
        with pytest.raises(ExplorerError, match=message):
            fetch(None, CONFIG_NAME)

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(subprocess, "run", interrupt)
    with pytest.raises(KeyboardInterrupt):
        fetch(None, CONFIG_NAME)
    assert sorted(project.glob(".rush-explorer/**/*")) == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("titel = 'x'", "unknown key `titel`"),
        ("[check]\nskip = []", "unknown key `skip`"),
        ("format = 2\nnew = 1", "format 2 is unknown"),
        ("paths = 'x'", "Expected `array`.*paths"),
        ('paths = ["C:\\Users\\me"]', "single quotes"),
        ('paths = ["C:\\new"]', "single quotes"),
        ("title = 'x'".encode("utf-16"), "save it as UTF-8"),
        ("corpus = 'rash'", "choose from rush"),
        ("corpus = 'sample'\nencoding = 'nope'", "unknown encoding"),
        ("corpus = 'sample'\nencoding = 'utf-16'", "extends ASCII"),
        (git_table(url="--quiet"), "`url` must be"),
        (git_table(commit="--all"), "`commit` must be"),
        (git_table(more="name = '../x'"), "`name` must be"),
        (git_table(more="paths = ['a/../..']"), "inside the repository"),
        (git_table(more="library = ['/a']"), "inside the repository"),
    ],
)
def test_a_bad_config_is_one_line(project, text, message):
    configure(project, text)
    with pytest.raises(ExplorerError, match=message):
        load_corpus(Recipe())


def test_a_token_in_a_url_is_never_published(project):
    configure(project, git_table(url="https://me:token@example.invalid/cards"))
    assert load_config(None).git[0].origin().url == URL


def test_a_notepad_config_works_from_a_subfolder(project, monkeypatch):
    write(project, {"my/cards/c1.lua": "", "lib/a.lua": "", "else/c2.lua": ""})
    lines = ["\ufefftitle = '我的'", r"paths = ['my\cards']", "library = ['lib']", "encoding = 'GBK'"]
    configure(project, "\r\n".join([*lines, "[check]", "baseline = 'b.json'"]))
    monkeypatch.chdir(project / "else")
    corpus = load_corpus(Recipe())
    assert (corpus.title, corpus.encoding, list(contents(corpus))) == ("我的", "gbk", ["a.lua", "c1.lua"])
    assert list(contents(load_corpus(recipe(".", separate=True)))) == ["a.lua", "c2.lua"]
    assert load_config(None).check.baseline == str(project / "b.json")
    assert default_index() == project / ".rush-explorer/index.db"
    assert (ensure_workspace() / ".gitignore").read_text() == "*\n"


def test_the_corpus_fetched_last_is_the_default(project):
    with pytest.raises(ExplorerError, match="run `rush-explorer fetch`"):
        resolve_recipe(Recipe())
    fetch("sample", None)
    assert resolve_recipe(Recipe()) == Recipe(corpus="sample", project=str(project))
    assert resolve_recipe(recipe("x")) == recipe(project / "x", project=str(project))
