"""Compares two versions of a corpus by indexing both."""

import json
import shutil
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from msgspec.structs import replace

from explorer.contracts.signature import fingerprint
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.queries.index import Index
from explorer.sources.load import load_corpus
from explorer.tools.changes import CardChange, ConstantChange, Diff, FieldChange, FileChange, HelperChange, Value
from explorer.tools.diff_calls import rebound_calls
from explorer.tools.diff_findings import changed_findings

_Key = TypeVar("_Key", int, str)
_DATA = (
    *("alias", "type", "race", "attribute", "level", "atk", "def", "left_scale", "right_scale", "link_markers"),
    *("setcodes", "type_value", "race_value", "attribute_value"),
)


def diff_corpora(old: str, new: str, shared: Recipe, *, processes: int | None = None, progress: bool = False) -> Diff:
    """`shared` holds what both versions need, such as a base library."""
    # With one name for both folders, NEW redoes only its changed scripts if the library and databases are the same.
    old_recipe, new_recipe = (replace(shared, paths=(path,), origin="corpus", separate=True) for path in (old, new))
    load_corpus(new_recipe)  # so that a wrong NEW is refused before OLD is indexed
    with TemporaryDirectory(prefix="rush-explorer-diff-") as folder:
        old_path, new_path = Path(folder, "old.db"), Path(folder, "new.db")
        build_index(old_recipe, old_path, processes=processes, progress=progress)
        shutil.copyfile(old_path, new_path)
        build_index(new_recipe, new_path, processes=processes, progress=progress)
        with Index(old_path) as old_index, Index(new_path) as new_index:
            return diff_indexes(old_index, new_index)


def diff_indexes(old: Index, new: Index) -> Diff:
    before, after = _Version(old), _Version(new)
    return Diff(
        list(_cards(before, after)),
        list(_library_files(before.library, after.library)),
        _helpers(before, after),
        _constants(old, new),
        *changed_findings(old, new),
    )


class _Version:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.library: dict[str, str] = {}
        self.cards: defaultdict[int, dict[str, Value]] = defaultdict(dict)
        self._read_cards()
        for script, card_id, source in index.rows("SELECT script, card_id, source FROM scripts"):
            if card_id is None:
                self.library[script] = source.rstrip("\n")
            else:
                self.cards[card_id]["script"] = source.rstrip("\n")

    def _read_cards(self) -> None:
        fields = ("name", "text", *_DATA)
        for card_id, *values in self.index.rows(f"SELECT card_id, {', '.join(fields)} FROM cards"):
            self.cards[card_id] = dict(zip(fields, map(_without_line_ends, values), strict=True))
        for card_id, field, text in self.index.rows(
            "SELECT card_id, 'str' || (slot + 1) || coalesce(' ' || language, ''), text FROM card_strings"
            " UNION ALL SELECT card_id, 'name ' || language, name FROM card_texts"
            " UNION ALL SELECT card_id, 'text ' || language, text FROM card_texts"
        ):
            self.cards[card_id][field] = _without_line_ends(text)

    def helpers(self) -> dict[str, tuple[str, str | None, str]]:
        """Signature, fingerprint and source. One that another function makes gets the fingerprint of its source."""
        lines = {script: source.split("\n") for script, source in self.library.items()}
        found = {}
        for helper, signature, mark, script, first, last in self.index.rows(
            "SELECT helper, signature, fingerprint, script, line, end_line FROM helpers"
        ):
            source = "\n".join(lines[script][first - 1 : last]) if script else ""
            found[helper] = signature, mark or fingerprint(source), source
        return found


def _without_line_ends(value: Value) -> Value:
    return "\n".join(value.splitlines()).rstrip("\n") if isinstance(value, str) else value


def _differing(old: Mapping[_Key, object], new: Mapping[_Key, object]) -> Iterator[tuple[_Key, str]]:
    for key in sorted(old.keys() | new.keys()):
        if key not in old or key not in new:
            yield key, "added" if key in new else "removed"
        elif old[key] != new[key]:
            yield key, "changed"


def _script_parts(old: Value, new: Value) -> list[str]:
    if old == new:
        return []
    same_code = isinstance(old, str) and isinstance(new, str) and fingerprint(old) == fingerprint(new)
    return ["comments" if same_code else "script"]


def _library_files(old: dict[str, str], new: dict[str, str]) -> Iterator[FileChange]:
    for name, change in _differing(old, new):
        yield FileChange(name, change, _script_parts(old[name], new[name]) if change == "changed" else [])


def _cards(before: _Version, after: _Version) -> Iterator[CardChange]:
    for card_id, change in _differing(before.cards, after.cards):
        old, new = before.cards.get(card_id, {}), after.cards.get(card_id, {})
        name = new.get("name") or old.get("name")
        parts, fields = [], []
        if change == "changed":
            changed = [field for field in old | new if field != "script" and old.get(field) != new.get(field)]
            # The bits behind a word are only worth showing when the word stays the same.
            shown = [field for field in changed if not (field.endswith("_value") and field[:-6] in changed)]
            fields = [FieldChange(field, old.get(field), new.get(field)) for field in shown]
            parts = _script_parts(old.get("script"), new.get("script"))
            parts += sorted({"data" if field in _DATA else "text" for field in changed})
        yield CardChange(card_id, None if name is None else str(name), change, parts, fields)


def _cards_by_name(index: Index, view: str, column: str, names: list[str]) -> defaultdict[str, list[int]]:
    cards = defaultdict(list)
    if names:
        for name, card_id in index.rows(
            f"SELECT {column}, card_id FROM {view} WHERE card_id IS NOT NULL"
            f" AND {column} IN (SELECT value FROM json_each(?)) ORDER BY card_id",
            json.dumps(names),
        ):
            cards[name].append(card_id)
    return cards


def _users(old: Index, new: Index, view: str, column: str, changes: dict[str, str]) -> defaultdict[str, list[int]]:
    removed = [name for name, change in changes.items() if change == "removed"]
    present = [name for name, change in changes.items() if change != "removed"]
    return _cards_by_name(old, view, column, removed) | _cards_by_name(new, view, column, present)


def _helpers(before: _Version, after: _Version) -> list[HelperChange]:
    old, new = before.helpers(), after.helpers()
    changes = dict(_differing(*({name: facts[:2] for name, facts in side.items()} for side in (old, new))))
    cards = _users(before.index, after.index, "helper_reach", "helper", changes)
    found = []
    for name, change in changes.items():
        old_signature, _, old_source = old.get(name, (None, None, ""))
        new_signature, _, new_source = new.get(name, (None, None, ""))
        parts, calls = [], []
        if change == "changed":
            parts = ["signature"] if old_signature != new_signature else []
            # The stored fingerprint covers the parameters too.
            if not parts or fingerprint(old_source.partition(")")[2]) != fingerprint(new_source.partition(")")[2]):
                parts.append("body")
            calls = rebound_calls(before.index, after.index, name)
        found.append(HelperChange(name, change, parts, old_signature, new_signature, cards[name], calls))
    return found


def _constants(old: Index, new: Index) -> list[ConstantChange]:
    before, after = (dict(index.rows("SELECT name, value FROM constants")) for index in (old, new))
    changes = dict(_differing(before, after))
    cards = _users(old, new, "constant_uses", "name", changes)
    return [
        ConstantChange(name, change, before.get(name), after.get(name), cards[name]) for name, change in changes.items()
    ]
