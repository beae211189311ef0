"""Printing. Text from scripts and databases goes through here, so that it can never steer the terminal."""

import io
import os
import sys

_CONTROLS = [*range(9), *range(11, 32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_VISIBLE = {code: ascii(chr(code))[1:-1] for code in _CONTROLS}
_PROSE_WIDTH = 120


def prepare_streams() -> None:
    """A console that lacks a character shows its code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def safe(text: str) -> str:
    return text.translate(_VISIBLE)


def say(text: str = "") -> None:
    print(safe(text))


def terminal_width() -> int | None:
    """None if the output goes to a file or a pipe."""
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    except (OSError, ValueError):
        return None


def say_wrapped(text: str, first: str = "") -> None:
    """Prose, hanging under `first`. It is wrapped only on a terminal, so that a pipe gets whole lines."""
    lines = text.split("\n")
    if columns := terminal_width():
        from textwrap import wrap

        room = max(min(columns, _PROSE_WIDTH) - len(first) - 1, _PROSE_WIDTH // 4)
        lines = [part for line in lines for part in wrap(line, room, break_on_hyphens=False) or [""]]
    for number, line in enumerate(lines):
        say(f"{' ' * len(first) if number else first}{line}".rstrip())


def say_code(code: str, indent: str = "  ") -> None:
    for line in code.split("\n"):
        say(f"{indent}{line.expandtabs(4)}".rstrip())


def warn(text: str) -> None:
    print(safe(text), file=sys.stderr)


def say_json(result: object) -> None:
    """Takes plain data, named tuples and msgspec records. ASCII, so that any console encoding keeps it valid."""
    import json

    print(json.dumps(_plain(result), indent=2))


def _plain(result: object) -> object:
    if isinstance(result, dict):
        return {key: _plain(value) for key, value in result.items()}
    if fields := getattr(result, "_fields", None) or getattr(result, "__struct_fields__", None):
        return {field: _plain(getattr(result, field)) for field in fields}
    if isinstance(result, list | tuple):
        return [_plain(item) for item in result]
    return result
