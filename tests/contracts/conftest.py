import pytest

from explorer.contracts.files import load_contracts


@pytest.fixture(scope="session")
def bundled():
    return load_contracts("ygopro", [])
