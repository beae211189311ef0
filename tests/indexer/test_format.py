"""Users keep their index files, so the tables may change only together with the format's version."""

import hashlib

from explorer.model.index_format import FORMAT
from explorer.store import tables

# To change the tables: raise FORMAT, add its digest here, and migrate the earlier format with a test.
TABLES_BY_FORMAT = {1: "478515fa57f9958e"}


def test_the_tables_are_those_of_the_format():
    columns = [
        (name, [column.name for column in table.columns]) for name, table in sorted(tables.metadata.tables.items())
    ]
    assert hashlib.sha256(repr(columns).encode()).hexdigest()[:16] == TABLES_BY_FORMAT[FORMAT]
