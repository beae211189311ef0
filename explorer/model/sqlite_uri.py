"""How SQLite is told to open a file without writing to it."""

from pathlib import PurePath


def read_only_uri(absolute: PurePath) -> str:
    """SQLite refuses a URI that names a host, so a Windows network path goes after an empty one."""
    path = absolute.as_uri().removeprefix("file:")
    return f"file:{'' if path.startswith('///') else '//'}{path}?mode=ro"
