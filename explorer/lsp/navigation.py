"""Definitions and references, in the document and across the corpus."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import from_fs_path

from explorer.atomic import write_atomically
from explorer.cache import cache_folder
from explorer.indexer.digests import digest_of
from explorer.lsp.document import Document
from explorer.lsp.mentions import Mention, Subject
from explorer.lsp.positions import range_in_line
from explorer.queries.index import Index
from explorer.queries.references import Reference, card_references, constant_references, helper_references

_PLACE = re.compile(r"\b(\w+\.lua)(?::(\d+))?", re.ASCII)
_SOURCE = "SELECT source FROM scripts WHERE script = ?"


def definition(document: Document, position: lsp.Position) -> list[lsp.Location]:
    mention = document.mention_at(position)
    if mention is None or mention.subject.kind == "other":
        return []
    if here := [other for other in document.mentions if other.defines and other.subject == mention.subject]:
        return list(_in_document(document, here))
    with document.knowledge.index() as index:
        return list(_in_corpus(document, index, _definition_in_corpus(document, index, mention.subject)))


def references(
    document: Document, position: lsp.Position, with_definition: bool, others: Iterable[Document] = ()
) -> list[lsp.Location]:
    """The open documents stand in for their saved files."""
    mention = document.mention_at(position)
    if mention is None or (subject := mention.subject).kind == "other":
        return []
    is_shared = subject.kind in ("helper", "constant", "card")
    opened = {other.linked.name: other for other in (*(others if is_shared else ()), document) if other.is_readable}
    found: list[lsp.Location] = []
    for other in reversed(opened.values()):
        same = (m for m in other.mentions if m.subject == subject and (with_definition or not m.defines))
        found += _in_document(other, same)
    if is_shared:
        with document.knowledge.index() as index:
            stored = [*_definition_in_corpus(document, index, subject)] if with_definition else []
            stored += _uses_in_corpus(index, subject)
            found += _in_corpus(document, index, (place for place in stored if place.script not in opened))
    return found


def links(document: Document) -> list[lsp.DocumentLink]:
    """To the scripts that comments name, as a draft's TODO does with `c120105011.lua:30`."""
    found = []
    for line, text in enumerate(document.lines.texts, 1):
        for place in _PLACE.finditer(text, text.find("--")) if "--" in text else ():
            if document.knowledge.path_of(place[1]):
                with document.knowledge.index() as index:
                    target = _uri_of(document, index, place[1]) + (f"#L{place[2]}" if place[2] else "")
                where = document.lines.range((line, place.start() + 1), (line, place.end() + 1))
                found.append(lsp.DocumentLink(where, target))
    return found


def _uses_in_corpus(index: Index, subject: Subject) -> Iterator[Reference]:
    if isinstance(subject.name, int):
        return card_references(index, subject.name)
    return (helper_references if subject.kind == "helper" else constant_references)(index, subject.name)


def _definition_in_corpus(document: Document, index: Index, subject: Subject) -> Iterator[Reference]:
    data, name = document.linked.library.data, str(subject.name)
    script, line = None, 1
    if subject.kind == "helper" and (helper := data.helpers.get(name)):
        script, line = helper.script, helper.lines[0]
    elif subject.kind == "constant":
        script, line = data.constants[name].script, data.constants[name].line
    elif subject.kind == "card" and (card := document.card(subject.name)):
        script = card.script
    if script and (source := index.value(_SOURCE, script)) is not None:
        text, word = "".join(source.split("\n")[line - 1 : line]), name.rpartition(".")[2]
        yield Reference(script, line, max(text.find(word), 0) + 1, len(word) * (word in text), text)


def _in_document(document: Document, mentions: Iterable[Mention]) -> Iterator[lsp.Location]:
    for start, end in sorted({(mention.start, mention.end) for mention in mentions}):
        yield lsp.Location(document.uri, document.range(start, end))


def _in_corpus(document: Document, index: Index, places: Iterable[Reference]) -> Iterator[lsp.Location]:
    uris: dict[str, str] = {}
    for script, line, col, length, text in places:
        uri = uris[script] = uris.get(script) or _uri_of(document, index, script)
        yield lsp.Location(uri, range_in_line(line, text, col, length, document.units))


def _uri_of(document: Document, index: Index, script: str) -> str:
    """An editor cannot open a file inside a pack, so it gets a copy."""
    path = document.knowledge.path_of(script)
    if path is None or not os.path.isfile(path):
        source = index.value(_SOURCE, script)
        copy = cache_folder() / "scripts" / digest_of(source) / Path(script).name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(copy, source.encode())
            copy.chmod(0o444)  # an edit there would go nowhere
        path = str(copy)
    return from_fs_path(path) or path
