"""Users keep their index files, so what a released format holds may change only together with its version."""

import os
import re

import msgspec
import pytest

from explorer.model.contract import Contract
from explorer.model.marks import Marks
from explorer.resources import ROOT
from explorer.store import rows, tables
from tests.store import refresh


def test_tables_types_views_and_stored_records_are_those_of_the_format():
    advice = "If this format has been released, raise FORMAT first. Then run: python -m tests.store.refresh"
    assert refresh.snapshot() == refresh.SNAPSHOT.read_text(encoding="utf-8"), advice


def test_a_changed_record_changes_the_snapshot(monkeypatch):
    monkeypatch.setitem(refresh.STORED, "_source.marks", msgspec.defstruct("Marks", [("jumps", list[str])]))
    assert "jumps [str]" in refresh.snapshot()


@pytest.mark.parametrize("table", tables.metadata.tables)
def test_every_stored_value_has_the_type_of_its_field(sample, table):
    kinds = rows.Row.__subclasses__() + rows.ScriptRow.__subclasses__()
    kind = next(kind for kind in kinds if rows.table_name(kind) == table)
    for field in msgspec.structs.fields(kind):
        allowed = set(getattr(field.type, "__args__", [field.type]))
        values = sample.column(f'SELECT DISTINCT "{field.encode_name}" FROM {table}')
        assert all(type(value) in allowed or (bool in allowed and value in (0, 1)) for value in values), field.name


def test_encoded_columns_hold_their_records(sample):
    assert any(msgspec.json.decode(text, type=Marks).jumps for text in sample.column("SELECT marks FROM _source"))
    assert any(
        msgspec.json.decode(text, type=Contract).params for text in sample.column("SELECT contract FROM _helper")
    )


def test_only_queries_and_the_store_name_private_tables():
    names = "|".join(tables.metadata.tables)
    private = re.compile(rf"\b(FROM|JOIN|INTO|UPDATE|TABLE)\s+(\w+\.)?({names})\b|[\"']({names})[\"' ]|\bID_SPAN\b")
    owners = ("explorer/queries/", "explorer/store/", "explorer/model/index_format.py")
    files = [path for kind in ("py", "js", "html", "sql") for path in (ROOT / "explorer").rglob(f"*.{kind}")]
    files += (ROOT / "docs").rglob("*.md")
    readers = {
        path.relative_to(ROOT).as_posix()
        for path in files
        if "node_modules" not in path.parts and private.search(path.read_text(encoding="utf-8"))
    }
    assert "explorer/queries/cards.py" in readers
    assert [path for path in sorted(readers) if not path.startswith(owners) or path.endswith(".sql")] == []


def test_only_a_new_index_imports_sqlalchemy(tmp_path, cli):
    def imports_it(source):
        (tmp_path / "c100001.lua").write_text(source)
        done = cli("index", ".", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
        assert done.returncode == 0
        return "sqlalchemy" in done.stderr

    assert [imports_it(f"Duel.Draw(0,{count},0)") for count in (1, 22)] == [True, False]
