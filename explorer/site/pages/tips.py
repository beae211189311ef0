"""The summaries that show on hover or focus. One file for the whole site keeps them out of every page."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from explorer.queries import site_lists
from explorer.queries.index import Index
from explorer.site.interactive.files import write_file
from explorer.site.pages.constant import value_of
from explorer.site.pages.context import contract_labeller
from explorer.site.urls import Urls

TIPS = "assets/tips.json"
_FORMAT = 1


def write_tips(index: Index, out: Path, guides: Sequence[object]) -> None:
    """By URL: the heading, the summary and its label."""
    urls, label = Urls(index), contract_labeller(index)
    tips = {
        urls.helper(helper.helper): (helper.signature, helper.summary or "", label(helper.helper, helper.contract))
        for helper in site_lists.listed_helpers(index)
    }
    for name, constant in site_lists.constants(index).items():
        tips[urls.constant(name)] = f"{name} = {value_of(constant)}", constant.doc or "", ""
    write_file(out / TIPS, msgspec.json.encode({"format": _FORMAT, "tips": tips}))
