import pytest

from tests.server.client import PLAIN, Client, join, new_table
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
    """Seats Ann, the host, and Bo at a new table, and deals unless told not to."""

    def pair(server, rules=PLAIN, deal=True, **body):
        table, token = new_table(server, rules=rules, **body)
        ann = Client(server, table, token)
        bo = Client(server, table, join(server, table, "Bo"))
        if deal:
            ann.do("deal")
        return ann.caught_up(), bo.caught_up()

    return pair
