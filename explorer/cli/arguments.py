"""A call's arguments as a table of parameters, for `card` and `examples`."""

from explorer.cli.output import say_wrapped
from explorer.cli.tables import say_table
from explorer.queries.calls import Argument


def say_arguments(arguments: list[Argument], indent: str, *, brief: bool = False) -> None:
    """`brief` puts the omitted parameters on one line."""
    shown = [argument for argument in arguments if not brief or argument.state != "omitted"]
    say_table(None, [(a.param or f"#{a.position}", _written(a), _meaning(a)) for a in shown], indent)
    if omitted := [(a.param, _meaning(a)) for a in arguments if a not in shown]:
        names = ", ".join(f"{param} ({meaning})" if meaning else str(param) for param, meaning in omitted)
        say_wrapped(names, f"{indent}omitted: ")


def _written(argument: Argument) -> str:
    if argument.text is None:
        return "(omitted)"
    return argument.label if "\n" in argument.text else argument.text


def _meaning(argument: Argument) -> str:
    if prompt := argument.prompt_en or argument.prompt:
        return f'"{prompt}"'
    if argument.default_text:
        return f"default {argument.folded or argument.default_text}"
    text = _written(argument)
    is_plain = text.startswith(("'", '"')) or argument.folded in (None, "".join(text.split()))
    return " ".join(filter(None, (None if is_plain else f"= {argument.folded}", argument.card_name)))
