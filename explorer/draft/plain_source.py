"""Rewrites a real script so that its code no longer depends on which card it was written for."""

import re

from explorer.analysis.session import Session
from explorer.draft.lua_text import CODE_LIST, PASSCODE, TABLE, renamed

_HEADER = re.compile(r"local (\w+) ?, ?(\w+)(?: ?, ?\w+)? ?= ?GetID\(\)")
_OLDER_HEADER = re.compile(r'local (\w+) ?= ?\d+\s+(local \w+ ?= ?\{.*\}\s+)?local (\w+) ?= ?_G\["c" ?\.\. ?\1\]')
_LIST = re.compile(r"^local (\w+) ?= ?\{([\w,\s]+)\}", re.MULTILINE)
_FLAG_NUMBERS = 10**8
_PASSCODE = re.compile(r"\b\d{7,9}\b")


def plain_source(source: str, card_id: int, session: Session) -> tuple[str, tuple[str, str]]:
    """With the usual names for the card's table and passcode, and each named card as its original's passcode.

    Also gives the names that the script had for those two. The text is empty if it cannot be made plain.
    """
    names = TABLE, PASSCODE
    source = _OLDER_HEADER.sub(r"local \3,\1=GetID()\n\2", source.replace("\r", ""))
    header = _HEADER.search(source)
    if header is None:
        own = {f"c{card_id}": TABLE, str(card_id): PASSCODE}
        source = f"local {TABLE},{PASSCODE}=GetID()\n{renamed(source, own)}"
    elif header.groups() != names:
        names = header[1], header[2]
        source = renamed(source, {header[1]: TABLE, header[2]: PASSCODE})
    source = _without_list(source, session)
    if card_id > _FLAG_NUMBERS:  # some flags are numbered by the end of the card's own passcode
        source = re.sub(rf"\b{card_id % _FLAG_NUMBERS}\b", PASSCODE, source)
    return _PASSCODE.sub(lambda code: str(session.names.original(int(code[0]))), source), names


def _without_list(source: str, session: Session) -> str:
    """With passcodes in place of `list[1]`."""
    listed = _LIST.search(source)
    if listed is None:
        return source
    name, constants = listed[1], session.library.data.constants
    codes = [str(constants[code].value) if code in constants else code for code in re.findall(r"\w+", listed[2])]
    source = source.replace(listed[0], "").replace(f"{CODE_LIST}(c,{name})", f"{CODE_LIST}(c,{','.join(codes)})")
    for place, code in enumerate(codes, 1):
        source = source.replace(f"{name}[{place}]", code)
    return "" if re.search(rf"\b{name}\b", source) else source
