import os

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(autouse=True)
def no_socket_outlives_its_test():
    with sockets:
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres
