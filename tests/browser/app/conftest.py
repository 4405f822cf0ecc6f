"""`built` is the site's folder, `host` serves it, and `installed` is a phone that has stored it."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.browser.app.static_host import StaticHost


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    if ready := os.environ.get("BUILT_SITE"):  # Saves the build while one works on a test.
        return Path(ready)
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "built-site"
    with FileLock(f"{folder}.lock"):  # One build for all of pytest's processes.
        if not (folder / "service-worker.js").exists():
            subprocess.run([sys.executable, "-m", "mexican_train", "site", folder], check=True)
    return folder


@pytest.fixture
def host(built):
    with closing(StaticHost(built)) as host:
        yield host


@pytest.fixture
def installed(host, open_page):
    page = open_page(base_url=host.url)
    page.goto("./")
    expect(page.get_by_text("Ready without a connection")).to_be_visible(timeout=60_000)
    return page


@pytest.fixture
def in_flight(installed, host, expected_errors):
    """The same phone with the host stopped."""
    host.close()
    expected_errors.append("fetching the script")  # The look for a new version.
    return installed
