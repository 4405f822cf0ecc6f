"""One table in memory: its queue of changes, its audience, and what it does by itself."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

from ...table import Table, TableError, play, seating
from ...table.bot_turns import BotTurn, bot_turn
from ...table.changes import change_between
from ..refusals import RefusedError
from .audience import Audience, Visitor
from .bot_pool import BotPool
from .shelf import Shelf, Stored

MOST_CHANGES_A_GAME = 20_000  # Many times the longest game. It bounds what must be read to load a table.
_RELOAD_SECONDS = 5.0  # Someone who has gone for less may be only reloading the page.
_RETRY_SECONDS = 3.0
_THINKING_SECONDS = 180.0


class LiveTable:
    def __init__(self, id: str, stored: Stored, shelf: Shelf, bots: BotPool) -> None:
        self.id = id
        self.table, self.code, self.touched_at, self._begun_at_number = stored
        self.audience = Audience()
        self.is_closed = False
        self.used_at = time.monotonic()
        self._shelf = shelf
        self._bots = bots
        self._queue = asyncio.Lock()  # Fair, so changes are made in the order that they came.
        self._turn_began_at = time.monotonic()
        self._plan: asyncio.Task[None] | None = None
        self._planned_for: object = None

    @property
    def is_in_use(self) -> bool:
        return bool(self.audience) or self._queue.locked()

    async def change(self, request: Callable[[Table], Table], by: int | None = None) -> int:
        """Makes one change, stores it, and only then tells everyone. Gives its number."""
        async with self._queue:
            if self.is_closed:
                raise RefusedError("not_found", "This table has been closed.")
            before = self.table
            after = request(before)
            if after is before:
                return before.number
            if not after.room.members:
                await self._delete("Everyone has left this table.")
                return before.number
            change = change_between(before, after, by)
            if "game" not in change.facts and before.number - self._begun_at_number >= MOST_CHANGES_A_GAME:
                self._refuse_all_but_play(change.facts)
            await self._shelf.append(self.id, change)
            self.table, self.touched_at = change.table, int(time.time())
            if "game" in change.facts:
                self._begun_at_number = self.table.number
            if _turn_of(before) != _turn_of(after):
                self._turn_began_at = time.monotonic()
            self.audience.tell(before, self.table, self._waited_ms())
            self._plan_ahead()
            return self.table.number

    async def close(self, reason: str, check: Callable[[Table], None]) -> None:
        async with self._queue:
            check(self.table)
            await self._delete(reason)

    async def arrive(self, visitor: Visitor) -> None:
        if not self._has_players():
            self._turn_began_at = time.monotonic()  # A game at rest runs no timer.
        self.audience.add(visitor, self.table, self._waited_ms())
        self._plan_ahead()
        if (member := visitor.member) is not None:
            # By nobody, so that it does not make stale a request sent on the state that they have just had.
            await self._try(lambda table: seating.connected(table, member))

    def depart(self, visitor: Visitor) -> None:
        self.used_at = time.monotonic()
        self.audience.remove(visitor, self.table, self._waited_ms())
        self._plan_ahead()

    def host_away_seconds(self) -> float:
        """A host who has walked off from an open tab is away too, once their turn has waited long enough."""
        host, seat = self.table.room.host, self.table.seat_on_turn
        is_awaited = seat is not None and seat.member == host and not seat.bot
        stalled = self._waited_ms() / 1000 - _THINKING_SECONDS if is_awaited else 0.0
        return max(self.audience.seconds_away(host), stalled)

    def rest(self) -> None:
        if self._plan:
            self._plan.cancel()
        self._plan = self._planned_for = None

    async def _delete(self, reason: str) -> None:
        await self._shelf.delete(self.id)
        self.is_closed = True
        self.audience.turn_all_away("closed", reason)
        self.rest()

    @staticmethod
    def _refuse_all_but_play(facts: dict[str, Any]) -> None:
        if not facts.keys() & {"moves", "deal"}:
            raise RefusedError(
                "limit", "This game has had too many messages and changes: only play can go on."
            )

    def _has_players(self) -> bool:
        return not self.table.room.players.isdisjoint(self.audience.present)

    def _waited_ms(self) -> int:
        return int(1000 * (time.monotonic() - self._turn_began_at))

    def _plan_ahead(self) -> None:
        """Starts what the table will do by itself, unless a person acts first. With nobody here it rests."""
        table, room = self.table, self.table.room
        can_deal = bool(room.ready) and play.all_are_ready(table, self.audience.present)
        is_timed = self._has_players()  # Or a TV left on would let the timer play the round out.
        situation = (
            (id(table.game), room.seats, room.options, room.take_back, can_deal, is_timed)
            if self.audience
            else None
        )
        if situation == self._planned_for:
            return  # Chat does not make a bot start its thinking again.
        self.rest()
        if situation is None:
            return
        self._planned_for = situation
        if any(seat.bot == "expert" for seat in room.seats):
            self._bots.warm_up()
        plan: Coroutine[None, None, None] | None = None
        if can_deal:
            plan = self._deal_for_those_here()
        elif turn := bot_turn(table, self._waited_ms() / 1000 if is_timed else None):
            plan = self._play_for_bot(turn, table)
        self._plan = asyncio.create_task(plan) if plan else None

    async def _deal_for_those_here(self) -> None:
        await asyncio.sleep(_RELOAD_SECONDS)
        await self._insist(
            lambda now: play.dealt(now) if play.all_are_ready(now, self.audience.present) else now
        )

    async def _play_for_bot(self, turn: BotTurn, asked_at: Table) -> None:
        due_at = time.monotonic() + turn.wait_seconds
        await asyncio.sleep(max(0.0, turn.wait_seconds - 1))  # It thinks during the last of its pause.
        moves = await self._bots.moves(turn)
        await asyncio.sleep(max(0.0, due_at - time.monotonic()))

        def move(now: Table) -> Table:
            if now.game is not asked_at.game or now.room.seats != asked_at.room.seats or not bot_turn(now):
                return now  # The answer is stale.
            try:
                return play.bot_move(now, moves)
            except TableError:  # A fault in a bot may weaken it, but must not stop the game.
                return play.bot_move(now, turn.view.legal_moves()[:1])

        await self._insist(move)

    async def _insist(self, request: Callable[[Table], Table]) -> None:
        """Tries until the disk takes it. Shielded: a change that is being stored must also be shown."""
        while not await asyncio.shield(self._try(request)):  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)

    async def _try(self, request: Callable[[Table], Table]) -> bool:
        try:
            await self.change(request)
        except (RefusedError, TableError):
            return False
        return True


def _turn_of(table: Table) -> object:
    """Changes when the turn timer should start again."""
    if table.game is None:
        return None
    room, turn = table.room, table.game.round.board.turn
    played_by = room.seats[turn.seat][1:]
    return table.game.round_number, turn.number, played_by, room.take_back, room.options.timer_seconds
