"""The sample's library, grown to every `RD` helper that has a contract. The added ones have only their parameters."""

from functools import cache

from tests.checks.harness import contracts_of, extended, library_of, sample_library

# The engine's values for those that the sample lacks and the tests use.
CONSTANTS = {
    "DOUBLE_DAMAGE": 0x80000000,
    "EFFECT_INDESTRUCTABLE_BATTLE": 42,
    "EFFECT_CANNOT_TRIGGER": 7,
    "EFFECT_INDESTRUCTABLE_COUNT": 47,
    "EFFECT_SET_BASE_DEFENSE": 107,
    "EFFECT_CANNOT_SELECT_BATTLE_TARGET": 332,
    "SEQ_DECKTOP": 0,
}


@cache
def whole_library():
    present = sample_library().library.data.helpers
    lines = [f"{name} = {value}" for name, value in CONSTANTS.items()]
    for name, contract in contracts_of("ygopro").helpers.items():
        if name.startswith("RD.") and name not in present:
            lines.append(f"function RushDuel.{name[3:]}({', '.join(param.name for param in contract.params)}) end")
    return library_of(extended("RDTarget.lua", "\n".join(lines)))
