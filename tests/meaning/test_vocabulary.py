"""The bundled meanings and the English catalogue fit each other and the helpers."""

import re
from pathlib import Path

import pytest

from explorer.contracts.files import load_contracts
from explorer.contracts.templates import pieces
from explorer.lua.parser import parse
from explorer.meaning import notation
from explorer.wording import nouns
from explorer.wording.catalogue import load_catalogue
from explorer.wording.formatters import FORMATTERS
from tests.generated.library import whole_library

WORD = re.compile(r"\b(Is|Can|Fact|Could|Do|Number|One|Many|Player|Other)\.(\w+)")
SECTIONS = {"Is": "tests", "Can": "tests", "Fact": "facts", "Could": "facts", "Do": "actions"}
ACTION_FIELDS = {"cards", "amount", "side", "to", "position"}


@pytest.fixture(scope="module")
def meanings():
    return load_contracts("edopro", []).meanings  # this engine has them all


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue("en")


def test_every_word_of_a_meaning_can_be_said(meanings, catalogue):
    used = {(SECTIONS.get(kind, "things"), word) for m in meanings.values() for kind, word in WORD.findall(m.body)}
    assert len(used) > 400
    assert {(section, word) for section, word in used if word not in getattr(catalogue, section)} == {
        ("things", "either"),
        ("things", "together"),
    }


def test_the_catalogue_has_no_word_that_nothing_makes(meanings, catalogue):
    paths = (*Path(notation.__file__).parents[1].rglob("*.py"), Path(nouns.__file__))
    code = "".join(path.read_text("utf-8") for path in paths)
    made = set(re.findall(r"\w+", code + " ".join(meaning.body for meaning in meanings.values())))
    words = {key.split()[0] for name in ("actions", "things", "tests", "facts") for key in getattr(catalogue, name)}
    assert {word for word in words - made if not word.startswith(("gather_", "kept_", "other_"))} == set()


def test_a_meaning_names_only_what_exists(meanings):
    helpers = meanings.keys() | {"Effect.CreateEffect", "Duel.RegisterEffect"}
    for name, meaning in meanings.items():
        if meaning.body:
            parse(f"return {meaning.function}")
        for called in re.findall(r"(?<![\w.:])([A-Z]\w*[a-z]\w*(?:\.\w+)?)[({]", meaning.body):
            assert notation.look_up(called) or called in helpers, (name, called)


def test_a_template_names_only_what_its_record_has(catalogue):
    for section in ("actions", "things", "tests", "facts"):
        for word, entry in getattr(catalogue, section).items():
            known = {*entry.params, "line", *(ACTION_FIELDS if section == "actions" else ())}
            for template in filter(None, (entry.says, entry.denies, entry.one, entry.less, entry.word, entry.non)):
                for formatter, names, _, _ in pieces(template):
                    assert set(names) <= known and formatter in FORMATTERS, (word, template)


def test_no_meaning_leaves_out_a_filter_an_exclusion_or_a_lifetime(meanings):
    limits = re.compile(r"\w*filter|check|except\w*|expect|reset|min|max")
    silent = [
        (name, param)
        for name, meaning in meanings.items()
        for param in meaning.params
        if limits.fullmatch(param) and not re.search(rf"\b{param}\b", meaning.body)
    ]
    assert silent == []


@pytest.mark.parametrize("corpus", ["generated", "rush"])
def test_every_meaning_of_the_library_fits_its_helper(request, corpus):
    session = request.getfixturevalue("rush_scripts").session if corpus == "rush" else whole_library()
    data, lexicon = session.library.data, session.describer.lexicon
    entries = [lexicon.entry(name) for name in data.meanings if name.startswith("RD.") and name in data.helpers]
    assert len(entries) > 150
    assert [entry.name for entry in entries if not (entry.word or entry.meaning or entry.is_silent)] == []
