import pytest

from tests.service import client
from tests.serving import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared") / "data") as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def pair():
    return client.pair


@pytest.fixture
def door(shared_server):
    return shared_server
