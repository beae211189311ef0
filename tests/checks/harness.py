"""Checks a few lines against the sample's library, which is linked once."""

from functools import cache

from msgspec.structs import replace

from explorer.checks import analyse
from explorer.contracts.files import load_contracts
from explorer.link.assembly import link_library
from explorer.lua.reading import read_script
from explorer.model.corpus import CardData, SourceFile
from explorer.sources.names import copied_passcode
from tests.conftest import SAMPLE

HEADER = "local cm,m=GetID()\n"
CARDS = {
    100001: CardData(100001, "First", "", "test", strings=("Use the effect?", "Draw?")),
    100002: CardData(100002, "Second", "", "test"),
}


def read(name, text):
    return read_script(SourceFile(name, copied_passcode(name), text.encode(), "test", name))


@cache
def sample_library_texts():
    paths = sorted((SAMPLE / "script").glob("*.lua"))
    return {path.name: path.read_text("utf-8") for path in paths if copied_passcode(path.name) is None}


def library_of(texts, cards=CARDS, engine="ygopro"):
    scripts = {name: read(name, text) for name, text in texts.items()}
    chunks = {name: script.chunk for name, script in scripts.items() if script.chunk}
    library = link_library(engine, chunks, contracts_of(engine), cards)
    return type(library)(replace(library.data, broken_files=sorted(scripts.keys() - chunks.keys())))


@cache
def contracts_of(engine):
    return load_contracts(engine, [])


@cache
def sample_library():
    return library_of(sample_library_texts())


def extended(name, addition):
    """The texts of the sample's library, with more at the end of one file."""
    texts = sample_library_texts()
    return texts | {name: f"{texts[name]}\n{addition}\n"}


def all_findings(text, name="c100001.lua", library=None):
    return analyse(read(name, text), library or sample_library())[1]


def findings(code, library=None, header=HEADER):
    """A fragment attaches none of its functions, so that is not held against it."""
    return [finding for finding in all_findings(header + code, library=library) if finding.rule != "unused-member"]


def rules(code, library=None):
    return [finding.rule for finding in findings(code, library)]
