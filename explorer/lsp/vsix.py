"""The VS Code extension as a file to install. Its code is bundled with the browser's, so this needs no Node.js."""

import io
import json
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

from explorer.browser import bundle
from explorer.model.errors import ExplorerError

_MANIFEST = """<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="{name}" Version="{version}" Publisher="{publisher}"/>
    <DisplayName>{displayName}</DisplayName>
    <Description>{description}</Description>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>
"""
_CONTENT_TYPES = """<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".js" ContentType="application/javascript"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>
"""


def vsix() -> bytes:
    if not (built := bundle.built_files("vscode")):
        raise ExplorerError("The extension's code is not built from today's sources. Run `python -m explorer.browser`.")
    package = json.loads(Path(__file__).with_name("extension.json").read_bytes())
    package["version"] = version("rush-script-explorer")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("extension.vsixmanifest", _MANIFEST.format_map(package))
        archive.writestr("[Content_Types].xml", _CONTENT_TYPES)
        archive.writestr("extension/package.json", json.dumps(package, indent=2))
        # An editor that is started from a menu seldom has a Python environment on its PATH.
        archive.writestr("extension/maker.json", json.dumps([_this_python(), "-P", "-m", "explorer"]))
        for file in built:
            archive.writestr(f"extension/{file.name}", file.read_bytes())
    return packed.getvalue()


def _this_python() -> str:
    """From `~` where it can be, so that a file which is passed on does not tell the account's name."""
    try:
        return f"~/{Path(sys.executable).relative_to(Path.home()).as_posix()}"
    except (ValueError, RuntimeError):  # it is elsewhere, or there is no home
        return sys.executable
