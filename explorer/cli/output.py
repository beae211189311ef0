"""Printing. Text from scripts and databases goes through here, so that it can never steer the terminal."""

import io
import sys

_CONTROLS = [*range(9), *range(11, 32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_VISIBLE = {code: ascii(chr(code))[1:-1] for code in _CONTROLS}


def prepare_streams() -> None:
    """A console that lacks a character shows its code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def safe(text: str) -> str:
    return text.translate(_VISIBLE)


def say(text: str = "") -> None:
    print(safe(text))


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
