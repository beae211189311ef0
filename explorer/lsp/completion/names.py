"""A bare word: variables, keywords, tables, constants, and helpers whose table has not been typed."""

from collections.abc import Iterator

from lsprotocol.types import CompletionItemKind as Kind

from explorer.link.library import CLASSES
from explorer.lsp.completion import snippets
from explorer.lsp.completion.offers import Offer, by_use, constant_offer, helper_offer, value_offer
from explorer.lsp.cursor import Cursor
from explorer.lua.repairs import HOLE
from explorer.lua.tokens import KEYWORDS
from explorer.model.names import SHORT_NAMESPACES

_SHORTEST_SEARCH = 3  # letters; with fewer, helpers of every table would bury the variables


def offers(cursor: Cursor) -> Iterator[Offer]:
    data = cursor.linked.library.data
    yield from (value_offer(cursor, name, value) for name, value in cursor.variables.items() if name != HOLE)
    yield from snippets.definitions(cursor)
    yield from (Offer(word, Kind.Keyword) for word in sorted(KEYWORDS))
    tables = (name for name in data.namespaces if "." not in name and name not in data.absent_namespaces)
    yield from (Offer(name, Kind.Module) for name in sorted(tables, key=lambda name: (name in SHORT_NAMESPACES, name)))
    yield from snippets.effects(cursor)
    searches = len(cursor.word) >= _SHORTEST_SEARCH
    for name in by_use(cursor, (*data.constants, *data.helpers)):
        owner, _, label = name.rpartition(".")
        if name in data.constants:
            yield constant_offer(cursor, name)
        elif not owner or (searches and (owner not in CLASSES or not cursor.starts_statement or "Create" in name)):
            whole = list(snippets.call(cursor, name, name))
            yield from (offer._replace(found_by=label) for offer in whole or [helper_offer(data.helpers[name], name)])
