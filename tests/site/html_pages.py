"""Reading generated pages in tests."""

import posixpath
import re
from html import unescape
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from explorer.site.docs import Docs
from explorer.site.pages import list_topics, render
from explorer.site.pages.context import Context

_ADDRESS = re.compile(r'<(\w+)\b[^<>]*? (?:href|src)="([^"]*)"')
_ID = re.compile(r'<[^<>]*? id="([^"]*)"')


def bodies(index, url):
    """The pages of one topic by URL, without their shell."""
    kind, name = list_topics(index)[url]
    pages = render(Context(index, Docs()), kind, [name], {})
    return {page.url: str(page.body) for page in pages}


def body(index, url):
    return bodies(index, url)[url]


def text(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def words(html):
    return " ".join(text(re.sub(r"<(td|th|br|dd|dt)\b", r" <\1", html)).split())


def rows(html, table):
    """The body rows of the first table of this class, as text."""
    found = re.search(rf'<table class="[^"]*\b{table}\b.*?<tbody>(.*?)</table>', html, re.DOTALL)
    return [words(f"<tr{row}") for row in found[1].split("<tr")[1:]]


def lines(html):
    """The HTML of each line that has an anchor."""
    return re.findall(r'<span id="L\d+">(.*?\n)</span>', html, re.DOTALL)


class Elements(HTMLParser):
    """The names of the elements and attributes that a browser would see."""

    def __init__(self, html):
        super().__init__()
        self.names = set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.names |= {tag, *(name for name, _ in attrs)}


def link_faults(site):
    """Dead links and anchors, repeated ids, absolute links, and anything loaded from another host."""
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    anchors, wanted, faults = {}, {}, []
    for name, path in files.items():
        if not name.endswith(".html"):
            continue
        html = path.read_text(encoding="utf-8")
        anchors[name] = set(ids := _ID.findall(html))
        if len(ids) != len(anchors[name]):
            faults.append(f"{name} repeats the id {next(found for found in ids if ids.count(found) > 1)}")
        parent = posixpath.dirname(posixpath.dirname(name))
        for tag, address in set(_ADDRESS.findall(html)):
            # Pages side by side mean the same by a link that climbs, so it is checked once.
            wanted.setdefault((f"{parent}/x/x" if address[:3] == "../" and parent else name, tag, address), name)
    for (_, tag, address), name in wanted.items():
        url = urlsplit(unescape(address))
        if url.scheme or url.netloc:
            faults += [f"{name} loads {address}"] * (tag != "a")
            continue
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(url.path))) if url.path else name
        if url.path.endswith(("/", ".")):
            target = posixpath.normpath(f"{target}/index.html")
        anchor = "" if url.fragment.startswith("q=") else unquote(url.fragment)  # a text for the precedents page
        if target not in files or (anchor and anchor not in anchors.get(target, ())):
            faults.append(f"{name} links to {address}")
    return faults
