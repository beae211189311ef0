"""This repository's GitHub workflows, and those that the manual offers to a card repository."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from explorer.resources import ROOT
from tests.sources.source_files import write, write_cdb

SCRIPT = """\
local cm,m=GetID()
function cm.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(%s)
	e1:SetOperation(function(e,tp) Duel.Recover(tp,500,REASON_EFFECT) end)
	c:RegisterEffect(e1)
end
"""
SITE_URL = "https://example.org/cards"


def block(page, language):
    manual = (ROOT / "docs" / page).read_text(encoding="utf-8")
    [code] = re.findall(rf"^```{language}\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
    return code


WORKFLOWS = {path.name: path.read_text(encoding="utf-8") for path in sorted((ROOT / ".github/workflows").iterdir())}
WORKFLOWS |= {page: block(page, "yaml") for page in ("ci.md", "site.md")}


def steps(name):
    return [step for job in yaml.safe_load(WORKFLOWS[name])["jobs"].values() for step in job["steps"]]


def inputs(name, action):
    return next(step["with"] for step in steps(name) if action in step.get("uses", ""))


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
@pytest.mark.parametrize("name", WORKFLOWS)
def test_actionlint_accepts_the_workflow(name):
    linted = subprocess.run(["actionlint", "-"], input=WORKFLOWS[name], capture_output=True, encoding="utf-8")
    assert (linted.returncode, linted.stdout) == (0, "")


def test_all_workflows_use_the_same_version_of_an_action():
    used = {step["uses"] for name in WORKFLOWS for step in steps(name) if "uses" in step}
    assert len({action.partition("@")[0] for action in used}) == len(used), sorted(used)


@pytest.fixture
def job(tmp_path):
    """Runs a workflow's own commands as GitHub would, in a repository with one card, up to the first that fails."""
    if not shutil.which("bash"):
        pytest.skip("needs bash")

    def job(name, event="EVENT_FREE_CHAIN", more_config=""):
        config = block("ci.md", "toml").replace('"rush"', '"sample"') + more_config
        write(tmp_path, {"rush-explorer.toml": config, "script/c100001.lua": SCRIPT % event})
        write_cdb(tmp_path / "mine.cdb", {100001: {"name": "Mine", "type": 2}})
        commands = [step["run"] for step in steps(name) if step.get("run", "").startswith("rush-explorer ")]
        script = "\n".join(['rush-explorer() { "$PYTHON" -m explorer "$@"; }', *commands])
        variables = os.environ | {"PYTHON": sys.executable, "SITE_URL": SITE_URL}
        return subprocess.run(
            ["bash", "-ec", script], cwd=tmp_path, env=variables, capture_output=True, encoding="utf-8"
        )

    return job


@pytest.mark.slow
@pytest.mark.parametrize(("event", "errors"), [("EVENT_FREE_CHAIN", 0), ("cm.missing()", 1)])
def test_an_error_fails_the_job_after_it_is_reported_in_both_ways(job, tmp_path, event, errors):
    done = job("ci.md", event)
    assert done.returncode == errors, done.stderr
    assert re.findall(r"^::(\w+) file=(.*?),line=(\d+)", done.stdout, re.MULTILINE) == (
        [("error", "script/c100001.lua", "5")] * errors
    )
    report = json.loads((tmp_path / inputs("ci.md", "upload-sarif")["sarif_file"]).read_text(encoding="utf-8"))
    places = [result["locations"][0]["physicalLocation"] for result in report["runs"][0]["results"]]
    assert [place["artifactLocation"]["uri"] for place in places] == ["script/c100001.lua"] * errors


@pytest.mark.slow
def test_unusable_input_fails_the_job_with_its_cause(job):
    done = job("ci.md", more_config='library = ["nowhere"]\n')
    assert done.returncode
    assert "nowhere" in done.stderr


@pytest.mark.slow
def test_the_published_site_has_the_card_of_the_repository(job, tmp_path):
    done = job("site.md")
    assert done.returncode == 0, done.stderr
    site = tmp_path / inputs("site.md", "upload-pages-artifact")["path"]
    assert f"{SITE_URL}/cards/100001/" in (site / "sitemap.xml").read_text(encoding="utf-8")
