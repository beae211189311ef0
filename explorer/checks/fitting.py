"""Whether a value suits a parameter, by the contract alone."""

from explorer.checks.review import kinds_of
from explorer.checks.spelling import nearest
from explorer.link.flags import names_for
from explorer.link.library import Library
from explorer.link.values import Value
from explorer.model.contract import Param

_FAMILIES_OF_ROLE = {"player": ["PLAYER"], "passcode": ["CARD", "FLAG"]}
_PLAYERS = ("you", "your opponent")


def has_wrong_type(value: Value, param: Param) -> bool:
    if value.type is None or value.type == "nil" or param.type == "any":
        return False
    if value.const is False and param.optional and param.type != "boolean":  # `false` is a common spelling of nil
        return False
    return kinds_of(value.type).isdisjoint(kinds_of(param.type))


def families_of(param: Param) -> list[str]:
    return param.family or _FAMILIES_OF_ROLE.get(param.role or "", [])


def foreign_constant(library: Library, value: Value, families: list[str]) -> str | None:
    """The first constant in a value that is of none of the families."""
    for name in value.names if families else ():
        family = library.data.constants[name].family
        if family and family not in families:
            return name
    return None


def is_misplaced_player(value: Value, param: Param) -> bool:
    return value.gloss in _PLAYERS and bool(param.family) and "PLAYER" not in param.family


def clashes(library: Library, value: Value, param: Param) -> bool:
    return (
        has_wrong_type(value, param)
        or is_misplaced_player(value, param)
        or foreign_constant(library, value, families_of(param)) is not None
    )


def belongs(library: Library, value: Value, param: Param) -> bool:
    """Whether something speaks for this very parameter, which is more than not clashing with it."""
    if value.type is None or param.type == "any" or value.type == "nil" or clashes(library, value, param):
        return False
    if value.names:
        return bool(families_of(param))
    return param.role == "player" if value.gloss in _PLAYERS else True


def misreading(library: Library, name: str, families: list[str]) -> tuple[str, str | None]:
    """What a foreign constant's number means among the families, and the constant that was probably meant."""
    constant = library.data.constants[name]
    if type(constant.value) is not int:
        return "", None
    read_as = [n for n in names_for(library, Value("integer", constant.value), families) if n in library.data.constants]
    ending = name.removeprefix(f"{constant.family}_")
    members = {n.removeprefix(f"{f}_"): n for f in reversed(families) for n, _ in library.family_members.get(f, ())}
    meant = members.get(ending) or members.get(nearest(ending, members, 0.75) or "")
    return f"is read as {'+'.join(read_as)}" if 0 < len(read_as) < 4 else "means something else there", meant
