"""The database file: making it, checking it, bringing it up to date, and copying it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

FILE_NAME = "mexican-train.sqlite3"
_SCHEMA = Path(__file__).parent / "schema"

# The scripts that lead to each version, from 1. A released one is never edited: add another.
MIGRATIONS: Sequence[Sequence[str]] = (("tables.sql", "sheets.sql"), ("damage.sql",), ("over_days.sql",))
_NOT_IN_WAL_MODE = b"\x01\x01"  # Bytes 18 and 19 of the file's header. Every backup has these.


class DatabaseError(Exception):
    """The database cannot be used. The message says why."""


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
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


def prepare(path: Path) -> None:
    """Makes the database, or checks it and brings it up to this version. A bad one is left as it is."""
    try:
        _check_files(path)
        if not path.exists():
            # Under another name until it is whole, so that an empty file always means damage.
            new = path.with_name(f"{path.name}.new")
            with closing(connect(new)) as connection:
                _migrate(connection, new)
            new.replace(path)
        with closing(connect(path)) as connection:
            _check_pages(connection, path, "quick_check")
            _migrate(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
    except (sqlite3.Error, OSError) as error:
        raise _damaged(path, error) or DatabaseError(f"{path} cannot be opened: {error}.") from None


def back_up(source: Path, target: Path) -> None:
    """Copies the database as it stands at one moment, whether or not a server is writing to it."""
    if not source.is_file():
        raise DatabaseError(f"There is nothing to back up: {source} does not exist.")
    if target.exists():
        raise DatabaseError(f"{target} exists already: choose another name.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        _check_files(source)
        with closing(connect(source)) as original, closing(connect(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the backup is one file.
            _check_pages(copy, source, "integrity_check")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise _damaged(source, error) or DatabaseError(f"The backup to {target} failed: {error}.") from None
    finally:
        partial.unlink(missing_ok=True)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise DatabaseError(f"{path} was written by a newer version of Mexican Train: upgrade to open it.")
    for number, files in enumerate(MIGRATIONS[version:], start=version + 1):
        script = "\n".join((_SCHEMA / file).read_text(encoding="utf-8") for file in files)
        connection.executescript(f"BEGIN;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")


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
