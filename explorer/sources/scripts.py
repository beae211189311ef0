"""Reads the scripts that a scan found, tells cards from library code, and picks the one that counts under each name."""

import codecs
import os
import re
import zlib
from collections.abc import Collection

from msgspec.structs import replace

from explorer.model.corpus import FileFinding, SourceFile
from explorer.model.file_rules import NEVER_LOADED, SHADOWED_FILE, SKIPPED_FILE
from explorer.model.loading import ENTRY_FILES, ENTRY_POINT, files_named_in
from explorer.sources import names
from explorer.sources.directives import unsilenced
from explorer.sources.folders import NamedFile, RefusedError
from explorer.sources.limits import MAX_SCRIPT_BYTES, PASSCODE_LIMIT, over
from explorer.sources.plan import Place
from explorer.sources.scan import Found, Scan, file_warning

_EDITOR_DEFINITIONS = b"---@meta"
_PUZZLE = b"Debug.ReloadFieldBegin"
_STARTS_A_PUZZLE = re.compile(rb"^%b[ \t]*\(" % _PUZZLE, re.MULTILINE)
_ENTRY_POINT = ENTRY_POINT.encode()
_DEFINES_ENTRY_POINT = re.compile(rb"^[ \t]*(?:function[ \t]+)?(?:c(\d{1,10})|\w+)\.initial_effect[ \t]*[(=]", re.M)
_WRITTEN_PASSCODE = re.compile(rb"^local[ \t]+(?:m|id|code)[ \t]*=[ \t]*(\d{1,10})\b", re.MULTILINE)
_STAND_INS = range(4_000_000_000, PASSCODE_LIMIT)  # numbers for cards whose passcode is not known

_Script = tuple[Found, SourceFile]


def read_scripts(scan: Scan, loaded: Collection[str] = ()) -> tuple[list[SourceFile], list[FileFinding]]:
    """The scripts that count, and what is wrong with the names and places of all.

    `loaded` are the names, in lower case, that scripts elsewhere load.
    """
    found = [file for file in scan.found if file.kind != "database"]
    spare = {f"c{file.card_id}.lua": file for file in found if file.kind == "card" and file.place.library_only}
    scripts = [(file, _read(file)) for file in found if not (file.kind == "card" and file.place.library_only)]
    scripts = [(file, script) for file, script in scripts if not _is_clutter(script)]
    loaded = {*loaded, *(name for _, file in scripts for name in files_named_in(file.data) - {file.name.lower()})}
    # A library can keep shared code under a card's name, as EDOPro does with c420.lua.
    borrowed = [(spare[name], _read(spare[name])) for name in sorted(loaded & spare.keys())]
    scripts = [(file, script) for file, script in borrowed if _is_shared_code(script, loaded)] + scripts

    read = [script for _, script in scripts]
    scripts, findings = _without_copies(scripts, loaded)
    taken = {script.card_id for _, script in scripts}
    scripts = [(file, _in_its_role(file, script, loaded, taken)) for file, script in scripts]
    winners, shadowed = _strongest(scripts)
    findings += shadowed
    findings += (finding for file, script in winners if (finding := _misnamed(file, script)))
    return [script for _, script in winners], unsilenced(scan.findings + findings, read)


def unsaved_script(place: Place, data: bytes, loaded: Collection[str]) -> tuple[SourceFile | None, FileFinding | None]:
    """A text in an editor, in the role that it would have once saved, and what is wrong with its name.

    There is no script for a puzzle or for editor definitions.
    """
    name = names.storable(os.path.basename(place.path))
    kind, card_id = names.classify(name) or ("library", None)
    if card_id is None and name.lower() not in loaded:
        card_id = names.copied_passcode(name)
    card_id = card_id if card_id is not None and card_id < PASSCODE_LIMIT else None
    found = Found(kind, card_id, name, NamedFile(place.path), place.path, place)
    refusal = f"the file {over(MAX_SCRIPT_BYTES)}" if len(data) > MAX_SCRIPT_BYTES else None
    name, data = name if card_id is None else f"c{card_id}.lua", b"" if refusal else data
    script = SourceFile(name, card_id, data, place.origin.name, place.path, refusal)
    if _is_clutter(script):
        return None, None
    script = _in_its_role(found, script, set(loaded), set())
    misnamed = _misnamed(found, script)
    return script, misnamed if misnamed and unsilenced([misnamed], [script]) else None


