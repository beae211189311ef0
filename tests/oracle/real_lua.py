"""Runs an index's scripts in real Lua. It shares no code with the indexer, and reads only public views."""

import json
from collections import defaultdict
from pathlib import Path

import tree_sitter_lua
from lupa.lua54 import LuaRuntime
from tree_sitter import Language, Parser, Query, QueryCursor

HERE = Path(__file__).parent
LUA = Language(tree_sitter_lua.language())
CALLS = Query(LUA, "(function_call) @call")
ROUNDS = 4


def instrument(source, first):
    """The source with every call sent through the recorder, and each call's (line, col, code) in order."""
    data = source.encode()
    calls = QueryCursor(CALLS).captures(Parser(LUA).parse(data).root_node).get("call", [])
    places, edits = [], []
    for number, call in enumerate(sorted(calls, key=lambda call: (call.start_byte, -call.end_byte))):
        name, args = call.child_by_field_name("name"), call.child_by_field_name("arguments")
        before = data[data.rfind(b"\n", 0, call.start_byte) + 1 : call.start_byte].decode()
        places.append((data.count(b"\n", 0, call.start_byte) + 1, len(before) + 1, call.text.decode()))
        is_method = name.type == "method_index_expression"
        edits.append((call.start_byte, 0, f" __{'method' if is_method else 'call'}({first + number},"))
        if is_method:
            colon, method = next(c for c in name.children if c.type == ":"), name.child_by_field_name("method")
            edits.append((colon.start_byte, method.end_byte - colon.start_byte, f',"{method.text.decode()}"'))
        if args.text.startswith(b"("):
            edits.append((args.start_byte, 1, "," * any(c.type != "comment" for c in args.named_children)))
        else:
            edits += [(args.start_byte, 0, ","), (args.end_byte, 0, ")")]
    parts, done = [], 0
    for start, length, text in sorted(edits, key=lambda edit: (edit[0], edit[2] != ")")):
        parts += [data[done:start], text.encode()]
        done = start + length
    return b"".join([*parts, data[done:]]).decode(), places


def engine_signatures(index):
    filters, extras = defaultdict(list), {}
    locations = defaultdict(list)
    for helper, position in index.rows("SELECT helper, position FROM params WHERE family = 'LOCATION'"):
        locations[helper].append(position)
    for helper, position, param, role in index.rows("SELECT helper, position, param, role FROM params"):
        if param == "...":
            extras[helper] = position
        elif role in ("filter", "getter"):
            filters[helper].append(position)
    for helper, returns in index.rows("SELECT helper, returns FROM helpers WHERE origin = 'engine'"):
        owner, _, name = helper.partition(".")
        results = [] if returns == "nothing" else (returns or "any").replace("...", "").split(",")
        kinds = [result.strip().split("|") for result in results]
        if name:
            places = {"filters": filters[helper], "locations": locations[helper]}
            yield {"owner": owner, "name": name, "results": kinds, **places} | (
                {"extras": extras[helper]} if helper in extras else {}
            )


class RealLua:
    def __init__(self, index):
        self.lua = lua = LuaRuntime(unpack_returned_tuples=True, register_eval=False, register_builtins=False)
        self.sources = dict(index.rows("SELECT script, source FROM scripts WHERE compiles"))
        self.calls_so_far = 0
        lua_type = lua.globals().type
        signatures = lua.table_from(list(engine_signatures(index)), recursive=True)
        engine = lua.execute((HERE / "engine.lua").read_text(), signatures, self.sources.get)
        names = lua.table_from([name for (name,) in index.rows("SELECT helper FROM helpers")])
        self.recorder = lua.execute((HERE / "recorder.lua").read_text(), engine, names, lua_type)
        fields = ("code", "alias", "type", "level", "race", "attribute", "atk", "def")
        columns = "card_id, alias, type_value, level, race_value, attribute_value, atk, def"
        for row in index.rows(f"SELECT {columns} FROM cards WHERE type_value IS NOT NULL"):
            self.recorder.add_card(lua.table_from({k: v for k, v in zip(fields, row, strict=True) if v is not None}))

    def run_card(self, script, card_id):
        """The places of its calls, the calls that ran, the effects that they made, and any error while loading."""
        first = self.calls_so_far
        source, places = instrument(self.sources[script], first)
        self.calls_so_far += len(places)
        *records, error = self.recorder.run_card(card_id, source, ROUNDS)
        # A card may call code that an earlier one left behind.
        calls, effects = ([row for row in json.loads(rows) if row[0] >= first] for rows in records)
        return dict(enumerate(places, first)), calls, effects, error

    def accepted(self, codes, *filter_place):
        accepted = self.recorder.accepted(self.lua.table_from(codes), *filter_place)
        return None if accepted is None else list(accepted.values())
