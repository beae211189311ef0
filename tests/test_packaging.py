"""The wheel carries all that `demo` needs."""

import os
import subprocess
import sys
import zipfile

from explorer.resources import ROOT


def test_demo_runs_from_the_wheel_in_any_folder(tmp_path):
    build = [
        sys.executable,
        "-m",
        "build",
        "--wheel",
        "--no-isolation",
        "--skip-dependency-check",
        "--outdir",
        tmp_path,
        ROOT,
    ]
    subprocess.run(build, check=True, capture_output=True)
    installed, folder = tmp_path / "installed", tmp_path / "我的 cards #1"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    folder.mkdir()

    def python(*args):
        environment = {**os.environ, "PYTHONPATH": str(installed), "PYTHONUTF8": "1"}
        return subprocess.run(
            [sys.executable, *args], cwd=folder, env=environment, check=True, capture_output=True, encoding="utf-8"
        ).stdout

    assert python("-c", "from explorer.resources import ROOT; print(ROOT)").startswith(str(installed))
    python("-m", "explorer", "demo")
    assert (folder / "site" / "cards" / "199000017" / "index.html").is_file()
    assert (folder / "site" / "guides" / "fusion" / "index.html").is_file()
    assert "RD.AttachAtkDef" in python("-m", "explorer", "examples", "AttachAtkDef")
