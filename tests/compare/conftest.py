import pytest

from explorer.model.corpus import CardData
from tests.checks.harness import library_of, sample_library_texts, source

OTHERS = {code: CardData(code, name, "", "test", type=0x11) for code, name in ((100002, "Moss"), (100003, "Fern"))}


@pytest.fixture(scope="module")
def analyse():
    library = library_of(sample_library_texts(), OTHERS)

    def run(text, script, **more):
        card = CardData(100001, "Trial", text, "test", type=0x2, **more)
        return library.with_cards({100001: card}, library.library.data.cards).analyse(source("c100001.lua", script))

    return run
