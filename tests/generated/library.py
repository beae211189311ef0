"""The sample's library, grown to every `RD` helper that has a contract. The added ones have only their parameters."""

from functools import cache

from msgspec.structs import replace

from explorer.analysis.session import Session
from tests.checks.harness import CARDS, contracts_of, extended, sample_library, source

# The engine's values for those that the sample lacks and the tests use.
CONSTANTS = {
    "DOUBLE_DAMAGE": 0x80000000,
    "EFFECT_INDESTRUCTABLE_BATTLE": 42,
    "EFFECT_CANNOT_TRIGGER": 7,
    "EFFECT_INDESTRUCTABLE_COUNT": 47,
    "EFFECT_CANNOT_SELECT_BATTLE_TARGET": 332,
}


@cache
def whole_library():
    present = sample_library().library.data.helpers
    lines = [f"{name} = {value}" for name, value in CONSTANTS.items()]
    contracts = contracts_of("ygopro")
    for name, contract in contracts.helpers.items():
        if name.startswith("RD.") and name not in present:
            lines.append(f"function RushDuel.{name[3:]}({', '.join(param.name for param in contract.params)}) end")
    files = [source(name, text) for name, text in extended("RDTarget.lua", "\n".join(lines)).items()]
    of_any_version = {name: replace(contract, fingerprints=[]) for name, contract in contracts.helpers.items()}
    return Session.link(files, replace(contracts, helpers=of_any_version), CARDS)
