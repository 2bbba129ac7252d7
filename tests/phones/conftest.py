import os
import shutil

import pytest

from tablewright.ui.phones import addresses
from tests.phones.support import Browsers, Room
from tests.ui.conftest import qapp, window  # noqa: F401

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: [("127.0.0.1", "Loopback")])


@pytest.fixture
def room(qapp):  # noqa: F811
    """Phones with no window."""
    room = Room()
    yield room
    room.close()


@pytest.fixture(scope="module")
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path and os.environ.get("TABLEWRIGHT_NEEDS_BROWSER"):
        pytest.fail("there is no chromium on PATH")
    if not path:
        pytest.skip("phones were not tried in a real browser: there is no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def browsers(chromium, window):  # noqa: F811
    browsers = Browsers(chromium, window)
    yield browsers
    browsers.close()
