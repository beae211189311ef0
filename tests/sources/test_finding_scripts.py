import os
import subprocess
import sys
import zipfile

import pytest

from explorer.model.corpus import Origin
from explorer.model.errors import ExplorerError
from explorer.sources import limits
from explorer.sources.load import load_cards, load_corpus, load_named
from explorer.sources.plan import local_place
from explorer.sources.scripts import unsaved_script
from tests.sources.source_files import contents, findings_of, recipe, write, write_cdb, write_pack

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, FIFOs and any file name")


def test_cards_and_library_are_found_in_any_case_and_depth(project):
    folder = write(project / "我的 卡#1%20", {"a/C20.LUA": "x", "c3.lua": "y", "c3po.Lua": "z", "n.txt": ""})
    corpus = load_corpus(recipe(folder))
    assert [(file.name, file.card_id) for file in corpus.scripts] == [("c3.lua", 3), ("c20.lua", 20)]
    assert [file.name for file in corpus.library] == ["c3po.Lua"]
    assert corpus.origins == [Origin("我的 卡#1%20")]
    assert (corpus.engine, corpus.card_data_digest) == ("ygopro", "")
    assert [(found.rule, found.script) for found in findings_of(corpus)] == [("never-loaded", "c20.lua")]


@pytest.mark.parametrize(
    "name",
    [
        *("c1 - Copy.lua", "c1 (1).lua", "c1 - 副本.lua", "c1_old.lua", "c1.bak.lua", "c1.lua~"),
        *("._c1.lua", ".#c1.lua", "Copy of c1.lua", "utility copy 2.lua", "utility - Copy (2).lua"),
        *("utility.lua.bak", "utility (1).lua", ".git/x.lua", "__MACOSX/x.lua", "single/x.lua"),
        *("puzzles/deep/x.lua", "env/x.lua"),
    ],
)
def test_copies_and_clutter_never_become_library(project, name):
    write(project, {"c1.lua": "a", "RDCopy.lua": "b", "env/pyvenv.cfg": "", name: "junk"})
    assert contents(load_corpus(recipe(project))) == {"c1.lua": "a", "RDCopy.lua": "b"}


def test_editor_definitions_do_not_replace_the_library(project):
    write(project, {"a/utility.lua": "real", "stubs/utility.lua": "---@meta\n"})
    assert contents(load_corpus(recipe(project))) == {"utility.lua": "real"}


def test_later_beats_earlier_and_only_a_real_difference_is_reported(project):
    write(project / "a", {"c1.lua": "old", "c2.lua": "\ufeffx\r\ny\r\n", "Util.lua": "u"})
    write(project / "b", {"c1.lua": "new", "c2.lua": "x\ny", "util.lua": "u"})
    corpus = load_corpus(recipe("a", "b"))
    assert contents(corpus) == {"c1.lua": "new", "c2.lua": "x\ny", "util.lua": "u"}
    assert [(found.rule, found.script, found.message) for found in findings_of(corpus)] == [
        ("shadowed-file", "c1.lua", "b/c1.lua is used in place of a/c1.lua, which differs")
    ]


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("-- rush-explorer: ignore-file", []),
        ("x='-' -- the card's rush-explorer: ignore-file shadowed-file", ["never-loaded"]),
        ("--[[\r\nrush-explorer: ignore-file [never-loaded]\r\n]]", ["shadowed-file"]),
        ("-- rush-explorer: ignore-next-line", ["shadowed-file", "never-loaded"]),
        ('x="-- rush-explorer: ignore-file"', ["shadowed-file", "never-loaded"]),
    ],
)
def test_a_comment_silences_what_is_said_of_its_file_s_name_and_place(project, line, left):
    text = f"function s.initial_effect(c) end\n{line}"
    write(project, {"a/c1.lua": "old", "b/c1.lua": text, "b/template.lua": text})
    assert [found.rule for found in findings_of(load_corpus(recipe("a", "b")))] == left
    assert [found.rule for found in findings_of(load_named(["a", "b"], (), "ygopro"))] == left
    _, in_editor = unsaved_script(local_place(str(project / "b/template.lua")), text.encode(), ())
    assert bool(in_editor) == ("never-loaded" in left)


def test_library_option_takes_only_library_and_loses_to_a_path(project):
    write(project / "base", {"c9.lua": "", "a.lua": "base", "proc_workaround.lua": "", "x.cdb": "bad"})
    write(project / "mine", {"a.lua": "mine"})
    corpus = load_corpus(recipe("mine", libraries=("base",)))
    assert contents(corpus) == {"a.lua": "mine", "proc_workaround.lua": ""}
    assert (corpus.engine, corpus.card_data_digest) == ("edopro", "")


