"""A fingerprint of all that a topic's pages are made from. Pages with the same one as before are not drawn again."""

import os
from hashlib import blake2b
from pathlib import Path

import msgspec

from explorer.queries import page_inputs
from explorer.queries.index import Index
from explorer.site.docs import Docs
from explorer.site.pages import Kind, Neighbours, Topic
from explorer.stamps import PACKAGE, code_files

_encode = msgspec.msgpack.Encoder(order="deterministic").encode


class Fingerprints:
    def __init__(self, index: Index, docs: Docs) -> None:
        self._inputs: dict[Kind, page_inputs.Inputs] = {}
        if shared := page_inputs.shared_inputs(index):
            folders = PACKAGE, os.path.join(PACKAGE, "queries"), os.path.join(PACKAGE, "site")
            code = [Path(path).read_bytes() for folder in folders for path in code_files(folder)]
            self._shared = _digest(shared, code, docs.shells, docs.mentions, docs.rule_anchors)
            self._inputs = {
                "card": page_inputs.card_inputs(index),
                "helper": page_inputs.helper_inputs(index),
                "constant": page_inputs.constant_inputs(index),
                "library": {},
            }

    def of(self, topic: Topic, neighbours: Neighbours) -> str | None:
        """None for a topic that is always drawn, such as a list of all the cards."""
        if topic.kind not in self._inputs:
            return None
        similar = neighbours.get(int(topic.name)) if topic.kind == "card" else None
        return _digest(self._shared, self._inputs[topic.kind].get(topic.name), similar)


def _digest(*parts: object) -> str:
    return blake2b(_encode(parts), digest_size=8).hexdigest()
