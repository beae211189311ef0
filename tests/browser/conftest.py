from contextlib import ExitStack

import pytest

from benchmarks.chromium import chromium, hosted
from explorer.model.errors import ExplorerError
from tests.browser.visitor import Visitor, unavailable


# Playwright runs an event loop for as long as it is open, so it closes before other tests start.
@pytest.fixture(scope="package")
def browser():
    with ExitStack() as stack:
        try:
            started = stack.enter_context(chromium(light=True))
        except ExplorerError as error:
            unavailable(error)
        yield started


@pytest.fixture(scope="package")
def window(browser):
    size, permissions = {"width": 1400, "height": 900}, ["clipboard-read", "clipboard-write"]
    with browser.new_context(viewport=size, permissions=permissions) as context:
        yield context


@pytest.fixture
def visit(window):
    """Open a built site under a sub-path. The test fails if the tab notes a fault.

    Each visit has its own port, so it shares no cache or storage with another.
    """
    visitors = []
    with ExitStack() as stack:

        def start(site, label_gzip=False):
            url = stack.enter_context(hosted(site, label_gzip))
            visitors.append(Visitor(stack.enter_context(window.new_page()), url))
            return visitors[-1]

        yield start
        assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def user(visit, sample_site):
    return visit(sample_site)
