"""Reads an index back into what it was made from, so that today's indexer can make it again.

An index of any format, and a site's copy of one, holds every script, card and origin, and what the user's own
contracts said. It is only ever read.
"""

import codecs
import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from explorer.model.contract import Meaning
from explorer.model.corpus import CardData, CardTable, Corpus, FileFinding, Origin, Recipe, SourceFile, Translation
from explorer.model.finding import Finding
from explorer.store.corpus_rows import own_meanings

_NOT_READ = "This script was not read: "
_FILE_FINDINGS = {
    1: "json_object('words', message) FROM _corpus_finding ORDER BY number",
    2: "arguments FROM _finding WHERE finding_id < 0 ORDER BY -finding_id",
}
_CARD_COLUMNS = """card_id, name, text, origin, set_number, alias, type_value, race_value, attribute_value,
    level, atk, def, left_scale, right_scale, link_markers, setcodes"""


class Provenance(NamedTuple):
    """What the machine that made an index kept in it. Every path is absolute."""

    recipe: Recipe
    paths: dict[str, str]  # by script
    stamps: dict[str, str | None]
    not_own: frozenset[str] = frozenset()  # the scripts and databases that are someone else's


class _LinkedLibrary(msgspec.Struct):
    meanings: dict[str, Meaning]


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def read_local(db: sqlite3.Connection, *keys: str) -> dict[str, bytes]:
    """Empty for a site's copy."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = '_local'").fetchone():
        return {}
    return dict(db.execute(f"SELECT key, value FROM _local WHERE key IN ({','.join('?' * len(keys))})", keys))


def read_corpus(db: sqlite3.Connection, provenance: Provenance | None, contract_folder: Path) -> Corpus:
    """The user's own contracts are written to `contract_folder` as files."""
    meta = dict(db.execute("SELECT key, value FROM _meta"))
    paths, not_own = (provenance.paths, provenance.not_own) if provenance else ({}, frozenset())
    files = [replace(file, own=file.name not in not_own) for file in _files(db, meta["encoding"], paths)]
    _write_contracts(db, contract_folder)
    return Corpus(
        title=meta["title"],
        is_sample=bool(meta["is_sample"]),
        engine=meta["engine"],
        encoding=meta["encoding"],
        origins=[Origin(*row) for row in db.execute("SELECT name, url, commit_id, licence FROM _origin")],
        library=[file for file in files if file.card_id is None],
        scripts=[file for file in files if file.card_id is not None],
        card_data_digest="",
        contract_folders=[str(contract_folder)],
        watched=[],
        findings=[
            FileFinding(found, paths.get(found.script) or os.path.abspath(found.script), found.script not in not_own)
            for found in _file_findings(db)
        ],
    )


def _file_findings(db: sqlite3.Connection) -> Iterator[Finding]:
    """Those about whole files and databases, which the scripts alone would not give again."""
    query = f"SELECT rule, severity, script, line, col, message, suggestion, {_FILE_FINDINGS[min(format_of(db), 2)]}"
    for *said, arguments in db.execute(query):
        yield replace(Finding(*said), arguments=tuple(json.loads(arguments).items()))


def _files(db: sqlite3.Connection, encoding: str, paths: dict[str, str]) -> Iterator[SourceFile]:
    """The index has each file's text. What was wrong with its bytes, only its findings tell."""
    faults: defaultdict[str, dict[str, str]] = defaultdict(dict)
    query = "SELECT script, rule, message FROM findings WHERE rule IN ('byte-order-mark', 'syntax', 'unreadable')"
    for script, rule, message in db.execute(query):
        faults[script][rule] = message
    is_unicode = codecs.lookup(encoding).name.startswith("utf")
    query = "SELECT name, card_id, origin, source FROM _script JOIN _source USING (script_id) ORDER BY script_id"
    for name, card_id, origin, text in db.execute(query):
        # Most encodings cannot write the mark for an unreadable byte, but a NUL is read as that mark.
        data = (text if is_unicode else text.replace("\ufffd", "\0")).encode(encoding, "replace")
        if "byte-order-mark" in faults[name]:
            data = codecs.BOM_UTF8 + data
        if "saved as UTF-16" in faults[name].get("syntax", ""):
            data = codecs.BOM_UTF16_LE + text[2:].encode(encoding, "replace")
        unreadable = faults[name].get("unreadable", "")
        refusal = unreadable.removeprefix(_NOT_READ) if unreadable.startswith(_NOT_READ) else None
        yield SourceFile(name, card_id, data, origin, paths.get(name) or os.path.abspath(name), refusal)


