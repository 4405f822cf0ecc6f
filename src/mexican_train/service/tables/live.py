"""One table in memory: who is at it, and what each change sets off."""

from __future__ import annotations  # Or those of a nested function would be worked out at every move.

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import ParamSpec, TypeVar
from weakref import WeakMethod

from ...table import Table, TableError, hosting, seating
from ...table.changes import Change, advanced, change_between
from ...table.narration import sentences
from ...table.over_days import due_at, has_run_out_of_time, timed_turn
from ...words import Message, msg
from ..documents import Document, End, Follower, Next
from ..notifier import Notifier
from ..refusals import RefusedError
from ..store import ConflictError, Entry, Store, Stored
from ..workers import Workers
from .autoplay import Autoplay, Step
from .notifications import Notifications
from .salvage import salvaged
from .states import send_states, why_unwelcome

MOST_CHANGES_A_GAME = 20_000  # Many times the longest game. It bounds what must be read to load a table.
MOST_WATCHING_UNNAMED = 30
MOST_CONNECTIONS_A_MEMBER = 5
_BLIP_SECONDS = 60
_THINKING_SECONDS = 180.0
_UNTOLD_WAIT_SECONDS = 2.0
_GETTING_READY = msg("The expert is getting ready. The first time, that can take half a minute.")
_log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")


def entry_for(change: Change) -> Entry:
    table, facts = change
    begins = table.games_begun if "game" in facts else None
    return Entry(table.number, facts, begins, due_at=due_at(table, time.time()))


