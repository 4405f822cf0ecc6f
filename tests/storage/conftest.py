import sqlite3
from contextlib import closing

import pytest

from mexican_train.storage.database import Database
from mexican_train.storage.files import FILE_NAME
from mexican_train.storage.stores import stores_in
from tests.service.doors import JsonDoor


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / FILE_NAME)


@pytest.fixture
def door(database):
    with closing(JsonDoor(stores_in(database))) as door:
        yield door
        door.run(database.close())


@pytest.fixture
def sql(tmp_path):
    def sql(statement, *params):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
            return connection.execute(statement, params).fetchall()

    return sql
