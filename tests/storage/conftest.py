"""`database`, `door` and `sql` are each of SQLite and then of PostgreSQL."""

from contextlib import closing

import pytest
from sqlalchemy import text

from mexican_train.storage import postgres as in_postgres
from mexican_train.storage import sqlite as in_sqlite
from mexican_train.storage.stores import Stores
from tests.service.doors import JsonDoor


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / in_sqlite.FILE_NAME
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(place):
    return in_postgres.PostgresDatabase(place) if isinstance(place, str) else in_sqlite.SqliteDatabase(place)


@pytest.fixture
def door(database):
    with closing(JsonDoor(Stores(database))) as door:
        yield door
        door.run(database.close())


@pytest.fixture
def sql(place):
    def sql(statement, **values):
        with (in_postgres if isinstance(place, str) else in_sqlite).transaction(place) as connection:
            connection.execute(text(statement), values)

    return sql
