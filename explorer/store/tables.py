"""The private tables: each row type of `rows.py` with its key and its indexes. Users read the views in `views.py`.

Importing SQLAlchemy takes as long as updating an index, so only the making of a new one comes here.
"""

from collections.abc import Sequence
from types import NoneType
from typing import Any, get_args

from msgspec.structs import FieldInfo, fields
from sqlalchemy import Column, Index, Integer, MetaData, Table, Text, text
from sqlalchemy.types import TypeEngine, UserDefinedType

from explorer.store import rows

metadata = MetaData()


class AnyValue(UserDefinedType[Any]):
    """SQLite converts nothing that goes into a BLOB column, so a number stays a number and a text a text."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "BLOB"


def _column(field: FieldInfo, key: Sequence[str]) -> Column[Any]:
    allowed = set(get_args(field.type) or [field.type])
    values = allowed - {NoneType}
    kind: TypeEngine[Any] = Text() if values == {str} else Integer() if values <= {int, bool} else AnyValue()
    name = field.encode_name
    return Column(name, kind, primary_key=name in key, nullable=NoneType in allowed, autoincrement=False)


def _table(
    row: type[rows.Row], *, key: Sequence[str] = (), indexed: Sequence[str | list[str]] = (), sparse: Sequence[str] = ()
) -> Table:
    """A `sparse` index leaves out the rows in which its column is NULL."""
    name = rows.table_name(row)
    columns = [_column(field, key) for field in fields(row)]
    indexes = [Index(f"{name}_by_{on[0]}", *on) for on in ([on] if isinstance(on, str) else on for on in indexed)]
    indexes += (Index(f"{name}_by_{on}", on, sqlite_where=text(f"{on} IS NOT NULL")) for on in sparse)
    return Table(name, metadata, *columns, *indexes, sqlite_with_rowid=len(key) < 2)


meta = _table(rows.Meta, key=["key"])
local = _table(rows.Local, key=["key"])
local_flat_view = _table(rows.LocalFlatView, key=["view"])
origin = _table(rows.Origin, key=["name"])
column = _table(rows.Column, key=["view", "position"])

card = _table(rows.Card, key=["card_id"], indexed=["script", "alias"])
card_text = _table(rows.CardText, key=["card_id", "language"])
card_string = _table(rows.CardString, key=["card_id", "slot", "language"])

constant = _table(rows.Constant, key=["name"], indexed=["script"])
family = _table(rows.Family, key=["name"])
own_contract = _table(rows.OwnContract, key=["name"])
own_meaning = _table(rows.OwnMeaning, key=["name"])
helper = _table(rows.Helper, key=["helper"], indexed=["script"])
param = _table(rows.Param, key=["helper", "position"])
helper_call = _table(rows.HelperCall, key=["helper", "callee"], indexed=["callee"])

script = _table(rows.Script, key=["script_id"], indexed=["name", "card_id"])
source = _table(rows.Source, key=["script_id"])
call = _table(rows.Call, key=["call_id"], indexed=["card_id", "script", ["helper", "shape_id"]])
slot = _table(rows.Slot, key=["call_id", "slot", "alternative"], indexed=["card_id"])
effect = _table(rows.Effect, key=["effect_id"], indexed=["card_id", "script", "call_id"])
step = _table(rows.Step, key=["effect_id", "step"], indexed=["card_id"])
clause = _table(rows.Clause, key=["clause_id"], indexed=["card_id"])
action = _table(rows.Action, key=["effect_id", "action"], indexed=["card_id", "verb"], sparse=["call_id", "filter_id"])
local_traits = _table(rows.LocalTraits, key=["traits_id"])
summary = _table(rows.Summary, key=["summary_id"], indexed=["card_id", "effect_id"])
filter_ = _table(rows.Filter, key=["filter_id"], indexed=["card_id", "script"])
term = _table(rows.Term, key=["filter_id", "term"], indexed=["card_id", "predicate"])
filter_use = _table(rows.FilterUse, key=["filter_id", "use"], indexed=["card_id", "call_id", "helper"])
support = _table(rows.Support, key=["support_id"], indexed=["card_id", "effect_id", "set_id"], sparse=["filter_id"])
mention = _table(rows.Mention, indexed=["card_id", "script", "mentioned"])
constant_use = _table(rows.ConstantUse, indexed=["card_id", "script", "name"])
finding = _table(rows.Finding, key=["finding_id"], indexed=["card_id", "script"])

shape = _table(rows.Shape, key=["shape_id"])
local_shape = _table(rows.LocalShape, key=["shape_id"])
argument = _table(rows.Argument, key=["shape_id", "position"])
flag = _table(rows.Flag, key=["shape_id", "position", "flag"], indexed=["flag"])
supported = _table(rows.Supported, key=["set_id", "card_id"], indexed=["card_id"])
stage = _table(rows.Stage, key=["stages", "stage"])
route = _table(rows.Route, key=["route_id", "helper"], indexed=["helper"])
card_route = _table(rows.CardRoute, key=["card_id", "route_id"], indexed=["route_id"])