def read_cards(db: sqlite3.Connection) -> CardTable:
    slots: defaultdict[tuple[int, str], dict[int, str]] = defaultdict(dict)
    for card_id, language, slot, text in db.execute("SELECT card_id, language, slot, text FROM _card_string"):
        slots[card_id, language][slot] = text

    def strings(card_id: int, language: str) -> tuple[str, ...]:
        filled = slots[card_id, language]
        return tuple(filled.get(slot, "") for slot in range(max(filled, default=-1) + 1))

    translations: defaultdict[int, dict[str, Translation]] = defaultdict(dict)
    query = "SELECT card_id, language, name, text, matched FROM _card_text"
    for card_id, language, name, text, matched in db.execute(query):
        translations[card_id][language] = Translation(name, text, strings(card_id, language), bool(matched))
    cards = {}
    for card_id, *printed, setcodes in db.execute(f"SELECT {_CARD_COLUMNS} FROM _card WHERE origin IS NOT NULL"):
        card = CardData(card_id, *printed)
        codes = tuple(json.loads(setcodes or "[]"))
        cards[card_id] = replace(card, setcodes=codes, strings=strings(card_id, ""), translations=translations[card_id])
    return CardTable(cards)


def _write_contracts(db: sqlite3.Connection, folder: Path) -> None:
    import yaml

    own = "IN (SELECT name FROM _own_contract)"
    # An index does not say which families were the user's, so each constant keeps the family that it had.
    families = """SELECT f.name, f.doc, is_flag, json_group_array(k.name)
        FROM _family f JOIN constants k ON k.family = f.name GROUP BY f.name"""
    documents: dict[str, dict[str, Any]] = {origin: {"helpers": {}} for origin in ("library", "engine", "lua")}
    documents["library"]["families"] = {
        name: {"doc": doc, "flags": bool(flags), "members": json.loads(members)}
        for name, doc, flags, members in db.execute(families)
    }
    documents["library"]["constants"] = {
        name: {"doc": doc or "", "label": label}
        for name, doc, label in db.execute(f"SELECT name, doc, label FROM _constant WHERE name {own}")
    }
    query = f"SELECT helper, origin, status, contract FROM _helper WHERE helper {own}"
    for helper, origin, status, contract in db.execute(query):
        # What is stored has already been fitted to the source, so a stale one would now pass for fresh.
        stale = {"fingerprints": ["of another version"]} if status == "stale" else {}
        documents[origin]["helpers"][helper] = json.loads(contract) | stale
    # A meaning is pinned by standing beside its helper's contract. The others are read last, from a file of their own.
    documents["unpinned"] = {"origin": "library"}
    origins = dict(db.execute(f"SELECT helper, origin FROM _helper WHERE helper {own}"))
    for name, meaning in _own_meanings(db).items():
        params = ", ".join(f"{param} {meaning.kinds.get(param, '')}".strip() for param in meaning.params)
        document = documents[origins.get(name, "unpinned") if meaning.is_pinned else "unpinned"]
        document.setdefault("meanings", {})[f"{name}({params})"] = meaning.body
    for origin, document in documents.items():
        text = yaml.dump({"format": 2, "origin": origin, **document}, Dumper=yaml.CSafeDumper)
        (folder / f"{origin}.yaml").write_text(text, encoding="utf-8")


def _own_meanings(db: sqlite3.Connection) -> dict[str, Meaning]:
    """Format 1 has no meanings. Format 2 has them only in the linked library, which a site's copy lacks."""
    if format_of(db) > 2:
        stored = db.execute("SELECT name, meaning FROM _own_meaning")
        return {name: msgspec.json.decode(meaning, type=Meaning) for name, meaning in stored}
    if format_of(db) == 1 or not (kept := read_local(db, "library")):
        return {}
    own_contracts = {name for (name,) in db.execute("SELECT name FROM _own_contract")}
    return own_meanings(msgspec.msgpack.decode(kept["library"], type=_LinkedLibrary).meanings, own_contracts)
