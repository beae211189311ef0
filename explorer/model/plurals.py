"""A number with its noun, the same in the terminal and on pages."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
