"""The published database. These tests need no browser."""

import gzip
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

from explorer.model.index_format import PRIVATE_TABLE
from explorer.queries.index import Index
from explorer.queries.public_copy import public_copy
from explorer.site.interactive import PARTS
from explorer.site.interactive.publishing import CONSOLE, DATABASE

MOST_DOWNLOAD_BYTES, RUSH_CALLS = 8_000_000, 58_553


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_copy_has_every_public_row_and_no_trace_of_private_ones(sample, tmp_path):
    original = shutil.copy(sample.path, tmp_path / "索引 #%.db")
    with closing(sqlite3.connect(original, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute(f"INSERT INTO {PRIVATE_TABLE} VALUES ('kept', 'a-secret'), ('gone', ?)", ["a-secret" * 5000])
        db.execute(f"DELETE FROM {PRIVATE_TABLE} WHERE key = 'gone'")
    with Index(original) as index:
        copy = public_copy(index).whole
    assert b"a-secret" not in copy
    assert PRIVATE_TABLE.encode() + b" " not in copy
    (tmp_path / "copy.db").write_bytes(copy)
    with Index(tmp_path / "copy.db") as published:
        assert published.value("PRAGMA integrity_check") == "ok"
        assert published.value("SELECT count(*) FROM sqlite_stat1")
        for (view,) in sample.rows("SELECT DISTINCT view FROM view_columns"):
            assert Counter(published.rows(f"SELECT * FROM {view}")) == Counter(sample.rows(f"SELECT * FROM {view}"))


def test_a_table_is_whole_with_the_first_part_and_its_own(sample, tmp_path):
    parts = public_copy(sample).parts
    assert len(parts) > 10
    for number, part in enumerate(parts):
        pieces = (other.content if other in (parts[0], part) else bytes(len(other.content)) for other in parts)
        (file := tmp_path / f"{number}.db").write_bytes(b"".join(pieces))
        with closing(sqlite3.connect(file)) as db:
            for table in part.tables:
                rows = db.execute(f"SELECT * FROM {table}").fetchall()
                assert len(rows) == sample.value(f"SELECT count(*) FROM {table}")


def test_parts_are_independent_and_the_same_every_time(sample, tmp_path):
    files = {}
    for number, part in enumerate(PARTS):
        part.write(sample, tmp_path / "whole", [])
        part.write(sample, tmp_path / str(number), [])
        written = files_in(tmp_path / str(number))
        assert written
        assert all(name.startswith(part.prefix) for name in written)
        files |= written
    assert files == files_in(tmp_path / "whole")
    assert files[DATABASE][4:8] == bytes(4)  # gzip's time stamp


def download(site):
    return b"".join(path.read_bytes() for path in (site / CONSOLE).glob("part-*"))


def test_the_real_download_is_small_and_names_no_local_path(rush, site_of, request):
    packed = download(site_of(rush))
    assert 0 < len(packed) <= MOST_DOWNLOAD_BYTES
    assert bytes(request.config.rootpath) not in gzip.decompress(packed)


def test_the_download_grows_slowly_enough_for_a_corpus_of_the_size_of_rush(sample, generated, site_of):
    def calls(index):
        return index.value("SELECT count(*) FROM callsites WHERE card_id AND kind = 'call'")

    small, larger = (len(download(site_of(index))) for index in (sample, generated))
    for_each_call = (larger - small) / (calls(generated) - calls(sample))
    assert small < small + for_each_call * RUSH_CALLS <= MOST_DOWNLOAD_BYTES
