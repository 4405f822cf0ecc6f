"""Edits, one at a time for each sheet, and the followers, who hear of each once it is on disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

from ...scorepad import SheetError
from ...scorepad.edits import Edit
from ..outbox import Outbox
from ..refusals import RefusedError
from ..tokens import matches
from .drawer import Drawer, Kept
from .state import state_of

MOST_EDITS = 10_000  # The longest game for the most players takes under a tenth of that.


class Desk:
    def __init__(self, drawer: Drawer) -> None:
        self.drawer = drawer
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._followers: dict[str, set[Outbox]] = {}

    async def held(self, id: str, token: str | None) -> Kept:
        """The sheet, for its keeper alone."""
        kept = await self.drawer.load(id)
        if token is None or not matches(token, kept.token_hash):
            raise RefusedError("forbidden", "Only whoever keeps this sheet can change it.")
        return kept

    async def edit(self, id: str, token: str | None, edit: Edit, edit_id: str) -> Kept:
        async with self._lock(id):
            kept = await self.held(id, token)
            if await self.drawer.has_edit(id, edit_id):
                return kept
            if kept.number >= MOST_EDITS:
                raise RefusedError(
                    "illegal", f"A sheet takes up to {MOST_EDITS:,} changes: export it, and import it afresh."
                )
            try:
                kept = replace(kept, number=kept.number + 1, history=kept.history.after(edit, edit_id))
            except SheetError as error:
                raise RefusedError("illegal", str(error)) from None
            await self.drawer.save(kept, edit_id)
            state = state_of(kept)
            for outbox in self._followers.get(id, ()):
                outbox.send(state)
            return kept

    async def delete(self, id: str, token: str | None) -> None:
        async with self._lock(id):
            await self.held(id, token)
            await self.drawer.delete(id)
            for outbox in self._followers.get(id, ()):
                outbox.turn_away("not_found", "This score sheet has been deleted.")

    async def expire(self, days: int) -> None:
        for id in await self.drawer.untouched_for(days):
            if id not in self._followers and id not in self._locks:
                async with self._lock(id):
                    await self.drawer.delete(id)

    @asynccontextmanager
    async def following(self, id: str, outbox: Outbox) -> AsyncIterator[None]:
        # Under the lock, so that no edit falls between the first state and the next.
        async with self._lock(id):
            outbox.send(state_of(await self.drawer.load(id)))
            self._followers.setdefault(id, set()).add(outbox)
        try:
            yield
        finally:
            self._followers[id].remove(outbox)
            if not self._followers[id]:
                del self._followers[id]

    def _lock(self, id: str) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())
