"""Digests of an index's inputs, which decide how much of it a run must redo."""

import hashlib
from pathlib import Path

import msgspec

from explorer.contracts.files import contract_paths
from explorer.model.corpus import Corpus, SourceFile
from explorer.stamps import code_files


def file_digest(file: SourceFile) -> str:
    head = f"{file.name}\0{file.origin}\0{file.refusal}\0"
    return hashlib.blake2b(head.encode() + file.data, digest_size=10).hexdigest()


def shared_digest(corpus: Corpus, loaded: list[SourceFile]) -> str:
    """Of the inputs that a card's rows depend on besides its script and the card data."""
    return digest_of(
        corpus.engine,
        corpus.encoding,
        corpus.is_sample,
        [file_digest(file) for file in corpus.library],
        [file_digest(file) for file in loaded],
        [path.read_bytes() for path in contract_paths(corpus.contract_folders)],
    )


def content_digest(corpus: Corpus, shared: str, scripts: list[str]) -> str:
    """Of every input. Two indexes that one release made from the same content hold the same rows."""
    findings = [found.finding for found in corpus.findings]
    return digest_of(shared, scripts, corpus.card_data_digest, corpus.title, corpus.origins, findings)


def code_digest() -> str:
    return digest_of([Path(path).read_bytes() for path in code_files()])


def digest_of(*parts: object) -> str:
    return hashlib.blake2b(msgspec.msgpack.encode(parts), digest_size=16).hexdigest()
