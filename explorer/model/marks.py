"""The places in a script's text that mean something, kept as JSON beside it. Offsets count characters."""

from msgspec import Struct


class Marks(Struct, omit_defaults=True):
    constants: list[int] = []  # where each is read, as the distance from the one before: that compresses best
    passcodes: list[tuple[int, int, int]] = []  # (start, end, number); the number need not be a known card
    jumps: list[tuple[int, int, int, int]] = []  # (start, end) of a use, then of the statement that defines it
    statements: list[tuple[int, int]] = []  # (start, end) of each, at any depth, in order
