"""Known numbers in words: card names, locations, lifetimes."""

from collections.abc import Sequence

from explorer.link.flags import flags_in, names_for
from explorer.link.library import Library
from explorer.link.values import NIL, Value, constant, integer_of
from explorer.lua.syntax import Scalar


def card_name(library: Library, passcode: int) -> str:
    card = library.data.cards.get(passcode)
    if card is None:
        return f"card {passcode}"
    return f'"{card.name_en}" ({card.name})' if card.name_en and card.name_en != card.name else f'"{card.name}"'


def label(library: Library, name: str) -> str:
    entry = library.data.constants.get(name)
    return entry.label if entry and entry.label else f"`{name}`"


def labels(library: Library, value: Value, families: Sequence[str], joiner: str = " or ") -> str | None:
    if type(value.const) is not int or not (value.names or families):
        return None
    memo, key = library.memos["labels"], (value.const, value.names, joiner, *families)
    if key not in memo:
        memo[key] = _labels(library, value, families, joiner)
    words: str | None = memo[key]
    return words


def _labels(library: Library, value: Value, families: Sequence[str], joiner: str) -> str | None:
    names = names_for(library, value, families)
    if len(value.names) == 1 and names != value.names and value.names[0].endswith("_ALL"):
        whole = library.data.constants[value.names[0]]
        missing = whole.value & ~value.const if type(whole.value) is int and type(value.const) is int else 0
        if left_out := names_for(library, constant(missing), [whole.family or ""]):
            return ", ".join(f"non-{label(library, name)}" for name in left_out)
    return joiner.join(label(library, name) for name in names) or None


def literal(scalar: Scalar) -> str:
    return f'"{scalar}"' if isinstance(scalar, str) else str(scalar).lower()


def cards_of(group: str) -> str:
    """A group's words after "the number of"."""
    is_plural = group.startswith("the ") and not group.startswith(
        ("the top ", "the group", "the chosen card", "the card ")
    )
    return group.removeprefix("the ") if is_plural or group == "the chosen cards" else f"cards in {group}"


def event(words: str) -> str:
    """A phase event is two constants: "a phase ends, End Phase"."""
    moment, _, phase = words.partition(", ")
    return (
        moment.replace("a phase", f"the {phase.removeprefix('end of the ')}")
        if phase and "a phase" in moment
        else words
    )


def players(own: bool, other: bool, viewer: str | None = None) -> str:
    """`viewer` is the player whose side `own` means, if not you."""
    names = (viewer, f"the opponent of {viewer}") if viewer else ("you", "your opponent")
    return " and ".join(name for name, counts in zip(names, (own, other), strict=True) if counts) or "no player"


def place(own: str | None, other: str | None, viewer: str | None = None) -> str:
    """Where to look, given the words for your locations and for your opponent's."""
    if own and own == other:
        return "on the field" if own == "field" else f"in either player's {own}"
    owners = (f"{viewer}'s", f"{viewer}'s opponent's") if viewer else ("your", "your opponent's")
    sides = zip(owners, (own, other), strict=True)
    return " or ".join(f"{'on' if words == 'field' else 'in'} {whose} {words}" for whose, words in sides if words)


def lifetime(library: Library, reset: Value, count: Value = NIL) -> str | None:
    """How long a reset mask lets something last; None if that cannot be told."""
    memo, key = library.memos["lifetimes"], (reset, count)
    if key not in memo:
        memo[key] = _lifetime(library, reset, count)
    words: str | None = memo[key]
    return words


def _lifetime(library: Library, reset: Value, count: Value) -> str | None:
    if reset.type == "nil" or reset.const == 0:
        return "with no time limit"
    names = names_for(library, reset, ("RESET", "PHASE"))
    flags = set(flags_in(library, names))
    phases = [label(library, name).removeprefix("end of the ") for name in names if name.startswith("PHASE_")]
    phases = phases or [
        label(library, name) for name in ("PHASE_END",) if name in flags or any(n.endswith(name) for n in names)
    ]
    if "RESET_PHASE" in flags and phases:
        turns = flags & {"RESET_SELF_TURN", "RESET_OPPO_TURN"}
        whose = "the" if len(turns) != 1 else "your" if "RESET_SELF_TURN" in turns else "your opponent's"
        times = 1 if count.type == "nil" else integer_of(count)
        if times is None:
            return f"for a computed number of {'' if whose == 'the' else f'{whose} '}{' or '.join(phases)}s"
        nth = {0: "", 1: "", 2: "second ", 3: "third "}.get(times, f"{times}th ")
        return f"until {'the end of ' * (phases != ['End Phase'])}{whose} {nth}{' or '.join(phases)}"
    if "RESET_CHAIN" in flags:
        return "until the chain ends"
    if flags >= {"RESET_EVENT", "RESET_LEAVE", "RESET_TURN_SET"}:
        return "while it stays face-up on the field"
    return f"until reset by `{'+'.join(names)}`" if names else None
