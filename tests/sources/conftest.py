import pytest


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty current folder with its own workspace."""
    (tmp_path / ".rush-explorer").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path
