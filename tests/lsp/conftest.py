import pytest

from explorer.lsp.knowledge import Knowledge
from tests.lsp.editing import Editor


@pytest.fixture(scope="session")
def editor(sample):
    return Editor(Knowledge(sample.path, None))
