"""One linked script as finished rows. Workers call this, so that the writer has only to insert."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

import msgspec

from explorer.analysis.description import Description
from explorer.analysis.session import Analysis
from explorer.describe.headlines import FAMILIES, constants_of
from explorer.describe.logic import tests
from explorer.link import effects
from explorer.link.arguments import Argument, arguments_of, form_of, plain_value
from explorer.link.facts import CallSite, Effect, Function, LinkedScript, Table
from explorer.link.flags import flags_in, names_for
from explorer.link.library import Callee
from explorer.link.values import Value, integer_of
from explorer.lua import syntax as s
from explorer.model.index_format import ID_SPAN
from explorer.model.marks import Marks

Row = tuple[object, ...]
Cell = int | float | str | None

_encode = msgspec.msgpack.Encoder().encode


class Shape(msgspec.Struct, array_like=True, gc=False):
    """What calls that read alike and mean the same have in common."""

    row: tuple[Cell, ...]
    arguments: list[Argument]
    flags: dict[str, list[str]]


class Batch(msgspec.Struct, array_like=True):
    """The rows of some scripts, by table. In `_call` rows the shape is a place in `shapes`."""

    scripts: int
    tables: dict[str, tuple[int, list[Any]]]  # how many columns, and the cells of all rows in one list
    shapes: list[bytes]  # encoded, which makes them cheap to send and to compare
    graph: list[tuple[str, str, int]]  # (helper, what it calls, line)


class RowMaker:
    def __init__(self) -> None:
        self.rows: defaultdict[str, list[Row]] = defaultdict(list)
        self.graph: list[tuple[str, str, int]] = []
        self._shapes: dict[bytes, int] = {}

    def batch(self) -> Batch:
        tables = {name: (len(rows[0]), list(chain.from_iterable(rows))) for name, rows in self.rows.items() if rows}
        return Batch(len(self.rows["_script"]), tables, list(self._shapes), self.graph)

    def add(self, script_id: int, digest: str, analysis: Analysis) -> None:
        file, text, linked, base = analysis.file, analysis.text, analysis.linked, script_id * ID_SPAN
        lines = text.count("\n") + (not text.endswith("\n"))
        loads = linked.loads if linked else None
        self.rows["_script"].append(
            (script_id, file.name, file.card_id, file.origin, digest, lines, bool(linked), loads)
        )
        self.rows["_finding"] += (
            (base + number, f.rule, f.severity, f.line, f.col, f.message, f.suggestion)
            for number, f in enumerate(analysis.findings)
        )
        marks = Marks()
        if linked and (description := analysis.description):
            call_ids = self._add_calls(base, linked)
            self._add_filters(base, linked, description, call_ids)
            marks = self._add_mentions(script_id, linked)
            if file.card_id is None:
                self.graph += _call_graph(linked)
            self._add_effects(base, linked, description, call_ids)
        self.rows["_source"].append((script_id, text, msgspec.json.encode(marks).decode()))

    def _add_calls(self, base: int, linked: LinkedScript) -> dict[CallSite, int]:
        chunk, memo = linked.chunk, linked.library.memos["shapes"]
        text, rows, places = chunk.text, self.rows["_call"], self._shapes
        names = {function: function.enclosing_name for function in linked.functions}
        ids = dict(zip(linked.calls, count(base)))
        for site, call_id in ids.items():
            node, statement, owner = site.node, site.statement, site.owner
            start = node.start
            parts: list[object] = [text[start : node.end], site.helper, site.resolution, site.spread]
            for arg in site.args:
                ref = arg.ref
                parts.append(arg if ref is None else arg.type if type(ref) is Effect else _stand_in(linked, arg))
            key = tuple(parts)
            # A call of the script's own function is bound to parameters that only this script has.
            is_shared = site.function is None or type(node) is not s.Call
            shape = memo.get(key) if is_shared else None
            if shape is None:
                shape = _encode(_shape(linked, site))
                if is_shared:
                    memo[key] = shape
            place = places.setdefault(shape, len(places))
            line, col = chunk.position(start)
            mask = owner.stages & site.guard
            rows.append((call_id, place, line, col, start, names[owner], mask, statement.start, statement.end))
        return ids

    def _add_filters(
        self, base: int, linked: LinkedScript, description: Description, call_ids: dict[CallSite, int]
    ) -> None:
        chunk = linked.chunk
        for filter_id, entry in enumerate(description.filters, base):
            lines = chunk.line(entry.node.start), chunk.line(entry.node.end - 1)
            self.rows["_filter"].append((filter_id, entry.name, *lines, entry.role, entry.summary, entry.sql))
            self.rows["_term"] += (
                (filter_id, n, t.predicate, t.argument, t.value, t.operator, t.negated, required, t.words, t.code)
                for n, (t, required) in enumerate(tests(entry.tree))
            )
            self.rows["_filter_use"] += (
                (filter_id, n, call_ids[use.site], use.param, use.role, use.wrapper) for n, use in enumerate(entry.uses)
            )

    def _add_effects(
        self, base: int, linked: LinkedScript, description: Description, call_ids: dict[CallSite, int]
    ) -> None:
        line_of, steps = linked.chunk.line, self.rows["_step"]
        for effect_id, described in enumerate(description.effects, base):
            effect, site = described.effect, described.effect.site
            head = (effect_id, call_ids[site], line_of(site.node.start), site.helper, site.stages, described.kind)
            fields = _effect_fields(linked, effect)
            self.rows["_effect"].append((*head, described.headline, *fields, effect.registered, effect.conditional))
            for number, step in enumerate(described.steps, 1):
                first, second = (*step.prompts, None, None)[:2]
                line = line_of(step.offset)
                steps.append((effect_id, number, step.stage, step.depth, step.text, step.chooses, first, second, line))
        self.rows["_slot"] += (
            (call_ids[m.site], m.slot, m.alternative, m.passcode, m.summary) for m in description.materials
        )

    def _add_mentions(self, script_id: int, linked: LinkedScript) -> Marks:
        chunk, constants = linked.chunk, linked.library.data.constants
        marks = Marks()
        numbers = dict(linked.numbers)
        for name in linked.constants:
            marks.constants.setdefault(name.name, []).append((chunk.line(name.start), name.start))
            if constants[name.name].family == "CARD":
                numbers[name] = integer_of(linked.values[name]) or 0
        for places in marks.constants.values():
            places.sort()
        for site in linked.calls:
            if site.callee and site.callee.takes_passcodes:
                for node, value, param in zip(site.nodes, site.args, site.params, strict=False):
                    if param and param.role in ("passcode", "material_slot") and type(value.const) is int:
                        numbers[node] = value.const
        first_lines: dict[int, int] = {}
        for node, number in sorted(numbers.items(), key=lambda item: item[0].start):
            if number != linked.card_id or type(node) is s.Literal:
                marks.passcodes.append((node.start, node.end, number))
            if number != linked.card_id:
                first_lines.setdefault(number, chunk.line(node.start))
        self.rows["_mention"] += ((script_id, number, line) for number, line in first_lines.items())
        marks.jumps = sorted({(use.start, use.end, to.start, to.end) for use, to in linked.jumps})
        return marks


def _stand_in(linked: LinkedScript, value: Value) -> object:
    """All that a shape shows of something with an identity."""
    ref = value.ref
    if type(ref) is Function:
        return ref.made_by.helper if ref.made_by else "function"
    if type(ref) is Table:
        return "table", plain_value(linked, value)
    return ref if type(ref) is Callee else value.type


def _shape(linked: LinkedScript, site: CallSite) -> Shape:
    node, text = site.node, linked.chunk.text
    code = text[node.start : node.end]
    if type(node) is not s.Call:
        return Shape((site.helper, "reference", site.resolution, code, code, "", 0, 0), [], {})
    name = f":{node.method}" if node.method else text[node.start : node.name_end]
    arguments = arguments_of(linked, site)
    memo = linked.library.memos["flags"]
    flags = {}
    for argument in arguments:
        if names := argument.names:
            if names not in memo:
                memo[names] = flags_in(linked.library, tuple(names.split("+")))
            flags[names] = memo[names]
    row = site.helper, "call", site.resolution, name, code, form_of(site), len(node.args), int(site.spread)
    return Shape(row, arguments, flags)


def _effect_fields(linked: LinkedScript, effect: Effect) -> list[Cell]:
    memo, key = linked.library.memos["effect fields"], constants_of(effect)
    if (named := memo.get(key)) is None:
        named = memo[key] = list(_named_numbers(linked, effect))
    cells = [*named, effects.number(effect, "description") or None]
    for field in effects.CALLBACKS:
        setting = effect.settings.get(field)
        if setting is None or (value := setting.value).type == "nil":
            cells.append(None)
        elif value.const is not None:
            cells.append(plain_value(linked, value))
        else:
            cells.append(_function_name(linked, value, setting.site))
    return cells


def _named_numbers(linked: LinkedScript, effect: Effect) -> Iterator[Cell]:
    for field, families in FAMILIES.items():
        setting = effect.settings.get(field)
        yield "+".join(names_for(linked.library, setting.value, families)) or None if setting else None
        yield effects.number(effect, field)


def _function_name(linked: LinkedScript, value: Value, site: CallSite) -> str:
    ref = value.ref
    if site.helper in effects.SETTERS and type(ref) is not Callee and type(site.nodes[1]) is not s.Function:
        return linked.chunk.source(site.nodes[1]) if value is site.args[1] else "(not known)"
    if isinstance(ref, Function | Callee) and ref.name:
        return ref.name
    if type(ref) is Function and ref.node:
        return f"function at line {linked.chunk.line(ref.node.start)}"
    return linked.chunk.source(ref.made_by.node) if type(ref) is Function and ref.made_by else "(not known)"


def _call_graph(linked: LinkedScript) -> Iterator[tuple[str, str, int]]:
    """What each helper of a library file calls or passes on, also through the file's local functions."""
    starts = [site.node.start for site in linked.calls]
    for helper in linked.library.data.helpers.values():
        if helper.script != linked.name:
            continue
        spans, seen = [helper.span], set()
        for start, end in spans:
            for site in linked.calls[bisect_left(starts, start) : bisect_left(starts, end)]:
                if site.helper and site.callee:
                    yield helper.name, site.helper, linked.chunk.line(site.node.start)
                elif site.function and site.function not in seen:
                    seen.add(site.function)
                    if source := site.function.node or (site.function.made_by and site.function.made_by.node):
                        spans.append((source.start, source.end))
