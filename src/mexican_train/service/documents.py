"""The one mechanism behind tables, sheets and clubs: a value, a number, a queue, a store, and followers."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from ..words import Message, MessageError, msg
from .notifier import Notifier
from .peers import Peers
from .refusals import RefusedError
from .store import ConflictError, Entry, Store, Stored
from .workers import Workers

IDLE_SECONDS = 120.0
_KEYS_TRIED = 5
_MOST_WOKEN = 100  # At one go, so that the backlog after an outage does not hold up those who are playing.
_log = logging.getLogger(__name__)
V = TypeVar("V")


class Outbox(Protocol):
    """A front door's way to one client. Neither method waits, so a slow client delays nobody."""

    def send(self, message: dict[str, Any]) -> None: ...

    def turn_away(self, refusal: RefusedError) -> None:
        """Sends a `closed` message, and ends the connection."""


@dataclass(eq=False, slots=True)
class Follower:
    outbox: Outbox
    member: int | None = None
    address: Callable[[], dict[str, Any]] = dict  # The link depends on how they reached us.
    wants_changes_only: bool = False


@dataclass(slots=True)
class Next(Generic[V]):
    """A document's next value, and the entry that stores it."""

    value: V
    entry: Entry


@dataclass(slots=True)
class End:
    """Deletes a document, and sends its followers away with this."""

    farewell: RefusedError


class Document(ABC, Generic[V]):
    """One table, sheet or club in memory. A kind says how it is read, and what its followers are told."""

    kind: ClassVar[str]
    missing: ClassVar[Message]
    value: V
    number: int
    peers = Peers()  # `OpenDocuments` gives each its own.

    def __init__(
        self, id: str, stored: Stored, store: Store, workers: Workers, notifier: Notifier | None = None
    ) -> None:
        self.id = id
        self.store = store
        self.workers = workers
        self.notifier = notifier
        self.followers: list[Follower] = []
        self.members_elsewhere: set[int] = set()  # Those who follow it on other servers.
        self.is_runner = True  # Whether what it does by itself is done on this server.
        self.is_closed = False
        self._arriving = 0
        self.used_at = time.monotonic()
        self._queue = asyncio.Lock()  # Fair, so changes are made in the order that they came.
        self._take(stored)

    @abstractmethod
    def read(self, stored: Stored) -> V:
        """Raises if nothing of it can be read."""

    @abstractmethod
    def tell(self, before: V) -> None:
        """Called once a new value has been stored."""

    def advanced(self, entries: list[Entry]) -> V | None:
        """Its value after another server's entries, if that is quicker to work out than to read it whole."""
        return None

    @property
    def is_in_use(self) -> bool:
        return bool(self.followers or self._arriving) or self._queue.locked()

    @property
    def members_here(self) -> set[int] | None:
        if not (self.followers or self._arriving):
            return None
        return {follower.member for follower in self.followers if follower.member is not None}

    def meet(self, members_elsewhere: set[int], is_runner: bool) -> None:
        self.members_elsewhere, self.is_runner = members_elsewhere, is_runner

    @asynccontextmanager
    async def welcoming(self) -> AsyncIterator[None]:
        """Add a follower inside this. By then it is known who is elsewhere, and no news will be missed."""
        self._arriving += 1
        try:
            self.peers.attend(self)
            await self.peers.settle()
            yield
        finally:
            self._arriving -= 1
            self.peers.attend(self)

    async def commit(self, propose: Callable[[V], Next[V] | End | None]) -> int:
        """Makes one change, stores it, and only then tells everyone. Gives the number after it."""
        async with self._queue:
            while True:
                if self.is_closed:
                    raise RefusedError("not_found", self.missing)
                before = self.value
                try:
                    outcome = propose(before)
                except MessageError:
                    if self.peers.has_other_writers and await self._catch_up():
                        continue  # They knew of a change that had yet to reach this server.
                    raise
                if isinstance(outcome, End):
                    await self.store.delete(self.id)
                    self._end(outcome.farewell)
                elif outcome:
                    try:
                        await self.save(outcome)
                    except ConflictError:
                        if await self._catch_up():
                            continue  # The request is judged again, by what the other writer did.
                        raise
                    self.value, self.number = outcome.value, outcome.entry.number
                    self.touched_at = int(time.time())
                    self.tell(before)
                return self.number

    async def save(self, change: Next[V]) -> None:
        await self.store.append(self.id, change.entry)

    async def refresh(self) -> None:
        """For a front door that hears of a write by another tab or server."""
        async with self._queue:
            await self._catch_up()

    def add(self, follower: Follower) -> None:
        self.followers.append(follower)
        self.peers.attend(self)

    def remove(self, follower: Follower) -> None:
        self.followers.remove(follower)
        self.used_at = time.monotonic()
        self.peers.attend(self)

    def turn_away(self, follower: Follower, refusal: RefusedError) -> None:
        self.followers.remove(follower)
        self.peers.attend(self)
        # A moment later, so that someone who asked to leave hears that it was done.
        asyncio.get_running_loop().call_soon(follower.outbox.turn_away, refusal)

    async def wake(self) -> None:
        """Does whatever its latest entry's `due_at` stood for."""

    async def wind_down(self) -> None:
        """Finishes now whatever no other server, and no later start, would do for it."""

    def rest(self) -> None:
        """Stops whatever it does by itself."""

    def _take(self, stored: Stored) -> None:
        self.key, self.number, self.restored_at = stored.key, stored.number, stored.restored_at
        self.created_at, self.touched_at = stored.created_at, stored.touched_at
        try:
            self.value = self.read(stored)
        except Exception as error:
            _log.error("The %s %s is damaged, and none of it can be read: %r", self.kind, self.id, error)
            reason = msg("What was saved of this game is damaged: restore it from a backup.")
            raise RefusedError("not_found", reason) from None

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        before, entries = self.value, await self.peers.entries_after(self)
        if self.is_closed or entries == []:
            return self.is_closed
        if entries and (value := self.advanced(entries)) is not None:
            self.value, self.number, self.touched_at = value, entries[-1].number, int(time.time())
        elif (stored := await self.store.read(self.id)) is None:
            self._end(RefusedError("not_found", self.missing))
            return True
        elif stored.number > self.number or stored.restored_at != self.restored_at:
            try:
                self._take(stored)
            except RefusedError as refusal:
                self._end(refusal)  # Or the next change would put the old value in its place.
                raise
        else:
            return False
        if self.peers.is_shared and self.members_here is None:
            self.is_runner = False  # Another server is seeing to it.
        self.tell(before)
        return True

    def _end(self, farewell: RefusedError) -> None:
        self.is_closed = True
        for follower in list(self.followers):
            self.turn_away(follower, farewell)
        self.rest()


