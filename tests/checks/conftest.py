import pytest

from explorer.cli import main
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.sources.load import load_cards
from tests.conftest import SAMPLE
from tests.sources.source_files import write_cdb


@pytest.fixture(scope="session")
def sample_as_library(tmp_path_factory):
    """The named sample knows that its library is partial, and holds no name against a script."""
    folder = tmp_path_factory.mktemp("check")
    cards = load_cards(Recipe(corpus="sample")).cards
    rows = {n: {"type": card.type, "alias": card.alias or 0} for n, card in cards.items()}
    for passcode, card in cards.items():
        rows[passcode] |= {f"str{slot}": text for slot, text in enumerate(card.strings, 1)}
    database = write_cdb(folder / "sample.cdb", rows)
    build_index(Recipe(paths=(str(SAMPLE / "script"), str(database))), folder / "index.db")
    return folder / "index.db"


@pytest.fixture
def check(sample_as_library, tmp_path, monkeypatch, capsys):
    """Runs in an empty folder, against an index of the sample's files unless told otherwise."""
    monkeypatch.chdir(tmp_path)

    def run(*args, db=sample_as_library):
        status = main(["check", "--db", str(db), *map(str, args)])
        return status, *capsys.readouterr()

    return run
