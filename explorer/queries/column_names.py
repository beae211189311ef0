"""The names of a result's columns, as keys of JSON objects and DataFrames."""

from collections.abc import Sequence


def distinct_names(columns: Sequence[str]) -> list[str]:
    """The second `name` becomes `name_2`."""
    names: list[str] = []
    for column in columns:
        name, number = column, 1
        while name in names or (number > 1 and name in columns):
            number += 1
            name = f"{column}_{number}"
        names.append(name)
    return names
