"""Durable writes, off the event loop and batched, so that many tables share one wait for the disk."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from ..service.refusals import RefusedError
from ..service.store import ConflictError
from ..words import msg
from . import files

Statement = tuple[str, Sequence[Any]]
Job = tuple[Sequence[Statement], bool]
_UNHEALTHY_SECONDS = 60
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, path: Path) -> None:
        files.prepare(path)
        self._writer = files.connect(path)
        self._reader = files.connect(path)
        self._write_thread = ThreadPoolExecutor(1, "database-write")
        self._read_thread = ThreadPoolExecutor(1, "database-read")
        self._waiting: list[tuple[Job, asyncio.Future[Exception | None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._unhealthy_until = 0.0

    async def write(self, statements: Sequence[Statement], must_match: bool = False) -> None:
        """Returns once all the statements are on disk. If it raises, none of them is.

        A key that is taken is a `ConflictError`. With `must_match`, so is a statement that changes no row.
        """
        error = await self._queued((statements, must_match))
        if isinstance(error, ConflictError):
            raise error
        self._unhealthy_until = time.monotonic() + _UNHEALTHY_SECONDS if error else 0.0
        if error:
            _log.warning("A change was refused, because it could not be saved: %s", error)
            raise RefusedError(
                "not_saved",
                msg("The server's disk is full, so that was not done. Nothing is lost: try again later.")
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
                else msg(
                    "The server could not write to its disk, so that was not done. "
                    "Nothing is lost: try again later."
                ),
            )

    async def can_write(self) -> bool:
        """A trial write is so small that it can fit on a full disk, so the last real one counts too."""
        trial = f"PRAGMA user_version = {len(files.MIGRATIONS)}", ()
        return time.monotonic() >= self._unhealthy_until and await self._queued(([trial], False)) is None

    async def read(self, sql: str, params: Sequence[Any] = ()) -> list[Any]:
        return (await self.read_together((sql, params)))[0]

    async def read_together(self, *queries: Statement) -> list[list[Any]]:
        """The rows of each query, all from one moment."""

        def fetch() -> list[list[Any]]:
            with self._reader:
                self._reader.execute("BEGIN")
                return [self._reader.execute(sql, params).fetchall() for sql, params in queries]

        try:
            return await asyncio.get_running_loop().run_in_executor(self._read_thread, fetch)
        except sqlite3.Error as error:
            _log.warning("The database could not be read: %s", error)
            reason = msg("The server could not read its disk: try again later.")
            raise RefusedError("failed", reason) from None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._write_thread.shutdown()
        self._read_thread.shutdown()
        self._reader.close()
        self._writer.close()

    def _queued(self, job: Job) -> asyncio.Future[Exception | None]:
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, outcome))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return outcome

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

    def _commit_each(self, jobs: list[Job]) -> list[Exception | None]:
        error = self._commit(jobs)
        if error is None or len(jobs) == 1:
            return [error] * len(jobs)
        return [self._commit([job]) for job in jobs]  # One job's fault must not cost the others their change.

    def _commit(self, jobs: list[Job]) -> Exception | None:
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for statements, must_match in jobs:
                    for sql, params in statements:
                        if self._writer.execute(sql, params).rowcount == 0 and must_match:
                            raise ConflictError
        except (sqlite3.Error, ConflictError, ValueError, OverflowError) as error:
            is_taken = getattr(error, "sqlite_errorname", "").endswith(("_PRIMARYKEY", "_UNIQUE"))
            return ConflictError() if is_taken else error
        return None
