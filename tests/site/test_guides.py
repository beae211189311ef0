"""The guides build on any corpus, find something for every directive, and name only things that exist."""

import re
import shlex
from html import unescape

import pytest

from explorer.contracts.files import load_contracts
from explorer.model.names import canonical_name
from explorer.resources import ROOT
from explorer.site.directives import BLOCKS
from explorer.site.mkdocs_run import render_docs
from tests.sources.source_files import write_cdb

GUIDES = {path.stem: path.read_text(encoding="utf-8") for path in sorted((ROOT / "docs" / "guides").glob("*.md"))}
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
HELPER = re.compile(r"\b(?:RD|aux|Duel|Card|Group|Effect)\.\w+\b(?!\*)")
METHOD = re.compile(r"\b([ceg]):(\w+)")
RECEIVERS = {"c": "Card", "e": "Effect", "g": "Group"}
CONSTANT = re.compile(r"\b[A-Z]+(?:_[A-Z0-9]+)+\b")
PARAMETER = re.compile(r"[a-z]+(?:_[a-z]+)+|[a-z]+filter")
NOT_PARAMETERS = {"initial_effect"}
EMPTY = re.compile(r'<p class="notice">.*?</p>')


def fences(text, *languages):
    return [body for language, body in FENCE.findall(text) if language in languages]


def code_spans(text):
    return re.findall(r"`([^`]+)`", FENCE.sub("", text))


def unknown_names(text, contracts):
    spans = code_spans(text)
    code = " ".join(spans + fences(text, "sh", *BLOCKS))
    helpers = HELPER.findall(code) + [f"{RECEIVERS[owner]}.{name}" for owner, name in METHOD.findall(code)]
    parameters = {param.name for contract in contracts.helpers.values() for param in contract.params}
    return (
        {name for name in helpers if canonical_name(name) not in contracts.helpers}
        | set(CONSTANT.findall(code)) - set(contracts.constants)
        | set(filter(PARAMETER.fullmatch, spans)) - parameters - NOT_PARAMETERS
    )


def build(index, folder):
    """The article of each guide, and MkDocs' warnings about the guides."""
    _, warnings = render_docs(index.path, folder)
    pages = {name: (folder / "guides" / name / "index.html").read_text(encoding="utf-8") for name in GUIDES}
    articles = {name: re.search(r"<article.*</article>", page, re.DOTALL)[0] for name, page in pages.items()}
    return articles, [warning for warning in warnings if "guides/" in warning]


@pytest.fixture(scope="module")
def contracts():
    return load_contracts("ygopro", [])


@pytest.fixture(scope="module", params=["sample", "rush"])
def built(request, tmp_path_factory):
    return build(request.getfixturevalue(request.param), tmp_path_factory.mktemp("guides"))


def test_every_guide_is_in_the_navigation_and_its_links_lead_somewhere(built):
    articles, warnings = built
    assert len(articles) == 7
    assert warnings == []


@pytest.mark.parametrize("name", GUIDES)
def test_every_directive_finds_something(built, name):
    article = built[0][name]
    assert EMPTY.findall(article) == []
    assert "ORDER BY" not in re.sub(r"<[^>]*>", "", article)
    assert article.count('<figure class="listing') >= len(fences(GUIDES[name], "script", "example")) > 0
    assert re.search(r'href="[./]*helpers/RD\.', article)


def test_a_corpus_without_the_helpers_gets_a_notice_for_each_directive(index_of, tmp_path):
    articles, warnings = build(index_of("local n=1", library=False), tmp_path / "site")
    assert warnings == []
    for name, article in articles.items():
        assert len(EMPTY.findall(article)) == len(fences(GUIDES[name], *BLOCKS)), name
    assert "RD.CreateFusionEffect" in unescape(articles["fusion"])


@pytest.mark.parametrize("name", GUIDES)
def test_names_are_known_to_the_contracts(contracts, name):
    assert unknown_names(GUIDES[name], contracts) == set()


def test_a_misspelt_name_is_noticed(contracts):
    text = "`RD.Drow(tp)` `c:IsFacup()` `PHASE_END+RESET_PHAZE` `mat_chek` `RD.Draw`\n```table\nsql: 'aux.Nope'\n```\n"
    assert unknown_names(text, contracts) == {"RD.Drow", "Card.IsFacup", "RESET_PHAZE", "mat_chek", "aux.Nope"}


@pytest.mark.parametrize("name", GUIDES)
def test_card_code_comes_from_the_index_and_not_by_passcode(name):
    text = GUIDES[name]
    assert {language for language, _ in FENCE.findall(text)} <= {"sh", *BLOCKS}
    assert not re.search(r"\d{6}", text)
    # The prose presents a list of steps as those of a script that it has shown.
    assert set(fences(text, "steps")) <= set(fences(text, "script"))


def test_the_new_card_can_be_written_as_told(cli, tmp_path):
    text = GUIDES["new-card"]
    card_text = "\n".join(re.findall(r"^> (.*?)(?:<br>)?$", text, re.MULTILINE))
    row = {"type": 0x21, "name": "Kettle Knight", "desc": card_text, "str1": "Gain ATK"}
    write_cdb(tmp_path / "my-cards" / "mine.cdb", {100001: row})
    printed = {}
    for line in "".join(fences(text, "sh")).replace("PASSCODE", "100001").splitlines():
        program, *words = shlex.split(line)
        result = cli(*("sample" if word == "rush" else word for word in words))
        assert (program, result.returncode) == ("rush-explorer", 0), f"{line}\n{result.stdout}{result.stderr}"
        printed[words[0]] = result.stdout

    script = (tmp_path / "my-cards" / "c100001.lua").read_text(encoding="utf-8")
    assert list(printed)[:3] == ["index", "draft", "check"]
    assert "TODO" not in script and "RD.CostSendDeckTopToGrave(2)" in script
    assert "c100001.lua" not in printed["check"]
    assert "RD.AttachAtkDef" in printed["similar"]
    assert "RESET_OPPO_TURN" in printed["examples"]
    assert "700 ATK" in printed["card"]
    assert "opponent's" in printed["card"]
