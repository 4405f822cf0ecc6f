"""The database in PostgreSQL, which any number of servers may share. Needs the extra `postgres`."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Engine, create_engine, text
from sqlalchemy.exc import DBAPIError

from ..words import Message, msg
from . import schema
from .database import Database, Key
from .errors import DatabaseError

LOCKS = 0x4D6578  # "Mex": the first half of every advisory lock's key. The second is a server's number, or:
MIGRATING = -1
# A server holds its lock for as long as it lives.
RUNNING_SERVERS = f"SELECT number FROM servers WHERE NOT pg_try_advisory_xact_lock({LOCKS}, number)"
_READERS = 3
# Unless the URL says otherwise. With these, a database that has gone silent is given up on within seconds.
_CONNECTING = {
    "application_name": "mexican-train",
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}
# A server that freezes in the middle of a write must not hold up its tables on the other servers.
_SERVING = "SET idle_in_transaction_session_timeout = '4s'; SET statement_timeout = '10s'"
_ANNOUNCE = text("""
    SELECT pg_notify('mexican_train_' || server, :news || ' ' || kind || ' ' || id)
    FROM unnest(CAST(:kinds AS text[]), CAST(:ids AS text[])) AS changed (kind, id)
    JOIN presence USING (kind, id) WHERE server <> :server""")
# libpq quotes parts of the URL, and in a mistyped one any part may be the password. So none is passed on.
_CAUSES = {
    "password": "PostgreSQL refused the user name or the password in --database.",
    "pg_hba.conf": "PostgreSQL does not let this user in from this machine: see its pg_hba.conf.",
    "does not exist": "PostgreSQL has no such database or user as --database names: create it first.",
    "too many": "PostgreSQL has no connection to spare: raise its max_connections.",
    "certificate": "PostgreSQL's certificate could not be verified: check sslrootcert in --database.",
    "ssl": "The connection to PostgreSQL could not be encrypted as asked: check sslmode in --database.",
}
_UNREACHABLE = "PostgreSQL cannot be reached: check that it is running, and the host and port in --database."
_MALFORMED = (
    "--database takes an address such as postgresql://user:password@host/name, "
    "with any of @ : / ? # % in the password percent-encoded."
)
_POOLED = (
    "--database leads to a pooler in transaction mode, which cannot carry locks or notifications: "
    "use its session mode, or PostgreSQL's direct address."
)


class PostgresDatabase(Database):
    gathering_seconds = 0.01  # Its commits are shared out among all the servers.

    def __init__(self, url: str) -> None:
        with transaction(url, isolation_level="AUTOCOMMIT") as idle:
            its_process = _process_behind(idle)
            with transaction(url) as connection:
                # Such a pooler lends the idle one's process to the other, or gives it a different one.
                if _process_behind(connection) == its_process or _process_behind(idle) != its_process:
                    raise DatabaseError(_POOLED)
                migrate(connection)
        self.url = url
        self.server_number = 0  # Kept by `PostgresPeers`.
        reading = _engine(url, _SERVING, pool_size=_READERS, isolation_level="AUTOCOMMIT")
        super().__init__(_engine(url, _SERVING, pool_size=1), reading, _READERS)

    def announce(self, connection: Connection, keys: Collection[Key], news: str = "changed") -> None:
        """Only the servers that have somebody at a document hear of it."""
        connection.execute(_ANNOUNCE, {"news": news, "server": self.server_number, **columns_of(keys)})

    def _trial_write(self, connection: Connection) -> None:
        connection.exec_driver_sql("UPDATE schema_version SET number = number")

    def _is_taken(self, cause: BaseException) -> bool:
        return isinstance(cause, psycopg.errors.UniqueViolation)

    def _can_pass_a_trial(self, cause: BaseException) -> bool:
        return isinstance(cause, psycopg.errors.DiskFull)

    def _why_unread(self) -> Message:
        return msg("The server cannot reach its database just now. Nothing is lost: try again in a moment.")

    def _why_unsaved(self, cause: BaseException) -> Message:
        return self._why_unread()


def columns_of(keys: Collection[Key]) -> dict[str, list[str]]:
    return {"kinds": [kind for kind, _ in keys], "ids": [id for _, id in keys]}


@contextmanager
def transaction(url: str, **options: Any) -> Iterator[Connection]:
    """For starting, copying and backing up. Any failure is a `DatabaseError` of one sentence."""
    engine = _engine(_checked(url), "", **options)
    try:
        try:
            connection = engine.connect()
        except DBAPIError as error:
            said = str(error.orig).lower()
            raise DatabaseError(
                next((_CAUSES[sign] for sign in _CAUSES if sign in said), _UNREACHABLE)
            ) from None
        with connection, connection.begin():
            yield connection
    except DBAPIError as error:
        if not isinstance(error.orig, psycopg.Error):
            raise
        raise DatabaseError(f"PostgreSQL refused: {str(error.orig).splitlines()[0].rstrip('.')}.") from None
    finally:
        engine.dispose()


def migrate(connection: Connection) -> None:
    """Servers that start together take turns, and all but the first find nothing to do."""
    if connection.exec_driver_sql("SHOW server_encoding").scalar_one() != "UTF8":
        raise DatabaseError(
            "The database must be created with the encoding UTF8, so that it can hold any name."
        )
    if (connection.dialect.server_version_info or ()) < (14,):
        raise DatabaseError("Mexican Train needs PostgreSQL 14 or newer.")
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCKS}, {MIGRATING})")
    if (version := version_of(connection)) < schema.VERSION:
        schema.migrate(connection, version)
        connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS schema_version (number integer NOT NULL)")
        connection.exec_driver_sql("DELETE FROM schema_version")
        connection.exec_driver_sql(f"INSERT INTO schema_version VALUES ({schema.VERSION})")


def version_of(connection: Connection) -> int:
    # Not to_regclass, whose cache may not yet know of a table that another server has just made.
    listed = "SELECT 1 FROM pg_tables WHERE tablename = 'schema_version' AND schemaname = current_schema()"
    if not connection.exec_driver_sql(listed).first():
        return 0
    version: int = connection.exec_driver_sql("SELECT number FROM schema_version").scalar_one()
    if version > schema.VERSION:
        raise DatabaseError(
            "The database was written by a newer version of Mexican Train: upgrade to open it."
        )
    return version


def connect(url: str, settings: str) -> psycopg.Connection[Any]:
    options: dict[str, Any] = {**_CONNECTING, **conninfo_to_dict(url), "client_encoding": "utf8"}
    connection = psycopg.connect(**options)
    # Rows are locked and then read afresh, which a stricter default would not allow.
    connection.execute(f"SET default_transaction_isolation = 'read committed'; {settings}")
    connection.commit()
    return connection


def _process_behind(connection: Connection) -> int:
    return int(connection.exec_driver_sql("SELECT pg_backend_pid()").scalar_one())


def _engine(url: str, settings: str, **options: Any) -> Engine:
    """libpq reads the URL, so it takes whatever `psql` does, and SQLAlchemy never holds the password."""
    return create_engine(
        "postgresql+psycopg://", creator=partial(connect, url, settings), use_native_hstore=False, **options
    )


def _checked(url: str) -> str:
    try:
        parts = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        raise DatabaseError(_MALFORMED) from None
    is_misread = any("@" in str(parts.get(part, "")) for part in ("host", "port", "dbname"))
    if is_misread or not url.startswith(("postgresql://", "postgres://")):
        raise DatabaseError(_MALFORMED)
    return url
