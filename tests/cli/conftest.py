import json

import pytest

from explorer.cli import main


@pytest.fixture
def run(sample, capsys):
    """Run a command in this process, on the sample unless `db` is given. Returns (status, output, errors)."""

    def run(*args, db=sample):
        status = main([*map(str, args), "--db", str(db.path)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def json_of(run):
    def json_of(*args, **options):
        status, output, _ = run(*args, "--format", "json", **options)
        assert status == 0
        return json.loads(output)

    return json_of
