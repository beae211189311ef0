"""The real command, driven as an editor drives it."""

import io
import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from codecs import BOM_UTF8
from contextlib import closing
from pathlib import Path

import pytest
from lsprotocol import types as lsp
from lsprotocol.converters import get_converter
from pygls import uris

from benchmarks.lsp_client import position_at, serving
from explorer.browser.bundle import SOURCES
from explorer.cli import main
from explorer.lsp.diagnostics import diagnostics
from explorer.lsp.options import Options
from explorer.lsp.project import Settings
from explorer.lsp.server import OpenFile, make_server
from explorer.lsp.vsix import vsix
from explorer.resources import ROOT
from tests.conftest import SAMPLE
from tests.lsp.editing import NAME, SCRIPT, SERVER, in_resolution
from tests.sources.source_files import write, write_cdb

pytestmark = pytest.mark.slow

UNSTRUCTURE = get_converter().unstructure
WHOLE = {"start": {"line": 0, "character": 0}, "end": {"line": 999, "character": 0}}
REQUESTS = {
    **{feature: {} for feature in ("completion", "hover", "signatureHelp", "definition", "documentSymbol")},
    "references": {"context": {"includeDeclaration": True}},
    "inlayHint": {"range": WHOLE},
    "codeAction": {"range": WHOLE, "context": {"diagnostics": []}},
}


def codes(found):
    return [diagnostic["code"] for diagnostic in found if "code" in diagnostic]


@pytest.fixture(scope="module")
def client(sample, tmp_path_factory):
    with serving([*SERVER, "--stdio", "--db", sample.path], tmp_path_factory.mktemp("workspace")) as client:
        yield client
        assert client.ask("shutdown") is None
        client.tell("exit")
        assert client.process.wait(30) == 0


def test_every_feature_answers_for_a_windows_uri_with_crlf_and_wide_characters(client):
    uri = f"file:///c%3A/Users/%E6%88%91/My%20Cards%20%231/{NAME}"
    text = SCRIPT.replace("RD.AttachAtkDef(e,tc,800", "--[[青😀]] RD.AttachAtkDef(e,tc,80").replace("\n", "\r\n")
    client.open(uri, text)
    [found] = [diagnostic for diagnostic in client.published(uri)["diagnostics"] if "code" in diagnostic]
    assert found["range"]["start"] == position_at(text, text.index("80,"))
    at = text.index("AttachAtkDef(e") + len("AttachAtkDef(")
    answers = {feature: client.at(feature, uri, text, at, **more) for feature, more in REQUESTS.items()}
    assert all(answers.values())
    assert answers["hover"]["range"]["start"] == position_at(text, at)
    assert answers["definition"][0]["uri"] == uri
    item = client.at("completion", uri, text, at - 1)["items"][0]
    assert "RD.AttachAtkDef" in client.ask("completionItem/resolve", **item)["documentation"]["value"]
    client.tell("textDocument/didClose", textDocument={"uri": uri})
    client.published(uri, lambda found: not found)


@pytest.mark.parametrize(
    ("uri", "path"),
    [
        ("file:///c%3A/My%20Cards/c1.lua", "c:\\My Cards\\c1.lua"),
        ("file://nas/%E5%8D%A1/c1.lua", "\\\\nas\\卡\\c1.lua"),
    ],
)
def test_paths_on_windows(monkeypatch, uri, path):
    monkeypatch.setattr(uris, "IS_WIN", True)
    assert OpenFile(uri, None).path == path
    assert uris.to_fs_path(uris.from_fs_path(path)) == path


def test_an_unsaved_new_file_works(client):
    text = in_resolution("e:GetHan")
    client.open("untitled:Untitled-1", text)
    assert codes(client.published("untitled:Untitled-1")["diagnostics"]) == ["syntax"]
    assert (
        client.at("completion", "untitled:Untitled-1", text, text.index("GetHan") + 6)["items"][0]["label"]
        == "GetHandler"
    )


