"""All the tables. They load on demand, and leave memory when nobody is at them."""

import asyncio
import logging
import time

from ..refusals import RefusedError
from ..settings import Settings
from ..store import Store
from ..thinkers import Thinkers
from .bot_pool import BotPool
from .credentials import Tickets
from .live import LiveTable
from .shelf import Shelf

IDLE_SECONDS = 120.0
_log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers, settings: Settings) -> None:
        self.shelf = Shelf(store, settings.limits.tables)
        self.bots = BotPool(thinkers)
        self.tickets = Tickets()
        self.in_memory: dict[str, LiveTable] = {}
        self._keep_days = settings.keep_days
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def table(self, id: str) -> LiveTable:
        live = self.in_memory.get(id)
        if live is None:
            # One load for all who ask at once: two copies of a table would disagree.
            if id not in self._loading:
                self._loading[id] = asyncio.create_task(self._load(id))
            live = await asyncio.shield(self._loading[id])
        if live.is_closed:
            raise self._not_found()
        live.used_at = time.monotonic()
        return live

    async def expire(self) -> None:
        for id in await self.shelf.untouched_since(time.time() - self._keep_days * 86_400):
            if id not in self.in_memory and id not in self._loading:
                await self.shelf.delete(id)

    def close(self) -> None:
        self.bots.close()
        for live in self.in_memory.values():
            live.rest()

    async def _load(self, id: str) -> LiveTable:
        try:
            stored = await self.shelf.load(id)
        except (ValueError, LookupError, TypeError) as error:
            _log.exception("A stored table cannot be read.")
            raise RefusedError(
                "not_found", "This table is damaged on the server, and needs its backup."
            ) from error
        finally:
            del self._loading[id]
        if stored is None:
            raise self._not_found()
        live = self.in_memory[id] = LiveTable(id, stored, self.shelf, self.bots)
        self._put_away_when_idle(live)
        return live

    def _put_away_when_idle(self, live: LiveTable) -> None:
        if live.is_in_use or time.monotonic() - live.used_at < IDLE_SECONDS:
            asyncio.get_running_loop().call_later(IDLE_SECONDS / 2, self._put_away_when_idle, live)
        else:
            del self.in_memory[live.id]

    def _not_found(self) -> RefusedError:
        return RefusedError(
            "not_found",
            f"There is no such table. It may have been closed, or left for over {self._keep_days} days.",
        )