def _read(found: Found) -> SourceFile:
    name = names.storable(found.file_name) if found.card_id is None else f"c{found.card_id}.lua"
    try:
        data, refusal = found.folder.read(found.file_name, MAX_SCRIPT_BYTES), None
    except RefusedError as error:
        data, refusal = b"", str(error)
    return SourceFile(name, found.card_id, data, found.place.origin.name, found.path, refusal, found.place.own)


def _is_clutter(script: SourceFile) -> bool:
    """A duel puzzle, or the empty stand-ins that `stubs` writes. Either would replace the real file of its name."""
    data = script.data
    is_puzzle = _PUZZLE in data and _ENTRY_POINT not in data and _STARTS_A_PUZZLE.search(data) is not None
    return is_puzzle or (script.card_id is None and data.startswith(_EDITOR_DEFINITIONS))


def _without_copies(scripts: list[_Script], loaded: set[str]) -> tuple[list[_Script], list[FileFinding]]:
    """A copy of a card's script stands in for an original that is not there."""
    kept, findings = [], []
    for found, script in scripts:
        if not found.copy_of or script.name.lower() in loaded:
            kept.append((found, script))
        elif found.has_original:
            continue
        elif (card_id := names.copied_passcode(found.copy_of)) is not None and card_id < PASSCODE_LIMIT:
            if not found.place.library_only:
                kept.append((found, replace(script, name=found.copy_of, card_id=card_id)))
        elif isinstance(found.folder, NamedFile) or _DEFINES_ENTRY_POINT.search(script.data):
            kept.append((found, script))
        else:
            message = SKIPPED_FILE.says("copy", file=found.file_name, original=found.copy_of)
            findings.append(file_warning(message, found.file_name, found.path, found.place))
    return kept, findings


def _is_shared_code(script: SourceFile, loaded: set[str]) -> bool:
    return script.name in loaded and b"function" in script.data and not _DEFINES_ENTRY_POINT.search(script.data)


def _in_its_role(found: Found, script: SourceFile, loaded: set[str], taken: set[int | None]) -> SourceFile:
    """What a file holds decides whether it is a card, whatever its name."""
    if script.card_id is not None:
        return replace(script, card_id=None) if _is_shared_code(script, loaded) else script
    name = script.name.lower()
    if found.place.library_only or name in loaded or name in ENTRY_FILES or _ENTRY_POINT not in script.data:
        return script
    if not (entry := _DEFINES_ENTRY_POINT.search(script.data)):
        return script
    written = _WRITTEN_PASSCODE.search(script.data, 0, entry.start())
    passcode = int(entry[1] or (written[1] if written else 0))
    if 0 < passcode < PASSCODE_LIMIT and passcode not in taken:  # a draft may still hold its model's passcode
        taken.add(passcode)
        return replace(script, name=f"c{passcode}.lua", card_id=passcode)
    return replace(script, card_id=_STAND_INS[zlib.crc32(name.encode()) % len(_STAND_INS)])


def _strongest(scripts: list[_Script]) -> tuple[list[_Script], list[FileFinding]]:
    """The last file of each name, and a finding for each other one that differs from it."""
    winners: dict[str, _Script] = {}
    findings = []
    # A name that the game can open beats any other, wherever the files are.
    for found, script in sorted(scripts, key=_has_its_own_name)[::-1]:
        winner, winning = winners.setdefault(script.name.lower(), (found, script))
        if winner is found or _plain(script.data) == _plain(winning.data):
            continue
        if found.copy_of:
            message = SKIPPED_FILE.says("differing copy", file=found.label(), original=winner.label())
            findings.append(file_warning(message, found.file_name, found.path, found.place))
        else:
            message = SHADOWED_FILE.says(used=winner.label(), other=found.label())
            shown = winner if winner.place.own or not found.place.own else found
            findings.append(file_warning(message, winning.name, shown.path, shown.place))
    return list(winners.values())[::-1], findings[::-1]


def _has_its_own_name(script: _Script) -> bool:
    return script[0].file_name.lower() == script[1].name.lower()


def _plain(data: bytes) -> list[bytes]:
    return data.removeprefix(codecs.BOM_UTF8).rstrip(b"\r\n").splitlines()


def _misnamed(found: Found, script: SourceFile) -> FileFinding | None:
    if script.card_id is None or (found.file_name == script.name and script.has_passcode):
        return None
    wanted = script.name if script.has_passcode else "c<passcode>.lua"
    case = "letter case" if found.file_name.lower() == wanted else "name"
    message = NEVER_LOADED.says(case, wanted=wanted, name=found.file_name)
    return file_warning(message, script.name, found.path, found.place)
