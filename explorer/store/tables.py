"""The private tables. Users read the views in `views.py`.

Calls that read alike and mean the same share one `_shape` with its arguments, which makes the index a third of
the size. A table with a `script_id`, or with an id made from one, holds only rows that come from that script.
"""

from sqlalchemy import BLOB, INTEGER, TEXT, Column, Index, MetaData, Table
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlalchemy.types import TypeEngine

from explorer.model.index_format import PRIVATE_TABLE

metadata = MetaData()
# A BLOB column keeps each value as the type it was given.
_TYPES: dict[str, type[TypeEngine[int]] | type[TypeEngine[str]] | type[TypeEngine[bytes]]] = {
    "": TEXT,
    "int": INTEGER,
    "any": BLOB,
}


def _table(name: str, key: str, others: str = "", indexed: str = "") -> None:
    """Columns are `name` for text, `name:int` or `name:any`."""
    columns = [
        Column(column, _TYPES[kind](), primary_key=is_key, autoincrement=False)
        for names, is_key in ((key, True), (others, False))
        for column, _, kind in (spec.partition(":") for spec in names.split())
    ]
    indexes = [Index(f"{name}_by_{column}", column) for column in indexed.split()]
    Table(name, metadata, *columns, *indexes, sqlite_with_rowid=len(key.split()) == 1)


_table("_meta", "key", "value:any")
_table(PRIVATE_TABLE, "key", "value:any")
_table("_origin", "name", "url commit_id licence")
_table("_column", "view position:int", "name description view_description")
_table("_stage", "mask:int", "names")
_table("_stage_bit", "bit:int", "name")

_table(
    "_card",
    "card_id:int",
    "script_id:int name text set_number alias:int type race attribute level:int atk:int def:int type_value:int "
    "race_value:int attribute_value:int left_scale:int right_scale:int link_markers:int setcodes origin",
    indexed="script_id alias",
)
_table("_card_text", "card_id:int language", "name text matched:int")
_table("_card_string", "card_id:int slot:int language", "text")

_table("_constant", "name", "value:any family label doc script line:int expression is_alias:int")
_table("_own_contract", "name")
_table("_family", "name", "doc flags:int")
_table(
    "_helper",
    "helper",
    "origin status summary signature script line:int end_line:int comment fingerprint alias_of "
    "replaced_in replaced_line:int prompts:int acts:int returns contract",
)
_table("_param", "helper position:int", "name type optional:int default_text default_value:any family role doc")
_table("_helper_call", "helper callee", "line:int", indexed="callee")
_table("_reach", "helper reached", "depth:int next", indexed="reached")

_table(
    "_script",
    "script_id:int",
    "name card_id:int origin digest lines:int compiles:int loads:int",
    indexed="name card_id",
)
_table("_source", "script_id:int", "source marks")
_table(
    "_call",
    "call_id:int",
    "shape_id:int line:int col:int start:int function stages:int statement_start:int statement_end:int",
    indexed="shape_id",
)
_table(
    "_shape",
    "shape_id:int",
    "helper kind resolution callee code form arg_count:int spread:int",
    indexed="helper",
)
_table(
    "_argument",
    "shape_id:int position:int",
    "param state text value:any type names default_text role offset:int",
)
_table("_flag", "names flag")
_table("_slot", "call_id:int slot:int alternative:int", "passcode:int summary")
_table(
    "_effect",
    "effect_id:int",
    "call_id:int line:int constructor stages:int kind summary type type_value:int code code_value:int "
    "category category_value:int range range_value:int property property_value:int reset reset_value:int "
    "description:int condition cost target operation value:any registered:int conditional:int",
)
_table(
    "_step",
    "effect_id:int step:int",
    "stages:int depth:int text chooses:int prompt:int second_prompt:int line:int",
)
_table("_filter", "filter_id:int", "name line:int end_line:int role summary sql")
_table(
    "_term",
    "filter_id:int term:int",
    "predicate argument value:int operator negated:int required:int text code",
)
_table("_filter_use", "filter_id:int use:int", "call_id:int param role wrapper")
_table("_mention", "script_id:int mentioned:int", "line:int", indexed="mentioned")
_table("_finding", "finding_id:int", "rule severity line:int col:int message suggestion")
_table("_corpus_finding", "number:int", "rule severity script line:int col:int message suggestion")


def table_statements() -> list[str]:
    return [str(CreateTable(table).compile(dialect=sqlite.dialect())) for table in metadata.tables.values()]


def index_statements() -> list[str]:
    indexes = sorted(
        (index for table in metadata.tables.values() for index in table.indexes), key=lambda i: str(i.name)
    )
    return [str(CreateIndex(index).compile(dialect=sqlite.dialect())) for index in indexes]
