"""Durable writes, off the event loop and batched, so that many tables share one wait for the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from . import database
from .refusals import RefusedError

Statement = tuple[str, Sequence[Any]]
_log = logging.getLogger(__name__)


class Store:
    def __init__(self, path: Path) -> None:
        database.prepare(path)
        self._writer = database.connect(path)
        self._reader = database.connect(path)
        self._write_thread = ThreadPoolExecutor(1, "store-write")
        self._read_thread = ThreadPoolExecutor(1, "store-read")
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[sqlite3.Error | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, statements: Sequence[Statement]) -> None:
        """Returns once all the statements are on disk. If it raises, none of them is."""
        outcome: asyncio.Future[sqlite3.Error | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, outcome))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        if error := await outcome:
            _log.warning("A change was refused, because it could not be saved: %s", error)
            is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            cause = "The server's disk is full" if is_full else "The server could not write to its disk"
            raise RefusedError(
                "not_saved", f"{cause}, so that was not done. Nothing is lost: try again later."
            )

    async def read(self, sql: str, params: Sequence[Any] = ()) -> list[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._read_thread, lambda: self._reader.execute(sql, params).fetchall()
            )
        except sqlite3.Error as error:
            _log.warning("The database could not be read: %s", error)
            raise RefusedError("failed", "The server could not read its disk: try again later.") from None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._write_thread.shutdown()
        self._read_thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await loop.run_in_executor(
                self._write_thread, self._commit_each, [job for job, _ in batch]
            )
            for (_, outcome), error in zip(batch, errors, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(error)
        self._flushing = None

    def _commit_each(self, jobs: list[Sequence[Statement]]) -> list[sqlite3.Error | None]:
        error = self._commit(jobs)
        if error is None or len(jobs) == 1:
            return [error] * len(jobs)
        return [self._commit([job]) for job in jobs]  # One job's fault must not cost the others their change.

    def _commit(self, jobs: list[Sequence[Statement]]) -> sqlite3.Error | None:
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for job in jobs:
                    for sql, params in job:
                        self._writer.execute(sql, params)
        except sqlite3.Error as error:
            return error
        except (ValueError, OverflowError) as error:  # A value that SQLite cannot hold.
            return sqlite3.DataError(error)
        return None
