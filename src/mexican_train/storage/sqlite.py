"""The database as one SQLite file: making it, checking it, bringing it up to date, and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool

from ..words import Message, msg
from . import schema
from .database import Database
from .errors import DatabaseError

FILE_NAME = "mexican-train.sqlite3"
_NOT_IN_WAL_MODE = b"\x01\x01"  # Bytes 18 and 19 of the file's header. Every backup has these.


class SqliteDatabase(Database):
    def __init__(self, path: Path) -> None:
        prepare(path)
        super().__init__(_engine(path), _engine(path), readers=1)

    def _trial_write(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"PRAGMA user_version = {schema.VERSION}")

    def _is_taken(self, cause: BaseException) -> bool:
        return getattr(cause, "sqlite_errorname", "").endswith(("_PRIMARYKEY", "_UNIQUE"))

    def _can_pass_a_trial(self, cause: BaseException) -> bool:
        return True

    def _why_unread(self) -> Message:
        return msg("The server could not read its disk: try again later.")

    def _why_unsaved(self, cause: BaseException) -> Message:
        if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            return msg("The server's disk is full, so that was not done. Nothing is lost: try again later.")
        return msg(
            "The server could not write to its disk, so that was not done. Nothing is lost: try again later."
        )


@contextmanager
def transaction(path: Path) -> Iterator[Connection]:
    engine = _engine(path)
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")  # The driver would begin none for a change of the schema.
            yield connection
    finally:
        engine.dispose()


@contextmanager
def new_file(target: Path) -> Iterator[Path]:
    """Gives another name to write under, so that `target` is either whole or missing."""
    if target.exists():
        raise DatabaseError(f"{target} exists already: choose another name.")
    unfinished = target.with_name(f"{target.name}.partial")
    try:
        unfinished.unlink(missing_ok=True)
        yield unfinished
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def prepare(path: Path) -> None:
    """Makes the database, or checks it and brings it up to this version. A bad one is left as it is."""
    try:
        _check_files(path)
        if not path.exists():
            with new_file(path) as new:  # So that an empty file always means damage.
                migrate(new)
        with closing(_connect(path)) as connection:
            _check_pages(connection, path, "quick_check")
            migrate(path)
            connection.execute("PRAGMA journal_mode = WAL")
    except (sqlite3.Error, DBAPIError, OSError) as error:
        cause = getattr(error, "orig", error)
        raise _damaged(path, cause) or DatabaseError(f"{path} cannot be opened: {cause}.") from None


def back_up(source: Path, target: Path) -> None:
    """Copies the database as it stands at one moment, whether or not a server is writing to it."""
    if not source.is_file():
        raise DatabaseError(f"There is nothing to copy: {source} does not exist.")
    try:
        _check_files(source)
        with new_file(target) as new, closing(_connect(source)) as original, closing(_connect(new)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the backup is one file.
            _check_pages(copy, source, "integrity_check")
    except (sqlite3.Error, OSError) as error:
        raise _damaged(source, error) or DatabaseError(f"The backup to {target} failed: {error}.") from None


def migrate(path: Path) -> None:
    with transaction(path) as connection:
        version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if version > schema.VERSION:
            raise DatabaseError(
                f"{path} was written by a newer version of Mexican Train: upgrade to open it."
            )
        if version < schema.VERSION:
            schema.migrate(connection, version)
            connection.exec_driver_sql(f"PRAGMA user_version = {schema.VERSION}")


def _engine(path: Path) -> Engine:
    return create_engine("sqlite://", creator=partial(_connect, path), poolclass=StaticPool)


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level="IMMEDIATE", check_same_thread=False)
    # One row that is not text must not spoil a whole query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    try:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _check_files(path: Path) -> None:
    """Before SQLite opens them: it takes an empty file for a new one, and applies any log beside it."""
    header, log = None, path.with_name(f"{path.name}-wal")
    if path.exists():
        with path.open("rb") as file:
            header = file.read(20)
    if header == b"":
        raise _damage(path, "it is empty")
    if log.exists() and log.stat().st_size and (header is None or header[18:] == _NOT_IN_WAL_MODE):
        raise DatabaseError(
            f"{log} is left over from another database. If you restored a backup, "
            "move that file and the one ending in -shm out of the folder."
        )


def _check_pages(connection: sqlite3.Connection, path: Path, check: str) -> None:
    (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        raise _damage(path, verdict.splitlines()[-1])
    # SQLite reads a page that has been cut short as if it ended in zeros.
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise _damage(path, "its end is cut off")


def _damaged(path: Path, error: Exception) -> DatabaseError | None:
    is_damage = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
    return _damage(path, error) if is_damage else None


def _damage(path: Path, cause: object) -> DatabaseError:
    return DatabaseError(
        f"{path} is damaged ({cause}). Restore a backup into an empty data folder, "
        "or move this folder away to start afresh."
    )