def test_in_a_game_folder_expansions_beat_packs_and_packs_beat_the_base(project):
    write(project, {f"script/c{n}.lua": "base" for n in (1, 2, 3)} | {"expansions/script/c1.lua": "loose"})
    write_cdb(project / "cards.cdb", {n: {"name": "base"} for n in (1, 2, 3)})
    write_cdb(project / "expansions/a.cdb", {1: {"name": "loose"}})
    write_cdb(project / "WindBot/cards.cdb", {4: {"name": "bot"}})
    packed = write_cdb(project / ".x.cdb", {1: {"name": "pack"}, 2: {"name": "pack"}}).read_bytes()
    write_pack(project / "expansions/p.YPK", {"script/c1.lua": "pack", "script/c2.lua": "pack", "p.cdb": packed})
    assert list(contents(load_corpus(recipe(project))).values()) == ["loose", "pack", "base"]
    assert [card.name for card in load_cards(recipe(project)).cards.values()] == ["pack", "pack", "base"]


@posix_only
def test_links_and_fifos_lead_nowhere(project):
    write(project, {"in/c1.lua": "a", "out/c2.lua": "secret"})
    for name, target in {"c2.lua": "../out/c2.lua", "c3.lua": "c1.lua", "far": "../out", "loop": "."}.items():
        (project / "in" / name).symlink_to(target)
    os.mkfifo(project / "in/c4.lua")
    corpus = load_corpus(recipe("in"))
    assert contents(corpus) == {"c1.lua": "a", "c3.lua": "a"}
    assert [(f.rule, f.script) for f in findings_of(corpus)] == [
        ("skipped-file", "c2.lua"),
        ("skipped-file", "far"),
    ]
    with pytest.raises(ExplorerError, match="neither a regular file nor a folder"):
        load_corpus(recipe("in/c4.lua"))


def test_pack_members_cannot_leave_the_pack(project):
    write_pack(project / "p.zip", {"../c1.lua": "", "/c2.lua": "", "script\\c3.lua": "ok", "__MACOSX/._c3.lua": ""})
    corpus = load_corpus(recipe("p.zip"))
    assert contents(corpus) == {"c3.lua": "ok"}
    assert [finding.script for finding in findings_of(corpus)] == ["c1.lua", "c2.lua"]


@pytest.mark.parametrize("packed", [False, True])
def test_a_file_past_a_limit_costs_no_other(project, packed):
    most = b" " * limits.MAX_SCRIPT_BYTES
    files = {"c1.lua": most + b" ", "c2.lua": most, f"c{2**32 - 1}.lua": "a", f"c{2**32}.lua": "b"}
    corpus = load_corpus(
        recipe(
            write_pack(project / "p.ypk", {f"script/{name}": files[name] for name in files})
            if packed
            else write(project, files)
        )
    )
    assert [(len(file.data), file.refusal) for file in corpus.scripts] == [
        (0, "the file is larger than the limit of 2 MB"),
        (len(most), None),
        (1, None),
    ]
    assert [finding.script for finding in findings_of(corpus)] == [f"c{2**32}.lua"]


@pytest.mark.parametrize("limit", ["MAX_PACK_BYTES", "MAX_PACK_MEMBERS", "MAX_PACK_UNPACKED_BYTES"])
def test_a_pack_past_a_limit_is_refused(project, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(ExplorerError, match="the limit of"):
        load_corpus(recipe(write_pack(project / "p.zip", {"c1.lua": "a", "c2.lua": "b"})))


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("gone", "no such file or folder"),
        ("", "a path is empty"),
        ("empty", "holds no scripts or card databases"),
        ("empty/notes.txt", "is not a .lua"),
        ("bad.zip", "not a zip archive"),
        ("bzip.zip", "not compressed with Deflate"),
    ],
)
def test_an_unusable_path_is_one_line(project, path, message):
    write(project, {"empty/notes.txt": "", "bad.zip": "junk"})
    write_pack(project / "bzip.zip", {"c1.lua": ""}, zipfile.ZIP_BZIP2)
    with pytest.raises(ExplorerError, match=message):
        load_corpus(recipe(path))


def test_digest_follows_content_and_not_time(project):
    path = write_cdb(project / "a.cdb", {1: {"name": "one"}})
    before, times = load_corpus(recipe(project)).card_data_digest, path.stat()
    os.utime(path, (1, 1))
    assert load_corpus(recipe(project)).card_data_digest == before
    path.write_bytes(path.read_bytes().replace(b"one", b"two"))
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert load_corpus(recipe(project)).card_data_digest != before


def test_a_script_named_for_checking_is_taken_whatever_its_name(project):
    write(project, {"set/c1.lua": "", "set/c2 (1).lua": "", "c3 - Copy.lua": "", "draft.lua": ""})
    files = load_named(["set", "set/c1.lua", "c3 - Copy.lua", "draft.lua"], (), "ygopro").files
    assert sorted((file.name, file.card_id) for file in files) == [
        ("c1.lua", 1),
        ("c2.lua", 2),
        ("c3.lua", 3),
        ("draft.lua", None),
    ]


def test_loading_scripts_imports_nothing_slow(project):
    write(project, {"c1.lua": "", "utility.lua": "", "a.cdb": "not decoded"})
    program = (
        "import sys; before = set(sys.modules); from explorer.sources.load import *;"
        "from explorer.model.corpus import Recipe; load_corpus(Recipe(paths=('.',)));"
        "print((sys.modules.keys() - before) & {'yaml', 'zipfile', 'subprocess', 'filelock', 'sqlite3'})"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
