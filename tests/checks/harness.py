"""Checks a few lines against the sample's library, which is linked once."""

from functools import cache

from msgspec.structs import replace

from explorer.analysis.session import Session
from explorer.contracts.files import load_contracts
from explorer.model.corpus import CardData, SourceFile
from explorer.sources.names import copied_passcode
from tests.conftest import SAMPLE

HEADER = "local cm,m=GetID()\n"
OF_FRAGMENTS = {"unused-member", "no-effect"}
CARDS = {
    100001: CardData(100001, "First", "", "test", strings=("Use the effect?", "Draw?")),
    100002: CardData(100002, "Second", "", "test"),
}


def source(name, text):
    return SourceFile(name, copied_passcode(name), text.encode(), "test", name)


@cache
def sample_library_texts():
    paths = sorted((SAMPLE / "script").glob("*.lua"))
    return {path.name: path.read_text("utf-8") for path in paths if copied_passcode(path.name) is None}


def library_of(texts, cards=CARDS, engine="ygopro"):
    return Session.link([source(name, text) for name, text in texts.items()], contracts_of(engine), cards, engine)


@cache
def contracts_of(engine):
    return load_contracts(engine, [])


@cache
def sample_library():
    return library_of(sample_library_texts())


@cache
def library_with_card(card_type):
    """The sample's library, with a type in the row of card 100001."""
    return library_of(sample_library_texts(), CARDS | {100001: replace(CARDS[100001], type=card_type)})


def example_findings(rule, text):
    return all_findings(text, library=library_with_card(rule.example.card_type))


def extended(name, addition):
    """The texts of the sample's library, with more at the end of one file."""
    texts = sample_library_texts()
    return texts | {name: f"{texts[name]}\n{addition}\n"}


def all_findings(text, name="c100001.lua", library=None):
    return (library or sample_library()).analyse(source(name, text)).findings


def findings(code, library=None, header=HEADER):
    """A fragment attaches none of its functions and may have no `initial_effect`, so that is not held against it."""
    left_out = {*OF_FRAGMENTS, "incomplete-effect"}  # nor is an effect with only the setters that matter to the test
    return [found for found in all_findings(header + code, library=library) if found.rule not in left_out]


def rules(code, library=None):
    return [finding.rule for finding in findings(code, library)]
