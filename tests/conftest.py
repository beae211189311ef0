"""Fixtures for every test: the sample, a generated corpus, Rush when it is fetched, and indexes of a few lines."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from explorer.browser import bundle
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.queries.index import Index
from explorer.resources import ROOT
from explorer.site.build import build_site
from explorer.sources.checkouts import find_checkout
from explorer.sources.config import named_corpus
from explorer.sources.load import load_corpus
from tests.generated import corpus as generated_corpus

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SAMPLE = ROOT / "corpus" / "sample"
# These start a browser or a process, build a site, or read a whole corpus.
SLOW_FIXTURES = {"browser", "firefox_tab", "cli", "site_of", "generated", "large", "rush", "rush_scripts"}


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or re.search(
            r"\[.*\b(generated|rush)\b(?!-explorer)", item.name
        ):
            item.add_marker(pytest.mark.slow)


def pytest_sessionstart():
    # A job in the background ignores Ctrl-C, and so would the commands that tests stop with it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        bundle.build()  # no test sees browser code that is older than its sources
    except bundle.BundleError as error:
        pytest.exit(str(error))


def fetched(name):
    """The recipe of a named corpus. Skips the test if it has not been fetched into the checkout."""
    if not all(find_checkout(source, ROOT) for source in named_corpus(name).git):
        pytest.skip(f"needs the real corpus: rush-explorer fetch {name}")
    recipe = Recipe(corpus=name, project=str(ROOT), separate=True)
    return recipe, load_corpus(recipe)


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """`made_once(name, make)` is a path that `make(path)` has written, once for all of the run's processes."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent

    def made(name, make):
        with FileLock(folder / f"{name}.lock"):
            if not (folder / f"{name}.done").exists():
                make(folder / name)
                (folder / f"{name}.done").touch()
        return folder / name

    return made


@pytest.fixture(scope="session")
def recipe_of(made_once):
    """That of `generated`, or of a named corpus."""

    def recipe(name):
        if name == "generated":
            return generated_corpus.recipe_of(made_once("generated", generated_corpus.write_corpus))
        return fetched(name)[0]

    return recipe


@pytest.fixture(scope="session")
def index_named(made_once, recipe_of):
    with ExitStack() as stack:
        yield cache(
            lambda name: stack.enter_context(Index(made_once(f"{name}.db", partial(build_index, recipe_of(name)))))
        )


@pytest.fixture(scope="session")
def sample(index_named):
    return index_named("sample")


@pytest.fixture(scope="session")
def generated(index_named):
    return index_named("generated")


@pytest.fixture(scope="session")
def rush(index_named):
    return index_named("rush")


@pytest.fixture(params=["generated", "rush"])
def large(index_named, request):
    """For a claim about a whole corpus. The generated one holds it where Rush has not been fetched."""
    return index_named(request.param)


@pytest.fixture(params=["sample", "generated", "rush"])
def any_corpus(index_named, request):
    return index_named(request.param)


@pytest.fixture(scope="session")
def site_of(made_once):
    """The site of one of those indexes, with the build's notes in a file beside it. Copy it before you change it."""

    def build(index, out):
        out.with_suffix(".notes").write_text("\n".join(build_site(index.path, out).notes), encoding="utf-8")

    return lambda index: made_once(f"{Path(index.path).stem}-site", partial(build, index))


@pytest.fixture(scope="session")
def sample_site(site_of, sample):
    return site_of(sample)


@pytest.fixture(scope="session")
def library_alone(made_once):
    """Updating a copy of this index is six times as quick as starting anew. `tests/indexer` holds that both agree."""

    def make(path):
        (empty := path.with_suffix("")).mkdir()
        build_index(Recipe(paths=(str(empty),), libraries=(str(SAMPLE / "script"),)), path, may_be_empty=True)

    return made_once("library.db", make)


@pytest.fixture
def index_of(tmp_path, library_alone):
    """Index `{file name: text or bytes}`; a bare string is `c100001.lua`. The library is the sample's."""
    opened = []

    def make(files, library=True, **recipe):
        folder = tmp_path / f"corpus{len(opened)}"
        folder.mkdir()
        for name, content in ({"c100001.lua": files} if isinstance(files, str) else files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        libraries = (str(SAMPLE / "script"),) if library else ()
        if library:
            shutil.copy(library_alone, folder.with_suffix(".db"))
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
