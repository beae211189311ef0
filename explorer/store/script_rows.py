"""One analysed script as finished rows. Workers call this, so that the writer has little more to do than insert."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, pairwise
from typing import Any

import msgspec

from explorer.analysis.description import Description
from explorer.analysis.session import Analysis
from explorer.link import effects
from explorer.link.arguments import plain_value
from explorer.link.facts import CallSite, Effect, Function, LinkedScript
from explorer.link.flags import names_for
from explorer.link.library import Callee
from explorer.link.values import Value, integer_of
from explorer.lua import syntax as s
from explorer.model.finding import Finding
from explorer.model.index_format import ID_SPAN
from explorer.model.marks import Marks
from explorer.store import rows
from explorer.store.batch import Batch, cells_of
from explorer.store.call_rows import call_graph, call_rows, stage_names
from explorer.store.clause_rows import clause_rows
from explorer.store.meaning_rows import CallIds, filter_rows, step_rows
from explorer.store.trait_rows import traits_row

_FAMILIES = {
    "type": ("EFFECT_TYPE",),
    "code": ("EVENT", "EFFECT"),
    "category": ("CATEGORY",),
    "range": ("LOCATION",),
    "property": ("EFFECT_FLAG",),
    "reset": ("RESET", "PHASE"),
}


class RowMaker:
    def __init__(self) -> None:
        self._scripts = 0
        self._rows: list[rows.Row] = []
        self._shapes: dict[bytes, int] = {}
        self._named: dict[int, list[str]] = {}
        self._graph: list[rows.HelperCall] = []

    def batch(self) -> Batch:
        return Batch(self._scripts, cells_of(self._rows), list(self._shapes), self._named, self._graph)

    def add(self, script_id: int, digest: str, analysis: Analysis) -> None:
        file, text, linked, base = analysis.file, analysis.text, analysis.linked, script_id * ID_SPAN
        self._scripts += 1
        lines = text.count("\n") + (not text.endswith("\n"))
        loads = linked.loads if linked else None
        self._rows.append(
            rows.Script(script_id, file.name, file.card_id, file.origin, digest, lines, bool(linked), loads)
        )
        self._rows += (finding_row(n, file.card_id, finding) for n, finding in enumerate(analysis.findings, base))
        marks = Marks()
        if linked and (description := analysis.description):
            call_ids = dict(zip(linked.calls, count(base)))
            marks, first_row = _marks(linked), len(self._rows)
            self._rows += call_rows(file.card_id, linked, call_ids, self._shapes)
            self._rows += filter_rows(base, file.card_id, linked, description, call_ids)
            self._rows += step_rows(base, file.card_id, linked, description, call_ids)
            self._rows += (made := list(_effect_rows(base, file.card_id, linked, description, call_ids)))
            self._rows += clause_rows(base, linked, analysis.alignments, {row.line: row.code for row in made})
            self._rows += _naming_rows(file.card_id, linked, marks)
            if file.card_id is None:
                self._graph += call_graph(linked)
            else:
                self._rows.append(traits_row(base, self._rows[first_row:]))
                self._named[file.card_id] = sorted({site.helper for site in linked.calls if site.helper})
        self._rows.append(rows.Source(script_id, text, msgspec.json.encode(marks).decode()))


def finding_row(finding_id: int, card_id: int | None, f: Finding) -> rows.Finding:
    said = (f.rule, f.severity, f.line, f.col, f.message, f.suggestion, f.end_line, f.end_col)
    arguments, fix = (msgspec.json.encode(part).decode() for part in (dict(f.arguments), f.fix))
    return rows.Finding(finding_id, card_id, f.script, *said, arguments, fix if f.fix else None)


def _effect_rows(
    base: int, card_id: int | None, linked: LinkedScript, description: Description, call_ids: CallIds
) -> Iterator[rows.Effect]:
    line_of = linked.chunk.line
    for effect_id, described in enumerate(description.effects, base):
        effect, site = described.effect, described.effect.site
        yield rows.Effect(
            effect_id=effect_id,
            call_id=call_ids[site],
            card_id=card_id,
            script=linked.name,
            line=line_of(site.node.start),
            constructor=site.helper,
            stage=stage_names(site.stages),
            kind=described.kind,
            summary=described.headline,
            told_in=base + description.effects.index(described.told_in) if described.told_in else None,
            registered=effect.registered,
            conditional=effect.conditional,
            description_value=effects.number(effect, "description") or None,
            **_named_numbers(linked, effect),
            **_callbacks(linked, effect),
        )


def _named_numbers(linked: LinkedScript, effect: Effect) -> dict[str, Any]:
    """The columns `type`, `type_value` and their like."""
    columns: dict[str, Any] = {}
    for field, families in _FAMILIES.items():
        setting = effect.settings.get(field)
        columns[field] = "+".join(names_for(linked.library, setting.value, families)) or None if setting else None
        columns[f"{field}_value"] = effects.number(effect, field)
    return columns


def _callbacks(linked: LinkedScript, effect: Effect) -> dict[str, Any]:
    columns: dict[str, Any] = dict.fromkeys(effects.CALLBACKS)
    for field in columns:
        if (setting := effect.settings.get(field)) and (value := setting.value).type != "nil":
            is_plain = value.const is not None
            columns[field] = plain_value(linked, value) if is_plain else _function_name(linked, value, setting.site)
    return columns


def _function_name(linked: LinkedScript, value: Value, site: CallSite) -> str:
    ref = value.ref
    if site.helper in effects.SETTERS and type(ref) is not Callee and type(site.nodes[1]) is not s.Function:
        return linked.chunk.source(site.nodes[1]) if value is site.args[1] else "(not known)"
    if isinstance(ref, Function | Callee) and ref.name:
        return ref.name
    if type(ref) is Function and ref.node:
        return f"function at line {linked.chunk.line(ref.node.start)}"
    return linked.chunk.source(ref.made_by.node) if type(ref) is Function and ref.made_by else "(not known)"


def _marks(linked: LinkedScript) -> Marks:
    constants = linked.library.data.constants
    marks = Marks(jumps=sorted({(use.start, use.end, to.start, to.end) for use, to in linked.jumps}))
    marks.statements = sorted((node.start, node.end) for node in s.statements_of(linked.chunk))
    numbers = dict(linked.numbers)
    for name in linked.constants:
        if constants[name.name].family == "CARD":
            numbers[name] = integer_of(linked.values[name]) or 0
    offsets = sorted(name.start for name in linked.constants)
    marks.constants = [offset - before for before, offset in pairwise([0, *offsets])]
    for site in linked.calls:
        if site.callee and site.callee.takes_passcodes:
            for node, value, param in zip(site.nodes, site.args, site.params, strict=False):
                if param and param.role in ("passcode", "material_slot") and type(value.const) is int:
                    numbers[node] = value.const
    for node, number in sorted(numbers.items(), key=lambda item: item[0].start):
        if number != linked.card_id or type(node) is s.Literal:
            marks.passcodes.append((node.start, node.end, number))
    return marks


def _naming_rows(card_id: int | None, linked: LinkedScript, marks: Marks) -> Iterator[rows.Row]:
    """The constants and the other cards that a script names."""
    script, line_of = linked.name, linked.chunk.line
    reads: defaultdict[str, list[int]] = defaultdict(list)
    for node in linked.constants:
        reads[node.name].append(node.start)
    for name in sorted(reads):
        yield rows.ConstantUse(name, len(reads[name]), line_of(min(reads[name])), card_id, script)
    first_offsets: dict[int, int] = {}
    for start, _, number in marks.passcodes:
        if number != linked.card_id:
            first_offsets.setdefault(number, start)
    for number, start in first_offsets.items():
        yield rows.Mention(card_id, script, number, line_of(start))
