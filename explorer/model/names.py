"""The canonical spelling of helper names."""

SHORT_NAMESPACES = {"RushDuel": "RD", "Auxiliary": "aux"}


def canonical_name(name: str) -> str:
    namespace, dot, rest = name.partition(".")
    return SHORT_NAMESPACES.get(namespace, namespace) + dot + rest