def test_a_byte_order_mark_is_reported_although_the_editor_hides_it(client, tmp_path):
    path = write(tmp_path, {NAME: BOM_UTF8 + SCRIPT.encode()}) / NAME
    client.open(path.as_uri(), SCRIPT)
    assert codes(client.published(path.as_uri())["diagnostics"]) == ["byte-order-mark"]
    path.write_text(SCRIPT)
    client.tell("textDocument/didSave", textDocument={"uri": path.as_uri()})
    client.published(path.as_uri(), lambda found: not codes(found))


def keystrokes(chance, text):
    """Each text with its cursor: a part typed into the rest, with closing brackets added as an editor adds them."""
    start = chance.choice([0, *(n + 1 for n, character in enumerate(text) if character == "\n")][:-8])
    end = min(start + 200, len(text))
    rest = chance.choice(["", text[end:], text[end:].partition("\n")[2]])
    closes = chance.random() < 0.5
    for cursor in range(start + 1, end + 1):
        line = text[:cursor].rpartition("\n")[2]
        yield text[:cursor] + ")" * (line.count("(") - line.count(")")) * closes + "\n" + rest, cursor
    yield text, end


def test_typing_a_character_at_a_time_leaves_nothing_stale(client, editor):
    chance, heard = random.Random(15), len(client.heard)
    cards = [path for path in sorted((SAMPLE / "script").glob("c[0-9]*.lua")) if path.stat().st_size > 700]
    for path in chance.sample(cards, 3):
        uri = f"file:///cards/{path.name}"
        client.open(uri, "")
        for text, cursor in keystrokes(chance, path.read_text("utf-8")):
            client.change(uri, text)
            feature = chance.choice(list(REQUESTS))
            client.at(feature, uri, text, cursor, **REQUESTS[feature])
            while (published := client.published(uri))["version"] != client.version:
                client.receive()
            assert codes(published["diagnostics"]).count("syntax") <= 2
            if chance.random() < 0.1:
                fresh = diagnostics(editor.document(text, path.name), Settings())
                assert published["diagnostics"] == json.loads(json.dumps(UNSTRUCTURE(fresh)))
        assert codes(published["diagnostics"]) == []
    assert client.heard[heard:] == []  # where it would report a crash


def test_the_server_follows_a_project_from_before_it_has_an_index(tmp_path, monkeypatch):
    code = SCRIPT.replace("RD.AttachAtkDef(", "aux.Shine() RD.AttachAtkDef(")
    project = write(tmp_path / "我的 cards", {f"script/{NAME}": code})
    library = write(
        tmp_path / "library", {p.name: p.read_bytes() for p in (SAMPLE / "script").glob("*.lua") if not p.match("c1*")}
    )
    database = write_cdb(project / "set.cdb", {199000017: {"name": "Light", "type": 2}})
    uri = (project / "script" / NAME).as_uri()

    def shown(*wanted):
        return client.published(uri, lambda found: tuple(d.get("code") for d in found) == wanted)["diagnostics"]

    with serving(SERVER, project / "script") as client:
        client.open(uri, code + "if")
        assert "`rush-explorer index" in shown(None, "syntax")[0]["message"]
        assert client.at("hover", uri, code, 7) is None
        client.change(uri, code)
        monkeypatch.chdir(project)
        assert main(["index", ".", "--library", str(library)]) == 0
        shown("empty-prompt", "undefined-helper")

        with (library / "utility.lua").open("a") as file:
            file.write("\nfunction Auxiliary.Shine() end\n")
        shown("empty-prompt")
        with closing(sqlite3.connect(database)) as db, db:
            db.execute("UPDATE texts SET str1 = 'Choose'")
        shown()

        client.change(uri, code + "function cm.spare() end\n")
        shown("unused-member")
        write(project, {"rush-explorer.toml": '[check]\ndisable = ["unused-member"]\n'})
        shown()
        write(project, {"rush-explorer.toml": "[check"})
        while "rush-explorer.toml" not in client.receive()["params"].get("message", ""):
            pass
        assert client.at("hover", uri, code, code.index("Shine"))


