"""Reads and durable writes, off the event loop. Writes are batched, so that many tables share one commit."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from ..service.refusals import RefusedError
from ..service.store import ConflictError
from ..words import Message

T = TypeVar("T")
Key = tuple[str, str]  # A document's kind and id.
Batch = Callable[[Connection, list[Any]], None]
_UNHEALTHY_SECONDS = 60
_LOG_AGAIN_SECONDS = 10
_log = logging.getLogger(__name__)


class RepeatedWriteError(ConflictError):
    """A commit's answer was lost, so it was made again. What it conflicts with may be itself."""


class Database(ABC):
    """Its subclasses hold all that differs between SQLite and PostgreSQL."""

    gathering_seconds = 0.002

    def __init__(self, writing: Engine, reading: Engine, readers: int) -> None:
        self.counts: Counter[str] = Counter()  # For the metrics.
        self.write_seconds = 0.0
        self._writing, self._reading = writing, reading
        self._writer: Connection | None = None
        self._write_thread = ThreadPoolExecutor(1, "database-write")
        self._read_threads = ThreadPoolExecutor(readers, "database-read")
        self._waiting: dict[Batch, list[tuple[Any, asyncio.Future[None]]]] = {}
        self._flushing: asyncio.Task[None] | None = None
        self._unhealthy_until = 0.0
        self._logged: dict[str, tuple[str, float]] = {}  # For reads and for writes: the last cause, and when.

    async def read(self, query: Executable, **values: object) -> Sequence[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._read_threads, self._fetch, query, values
            )
        except SQLAlchemyError as error:
            self._note_failure("The database could not be read", _cause(error))
            raise RefusedError("failed", self._why_unread()) from None

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once all that `work` wrote will last. It is done again if the connection is lost.

        A key that is taken is a `ConflictError`, and any other failure a `RefusedError`.
        """
        loop = asyncio.get_running_loop()
        outcome = await loop.run_in_executor(self._write_thread, self._outcome_of, work)
        if isinstance(outcome, Exception):
            raise self._told(outcome)
        self._unhealthy_until = 0.0
        return outcome

    def write_in_batch(self, batch: Batch, item: object) -> asyncio.Future[None]:
        """Like `write`. `batch` is given this item together with any others that are waiting for it."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(batch, []).append((item, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return done

    async def can_write(self) -> bool:
        """A trial write is so small that it can fit on a full disk, so a recent failure counts too."""
        if time.monotonic() < self._unhealthy_until:
            return False
        with suppress(RefusedError):
            await self.write(self._trial_write)
            return True
        return False

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._write_thread.shutdown()
        self._read_threads.shutdown()
        if self._writer:
            self._writer.close()
        self._writing.dispose()
        self._reading.dispose()

    def announce(self, connection: Connection, keys: Collection[Key]) -> None:
        """Tells any other servers that these documents have changed, once the transaction commits."""
        return

    @abstractmethod
    def _trial_write(self, connection: Connection) -> None: ...

    @abstractmethod
    def _is_taken(self, cause: BaseException) -> bool: ...

    @abstractmethod
    def _can_pass_a_trial(self, cause: BaseException) -> bool:
        """Whether a trial write may succeed while real ones fail for this cause."""

    @abstractmethod
    def _why_unread(self) -> Message: ...

    @abstractmethod
    def _why_unsaved(self, cause: BaseException) -> Message: ...

    def _fetch(self, query: Executable, values: dict[str, object], may_repeat: bool = True) -> Sequence[Any]:
        try:
            with self._reading.connect() as connection:
                return connection.execute(query, values).all()
        except DBAPIError as error:
            if error.connection_invalidated and may_repeat:
                return self._fetch(query, values, may_repeat=False)
            raise

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch = next(iter(self._waiting))
            waiting = self._waiting.pop(batch)
            items = [item for item, _ in waiting]
            errors = await loop.run_in_executor(self._write_thread, self._errors_of, batch, items)
            for (_, done), error in zip(waiting, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(self._told(error))
                else:
                    self.counts["changes"] += 1
                    self._unhealthy_until = 0.0
                    done.set_result(None)
            if len(waiting) > 1 or self._waiting:
                # A commit costs far more than a row in it, so a busy server lets some rows gather.
                await asyncio.sleep(self.gathering_seconds)
        self._flushing = None

    def _errors_of(self, batch: Batch, items: list[Any], is_repeat: bool = False) -> list[Exception | None]:
        error = self._outcome_of(lambda connection: batch(connection, items), is_repeat)
        if error is None or len(items) == 1 or self._writer is None:
            return [error] * len(items)
        # One item's fault must not cost the others their change.
        is_repeat = isinstance(error, RepeatedWriteError)
        return [self._errors_of(batch, [item], is_repeat)[0] for item in items]

    def _outcome_of(self, work: Callable[[Connection], T], is_repeat: bool = False) -> T | Exception:
        began_at = time.monotonic()
        try:
            self._writer = self._writer or self._writing.connect()
            with self._writer.begin():
                return work(self._writer)
        except Exception as error:
            if self._writer and self._writer.invalidated:
                self._writer.close()
                self._writer = None
                if not is_repeat:
                    return self._outcome_of(work, is_repeat=True)
            if isinstance(error, ConflictError) or self._is_taken(_cause(error)):
                return RepeatedWriteError() if is_repeat else ConflictError()
            return error
        finally:
            self.counts["transactions"] += 1
            self.write_seconds += time.monotonic() - began_at

    def _told(self, error: Exception) -> Exception:
        if isinstance(error, ConflictError):
            self.counts["conflicts"] += 1
            return error
        cause = _cause(error)
        if self._can_pass_a_trial(cause):
            self._unhealthy_until = time.monotonic() + _UNHEALTHY_SECONDS
        self._note_failure("A change was refused, because it could not be saved", cause)
        return RefusedError("not_saved", self._why_unsaved(cause))

    def _note_failure(self, what: str, cause: BaseException) -> None:
        self.counts["failures"] += 1
        why, (last_why, logged_at) = first_line(cause), self._logged.get(what, (None, 0.0))
        if why != last_why or time.monotonic() > logged_at + _LOG_AGAIN_SECONDS:  # An outage fails them all.
            self._logged[what] = why, time.monotonic()
            _log.warning("%s: %s", what, why)


def first_line(cause: BaseException) -> str:
    """PostgreSQL's later lines may quote a row."""
    return str(cause).partition("\n")[0]


def _cause(error: Exception) -> BaseException:
    """The driver's own error. SQLAlchemy's also quotes the values, which hold hands and chat."""
    return getattr(error, "orig", None) or error
