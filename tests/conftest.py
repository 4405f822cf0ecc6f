import os

import pytest
from hypothesis import HealthCheck, settings

from mexican_train.rules import game
from tests.deals import NAME_FILE, seeded_source
from tests.postgres import Postgres
from tests.server.client import sockets

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ["MEXICAN_TRAIN_NO_WARM_UP"] = "1"


def pytest_collection_modifyitems(items):
    for item in items:
        if "built" in item.fixturenames:  # Any of these may have to wait for the app's build first.
            item.add_marker(pytest.mark.timeout(600))


@pytest.fixture(autouse=True)
def no_socket_outlives_its_test():
    with sockets:
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session", autouse=True)
def name_file(tmp_path_factory):
    """Tells the servers of this process which test is running."""
    path = tmp_path_factory.mktemp("deals") / "test"
    path.touch()
    os.environ[NAME_FILE] = str(path)
    return path


@pytest.fixture(autouse=True)
def chosen_deals(request, name_file, monkeypatch):
    """Set DEALS to any word to try every test on other deals."""
    name = request.node.name + os.environ.get("DEALS", "")
    name_file.write_text(name)
    monkeypatch.setattr(game, "SystemRandom", seeded_source(lambda: name))
