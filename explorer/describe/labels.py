"""Known numbers in words: card names, locations, lifetimes."""

from collections.abc import Sequence

from explorer.link.flags import flags_in, names_for
from explorer.link.library import Library
from explorer.link.values import Value, constant


def card_name(library: Library, passcode: int) -> str:
    card = library.data.cards.get(passcode)
    if card is None:
        return f"card {passcode}"
    return f'"{card.name_en}" ({card.name})' if card.name_en and card.name_en != card.name else f'"{card.name}"'


def label(library: Library, name: str) -> str:
    entry = library.data.constants.get(name)
    return entry.label if entry and entry.label else f"`{name}`"


def labels(library: Library, value: Value, families: Sequence[str], joiner: str = " or ") -> str | None:
    names = names_for(library, value, families)
    if len(value.names) == 1 and names != value.names and value.names[0].endswith("_ALL"):
        whole = library.data.constants[value.names[0]]
        assert type(whole.value) is int and type(value.const) is int
        if left_out := names_for(library, constant(whole.value & ~value.const), [whole.family or ""]):
            return ", ".join(f"non-{label(library, name)}" for name in left_out)
    return joiner.join(label(library, name) for name in names) or None


def place(own: str | None, other: str | None) -> str:
    """Where to look, given the words for your locations and for your opponent's."""
    if own and own == other:
        return "on the field" if own == "field" else f"in either player's {own}"
    sides = (("your", own), ("your opponent's", other))
    return " or ".join(f"{'on' if words == 'field' else 'in'} {whose} {words}" for whose, words in sides if words)


def lifetime(library: Library, reset: Value, count: int = 1) -> str | None:
    """How long a reset mask lets something last; None if that cannot be told."""
    if reset.type == "nil" or reset.const == 0:
        return "with no time limit"
    names = names_for(library, reset, ("RESET", "PHASE"))
    flags = set(flags_in(library, names))
    phases = [label(library, name) for name in names if name.startswith("PHASE_")]
    if "RESET_PHASE" in flags and phases:
        turns = flags & {"RESET_SELF_TURN", "RESET_OPPO_TURN"}
        whose = "the" if len(turns) != 1 else "your" if "RESET_SELF_TURN" in turns else "your opponent's"
        nth = {1: "", 2: "second ", 3: "third "}.get(count, f"{count}th ")
        return f"until {whose} {nth}{' or '.join(phases)}"
    if "RESET_CHAIN" in flags:
        return "until the chain ends"
    if flags >= {"RESET_EVENT", "RESET_LEAVE", "RESET_TURN_SET"}:
        return "while it stays face-up on the field"
    return None
