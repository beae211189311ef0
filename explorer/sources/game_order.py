"""The order in which a YGOPro client looks for a script, which its `system.conf` decides."""

import re
from collections.abc import Mapping

from explorer.sources.folders import Folder, RefusedError
from explorer.sources.limits import MAX_CONFIG_BYTES

_SETTINGS_FILES = ("system.conf", "system_user.conf")  # the second one is the fork's, and wins
_SETTING = re.compile(rb"^[ \t]*(\w+)[ \t]*=[ \t]*(\S*)", re.MULTILINE)
_ONLY_THE_FORK_HAS = frozenset({b"pro_version", b"freever", b"skin_index", b"search_regex", b"enable_pendulum_scale"})

PACKS, BASE, EXPANSIONS, SPECIALS = "packs", "script", "expansions/script", "specials"


def script_ranks(folder: Folder) -> Mapping[str, int] | None:
    """How strong each place of a game folder is. None if the folder has no client's settings."""
    names = [name for name in _SETTINGS_FILES if name in folder.files]
    if not names:
        return None
    try:
        settings = dict(pair for name in names for pair in _SETTING.findall(folder.read(name, MAX_CONFIG_BYTES)))
    except RefusedError:
        settings = {}  # as in the game
    is_fork = len(names) > 1 or not _ONLY_THE_FORK_HAS.isdisjoint(settings)
    specials = (SPECIALS,) if is_fork else ()
    if settings.get(b"prefer_expansion_script", b"0") != b"0":
        order = (BASE, PACKS, EXPANSIONS, *specials)
    elif is_fork:
        order = (PACKS, EXPANSIONS, *specials, BASE)
    else:
        order = (EXPANSIONS, BASE, PACKS)
    return {place: rank for rank, place in enumerate(order, 1)}
