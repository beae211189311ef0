"""The published database and the pinned npm packages. These tests need no browser and no registry."""

import base64
import gzip
import hashlib
import io
import os
import shutil
import sqlite3
import sys
import tarfile
from contextlib import closing

import pytest

from explorer.cache import CACHE_VARIABLE
from explorer.model.errors import ExplorerError
from explorer.model.index_format import PRIVATE_TABLE
from explorer.queries.index import Index
from explorer.site.interactive import PARTS, npm, write_assets
from explorer.site.interactive.publishing import DATABASE, public_copy


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_copy_has_every_public_row_and_no_trace_of_private_ones(sample, tmp_path):
    original = shutil.copy(sample.path, tmp_path / "索引 #%.db")
    with closing(sqlite3.connect(original, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute(f"INSERT INTO {PRIVATE_TABLE} VALUES ('kept', 'a-secret'), ('gone', ?)", ["a-secret" * 5000])
        db.execute(f"DELETE FROM {PRIVATE_TABLE} WHERE key = 'gone'")
    with Index(original) as index:
        copy = public_copy(index)
    assert b"a-secret" not in copy
    assert PRIVATE_TABLE.encode() + b" " not in copy
    (tmp_path / "copy.db").write_bytes(copy)
    with Index(tmp_path / "copy.db") as published:
        assert published.value("PRAGMA integrity_check") == "ok"
        assert published.value("SELECT count(*) FROM sqlite_stat1")
        for (view,) in sample.rows("SELECT DISTINCT view FROM view_columns"):
            assert published.rows(f"SELECT * FROM {view}") == sample.rows(f"SELECT * FROM {view}")


def test_parts_are_independent_and_the_same_every_time(sample, tmp_path):
    write_assets(sample, tmp_path / "whole", [])
    files = {}
    for number, part in enumerate(PARTS):
        part.write(sample, tmp_path / str(number), [])
        written = files_in(tmp_path / str(number))
        assert written
        assert all(name.startswith(part.prefix) for name in written)
        files |= written
    assert files == files_in(tmp_path / "whole")
    assert files[DATABASE][4:8] == bytes(4)  # gzip's time stamp


def test_the_real_download_is_small_and_names_no_local_path(rush, tmp_path, request):
    write_assets(rush, tmp_path, [])
    packed = (tmp_path / DATABASE).read_bytes()
    assert len(packed) <= 6_000_000
    assert bytes(request.config.rootpath) not in gzip.decompress(packed)


@pytest.fixture
def fake_npm(tmp_path, monkeypatch):
    """Puts an `npm` that runs the given Python alone on the PATH, beside an empty cache."""

    def install(code):
        (tmp_path / "fake.py").write_text(code)
        command = f'"{sys.executable}" "{tmp_path / "fake.py"}"'
        launcher = tmp_path / ("npm.cmd" if os.name == "nt" else "npm")
        launcher.write_text(f"@{command}" if os.name == "nt" else f"#!/bin/sh\nexec {command}\n")
        launcher.chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    return install


def package_of(content):
    """A pinned package with one file, and the code of an npm that gives it."""
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        member = tarfile.TarInfo("package/file.js")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    tarball = gzip.compress(buffer.getvalue())
    pin = base64.b64encode(hashlib.sha512(tarball).digest()).decode()
    return npm.Package("@some/package", "1.0.0", pin), f"open('packed.tgz', 'wb').write({tarball!r})"


def test_a_package_is_obtained_once_and_again_if_the_cache_is_damaged(fake_npm, tmp_path):
    package, giving = package_of(b"right")
    fake_npm(giving)
    assert npm.read_files(package, ["file.js"]) == [b"right"]
    fake_npm("raise SystemExit('npm error code ENOTFOUND')")
    assert npm.read_files(package, ["file.js"]) == [b"right"]
    next((tmp_path / "cache").rglob("*.tgz")).write_bytes(b"damaged")
    with pytest.raises(ExplorerError, match=r"npm could not get @some/package@1.0.0 \(npm error code ENOTFOUND\)"):
        npm.read_files(package, ["file.js"])
    fake_npm(giving)
    assert npm.read_files(package, ["file.js"]) == [b"right"]


def test_a_package_with_another_hash_is_refused_and_not_kept(fake_npm, tmp_path):
    fake_npm(package_of(b"wrong")[1])
    with pytest.raises(ExplorerError, match="does not match its pinned hash"):
        npm.read_files(package_of(b"right")[0], ["file.js"])
    assert files_in(tmp_path / "cache") == {}
