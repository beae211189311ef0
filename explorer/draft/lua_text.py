"""Names and edits that all steps share. Real code is edited as text, so that it keeps its author's layout."""

import re

from explorer.meaning.records import (
    OPPONENT,
    YOU,
    Thing,
)

TABLE, PASSCODE = "cm", "m"  # every script is given these names before it is taken apart
BREAK = "Duel.BreakEffect()"
MEMBER = re.compile(rf"\b{TABLE}\.(\w+)")
CODE_LIST = "RD.AddCodeList"
OPERATION_PARAMETERS = ("e", "tp", "eg", "ep", "ev", "re", "r", "rp")


def renamed(code: str, names: dict[str, str]) -> str:
    """With other names for some variables. Comments, strings and members keep theirs."""
    return re.sub(r"""--[^\n]*|"(?:[^"\\\n]|\\.)*"|(?<![\w.:])\w+""", lambda word: names.get(word[0], word[0]), code)


PROMPT = re.compile(r"aux\.Stringid\(m,(\d+)\)")


_LOCAL = re.compile(r"^\s*local ([\w, ]+?) ?=", re.MULTILINE)


def indented(text: str, depth: int) -> str:
    return "\n".join("\t" * depth + line for line in text.split("\n"))


def locals_of(text: str) -> list[str]:
    return [name.strip() for names in _LOCAL.findall(text) for name in names.split(",")]


def has_bare_or(text: str) -> bool:
    while (bare := re.sub(r"\([^()]*\)", "", text)) != text:
        text = bare
    return bool(re.search(r"\bor\b", text))


def with_members(code: str, names: dict[str, str]) -> str:
    """With other names for some of the script's own functions and values."""
    return MEMBER.sub(lambda member: f"{TABLE}.{names.get(member[1], member[1])}", code)


def prompt_call(slot: int | str) -> str:
    return f"aux.Stringid({PASSCODE},{slot})"


PLAYERS: dict[Thing, str] = {YOU: "tp", OPPONENT: "1-tp"}
