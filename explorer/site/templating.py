"""Jinja, set up for thousands of pages."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template

from explorer.model.plurals import counted
from explorer.queries.user_sql.lookups import as_sql
from explorer.site.markup import breakable, lang, tagged

_FOLDER = Path(__file__).with_name("templates")


def anchor(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name)


def _source(name: str) -> str:
    """Without its indents, which would be a tenth of the site."""
    return re.sub(r"\n +", "\n", (_FOLDER / name).read_text(encoding="utf-8"))


_environment = Environment(
    loader=FunctionLoader(_source), auto_reload=False, autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_environment.filters |= {
    "counted": counted,
    "quoted": as_sql,
    "anchor": anchor,
    "breakable": breakable,
    "lang": lang,
    "tagged": tagged,
}
_environment.globals = {}  # they would be copied for each fragment


@cache
def template(name: str) -> Template:
    return _environment.get_template(name)
