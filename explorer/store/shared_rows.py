"""The rows that scripts share, and what else only the writer can know of a batch: shapes, routes and prompt texts."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from itertools import chain, count

import msgspec

from explorer.model.string_ids import card_and_slot
from explorer.store import rows
from explorer.store.batch import Batch, Shape

_SHAPE = msgspec.msgpack.Decoder(Shape)
_Route = tuple[int, str, frozenset[str]]  # depth, the named helper (or "" at depth 1), and the helpers reached
_BLOCK = 256


class SharedRows:
    """Needs the cards and the library to be in the index already."""

    def __init__(self, db: sqlite3.Connection, engine: str) -> None:
        self._prompts = _Prompts(db, engine)
        self._shapes = _Shapes(db, self._prompts)
        self._routes = _Routes(db)
        self._stages = {None, *(names for (names,) in db.execute("SELECT stages FROM _stage"))}

    def complete(self, batch: Batch) -> list[rows.Row]:
        """Fills in the batch's own rows, and returns the shared ones that the index lacks."""
        added: list[rows.Row] = []
        shape_ids = self._shapes.ids(batch.shapes, added)
        batch.set_column(rows.Call, "shape_id", map(shape_ids.__getitem__, batch.column(rows.Call, "shape_id")))
        for kind, name in (rows.Effect, "description"), (rows.Step, "prompt"), (rows.Step, "second_prompt"):
            batch.set_column(kind, name, map(self._prompts.readable, batch.column(kind, f"{name}_value")))
        for card_id, named in batch.named.items():
            added += self._routes.of_card(card_id, named)
        for names in sorted(set(batch.column(rows.Call, "stage")) - self._stages):
            self._stages.add(names)
            added += (rows.Stage(names, name) for name in names.split(rows.STAGE_SEPARATOR))
        return added


class _Prompts:
    def __init__(self, db: sqlite3.Connection, engine: str) -> None:
        self._db, self._engine = db, engine
        self._stock = dict(
            db.execute("SELECT value, label FROM _constant WHERE family = 'HINTMSG' ORDER BY rowid DESC")
        )
        self.texts, self.readable = cache(self._texts), cache(self._readable)

    def _texts(self, string_id: rows.Cell) -> dict[str, str]:
        """By language."""
        if not isinstance(string_id, int):
            return {}
        query = "SELECT language, text FROM _card_string WHERE card_id = ? AND slot = ?"
        return dict(self._db.execute(query, card_and_slot(string_id, self._engine)))

    def _readable(self, string_id: int | None) -> str | None:
        texts = self.texts(string_id)
        return None if string_id is None else texts.get("en") or texts.get("") or self._stock.get(string_id)


class _Shapes:
    def __init__(self, db: sqlite3.Connection, prompts: _Prompts) -> None:
        self._db, self._prompts = db, prompts
        self._ids: dict[bytes, int] = {}
        (self._last_stored,) = db.execute("SELECT coalesce(max(shape_id), 0) FROM _local_shape").fetchone()
        self._blocks = count(self._last_stored // _BLOCK + 1)
        self._last_ids: dict[str | None, int] = {}

    def ids(self, shapes: list[bytes], added: list[rows.Row]) -> list[int]:
        digests = {encoded: _digest(encoded) for encoded in shapes if encoded not in self._ids}
        query = """SELECT digest, shape_id FROM _local_shape
            WHERE shape_id <= ? AND digest IN (SELECT value FROM json_each(?))"""
        stored = dict(self._db.execute(query, (self._last_stored, json.dumps([*digests.values()]))))
        for encoded, digest in digests.items():
            if digest in stored:
                self._ids[encoded] = stored[digest]
            else:
                shape = _SHAPE.decode(encoded)
                self._ids[encoded] = self._new_id(shape.helper)
                added += self._rows(self._ids[encoded], digest, shape)
        return [self._ids[encoded] for encoded in shapes]

    def _new_id(self, helper: str | None) -> int:
        """A helper takes its ids in blocks. Its arguments then lie together, quick to read and good to compress."""
        following = self._last_ids.get(helper, -1) + 1
        self._last_ids[helper] = following if following % _BLOCK else next(self._blocks) * _BLOCK
        return self._last_ids[helper]

    def _rows(self, shape_id: int, digest: int, shape: Shape) -> list[rows.Row]:
        for flag in shape.flags:
            flag.shape_id = shape_id
        for argument in shape.arguments:
            argument.shape_id = shape_id
            if argument.role == "prompt":
                texts = self._prompts.texts(argument.value)
                argument.prompt, argument.prompt_en = texts.get(""), texts.get("en")
        head = rows.Shape(shape_id, shape.form, shape.callee, shape.code)
        return [head, rows.LocalShape(shape_id, digest), *shape.arguments, *shape.flags]


def _digest(encoded: bytes) -> int:
    return int.from_bytes(blake2b(encoded, digest_size=8).digest(), signed=True)


class _Routes:
    """A helper that a card reaches belongs to the named helper that is nearest to it, and of those to the first."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._defined = {helper for (helper,) in db.execute("SELECT helper FROM _helper")}
        self._callees: defaultdict[str, set[str]] = defaultdict(set)
        for helper, callee in db.execute("SELECT helper, callee FROM _helper_call"):
            self._callees[helper].add(callee)
        self._layers = cache(self._find_layers)
        query = """SELECT depth, CASE WHEN depth > 1 THEN through ELSE '' END, json_group_array(helper), route_id
            FROM _route GROUP BY route_id"""
        self._ids = {(depth, via, frozenset(json.loads(held))): key for depth, via, held, key in db.execute(query)}
        self._new_ids = count(max(self._ids.values(), default=0) + 1)

    def _find_layers(self, helper: str) -> list[_Route]:
        """What a helper reaches first at each depth from 2."""
        layers: list[_Route] = []
        seen, layer = {helper}, frozenset({helper})
        while layer := frozenset(callee for caller in layer for callee in self._callees[caller]) - seen:
            seen |= layer
            layers.append((len(layers) + 2, helper, layer))
        return layers

    def _routes(self, named: list[str]) -> Iterator[_Route]:
        seen = self._defined.intersection(named)
        # Scripts set up their Effects in few ways, so those methods make one route. Any other helper is one alone.
        setters = frozenset(helper for helper in seen if helper.startswith("Effect."))
        yield from ((1, "", frozenset([helper])) for helper in sorted(seen - setters))
        if setters:
            yield 1, "", setters
        for depth, through, layer in sorted(chain.from_iterable(map(self._layers, seen))):
            if new := layer - seen:
                seen |= new
                yield depth, through, new

    def of_card(self, card_id: int, named: list[str]) -> Iterator[rows.Row]:
        for route in self._routes(named):
            if (route_id := self._ids.get(route)) is None:
                route_id = self._ids[route] = next(self._new_ids)
                depth, through, held = route
                yield from (rows.Route(route_id, helper, depth, through or helper) for helper in sorted(held))
            yield rows.CardRoute(card_id, route_id)
