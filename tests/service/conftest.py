from contextlib import closing

import pytest

from tests.service.doors import JsonDoor


@pytest.fixture
def door():
    with closing(JsonDoor()) as door:
        yield door
