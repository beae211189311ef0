"""The number that `aux.Stringid` makes of a passcode and a slot."""

from explorer.model.card_terms import PROMPT_SLOTS

_IDS_PER_CARD = {"ygopro": PROMPT_SLOTS, "edopro": 1 << 20}


def card_and_slot(string_id: int, engine: str) -> tuple[int, int]:
    return divmod(string_id, _IDS_PER_CARD[engine])
