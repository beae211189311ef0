"""Parses and validates one contract file. Imported only when a file is not in the cache."""

from pathlib import Path
from typing import Any

import msgspec
import yaml

from explorer.contracts.templates import fault_in
from explorer.lua.compiler import compile_error
from explorer.lua.parser import UnreadableError, parse
from explorer.model.contract import FORMAT, FORMATS, Contract, ContractFile, Meaning
from explorer.model.errors import ExplorerError
from explorer.model.names import canonical_name


class _Loader(yaml.CSafeLoader):
    """PyYAML lets the last of two equal keys win, which would lose a contract unseen."""

    def construct_document(self, node: yaml.Node) -> Any:
        pending, seen = [(node, "")], set()
        for inner, path in pending:
            if id(inner) in seen:
                continue
            seen.add(id(inner))
            if isinstance(inner, yaml.SequenceNode):
                pending += ((item, path) for item in inner.value)
            elif isinstance(inner, yaml.MappingNode):
                keys = set()
                for key, value in inner.value:
                    name = canonical_name(key.value) if isinstance(key.value, str) else "?"
                    if name in keys:
                        raise yaml.YAMLError(f"{path}{name} appears twice (line {key.start_mark.line + 1})")
                    keys.add(name)
                    pending.append((value, f"{path}{name} > "))
        return super().construct_document(node)


def parse_contract_file(data: bytes, path: Path) -> ContractFile:
    try:
        document = yaml.load(data, _Loader)
    except (yaml.YAMLError, ValueError) as error:  # an impossible date is a ValueError
        problem = " ".join(str(error).replace('in "<byte string>", ', "at ").split())
        raise ExplorerError(f"{path} is not valid YAML: {problem}") from None
    if not isinstance(document, dict) or document.get("format") not in FORMATS:
        raise ExplorerError(f"{path} must start with `format: {FORMAT}` or `format: 1`, the formats of this version.")
    helpers = document.get("helpers")
    where = ""
    try:
        # One at a time, because the validator's own message leaves out the key.
        for name, contract in helpers.items() if isinstance(helpers, dict) else ():
            where = f" for {name}"
            if fault := fault_in(msgspec.convert(contract, Contract)):
                raise msgspec.ValidationError(fault)
        where = ""
        file = msgspec.convert(document, ContractFile)
    except msgspec.ValidationError as error:
        raise ExplorerError(f"{path} has a bad contract{where}: {error}") from None
    for key, body in file.meanings.items():
        if fault := _fault_in_meaning(Meaning.parse(key, body)[1]):
            raise ExplorerError(f"{path} has a bad contract: the meaning of {key} {fault}")
    return file


def _fault_in_meaning(meaning: Meaning) -> str | None:
    if not meaning.body:
        return None
    code = f"return {meaning.function}"
    if error := compile_error(code.encode()):  # the parser takes only what compiles
        line = min(error.line, meaning.body.count("\n") + 1)
        return f"is not Lua (its line {line}): {' '.join(error.message.split())}"
    try:
        parse(code)
    except UnreadableError as problem:
        return f"cannot be read: {problem}"
    return None
