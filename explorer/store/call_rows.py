"""A script's calls as rows, and the shapes that they share."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from weakref import WeakKeyDictionary

import msgspec

from explorer.link import stages
from explorer.link.arguments import arguments_of, form_of, plain_value
from explorer.link.facts import CallSite, Effect, Function, LinkedScript, Table
from explorer.link.flags import flags_in
from explorer.link.library import Callee, Library
from explorer.link.values import Value
from explorer.lua import syntax as s
from explorer.model.bounded import Bounded
from explorer.store import rows
from explorer.store.batch import Shape

_encode = msgspec.msgpack.Encoder().encode
# Four calls in five read like an earlier one. By a call's text and values: its shape, and that encoded.
_SHAPES: WeakKeyDictionary[Library, Bounded[tuple[object, ...], tuple[Shape, bytes]]] = WeakKeyDictionary()


@cache
def stage_names(mask: int) -> str | None:
    return rows.STAGE_SEPARATOR.join(stages.names_of(mask)) or None


def call_rows(
    card_id: int | None, linked: LinkedScript, call_ids: dict[CallSite, int], places: dict[bytes, int]
) -> list[rows.Row]:
    """Each new shape is given the next place in `places`."""
    chunk, memo = linked.chunk, _SHAPES.setdefault(linked.library, Bounded())
    text, script = chunk.text, linked.name
    names = {function: function.enclosing_name for function in linked.functions}
    calls: list[rows.Row] = []
    for site, call_id in call_ids.items():
        node, statement, owner = site.node, site.statement, site.owner
        start = node.start
        parts: list[object] = [text[start : node.end], site.helper, site.resolution, site.spread]
        for arg in site.args:
            ref = arg.ref
            parts.append(arg if ref is None else arg.type if type(ref) is Effect else _stand_in(linked, arg))
        key = tuple(parts)
        # A call of the script's own function is bound to parameters that only this script has.
        is_shared = site.function is None or type(node) is not s.Call
        known = memo.get(key) if is_shared else None
        if known is None:
            shape = _shape(linked, site)
            known = shape, _encode(shape)
            shape.arguments.clear()  # from here on, only their encoding is needed
            shape.flags.clear()
            if is_shared:
                memo.put(key, known)
        shape, encoded = known
        line, col = chunk.position(start)
        calls.append(
            rows.Call(
                call_id,
                card_id,
                script,
                names[owner],
                stage_names(owner.stages & site.guard),
                line,
                col,
                start - statement.start,
                statement.end - node.end,
                places.setdefault(encoded, len(places)),
                shape.helper,
                shape.kind,
                shape.resolution,
                shape.arg_count,
                shape.spread,
                shape.callee,
                shape.code,
            )
        )
    return calls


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
        return Shape(site.helper, "reference", site.resolution, code, code)
    callee = f":{node.method}" if node.method else text[node.start : node.name_end]
    shape = Shape(site.helper, "call", site.resolution, callee, code, len(node.args), int(site.spread), form_of(site))
    memo = linked.library.flag_lists
    for a in arguments_of(linked, site):
        place = 0, a.position, a.offset, site.helper, a.param
        shape.arguments.append(rows.Argument(*place, a.state, a.type, a.role, a.default_text, a.text, a.names, a.value))
        if a.names:
            if a.names not in memo:
                memo.put(a.names, flags_in(linked.library, tuple(a.names.split("+"))))
            shape.flags += [rows.Flag(0, a.position, flag, site.helper, a.param) for flag in memo[a.names]]
    return shape


def call_graph(linked: LinkedScript) -> Iterator[rows.HelperCall]:
    """What each helper of a library file calls or passes on, also through the file's local functions."""
    starts = [site.node.start for site in linked.calls]
    for helper in linked.library.data.helpers.values():
        if helper.script != linked.name:
            continue
        spans, seen = [helper.span], set()
        for start, end in spans:
            for site in linked.calls[bisect_left(starts, start) : bisect_left(starts, end)]:
                if site.helper and site.callee:
                    yield rows.HelperCall(helper.name, site.helper, linked.chunk.line(site.node.start))
                elif site.function and site.function not in seen:
                    seen.add(site.function)
                    if source := site.function.node or (site.function.made_by and site.function.made_by.node):
                        spans.append((source.start, source.end))