class LiveTable(Document[Table]):
    kind = "table"
    missing = msg("There is no such table. It was closed, or has expired.")

    def __init__(
        self, id: str, stored: Stored, store: Store, workers: Workers, notifier: Notifier | None = None
    ) -> None:
        self._warning: Message | None = None  # It leads the status line until somebody acts.
        self._awaiting_expert = 0  # A bot and any number of hints may wait at once.
        self._begun_at_number = stored.number
        super().__init__(id, stored, store, workers, notifier)
        self._turn_began_at = self._gathered_at = time.monotonic()
        self._left_at: dict[int | None, float] = {}
        self._autoplay = Autoplay(id, _weakly(self._try), _weakly(self.expert_effort), workers)
        self._notifications = Notifications(id, notifier, _weakly(self._try), _weakly(self._look_again))

    def read(self, stored: Stored) -> Table:
        table, is_whole = salvaged(stored.entries, stored.number)
        self._begun_at_number = stored.entries[0].number
        if is_whole:
            return table
        _log.error("The table %s is damaged. It goes on from what can be read.", self.id)
        table = replace(table, number=stored.number - 1).with_notice("damaged", "")
        self._warning = table.chat[-1].text  # type: ignore[assignment]
        return replace(table, number=stored.number)

    def advanced(self, entries: list[Entry]) -> Table | None:
        table: Table | None = self.value
        for entry in entries:
            table = table and advanced(table, entry.number, entry.data)
        return table

    def meet(self, members_elsewhere: set[int], is_runner: bool) -> None:
        was_present, had_players, now = self.present, self._has_players(), time.monotonic()
        super().meet(members_elsewhere, is_runner)
        if not had_players:
            self._turn_began_at = now
        if self.present != was_present:
            self._left_at |= dict.fromkeys(was_present - self.present, now)
            self._send(self.followers, self.value, presence_changed=True)
        self._plan_ahead()

    @property
    def present(self) -> set[int]:
        return (self.members_here or set()) | self.members_elsewhere

    @property
    def is_busy(self) -> bool:
        return self._autoplay.is_busy or self._notifications.is_busy or self._queue.locked()

    @property
    def is_in_use(self) -> bool:
        return super().is_in_use or self.is_busy

    async def change(self, step: Step, by: int | None = None) -> int:
        def propose(before: Table) -> Next[Table] | End | None:
            stepped = step(before)
            after = stepped if stepped.room.members else hosting.deserted(before)
            if after is None:
                return End(RefusedError("closed", msg("Everyone has left this table.")))
            if after is before:
                return None
            change = change_between(before, after, by, time.time())
            is_play = change.facts.keys() & {"game", "moves", "deal"}
            if not is_play and before.number - self._begun_at_number >= MOST_CHANGES_A_GAME:
                reason = msg("This game has had too many messages and changes: only play can go on.")
                raise RefusedError("limit", reason)
            if by is not None:
                self._warning = None
            return Next(change.table, entry_for(change))

        return await self.commit(propose)

    async def save(self, change: Next[Table]) -> None:
        await super().save(change)
        before, after = self.value, change.value
        # Only here, where the change was made, so that no other server sends it too.
        if after.room.untold and (before.announced, before.phase) != (after.announced, after.phase):
            self._notifications.announce(after, self.present)

    def tell(self, before: Table) -> None:
        after = self.value
        self._notifications.drop_stale(after)
        if before.games_begun != after.games_begun or (before.game and not after.game):
            self._begun_at_number = after.number
        if timed_turn(before) != timed_turn(after):
            self._turn_began_at = time.monotonic()
        if before.room is not after.room:
            for follower in list(self.followers):
                if refusal := why_unwelcome(follower.member, before, after):
                    self.turn_away(follower, refusal)
        self._send(self.followers, before)
        if after.room.is_closed and not before.room.is_closed:
            for follower in list(self.followers):
                self.turn_away(follower, RefusedError("closed", msg("The host has closed this table.")))
        self._plan_ahead()

    async def arrive(self, follower: Follower) -> None:
        member, now = follower.member, time.monotonic()
        alike = [other for other in self.followers if other.member == member]
        if member is None and len(alike) >= MOST_WATCHING_UNNAMED:
            reason = msg("Up to {most} screens can show one table.", most=MOST_WATCHING_UNNAMED)
            raise RefusedError("limit", reason)
        if member is not None and len(alike) >= MOST_CONNECTIONS_A_MEMBER:
            # The oldest is likeliest to be dead, and a player must always be able to get back in.
            self.turn_away(alike[0], RefusedError("tabs", msg("This game is open in too many other tabs.")))
        if not self._has_players():
            self._turn_began_at = now  # A game at rest runs no timer.
        if not self.followers and now - max(self._left_at.values(), default=0.0) > _BLIP_SECONDS:
            self._gathered_at = now
        self.add(follower)
        self._send([follower], None)
        if member is not None and not alike:
            self._send(self.followers[:-1], self.value, presence_changed=True)
        self._plan_ahead()
        if member is not None:
            # By nobody, so that it does not make stale a request sent on the state that they have just had.
            await self._try(lambda table: seating.connected(table, member))

    def remove(self, follower: Follower) -> None:
        super().remove(follower)
        self._left_at[follower.member] = time.monotonic()
        if follower.member is not None and follower.member not in self.present:
            self._send(self.followers, self.value, presence_changed=True)
        self._plan_ahead()

    def turn_away(self, follower: Follower, refusal: RefusedError) -> None:
        super().turn_away(follower, refusal)
        self._left_at[follower.member] = time.monotonic()

    async def expert_effort(self) -> float:
        """As the workers'. A fresh server must compile the expert first, and the table is told of that."""
        ready = asyncio.ensure_future(self.workers.expert_effort())
        await asyncio.wait([ready], timeout=_UNTOLD_WAIT_SECONDS)
        if ready.done():
            return ready.result()
        self._awaiting_expert += 1
        self._send(self.followers, self.value)
        try:
            return await ready
        finally:
            self._awaiting_expert -= 1
            self._send(self.followers, self.value)

    def send_addresses(self) -> None:
        """For a front door whose own address has changed."""
        self._send(self.followers, self.value, presence_changed=True)

    def host_away_seconds(self) -> float:
        """A host who has walked off from an open tab is away too, once their turn has waited long enough."""
        host, seat, now = self.value.room.host, self.value.seat_on_turn, time.monotonic()
        is_awaited = seat is not None and seat.member == host and not seat.bot
        if seat and self.value.room.options.is_over_days:  # Everyone is away for most of such a game.
            return math.inf if has_run_out_of_time(self.value, host, self._waited_seconds()) else 0.0
        stalled = now - self._turn_began_at - _THINKING_SECONDS if is_awaited else 0.0
        away = 0.0 if host in self.present else now - max(self._left_at.get(host, 0.0), self._gathered_at)
        return max(away, stalled)

    async def wake(self) -> None:
        # An empty change first, which sets the time of the try after this one.
        if self.value.room.untold and not self._notifications.is_busy and await self._try(replace):
            self._notifications.announce(self.value, self.present)
        if not self._autoplay.is_busy:
            self._plan_ahead()

    async def wind_down(self) -> None:
        await self._notifications.send_at_once()

    def rest(self) -> None:
        self._autoplay.stop()
        self._notifications.drop_stale(None)

    def _send(self, followers: list[Follower], before: Table | None, presence_changed: bool = False) -> None:
        waited, warning = self._waited_seconds(), self._warning
        if self._awaiting_expert:
            warning = sentences(warning, _GETTING_READY)
        send_states(followers, before, self.value, self.present, waited, presence_changed, warning)

    def _has_players(self) -> bool:
        return not self.value.room.players.isdisjoint(self.present)

    def _waited_seconds(self) -> float:
        if self.value.game and self.value.room.options.is_over_days:
            return max(0.0, time.time() - self.value.turn_began_at)
        return time.monotonic() - self._turn_began_at

    def _plan_ahead(self) -> None:
        if self.is_closed or not self.is_runner:
            self._autoplay.stop()
        else:
            self._autoplay.plan(self.value, self.present, bool(self.followers), self._waited_seconds())

    async def _try(self, step: Step) -> bool:
        try:
            await self.change(step)
        except (RefusedError, TableError, ConflictError):
            return False
        return True

    async def _look_again(self) -> None:
        """A server hears nothing of a table once its own people have left it."""
        if self.peers.is_shared:
            with suppress(RefusedError):
                await self.refresh()


def _weakly(method: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    """So that a table is in no cycle with its parts, and is freed as soon as it is put away."""
    reference = WeakMethod(method)

    def call(*arguments: P.args, **keywords: P.kwargs) -> Awaitable[T]:
        if (alive := reference()) is None:
            raise asyncio.CancelledError
        return alive(*arguments, **keywords)

    return call
