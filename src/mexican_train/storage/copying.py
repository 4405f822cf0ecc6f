"""Copies everything between a SQLite file and PostgreSQL, and checks the copy before it counts."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.exc import DBAPIError

from . import postgres, schema, sqlite
from .errors import DatabaseError
from .schema import documents

_ROWS_AT_ONCE = 2000


def into_postgres(file: Path, url: str) -> dict[str, int]:
    """Gives the number of documents of each kind. The file is only read, even if it is an older one."""
    with TemporaryDirectory() as folder:
        sqlite.back_up(file, current := Path(folder) / file.name)
        sqlite.prepare(current)
        with sqlite.transaction(current) as source, postgres.transaction(url) as target:
            postgres.migrate(target)
            if target.execute(select(documents).limit(1)).first():
                raise DatabaseError("That database has games in it already: create an empty one.")
            if target.exec_driver_sql(postgres.RUNNING_SERVERS).first():
                raise DatabaseError("A server is using that database: stop it first.")
            target.execute(schema.secrets.delete())  # Made by a server that was started there only to try it.
            return _copy(source, target)


def out_of_postgres(url: str, file: Path) -> None:
    """Writes the database as it stands at one moment, as a SQLite file that a server can also run on."""
    try:
        with (
            sqlite.new_file(file) as new,
            postgres.transaction(url, isolation_level="REPEATABLE READ") as source,
        ):
            if postgres.version_of(source) != schema.VERSION:
                raise DatabaseError(
                    "There is nothing to copy: no server of this version has used that database."
                )
            sqlite.migrate(new)
            with sqlite.transaction(new) as target:
                _copy(source, target)
    except (DBAPIError, OSError) as error:
        raise DatabaseError(f"The backup to {file} failed: {getattr(error, 'orig', error)}.") from None


def _copy(source: Connection, target: Connection) -> dict[str, int]:
    for table in schema.LASTING:
        for rows in _rows_of(source, table):
            target.execute(table.insert(), [row._asdict() for row in rows])
        if _digest(source, table) != _digest(target, table):
            raise DatabaseError(f"The copy of the table {table.name} differs from it, so nothing was kept.")
    counts = select(documents.c.kind, func.count()).group_by(documents.c.kind).order_by(documents.c.kind)
    return dict(target.execute(counts).all())


def _rows_of(connection: Connection, table: Table) -> Iterator[Sequence[Any]]:
    query = select(table).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    return connection.execute(query).partitions()


def _digest(connection: Connection, table: Table) -> bytes:
    digest = hashlib.sha256()
    for rows in _rows_of(connection, table):
        for row in rows:
            digest.update(repr(tuple(row)).encode())
    return digest.digest()
