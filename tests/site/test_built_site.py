import gzip
import re
import subprocess
import sys

import pytest

from explorer.model.errors import ExplorerError
from explorer.resources import ROOT
from explorer.site.marker import MARKER
from explorer.site.shell import BODY_MARK, TITLE_MARK, Shell
from explorer.site.urls import present_path
from tests.site.html_pages import lines, link_faults, text, words
from tests.sources.source_files import write

MAX_PAGE_BYTES = 500_000


def contents(site):
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def assert_every_script_is_shown_as_written(index, site):
    for name, card_id, source in index.rows("SELECT script, card_id, source FROM scripts"):
        page = site / (f"library/{name}" if card_id is None else f"cards/{card_id}") / "index.html"
        assert text("".join(lines(page.read_text(encoding="utf-8")))) == source.removesuffix("\n") + "\n", name


def test_the_link_checker_finds_each_kind_of_fault(tmp_path):
    page = (
        '<a href="../b/"></a><a href="../c/#x"></a><a href="/c/"></a><a href="../c/#y"></a><img src="https://a.test/">'
    )
    write(tmp_path, {"a/index.html": page, "c/index.html": '<p id="y"><p id="y">'})
    assert sorted(link_faults(tmp_path)) == [
        "a/index.html links to ../b/",
        "a/index.html links to ../c/#x",
        "a/index.html links to /c/",
        "a/index.html loads https://a.test/",
        "c/index.html repeats the id y",
    ]


def test_the_sample_has_no_dead_link_and_mkdocs_no_warning(sample_site):
    assert sample_site.with_suffix(".notes").read_text(encoding="utf-8") == ""
    assert link_faults(sample_site) == []


def test_everything_has_its_page(sample_site, sample):
    for section, query in {
        "cards": "SELECT card_id FROM cards",
        "helpers": "SELECT helper FROM helpers",
        "constants": "SELECT name FROM constants",
        "library": "SELECT script FROM scripts WHERE card_id IS NULL",
    }.items():
        listed = "".join(
            page.read_text(encoding="utf-8")
            for page in sample_site.glob(f"{section}/**/index.html")
            if page.parent.name == section or page.parent.name.startswith("page-")
        )
        for name in sample.column(query):
            url = present_path(f"{section}/{name}/")
            assert (sample_site / url / "index.html").is_file()
            assert f'{url}"' in listed
    assert_every_script_is_shown_as_written(sample, sample_site)


def test_the_home_page_shows_the_three_jobs_and_says_that_it_is_the_sample(sample_site):
    home = (sample_site / "index.html").read_text(encoding="utf-8")
    assert "This is the sample" in words(home)
    assert re.search(r'class="rows steps".*class="lua source".*sql/\?q=SELECT', home, re.DOTALL)
    assert 'data-root="./"' in home


def test_the_manual_of_sql_makes_way_for_the_console(sample_site):
    assert "<title>SQL console" in (sample_site / "sql/index.html").read_text(encoding="utf-8")
    assert "callsites" in (sample_site / "sql-reference/index.html").read_text(encoding="utf-8")


def test_no_local_path_is_published(sample_site, sample):
    for name, content in contents(sample_site).items():
        content = gzip.decompress(content) if name.endswith(".gz") else content
        for path in (ROOT, sample_site.parent, sample.path.parent):
            assert str(path).encode() not in content, name


def test_a_build_by_spawned_workers_has_the_same_bytes(sample_site, sample, tmp_path):
    code = (
        "import multiprocessing, sys; from explorer.cli import main;"
        " multiprocessing.set_start_method('spawn'); sys.exit(main())"
    )
    arguments = ["build", "--db", sample.path, "--out", tmp_path / "site", "--jobs", "3"]
    subprocess.run([sys.executable, "-c", code, *arguments], check=True, capture_output=True)
    ours, theirs = contents(sample_site), contents(tmp_path / "site")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_demo_works_in_an_empty_folder_and_lists_every_page_in_the_sitemap(cli, tmp_path):
    result = cli("demo", "--site-url", "https://example.org/a&b")
    assert result.returncode == 0, result.stderr
    site = tmp_path / "site"
    sitemap = (site / "sitemap.xml").read_bytes()
    assert gzip.decompress((site / "sitemap.xml.gz").read_bytes()) == sitemap
    pages = {name.removesuffix("index.html") for name in contents(site) if name.endswith("index.html")}
    assert set(re.findall(r"<loc>https://example.org/a&amp;b/(.*)</loc>", sitemap.decode())) == pages
    assert 'href="/a&b/assets/site.css"' in (site / "404.html").read_text(encoding="utf-8")


def test_plain_mkdocs_builds_the_sample_where_there_is_no_index(sample_site, tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", ROOT / "mkdocs.yml", "-d", tmp_path / "site"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert (tmp_path / "site" / MARKER).read_bytes() == (sample_site / MARKER).read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((), "There is no index"),
        (("--site-url", "example.org"), "is not an address"),
        (("--site-url", 'http://a/"'), "is not an address"),
    ],
)
def test_unusable_input_gets_one_line_and_leaves_nothing(cli, tmp_path, options, cause):
    result = cli("build", *options)
    assert (result.returncode, result.stderr.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert cause in result.stderr


@pytest.mark.parametrize("html", [TITLE_MARK, BODY_MARK, TITLE_MARK + BODY_MARK * 2])
def test_a_shell_without_its_marks_is_refused(html):
    with pytest.raises(ExplorerError, match="not once"):
        Shell.capture("cards", html)


def test_the_site_of_a_whole_corpus(large, site_of):
    site = site_of(large)
    assert link_faults(site) == []
    assert len(list(site.glob("cards/[0-9]*/index.html"))) == large.value("SELECT count(*) FROM cards")
    assert max(page.stat().st_size for page in site.rglob("*.html")) < MAX_PAGE_BYTES
    assert sum(file.stat().st_size for file in site.rglob("*") if file.is_file()) < 200_000_000
    assert_every_script_is_shown_as_written(large, site)
    assert "This is the sample" not in (site / "index.html").read_text(encoding="utf-8")
