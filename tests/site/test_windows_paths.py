"""Every path of a site can be committed and unpacked on Windows."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.site.build import build_site
from explorer.site.urls import moved_folders, present_path
from tests.site.html_pages import link_faults

# From "Naming Files, Paths, and Namespaces" in Microsoft's documentation.
DEVICES = [
    "CON",
    "PRN",
    "AUX",
    "NUL",
    "CONIN$",
    "CONOUT$",
    *(port + n for port in ("COM", "LPT") for n in "0123456789¹²³"),
]


def refused(name):
    is_device = name.partition(".")[0].rstrip(" ").upper() in DEVICES
    return is_device or not name or name[-1] in ". " or re.search(r'[<>:"/\\|?*\x00-\x1f]', name)


pieces = st.sampled_from([*DEVICES, "aux", "Aux", "nul", ".", ".", " ", "~", "_", "x", "X", "lua", ":", "\n", "y" * 77])


@given(st.sets(st.lists(pieces, max_size=4).map("".join), max_size=12))
def test_any_names_get_folders_that_windows_accepts_and_tells_apart(names):
    names |= {name.swapcase() for name in names}
    moved = moved_folders(names)
    folders = [moved.get(name, name) for name in names]
    assert not any(map(refused, folders))
    assert len({folder.upper() for folder in folders}) == len(names)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("helpers/aux.Stringid/page-2/", "helpers/aux~.Stringid/page-2/"),
        ("constants/NUL", "constants/NUL~"),
        ("library/Com1.a.lua/", "library/Com1~.a.lua/"),
        ("helpers/aux.x~0123abcd/", "helpers/aux~.x~0123abcd/"),
        *((path, path) for path in ("helpers/aux~.x/", "helpers/auxiliary/", "constants/CON~0123abcd/", "aux/", "")),
    ],
)
def test_an_old_address_gets_a_tilde(old, new):
    assert present_path(old) == new


def test_a_site_has_no_reserved_path(index_of, tmp_path):
    library = "aux,Con={},{} NUL,nul,LPT1=1,2,3 function aux.F() end function aux.f() end function Con.x() end"
    script = "local s,id=GetID() function s.initial_effect(c) aux.F(NUL,nul) aux.f(LPT1) Con.x() prn() end"
    files = {"lib.lua": library, "Com1.x.lua": "function prn() end", "c100001.lua": script}
    site = tmp_path / "site"
    build_site(index_of(files, library=False).path, site)
    assert [path for path in site.rglob("*") if refused(path.name)] == []
    assert link_faults(site) == []
    for old in ("helpers/aux.F", "helpers/Con.x", "helpers/prn", "constants/NUL", "library/Com1.x.lua"):
        assert (site / present_path(old) / "index.html").is_file()
