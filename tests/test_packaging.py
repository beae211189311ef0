"""The wheel carries all that `demo` needs, and a checkout never builds a site from stale browser code."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from explorer.browser import bundle
from explorer.resources import ROOT

pytestmark = pytest.mark.slow


def python(installed, folder, *args):
    """With nothing on the PATH, so no Node.js."""
    environment = {**os.environ, "PYTHONPATH": str(installed), "PYTHONUTF8": "1", "PATH": str(folder)}
    return subprocess.run([sys.executable, *args], cwd=folder, env=environment, capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """The source archive, and the wheel that is made from it."""
    out = tmp_path_factory.mktemp("packages")
    build = [sys.executable, "-m", "build", "--no-isolation", "--skip-dependency-check", "--outdir", out, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return next(out.glob("*.tar.gz")), next(out.glob("*.whl"))


@pytest.fixture
def installed(packages, tmp_path):
    with zipfile.ZipFile(packages[1]) as wheel:
        wheel.extractall(tmp_path / "installed")
    return tmp_path / "installed"


def test_demo_runs_from_the_wheel_in_any_folder(installed, tmp_path):
    folder = tmp_path / "我的 cards #1"
    folder.mkdir()
    root = python(installed, folder, "-c", "from explorer.resources import ROOT; print(ROOT)").stdout
    assert root.startswith(str(installed))
    assert python(installed, folder, "-m", "explorer", "demo").returncode == 0
    assert (folder / "site" / "cards" / "199000017" / "index.html").is_file()
    assert (folder / "site" / "guides" / "fusion" / "index.html").is_file()
    scripts = folder / "site" / "assets" / "interactive"
    assert all((scripts / file.name).read_bytes() == file.read_bytes() for file in bundle.built_files())
    assert "@codemirror/view" in (scripts / "LICENSES.txt").read_text(encoding="utf-8")
    assert "RD.AttachAtkDef" in python(installed, folder, "-m", "explorer", "examples", "AttachAtkDef").stdout


def test_the_source_archive_has_the_bundle_and_no_npm_package(packages):
    with tarfile.open(packages[0]) as archive:
        names = archive.getnames()
    assert [name for name in names if name.endswith("explorer/browser/dist/sqlite3.wasm")]
    assert not [name for name in names if "node_modules" in name]


@pytest.mark.parametrize(
    "damage",
    [
        lambda code: (code / "src" / "shared" / "dom.js").write_text("// edited"),
        lambda code: (code / "dist" / "console.js").unlink(),
        lambda code: shutil.rmtree(code / "dist"),
    ],
    ids=["stale", "partial", "missing"],
)
def test_a_bundle_that_is_not_of_the_sources_is_refused(installed, sample, tmp_path, damage):
    damage(installed / "explorer" / "browser")
    done = python(installed, tmp_path, "-m", "explorer", "build", "--db", sample.path)
    assert done.returncode == 2 and "Run `python -m explorer.browser`" in done.stderr
    assert not (tmp_path / "site").exists()


def test_the_npm_lock_pins_every_package_and_names_no_registry():
    lock = json.loads((bundle.PROJECT / "package-lock.json").read_text(encoding="utf-8"))
    packages = {name: package for name, package in lock["packages"].items() if name}
    assert "node_modules/@esbuild/win32-x64" in packages
    assert all("integrity" in package and "resolved" not in package for package in packages.values())
