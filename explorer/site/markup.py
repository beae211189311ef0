"""Text to HTML: links to cards, helpers and constants, coloured Lua, and prose with code in backticks.

Everything here takes plain text and escapes it. Results are cached, because the same few thousand names and
fragments make up most of the site.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from html import escape

from markupsafe import Markup

from explorer.cardtext.wordings import writing_of
from explorer.lua.tokens import KEYWORDS, TOKEN
from explorer.model.names import canonical_name
from explorer.queries import site_lists
from explorer.queries.index import Index
from explorer.site.urls import Urls

_CACHED = 50_000
_TAGS = {"comment": ("<em>", "</em>"), "string": ("<samp>", "</samp>"), "number": ("<var>", "</var>")}
_BACKTICKS = re.compile(r"`([^`\n]+)`")
_NAME = re.compile(r"(?<![\w.])([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)", re.ASCII)
# Scripts are written without spaces, so a long line would otherwise break inside a name.
_BREAK_AFTER = re.compile(r"(?<=[,+(=])(?=[\w(]|\Z)")
_FOREIGN = re.compile("[\u3041-\u30ff\u4e00-\u9fff](?:[^a-z&<]*[\u3041-\u30ff\u4e00-\u9fff])?")
_KANA = re.compile("[\u3041-\u3096].{0,3}[\u3041-\u3096]")  # a Chinese name may borrow one
_METHOD_OWNERS = ("Card", "Group", "Effect")


@lru_cache(_CACHED)
def coloured(code: str) -> str:
    """No element spans two lines, so the result can be split at its line ends."""
    parts, done = list[str](), 0
    for token in TOKEN.finditer(code):
        tags = ("<b>", "</b>") if token[0] in KEYWORDS else _TAGS.get(token.lastgroup or "")
        if tags:
            text = escape(token[0]).replace("\n", f"{tags[1]}\n{tags[0]}")
            parts += breakable(code[done : token.start()]), tags[0], text, tags[1]
            done = token.end()
    return "".join(parts) + breakable(code[done:])


def breakable(code: str) -> str:
    return _BREAK_AFTER.sub("<wbr>", escape(code))


def lang(text: str | None) -> Markup:
    """The attribute for an element with this text, if the text is not in the page's own English."""
    if not text or writing_of(text) != "zh":
        return Markup()
    return Markup(' lang="ja"' if _KANA.search(text) else ' lang="zh"')


def tagged(text: str) -> Markup:
    """English that may quote Chinese."""
    if text.isascii():
        return Markup(escape(text))
    return Markup(_FOREIGN.sub(lambda run: f"<span{lang(run[0])}>{run[0]}</span>", escape(text)))


def link(url: str, html: str) -> str:
    return f'<a href="~/{url}">{html}</a>'


class Links:
    def __init__(self, index: Index) -> None:
        self.urls = Urls(index)
        self.helpers: dict[str, str] = dict(index.rows("SELECT helper, origin FROM helpers"))
        self.constants = {name for (name,) in index.rows("SELECT name FROM constants")}
        self.cards = {row[0]: row[1:] for row in index.rows("SELECT card_id, name, name_en FROM cards")}
        self.cards |= {card_id: (name, None) for card_id, name in site_lists.names_in_scripts(index).items()}
        self.card = lru_cache(_CACHED)(self._card)
        self.code = lru_cache(_CACHED)(self._code)
        self.name = lru_cache(_CACHED)(self._name)
        self._bare_name = lru_cache(_CACHED)(self._linked)
        self.prose = lru_cache(_CACHED)(self._prose)

    def url_of(self, name: str) -> str | None:
        """Of the helper or constant with exactly this name."""
        if name in self.helpers:
            return self.urls.helper(name)
        return self.urls.constant(name) if name in self.constants else None

    def card_title(self, card_id: int) -> str:
        """The English name always has the original beside it."""
        name, english = self.cards[card_id]
        return " · ".join(dict.fromkeys(filter(None, (english, name)))) or str(card_id)

    def _card(self, card_id: int) -> Markup:
        if card_id not in self.cards:
            return Markup.escape(card_id)
        name, english = self.cards[card_id]
        first = english or name or str(card_id)
        html = f'<a href="~/{self.urls.card(card_id)}"{lang(first)}>{escape(first)}</a>'
        return Markup(
            f"{html} <small{lang(name)}>{escape(name)}</small>" if english and name and name != english else html
        )

    def place(self, script: str, card_id: int | None, line: int) -> str:
        """A link to a line."""
        if card_id is None:
            return link(self.urls.script(script, None, line), f"{escape(script)}:{line}")
        return str.replace(self.card(card_id), '/"', f'/#L{line}"', 1)

    def _name(self, name: str) -> Markup:
        return Markup(f"<code>{self._bare_name(name)}</code>")

    def _linked(self, name: str) -> str:
        url = self.url_of(name)
        return link(url, escape(name)) if url else f"<span>{escape(name)}</span>"

    @cached_property
    def _by_last_part(self) -> dict[str, str]:
        """`IsRace` for `Card.IsRace`, where no other helper ends so."""
        ends = {name: name.rpartition(".")[2] for name in self.helpers}
        counts = Counter(ends.values())
        return {end: name for name, end in ends.items() if counts[end] == 1 and end[:1].isupper()}

    def meaning(self, word: str, before: str = "") -> str | None:
        """The helper or constant that a name in running text stands for. `type` or `next` may be anything."""
        if before.endswith(":"):
            methods = [name for owner in _METHOD_OWNERS if (name := f"{owner}.{word}") in self.helpers]
            return methods[0] if len(methods) == 1 else None
        name = canonical_name(word)
        if name in self.constants or (name in self.helpers and ("." in name or not name.islower())):
            return name
        # One capitalised word, such as `Filter` or `Type`, is too likely to mean something else.
        return None if word.istitle() else self._by_last_part.get(word)

    def names(self, names: Iterable[str]) -> Markup:
        """Helpers or constants, as a list that wraps."""
        return Markup(f'<p class="names" translate="no">{" ".join(map(self._bare_name, names))}</p>')

    def _code(self, code: str) -> Markup:
        """A fragment of Lua that is not at a known place in a script, so its names are linked by their spelling."""
        skipped = [token.span() for token in TOKEN.finditer(code) if token.lastgroup in ("comment", "string")]
        parts, done = list[str](), 0
        for word in _NAME.finditer(code):
            start = word.start()
            name = self.meaning(word[0], code[start - 1 : start])
            if name and not any(first <= start < last for first, last in skipped):
                parts += coloured(code[done:start]), link(self.url_of(name) or "", word[0])
                done = word.end()
        html = "".join(parts) + coloured(code[done:])
        return Markup(f'<code class="lua">{html}</code>')

    def _prose(self, text: str | None) -> Markup:
        parts = _BACKTICKS.split(text or "")
        return Markup("".join(self.code(part) if n % 2 else tagged(part) for n, part in enumerate(parts)))
