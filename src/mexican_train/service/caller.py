"""What a request is answered with: the running `Service`, and the `Caller` who asks."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from ..words import ENGLISH
from .documents import D, Document, OpenDocuments
from .notifier import Notifier
from .peers import TICKET_SECONDS, Peers
from .store import Store
from .workers import Workers

T = TypeVar("T")
DAY = 86_400


def kinds_of(family: type[Any]) -> list[type[Document[Any]]]:
    below = [kind for each in family.__subclasses__() for kind in kinds_of(each)]
    return [family] if hasattr(family, "kind") else below


class Service:
    def __init__(
        self,
        stores: Mapping[str, Store],
        workers: Workers,
        keep_days: int | None = None,
        most_kept: int | None = None,
        notifier: Notifier | None = None,
        peers: Peers | None = None,
    ) -> None:
        """`stores` has one for each kind of document. Unless told, any number are kept, and for ever."""
        self.workers = workers
        self.keep_days = keep_days
        self.notifier = notifier
        self.peers = peers or Peers()
        self._open: dict[type, OpenDocuments[Any]] = {
            kind: OpenDocuments(kind, stores[kind.kind], workers, most_kept, notifier, self.peers)
            for kind in kinds_of(Document)
        }
        self._shared: dict[type, Any] = {}

    def all(self, kind: type[D]) -> OpenDocuments[D]:
        return self._open[kind]

    def shared(self, kind: type[T]) -> T:
        """This service's one instance of a class, for what requests share and no store keeps."""
        if kind not in self._shared:
            self._shared[kind] = kind()
        return self._shared[kind]  # type: ignore[no-any-return]

    def counts_in_memory(self) -> dict[str, int]:
        return {documents.kind.kind: len(documents.in_memory) for documents in self._open.values()}

    async def expire(self) -> None:
        for id in await self.peers.tickets.untouched_since(time.time() - TICKET_SECONDS):
            await self.peers.tickets.delete(id)
        if self.keep_days:
            for documents in self._open.values():
                await documents.expire(time.time() - self.keep_days * DAY)

    async def wake_due(self) -> None:
        """A front door that has games over days calls this every few seconds."""
        for documents in self._open.values():
            await documents.wake_due(time.time())

    async def wind_down(self) -> None:
        """For a server that is about to stop. It may take long, so give it a time limit."""
        kinds = self._open.values()
        await asyncio.gather(*(each.wind_down() for kind in kinds for each in kind.in_memory.values()))

    def close(self) -> None:
        for documents in self._open.values():
            for document in documents.in_memory.values():
                document.is_closed = True
                document.rest()


async def _never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Caller:
    service: Service
    token: str | None = None
    language: str = ENGLISH  # For files. Other answers hold messages, which the front door puts into words.
    site: Callable[[], str] = str  # The first page's address, as another device would reach it.
    is_reachable: bool = False  # Whether that address works anywhere but on this machine.
    has_left: Callable[[], Awaitable[bool]] = _never
    other_sites: Callable[[], list[str]] = list  # Less likely than `site`. Only this machine is told of them.
    is_owner: bool = False  # Whether they are at the server's own machine, beyond doubt.
    # What a tunnel, as it stands now, adds to a table's address.
    by_tunnel: Callable[[], dict[str, Any]] = dict

    async def open(self, kind: type[D], id: str) -> D:
        return await self.service.all(kind).open(id)
