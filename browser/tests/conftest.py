"""These tests need the runtime, so `make test-web` runs them. A start is slow, so they share tabs."""

import contextlib

import pytest

from browser.tests.driver import SMALL_WINDOW, Tab, chromium, serving
from tests.conftest import home  # noqa: F401 (it is a fixture)
from tests.support.cli import run


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return tmp_path_factory.mktemp("sites")


@pytest.fixture(scope="session")
def export(sites):
    """Exports a site to a sub-path of the server, and returns its address."""
    with serving(sites) as address:

        def export(name, *target):
            done = run("export", *target, "-o", sites / "some one" / name)
            assert done.code == 0, done.out + done.err
            return f"{address}/some%20one/{name}/"

        yield export


@pytest.fixture(scope="session")
def bundled_site(export):
    return export("games")


@pytest.fixture(scope="session")
def new_tab(browser):
    @contextlib.contextmanager
    def new_tab(**options):
        with browser.new_context(**{"viewport": SMALL_WINDOW} | options) as context:
            yield Tab(context)

    return new_tab
