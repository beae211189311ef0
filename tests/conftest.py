"""Fixtures for every test: the sample, the real corpus when it is fetched, and indexes of a few inline lines."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from explorer.browser import bundle
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.queries.index import Index
from explorer.resources import ROOT
from explorer.sources.checkouts import find_checkout
from explorer.sources.config import named_corpus
from explorer.sources.load import load_corpus

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SAMPLE = ROOT / "corpus" / "sample"


def pytest_sessionstart():
    """No test sees browser code that is older than its sources."""
    try:
        bundle.build()
    except bundle.BundleError as error:
        pytest.exit(str(error))


def fetched(name):
    """The recipe of a named corpus. Skips the test if it has not been fetched into the checkout."""
    if not all(find_checkout(source, ROOT) for source in named_corpus(name).git):
        pytest.skip(f"needs the real corpus: rush-explorer fetch {name}")
    recipe = Recipe(corpus=name, project=str(ROOT), separate=True)
    return recipe, load_corpus(recipe)


def index_of_corpus(name, folder):
    recipe, _ = fetched(name)
    build_index(recipe, folder / f"{name}.db")
    return Index(folder / f"{name}.db")


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    build_index(Recipe(corpus="sample"), folder / "sample.db")
    with Index(folder / "sample.db") as index:
        yield index


@pytest.fixture(scope="session")
def rush(tmp_path_factory):
    with index_of_corpus("rush", tmp_path_factory.mktemp("rush")) as index:
        yield index


@pytest.fixture
def index_of(tmp_path):
    """Index `{file name: text or bytes}`; a bare string is `c100001.lua`. The library is the sample's."""
    opened = []

    def make(files, library=True, **recipe):
        folder = tmp_path / f"corpus{len(opened)}"
        folder.mkdir()
        for name, content in ({"c100001.lua": files} if isinstance(files, str) else files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        libraries = (str(SAMPLE / "script"),) if library else ()
        build_index(Recipe(paths=(str(folder),), libraries=libraries, **recipe), folder.with_suffix(".db"))
        opened.append(Index(folder.with_suffix(".db")))
        return opened[-1]

    yield make
    for index in opened:
        index.close()


@pytest.fixture
def cli(tmp_path):
    """Run the real command in an empty folder."""

    def run(*args, cwd: Path = tmp_path, **options):
        command = [sys.executable, "-m", "explorer", *map(str, args)]
        return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300, **options)

    return run
