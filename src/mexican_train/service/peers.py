"""What the service needs in order to share its stores with other servers, and the answers of a lone one.

None of this keeps a game whole: a store does that, by refusing a number that is taken. It keeps everyone up
to date, and saves two servers from doing the same work.
"""

from typing import Protocol

from .store import Entry, MemoryStore, Store

TICKET_SECONDS = 600


class Attended(Protocol):
    """A document, as `Peers` sees it."""

    id: str
    number: int
    restored_at: int

    @property
    def kind(self) -> str: ...

    @property
    def members_here(self) -> set[int] | None:
        """None if nobody at all is following it on this server."""

    def meet(self, members_elsewhere: set[int], is_runner: bool) -> None:
        """Of the servers that have somebody at it, one is its runner: that one plays its bots and timers."""

    async def refresh(self) -> None: ...


class Peers:
    """A server that has peers is handed a subclass, and so is a device, which has tabs."""

    is_shared = False  # Whether other servers may run a document.
    has_other_writers = False  # Whether a document in memory may be behind its store.

    def __init__(self) -> None:
        self.tickets: Store = MemoryStore()  # They last minutes, so a restart may forget them.

    @property
    def is_connected(self) -> bool:
        return True

    async def start(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def attend(self, document: Attended) -> None:
        """Its `members_here` has changed. Unless that is None, it is to be told of all that others do."""

    async def settle(self) -> None:
        """Waits until each document that was passed to `attend` has been told who else is at it."""

    async def entries_after(self, document: Attended) -> list[Entry] | None:
        """Every entry that it has yet to see, or None if it must be read whole."""
        return None

    async def due_here(self, kind: str, ids: list[str]) -> list[str]:
        """Those of these documents that this server is to wake, and no other."""
        return ids
