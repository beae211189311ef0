"""The saved queries: one `.sql` file each in `saved/`.

A file starts with comment lines: the title, then the description, then one `-- :name = value` for each parameter.
That value is the default. It may be `(SELECT ...)`, so that the query has an answer in any index.
"""

import re
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).with_name("saved")


class SavedQuery(NamedTuple):
    name: str
    title: str
    description: str
    params: dict[str, str]  # each parameter's default, as SQL
    template: str  # with `:name` for each parameter

    @property
    def sql(self) -> str:
        """With every default filled in: it runs as it is in any SQLite client."""
        return self.sql_without(())

    def sql_without(self, given: Container[str]) -> str:
        """With the defaults filled in, but for the parameters that will be bound."""
        defaults = {f":{name}": value for name, value in self.params.items() if name not in given}
        return re.sub(r":\w+", lambda mark: defaults.get(mark[0], mark[0]), self.template)


def saved_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.sql"))


def saved_query(name: str) -> SavedQuery:
    """`name` is one of `saved_names()`."""
    lines = (_FOLDER / f"{name}.sql").read_text(encoding="utf-8").splitlines()
    length = next(number for number, line in enumerate(lines) if not line.startswith("--"))
    title, *header = (line[2:].strip() for line in lines[:length])
    params = dict(line[1:].split(" = ", 1) for line in header if line.startswith(":"))
    description = " ".join(line for line in header if not line.startswith(":"))
    return SavedQuery(name, title, description, params, "\n".join(lines[length:]).strip())


def saved_queries() -> list[SavedQuery]:
    return [saved_query(name) for name in saved_names()]
