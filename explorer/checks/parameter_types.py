"""Whether a value suits a parameter, by the contract alone."""

from explorer.checks.review import kinds_of
from explorer.checks.spelling import nearest
from explorer.link.flags import names_for
from explorer.link.library import Callee, Library
from explorer.link.values import NIL, Identity, Value
from explorer.model.contract import Param

_FAMILIES_OF_ROLE = {"player": ["PLAYER"], "passcode": ["CARD", "FLAG"]}
_PLAYERS = (Identity.YOU, Identity.OPPONENT)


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
        # A family that is not defined, such as a misspelt one in a user's contract, proves nothing.
        if family and family not in families and all(other in library.data.families for other in families):
            return name
    return None


def is_misplaced_player(value: Value, param: Param) -> bool:
    return value.identity in _PLAYERS and bool(param.family) and "PLAYER" not in param.family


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
    return param.role == "player" if value.identity in _PLAYERS else True


def explain_clash(library: Library, args: list[Value], callee: Callee, place: int, fewest: int) -> str | None:
    """One slip that accounts for a clash: arguments left out, one too many, or two swapped."""
    params, value = callee.fixed, args[place]

    def fit_from(first_arg: int, first_param: int) -> bool:
        rest = args[first_arg:]
        has_room = callee.vararg is not None or first_param + len(rest) <= len(params)
        return has_room and not any(clashes(library, *pair) for pair in zip(rest, params[first_param:], strict=False))

    homes = [other for other, param in enumerate(params) if belongs(library, value, param)]
    for other in homes:
        displaced = args[other] if other < len(args) else None
        if displaced and clashes(library, displaced, params[other]) and belongs(library, displaced, params[place]):
            return f"but suits `{params[other].name}`: the two are swapped"
    for other in homes:
        if other > place and fit_from(place, other):
            missing = "an argument is" if other == place + 1 else f"{other - place} arguments are"
            return f"but suits `{params[other].name}`: {missing} missing before it"
    if len(args) <= fewest:
        return None
    following = args[place + 1] if place + 1 < len(args) else None
    if following and fit_from(place + 1, place) and (following == NIL or belongs(library, following, params[place])):
        return "where the next argument belongs: it is one too many, and moves the rest along"
    if place - 1 in homes and (value.names or value.type != "integer") and fit_from(place, place - 1):
        return f"but suits `{params[place - 1].name}`: there is one argument too many before it"
    return None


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
