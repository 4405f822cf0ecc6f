"""The database file: opening it, its schema's version, and copying it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

FILE_NAME = "mexican-train.sqlite3"
_SCHEMA = Path(__file__).parent / "schema"

# The scripts that lead to each version, from 1. A released one is never edited: add another.
_MIGRATIONS: Sequence[Sequence[str]] = (("tables.sql", "sheets.sql"),)


class DatabaseError(Exception):
    """The database cannot be used. The message says why."""


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    return connection


def prepare(path: Path) -> None:
    """Makes the database, or brings it up to this version."""
    try:
        with closing(connect(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(_MIGRATIONS):
                raise DatabaseError(
                    f"{path} was written by a newer version of Mexican Train: upgrade to open it."
                )
            connection.execute("PRAGMA journal_mode = WAL")
            for number, files in enumerate(_MIGRATIONS[version:], start=version + 1):
                script = "\n".join((_SCHEMA / file).read_text(encoding="utf-8") for file in files)
                connection.executescript(f"BEGIN;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")
    except sqlite3.Error as error:
        raise DatabaseError(f"{path} cannot be opened: {error}.") from None


def back_up(source: Path, target: Path) -> None:
    """Copies the database as it stands at one moment, whether or not a server is writing to it."""
    if not source.is_file():
        raise DatabaseError(f"There is nothing to back up: {source} does not exist.")
    if target.exists():
        raise DatabaseError(f"{target} exists already: choose another name.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with closing(connect(source)) as original, closing(connect(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the backup is one file.
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        partial.unlink(missing_ok=True)
        raise DatabaseError(f"The backup to {target} failed: {error}.") from None