D = TypeVar("D", bound=Document[Any])


@dataclass(eq=False)
class OpenDocuments(Generic[D]):
    """All the documents of one kind. They load on demand, and leave memory when nobody is at them."""

    kind: type[D]
    store: Store
    workers: Workers
    most: int | None
    notifier: Notifier | None
    peers: Peers

    def __post_init__(self) -> None:
        self.in_memory: dict[str, D] = {}
        self._unreadable: set[str] = set()
        self._loading: dict[str, asyncio.Task[D]] = {}
        self._being_created = 0
        self._percent_logged = 79  # Of its room. The log has a line for each further one that is used.

    async def create(self, id: str, new_key: Callable[[], str], first: Entry) -> None:
        """Safe to repeat: if the id is in use, this request has been carried out already."""
        others = self._being_created
        self._being_created += 1
        try:
            for _ in range(_KEYS_TRIED):
                if await self.store.read(id):
                    return None
                if self.most:
                    self._require_room(await self.store.count() + others, self.most)
                with suppress(ConflictError):
                    return await self.store.create(id, new_key(), first)
            raise ConflictError
        finally:
            self._being_created -= 1

    async def open(self, id: str) -> D:
        document = self.in_memory.get(id)
        if document is None or document.is_closed:
            # One load for all who ask at once: two copies would disagree.
            if id not in self._loading:
                self._loading[id] = asyncio.create_task(self._load(id))
            document = await asyncio.shield(self._loading[id])
        elif self.peers.has_other_writers:
            await document.refresh()  # They may have just changed it, through another server or a restore.
            if document.is_closed:
                raise RefusedError("not_found", document.missing)
        document.used_at = time.monotonic()
        return document

    async def expire(self, untouched_since: float) -> None:
        for id in await self.store.untouched_since(untouched_since):
            if id not in self.in_memory and id not in self._loading:
                await self.store.delete(id)

    async def wake_due(self, now: float) -> None:
        due = [id for id in await self.store.due_by(now) if id not in self._unreadable]
        for id in (await self.peers.due_here(self.kind.kind, due))[:_MOST_WOKEN]:
            try:
                document = await self.open(id)
                document.is_runner = True
                await document.wake()
            except RefusedError as refusal:
                if refusal.code != "not_found":
                    raise
                self._unreadable.add(id)  # Or it would be first in every list from now on.

    def _require_room(self, count: int, most: int) -> None:
        if (percent := 100 * count // most) > self._percent_logged:
            self._percent_logged = percent
            _log.warning(
                "This server keeps %d of the %d %ss that it has room for. Raise --max-tables.",
                *(count, most, self.kind.kind),
            )
        if count >= most:
            raise RefusedError("limit", msg("This server is full: it has room for {most} games.", most=most))

    async def _load(self, id: str) -> D:
        try:
            stored = await self.store.read(id) if id.isascii() else None
        finally:
            del self._loading[id]
        if stored is None:
            raise RefusedError("not_found", self.kind.missing)
        document = self.in_memory[id] = self.kind(id, stored, self.store, self.workers, self.notifier)
        document.peers, document.is_runner = self.peers, not self.peers.is_shared
        self._put_away_when_idle(document)
        return document

    def _put_away_when_idle(self, document: D) -> None:
        if document.is_in_use or time.monotonic() - document.used_at < IDLE_SECONDS:
            asyncio.get_running_loop().call_later(IDLE_SECONDS / 2, self._put_away_when_idle, document)
        elif self.in_memory.get(document.id) is document:
            del self.in_memory[document.id]
