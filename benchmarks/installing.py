"""How much room an installation takes."""

import subprocess
import sys
import tempfile
from pathlib import Path

_ROOT = Path(__file__).parent.parent
_BLOCK_BYTES = 512


def installed_megabytes() -> float:
    """Of a new virtual environment with this package and what it needs, as `du` counts them."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        install = ("-m", "pip", "install", "-qq", "--disable-pip-version-check")
        subprocess.run([Path(folder, "bin", "python"), *install, "-c", _ROOT / "requirements.lock", _ROOT], check=True)
        return sum(path.lstat().st_blocks for path in Path(folder).rglob("*")) * _BLOCK_BYTES / 2**20
