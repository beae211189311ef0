"""Reading contract files: ours, then the user's on top."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from explorer.cache import cached
from explorer.model import contract as schema
from explorer.model.contract import Constant, Contract, ContractFile, Family, Meaning
from explorer.model.errors import ExplorerError
from explorer.model.names import canonical_name

_BUNDLED = Path(__file__).parent / "data"


class Contracts(msgspec.Struct):
    helpers: dict[str, Contract] = {}
    origins: dict[str, str] = {}  # library, engine or lua, by helper
    families: dict[str, Family] = {}
    constants: dict[str, Constant] = {}
    meanings: dict[str, Meaning] = {}  # of helpers, effect codes and events
    own: set[str] = set()  # the helpers and constants that the user's files describe
    added_since_pin: set[str] = set()  # the names that the Rush library gained after the pinned commit


def contract_paths(folders: Iterable[str | Path]) -> list[Path]:
    """The contract files in some folders, weakest first."""
    paths: list[Path] = []
    for folder in map(Path, folders):
        if not folder.is_dir():
            raise ExplorerError(f"The contracts folder {folder} does not exist.")
        paths += sorted(_yaml_files_in(folder))
    return paths


def _yaml_files_in(folder: Path) -> Iterator[Path]:
    """Hidden folders are left out, because editors keep old copies there and other tools their own YAML."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (path for path in found if path.suffix.lower() in (".yaml", ".yml") and path.is_file())


def load_contracts(engine: str, folders: list[str]) -> Contracts:
    added = (_BUNDLED / "rush" / "added-since-pin.txt").read_text("utf-8").splitlines()[1:]
    merged = Contracts(added_since_pin=set(added))
    for path in contract_paths((_BUNDLED, *folders)):
        file = _read(path)
        applies = file.engine in (None, engine)
        # Engines name their constants alike, so families and labels carry over; explanations do not.
        merged.families |= file.families
        merged.constants |= {
            name: constant if applies else Constant("", constant.label) for name, constant in file.constants.items()
        }
        if applies and not path.is_relative_to(_BUNDLED):
            merged.own.update(map(canonical_name, (*file.helpers, *file.constants)))
            for name, contract in file.helpers.items():
                if contract.says is not None or contract.test or contract.checks or contract.wraps:
                    merged.meanings.pop(canonical_name(name), None)  # its own words take the place of our meaning
        if applies:
            for key, body in file.meanings.items():
                name, meaning = Meaning.parse(key, body)
                is_pinned = path.is_relative_to(_BUNDLED) or name in file.helpers
                merged.meanings[canonical_name(name)] = msgspec.structs.replace(meaning, is_pinned=is_pinned)
            for name, contract in file.helpers.items():
                name = canonical_name(name)
                merged.helpers[name] = contract
                merged.origins.setdefault(name, file.origin)
    return merged


def _read(path: Path) -> ContractFile:
    """Parsing all the YAML would be a fifth of an index run, so each file is cached under its content."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ExplorerError(f"Cannot read {path}: {error.strerror}.") from None

    def parse() -> ContractFile:
        from explorer.contracts.yaml_files import parse_contract_file

        return parse_contract_file(data, path)

    return cached([data, Path(schema.__file__).read_bytes()], ContractFile, parse)
