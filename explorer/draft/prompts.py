"""The strings that a draft's `aux.Stringid` calls need, and their slots."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

# Words that tie a clause to the one before, and that a prompt does without.
_JOINT = {
    "zh": re.compile(
        r"^(?:●|那之后|然后|并且|此外|[，,]|再)+(?:在这个回合)?(?:让?自己)?|(?:让自己)?可以再?(?=.*\?$)|\?$"
    ),
    "en": re.compile(r"^(?:●|then|also|and|[, ])*(?:you can (?:also )?)?|\?$", re.IGNORECASE),
}
_QUESTION = {"zh": "是否{}？", "en": "{}?"}
_PARTICULAR = re.compile(r"""[\d「（("]|族|属性|增加|降低|上升|下降|回合|对方|自己""")


class Prompt(NamedTuple):
    slot: int  # `aux.Stringid(m, slot)`, which is the database's `str` + (slot + 1)
    text: str


def real_prompt(
    strings: Mapping[str | None, tuple[str, ...]], slot: int, fits: bool, language: str
) -> tuple[str, bool]:
    """A real card's prompt, and whether it holds for another card too. `fits` says that their code is the same."""
    theirs = next((own[slot] for own in (strings.get(language, ()), *strings.values()) if slot < len(own)), "")
    is_general = language == "zh" and not _PARTICULAR.search(theirs)
    return theirs, bool(theirs) and language in strings and (fits or is_general)


def clause_as_prompt(text: str, language: str, as_question: bool) -> str:
    words = _JOINT[language].sub("", f"{text}?" if as_question else text)
    words = words[:1].upper() + words[1:]
    return _QUESTION[language].format(words) if as_question else words


def slots_for(texts: list[str], in_set_up: list[bool], entered: tuple[str, ...]) -> list[int]:
    """Strings that the card's row has already keep their slots. Slot 0 names an effect, so only the set-up takes it."""
    slots: dict[int, int] = {}
    row = entered + ("",) * (len(texts) + 1)

    def assign(suits: Callable[[str, str], bool]) -> None:
        for place, text in enumerate(texts):
            free = (slot for slot in range(0 if in_set_up[place] else 1, len(row)) if slot not in slots.values())
            slot = next((slot for slot in free if suits(text, row[slot])), None)
            if slot is not None:
                slots.setdefault(place, slot)

    assign(lambda ours, theirs: bool(theirs) and ours == theirs)
    assign(lambda ours, theirs: bool(theirs) and is_question(ours) == is_question(theirs))
    assign(lambda _, theirs: not theirs)
    return [slots[place] for place in range(len(texts))]


def is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))
