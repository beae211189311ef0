"""Replacing a user's file whole."""

import errno
import os

from explorer.atomic import edit_atomically


def test_a_file_is_edited_where_its_owner_cannot_be_set(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EINVAL, "Invalid argument")  # as for an owner that a container does not know

    monkeypatch.setattr(os, "chown", refuse, raising=False)
    path = tmp_path / "c100001.lua"
    path.write_bytes(b"old")
    assert edit_atomically(path, b"old", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]
