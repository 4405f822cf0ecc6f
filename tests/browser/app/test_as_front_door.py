"""The service's own tests again, with a browser's worker as their `door`."""
# ruff: noqa: F403

from contextlib import closing

import pytest

from tests.browser.app.device_door import DeviceDoor
from tests.browser.app.static_host import StaticHost
from tests.service.test_club_results import *
from tests.service.test_clubs import *
from tests.service.test_hints import *
from tests.service.test_lesson import *
from tests.service.test_people import *
from tests.service.test_playing import *
from tests.service.test_repeats import *
from tests.service.test_sheets import *


@pytest.fixture(scope="module")
def door(browser, built):
    with closing(StaticHost(built)) as host:
        yield DeviceDoor(browser.new_context(base_url=host.url, service_workers="block").new_page())
        browser.clear()