def test_the_extension_is_one_file_with_all_that_it_names(tmp_path, capsys):
    assert main(["extension", "--out", str(tmp_path / "x.vsix")]) == 0
    with zipfile.ZipFile(tmp_path / "x.vsix") as archive:
        package = json.loads(archive.read("extension/package.json"))
        code = archive.read(f"extension/{package['main'].removeprefix('./')}").decode()
        assert "vscode-languageclient" in archive.read("extension/LICENSES.txt").decode()
    settings = {name.partition(".")[2] for name in package["contributes"]["configuration"]["properties"]}
    assert settings == {"serverPath", *Options.__struct_encode_fields__}
    assert all(f'"{name}"' in code for name in (*settings, *(c["command"] for c in package["contributes"]["commands"])))
    assert main(["extension", "--out", str(tmp_path / "c1.lua")]) == 2


@pytest.mark.skipif(not shutil.which("node"), reason="needs node on PATH")
def test_the_extension_finds_its_maker_without_naming_the_home_folder(tmp_path, monkeypatch):
    home, node = write(tmp_path / "jane", {"env/python": ""}), shutil.which("node")
    monkeypatch.setattr(sys, "executable", str(home / "env" / "python"))
    for variable in ("HOME", "USERPROFILE", "PATH"):
        monkeypatch.setenv(variable, str(home))
    with zipfile.ZipFile(io.BytesIO(vsix())) as archive:
        assert not [name for name in archive.namelist() if b"jane" in archive.read(name)]
        folder = Path(archive.extract("extension/maker.json", tmp_path)).parent
    script = "console.log(JSON.stringify((await import(process.argv[1])).findServer('', [], process.argv[2])))"
    module = (SOURCES / "vscode" / "finding.js").as_uri()
    program, *words = json.loads(subprocess.check_output([node, "--input-type=module", "-e", script, module, folder]))
    assert (Path(program), words) == (Path(sys.executable), ["-P", "-m", "explorer"])


def test_only_an_editor_that_takes_snippets_gets_them(client, sample, tmp_path):
    def first_item(client):
        client.open(uri := f"file:///snippets/{NAME}", "loc")
        items = client.at("completion", uri, "loc", 3)["items"]
        [item] = [found for found in items if "GetID" in found["label"]]
        return item.get("insertTextFormat"), "$0" in item["textEdit"]["newText"]

    assert first_item(client) == (None, False)
    capabilities = {"textDocument": {"completion": {"completionItem": {"snippetSupport": True}}}}
    with serving([*SERVER, "--db", sample.path], tmp_path, capabilities=capabilities) as able:
        assert first_item(able) == (lsp.InsertTextFormat.Snippet, True)


def drafted(client, uri, **more):
    """The command's result, the edits that it asked for, and its messages."""
    heard = len(client.heard)
    result = client.ask("workspace/executeCommand", command="rush-explorer.draft", arguments=[{"uri": uri, **more}])
    said = [message["params"] for message in client.heard[heard:]]
    changes = [change for params in said if "edit" in params for change in params["edit"]["documentChanges"]]
    assert all(change["textDocument"] == {"uri": uri, "version": client.version} for change in changes)
    return result, [edit for change in changes for edit in change["edits"]], [p["message"] for p in said if "type" in p]


def test_an_empty_script_gets_the_draft_of_its_card(client, sample, capsys):
    uri = f"file:///drafts/{NAME}"
    client.open(uri, " \r\n")
    [lens] = client.ask("textDocument/codeLens", textDocument={"uri": uri})
    action, *_ = client.at("codeAction", uri, "", 0, **REQUESTS["codeAction"])
    assert lens["command"] == action["command"] and lens["command"]["title"] == "Insert a draft of Borrowed Light"
    _, [edit], [message] = drafted(client, **lens["command"]["arguments"][0])
    assert main(["draft", "199000017", "--db", str(sample.path)]) == 0
    assert edit["newText"] == capsys.readouterr().out.replace("\n", "\r\n")
    assert edit["range"] == {"start": position_at("", 0), "end": position_at(" \r\n", 3)}
    assert "str1" not in message  # which the row has

    client.change(uri, "-- mine")
    assert client.ask("textDocument/codeLens", textDocument={"uri": uri}) == []
    assert drafted(client, uri) == (None, [], ["A draft goes only into an empty script, and this one has text."])


