"""A second build keeps the pages whose inputs are as before, and gives the same site as a first one."""

import random
import shutil

import pytest

from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.model.errors import ExplorerError
from explorer.queries.index import Index
from explorer.site.build import build_site
from explorer.site.docs import Docs
from explorer.site.fingerprints import Fingerprints
from explorer.site.marker import MARKER, digest, read_marker
from explorer.site.pages import find_neighbours, list_topics, render
from explorer.site.pages.context import Context
from tests.conftest import SAMPLE

pytestmark = pytest.mark.slow


class Project:
    """The sample, with a copy of each card's script that can be edited."""

    def __init__(self, folder):
        self.db, self.site, self.cards = folder / "index.db", folder / "site", folder / "cards"
        self.cards.mkdir()
        for path in (SAMPLE / "script").glob("c[0-9]*.lua"):
            shutil.copy(path, self.cards)
        # A script that only loads another gives its card other data, which every page depends on.
        self.scripts = [path for path in sorted(self.cards.iterdir()) if b"CreateEffect" in path.read_bytes()]

    def index(self):
        build_index(Recipe(paths=(str(self.cards),), corpus="sample"), self.db)

    def topics(self):
        """Each one's fingerprint and pages."""
        self.index()
        with Index(self.db) as index:
            site, inputs, similar = Context(index, Docs()), Fingerprints(index, Docs()), find_neighbours(index)
            return {
                url: (fingerprint, list(render(site, topic.kind, [topic.name], similar)))
                for url, topic in list_topics(index).items()
                if (fingerprint := inputs.of(topic, similar))
            }


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_no_page_changes_unless_its_fingerprint_does(project):
    chance, before = random.Random(1), project.topics()
    edits = (
        lambda code: b"\n" + code,
        lambda code: chance.choice(project.scripts).read_bytes(),
        lambda code: code + b"\nend end",
        lambda code: code.replace(b"LOCATION_GRAVE", b"0x2").replace(b"RACE_DRAGON", b"RACE_WARRIOR"),
    )
    for count, edit in [(1, edits[1]), *((6, edit) for edit in edits)]:
        for path in chance.sample(project.scripts, count):
            path.write_bytes(edit(path.read_bytes()))
        after = project.topics()
        kept = [url for url in after if url in before and after[url][0] == before[url][0]]
        assert len(kept) > len(after) / 2
        assert [url for url in kept if after[url] != before[url]] == []
        before = after


def files_of(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_a_second_build_gives_the_site_of_a_first(project, tmp_path):
    project.index()
    first = build_site(project.db, project.site)
    project.scripts[0].write_bytes(b"\n" + project.scripts[0].read_bytes())
    project.index()
    (project.site / "helpers/Duel.TossDice/index.html").unlink()
    assert build_site(project.db, project.site) == first
    build_site(project.db, tmp_path / "new")
    assert files_of(project.site) == files_of(tmp_path / "new")


def test_a_page_is_kept_only_while_it_is_as_the_marker_says(sample_site, sample, tmp_path):
    site = shutil.copytree(sample_site, tmp_path / "site")
    path = "helpers/Duel.TossDice/index.html"
    (site / path).write_bytes(b"changed")
    with pytest.raises(ExplorerError, match="was changed after"):
        build_site(sample.path, site)
    marker = read_marker(site)
    marker.files[path] = digest(b"changed")
    marker.write(site / MARKER)
    build_site(sample.path, site)
    assert (site / path).read_bytes() == b"changed"


def test_a_page_does_not_depend_on_the_pages_drawn_before_it(index_of):
    script = "local cm=GetID()\nfunction cm.filter(c) return {} and {} end\nDuel.GetMatchingGroup(cm.filter,0,4,4,nil)"
    tests = "c:IsFaceup()", "c:IsControler(0)"
    index = index_of(
        {"c1.lua": script.format(*tests), "c2.lua": script.format(*tests[::-1])}, corpus="sample", library=False
    )
    alone, after_another = (list(render(Context(index, Docs()), "card", names, {})) for names in (["2"], ["1", "2"]))
    assert "Depends on whether" in alone[0].body
    assert alone[0] == after_another[1]
