"""Jinja, set up for thousands of pages."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template
from jinja2.runtime import Context

from explorer.model.plurals import counted
from explorer.site.markup import breakable, lang, tagged

_FOLDER = Path(__file__).with_name("templates")


def anchor(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name)


def quoted(text: str) -> str:
    """As an SQL string."""
    return "'" + text.replace("'", "''") + "'"


class _PlainCalls(Context):
    """No function here takes Jinja's context. Not checking for that saves 7% of a card's page."""

    def call(
        self, function: Callable[..., Any], /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **named: Any
    ) -> Any:
        return function(*args, **named)


def _source(name: str) -> str:
    """Without its indents, which would be a tenth of the site."""
    return re.sub(r"\n +", "\n", (_FOLDER / name).read_text(encoding="utf-8"))


_environment = Environment(
    loader=FunctionLoader(_source), auto_reload=False, autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_environment.context_class = _PlainCalls
_environment.filters |= {
    "counted": counted,
    "quoted": quoted,
    "anchor": anchor,
    "breakable": breakable,
    "lang": lang,
    "tagged": tagged,
}
_environment.globals = {}  # they would be copied for each fragment


@cache
def template(name: str) -> Template:
    return _environment.get_template(name)