@pytest.mark.parametrize("uri", ["file:///drafts/c199000999.lua", "untitled:Untitled-2"])
def test_a_card_without_a_row_is_drafted_from_a_pasted_text(client, uri):
    client.open(uri, "")
    assert "spell" in drafted(client, uri)[0]["types"]
    text = "[REQUIREMENT] None [EFFECT] Choose 1 face-up monster on your field. It gains 500 ATK."
    _, [edit], [message] = drafted(client, uri, text=text, type="spell")
    assert "EFFECT_TYPE_ACTIVATE" in edit["newText"] and "str2 “It gains 500" in message
    assert drafted(client, uri, text=" ")[1:] == ([], ["The text is empty."])


def test_what_is_typed_while_a_draft_is_made_stays(client):
    uri, heard = f"file:///typed/{NAME}", len(client.heard)
    client.open(uri, "")
    number = client.start("workspace/executeCommand", command="rush-explorer.draft", arguments=[{"uri": uri}])
    client.at("hover", uri, "", 0)
    client.change(uri, "-- mine")
    client.answer(number)
    assert [message["method"] for message in client.heard[heard:]] == ["window/showMessage"]


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="needs Linux's list of a process's open files")
def test_the_index_is_closed_between_requests_so_that_windows_can_replace_it(client, sample):
    uri = f"file:///closed/{NAME}"
    client.open(uri, SCRIPT)
    for feature, more in REQUESTS.items():
        client.at(feature, uri, SCRIPT, SCRIPT.index("AttachAtkDef"), **more)
    opened = [os.path.realpath(link) for link in Path(f"/proc/{client.process.pid}/fd").iterdir()]
    assert opened and os.path.realpath(sample.path) not in opened


@pytest.mark.skipif(not shutil.which("nvim"), reason="needs nvim on PATH")
def test_neovim_attaches_with_the_manuals_lines(tmp_path):
    [lines] = re.findall(r"```lua\n(.*?)```", (ROOT / "docs" / "editors.md").read_text("utf-8"), re.DOTALL)
    report = """vim.wait(60000, function() return #vim.diagnostic.get(0) > 1 end)
        for _, found in ipairs(vim.diagnostic.get(0)) do
          if found.code then io.write(found.code, " ", vim.fn.getline(1):sub(found.col + 1, found.end_col)) end
        end"""
    write(tmp_path, {"init.lua": lines, "report.lua": report, NAME: 'local s="青😀" then'})
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", NAME, "+luafile report.lua", "+quit"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("syntax then", "")


def test_a_burst_of_edits_to_a_slow_document_ends_with_the_findings_of_the_last(client):
    uri = f"file:///slow/{NAME}"
    long = SCRIPT + "".join(f"cm.f{n}=function(c) return c:IsRace(RACE_AQUA) end\n" for n in range(1500)) + "cm.x="
    client.open(uri, long)
    for end in ("(", "(1", "(1)", "(1) cm.nope()"):
        client.change(uri, long + end)
    while (published := client.published(uri))["version"] != client.version:
        client.receive()
    assert {"syntax", "undefined-member"} & set(codes(published["diagnostics"])) == {"undefined-member"}
    client.tell("textDocument/didClose", textDocument={"uri": uri})


def test_nothing_is_kept_of_a_notification_once_it_is_handled():
    protocol = make_server().protocol
    protocol.handle_message(lsp.SetTraceNotification(lsp.SetTraceParams(lsp.TraceValue.Verbose)))
    assert (protocol.trace, protocol._request_futures) == (lsp.TraceValue.Verbose, {})
