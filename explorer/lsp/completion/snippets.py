"""Whole calls, statements, functions and effects, as real cards most often write them."""

import re
from collections.abc import Iterator
from itertools import count

from lsprotocol.types import CompletionItemKind as Kind

from explorer.lsp.callbacks import undefined_callbacks
from explorer.lsp.completion.offers import Offer, in_own_names, members_of
from explorer.lsp.cursor import Cursor
from explorer.model.loading import ENTRY_POINT
from explorer.model.plurals import counted
from explorer.queries.habits import EffectForm

_ASSIGNS = re.compile(r"(?:local \w+(?:,\w+)*|\w+\.\w+) ?= ?")
_LEGALITY_CHECK = re.compile(r"if chk ?== ?0 then return ")
_DEFINING = re.compile(r"(function\s+)?(\w+\.)?")
_NEW_SCRIPT = f"local cm,m=GetID()\nfunction cm.{ENTRY_POINT}(c)\n\t$0\nend\n"
_STOP = re.compile(r"\$\{\d+:((?:\\.|[^\\}])*)\}|\$\d+")


def _escaped(text: str) -> str:
    return re.sub(r"[\\$}]", r"\\\g<0>", text)


def as_inserted(snippet: str) -> str:
    return re.sub(r"\\([\\$}])", r"\1", _STOP.sub(lambda stop: stop[1] or "", snippet))


def as_plain_text(offer: Offer) -> Offer:
    return offer._replace(text=as_inserted(offer.text or ""), is_snippet=False) if offer.is_snippet else offer


def call(cursor: Cursor, helper: str, name: str) -> Iterator[Offer]:
    """A call with its usual arguments, and at the start of a line, in its usual statement."""
    form = cursor.document.knowledge.habits.calls.get(helper)
    is_passed = cursor.param and cursor.param.callback and not cursor.linked.library.callee(helper).makes_function  # type: ignore[union-attr]
    if form is None or is_passed or cursor.rest_of_line.lstrip()[:1] == "(" or cursor.rest_of_line[:1].isalnum():
        return
    if helper.partition(".")[0] in ("Card", "Group", "Effect") and not form.before.startswith("local"):
        return  # these are written as methods
    stops, written = count(1), []
    for _, text in form.arguments:
        text = _escaped(_with_own_filter(cursor, in_own_names(cursor, text)))
        is_function = re.match(r"function\b", text)
        written.append(f"{text}\n\t${next(stops)}\nend" if is_function else f"${{{next(stops)}:{text}}}")
    text = f"{name}({','.join(written)})"
    before, after = in_own_names(cursor, form.before), ""
    is_alone = cursor.starts_statement and not cursor.rest_of_line.strip()
    if is_alone and _LEGALITY_CHECK.fullmatch(before) and "chk" in cursor.variables:
        after = " end"
    elif not (is_alone and _ASSIGNS.fullmatch(before) and (before.startswith("local") or not cursor.brackets)):
        before = ""
    if written or before:
        offer = Offer(f"{name}(…)", Kind.Snippet, as_inserted(",".join(written)), text + after)
        yield offer._replace(is_snippet=True, found_by=name, about=("helper", helper), prefix=before)


def _with_own_filter(cursor: Cursor, argument: str) -> str:
    """A filter that the script has and does not use yet is likelier than another card's name for one."""
    used = {use.function.ref for use in cursor.linked.uses}
    for key, value in members_of(cursor.linked.table):
        if key.endswith("filter") and value.ref not in used and value.ref is not cursor.function:
            return re.sub(rf"\b({cursor.table_name}\.)\w*filter\b", rf"\g<1>{key}", argument)
    return argument


def definitions(cursor: Cursor) -> Iterator[Offer]:
    """Outside any function: the callbacks that the script hands over and lacks."""
    typed = _DEFINING.fullmatch(cursor.before_word)
    if not typed or cursor.rest_of_line.strip() or len(cursor.brackets) > bool(typed[1]):
        return
    if not cursor.document.text.replace(cursor.word, "", 1).strip():
        yield Offer("local cm,m=GetID() …", Kind.Snippet, "a new script", _NEW_SCRIPT, is_snippet=True)
        return
    headings = {found.name: found.heading for found in undefined_callbacks(cursor.linked)}
    if ENTRY_POINT not in cursor.linked.table.fields and cursor.linked.card_id is not None:
        headings[f"{cursor.table_name}.{ENTRY_POINT}"] = f"{cursor.table_name}.{ENTRY_POINT}(c)"
    for name, heading in headings.items():
        if name.startswith(table := typed[2] or ""):
            text = f"{_escaped(heading.removeprefix(table))}\n\t$0\nend"
            keyword = "" if typed[1] else "function "
            label = (keyword if not table else "") + heading.removeprefix(table)
            yield Offer(label, Kind.Snippet, "not defined yet", text, True, prefix=keyword)


def effects(cursor: Cursor) -> Iterator[Offer]:
    """Inside `initial_effect`: an effect from its making to its registration."""
    entry = getattr(getattr(cursor.linked.table.fields.get(ENTRY_POINT), "ref", None), "node", None)
    if not (entry and entry.params and entry.start < cursor.offset < entry.end and cursor.starts_statement):
        return
    taken = {variable.name for variable in cursor.linked.chunk.variables if variable.owner == entry.index}
    name = next(f"e{n}" for n in count(1) if f"e{n}" not in taken)
    for form in cursor.document.knowledge.habits.effects:
        words = [part.split("_", 2 if "TYPE" in part else 1)[-1] for part in (*form.type.split("+"), form.code) if part]
        label = f"effect: {' '.join(words).lower().replace('_', ' ')}"
        text = _effect(cursor, form, name, entry.params[0].name)
        yield Offer(label, Kind.Snippet, counted(form.uses, "effect"), text, is_snippet=True)


def _effect(cursor: Cursor, form: EffectForm, name: str, card: str) -> str:
    settings = {
        "Description": f"aux.Stringid({cursor.passcode_name},0)" if form.has_description else None,
        "Category": "" if form.has_category else None,
        "Type": form.type,
        "Code": form.code,
        "Range": form.range,
        **form.callbacks,
    }
    given = [(setter, in_own_names(cursor, text)) for setter, text in settings.items() if text is not None]
    lines = [f"{name}:Set{setter}(${{{n}:{_escaped(text)}}})" for n, (setter, text) in enumerate(given, 1)]
    return "\n".join([f"local {name}=Effect.CreateEffect({card})", *lines, f"{card}:RegisterEffect({name})"])
