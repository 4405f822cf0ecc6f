"""One table in memory: who is at it, and what it does by itself."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import replace

from ...rules import Move
from ...table import Table, TableError, play, seating
from ...table.bot_turns import BotTurn, bot_moves, bot_turn
from ...table.changes import Change, change_between
from ...words import Message, msg
from ..documents import Document, End, Follower, Next
from ..refusals import RefusedError
from ..store import ConflictError, Entry, Store, Stored
from ..workers import Workers
from .salvage import salvaged
from .states import send_states, why_unwelcome

MOST_CHANGES_A_GAME = 20_000  # Many times the longest game. It bounds what must be read to load a table.
MOST_WATCHING_UNNAMED = 30
MOST_CONNECTIONS_A_MEMBER = 5
_RELOAD_SECONDS = 5.0  # Someone who has gone for less may be only reloading the page.
_BLIP_SECONDS = 60
_RETRY_SECONDS = 3.0
_THINKING_SECONDS = 180.0
_log = logging.getLogger(__name__)


def entry_for(change: Change) -> Entry:
    table, facts = change
    return Entry(table.number, facts, begins=table.games_begun if "game" in facts else None)


class LiveTable(Document[Table]):
    kind = "table"

    def __init__(self, id: str, stored: Stored, store: Store, workers: Workers) -> None:
        self._warning: Message | None = None  # It leads the status line until somebody acts.
        self._begun_at_number = stored.number
        super().__init__(id, stored, store, workers)
        self._turn_began_at = self._gathered_at = time.monotonic()
        self._left_at: dict[int | None, float] = {}
        self._plan: asyncio.Task[None] | None = None
        self._planned_for: object = None

    @staticmethod
    def missing() -> Message:
        return msg("There is no such table. It was closed, or has expired.")

    def read(self, stored: Stored) -> Table:
        table, is_whole = salvaged(stored.entries, stored.number)
        self._begun_at_number = stored.entries[0].number
        if is_whole:
            return table
        _log.error("The table %s is damaged. It goes on from what can be read.", self.id)
        table = replace(table, number=stored.number - 1).with_notice("damaged", "")
        self._warning = table.chat[-1].text  # type: ignore[assignment]
        return replace(table, number=stored.number)

    @property
    def present(self) -> set[int]:
        return {follower.member for follower in self.followers if follower.member is not None}

    async def change(self, step: Callable[[Table], Table], by: int | None = None) -> int:
        def propose(before: Table) -> Next[Table] | End | None:
            after = step(before)
            if after is before:
                return None
            if not after.room.members:
                return End(RefusedError("closed", msg("Everyone has left this table.")))
            change = change_between(before, after, by)
            is_play = change.facts.keys() & {"game", "moves", "deal"}
            if not is_play and before.number - self._begun_at_number >= MOST_CHANGES_A_GAME:
                reason = msg("This game has had too many messages and changes: only play can go on.")
                raise RefusedError("limit", reason)
            if by is not None:
                self._warning = None
            return Next(change.table, entry_for(change))

        return await self.commit(propose)

    def tell(self, before: Table) -> None:
        after = self.value
        if before.games_begun != after.games_begun or (before.game and not after.game):
            self._begun_at_number = after.number
        if _turn_of(before) != _turn_of(after):
            self._turn_began_at = time.monotonic()
        if before.room is not after.room:
            for follower in list(self.followers):
                if refusal := why_unwelcome(follower.member, before, after):
                    self.turn_away(follower, refusal)
        self._send(self.followers, before)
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

    def host_away_seconds(self) -> float:
        """A host who has walked off from an open tab is away too, once their turn has waited long enough."""
        host, seat, now = self.value.room.host, self.value.seat_on_turn, time.monotonic()
        is_awaited = seat is not None and seat.member == host and not seat.bot
        stalled = now - self._turn_began_at - _THINKING_SECONDS if is_awaited else 0.0
        away = 0.0 if host in self.present else now - max(self._left_at.get(host, 0.0), self._gathered_at)
        return max(away, stalled)

    def rest(self) -> None:
        if self._plan:
            self._plan.cancel()
        self._plan = self._planned_for = None

    def _send(self, followers: list[Follower], before: Table | None, presence_changed: bool = False) -> None:
        waited = time.monotonic() - self._turn_began_at
        send_states(followers, before, self.value, self.present, waited, presence_changed, self._warning)

    def _has_players(self) -> bool:
        return not self.value.room.players.isdisjoint(self.present)

    def _plan_ahead(self) -> None:
        """Starts what the table will do by itself, unless a person acts first. With nobody here it rests."""
        table, room = self.value, self.value.room
        can_deal = bool(room.ready) and play.all_are_ready(table, self.present)
        is_timed = self._has_players()  # Or a TV left on would let the timer play the round out.
        situation = (
            (id(table.game), room.seats, room.options, room.take_back, can_deal, is_timed)
            if self.followers
            else None
        )
        if situation == self._planned_for:
            return  # Chat does not make a bot start its thinking again.
        self.rest()
        if situation is None:
            return
        self._planned_for = situation
        if any(seat.bot == "expert" for seat in room.seats):
            self.workers.warm_up()
        plan: Coroutine[None, None, None] | None = None
        if can_deal:
            plan = self._deal_for_those_here()
        elif turn := bot_turn(table, time.monotonic() - self._turn_began_at if is_timed else None):
            plan = self._play_for_bot(turn, table)
        self._plan = asyncio.create_task(plan) if plan else None

    async def _deal_for_those_here(self) -> None:
        await asyncio.sleep(_RELOAD_SECONDS)
        await self._insist(lambda now: play.dealt(now) if play.all_are_ready(now, self.present) else now)

    async def _play_for_bot(self, turn: BotTurn, asked_at: Table) -> None:
        due_at = time.monotonic() + turn.wait_seconds
        await asyncio.sleep(max(0.0, turn.wait_seconds - 1))  # It thinks during the last of its pause.
        moves = await self._moves_for(turn)
        await asyncio.sleep(max(0.0, due_at - time.monotonic()))

        def move(now: Table) -> Table:
            if now.game is not asked_at.game or now.room.seats != asked_at.room.seats or not bot_turn(now):
                return now  # The answer is stale.
            try:
                return play.bot_move(now, moves)
            except TableError:  # A fault in a bot may weaken it, but must not stop the game.
                return play.bot_move(now, turn.view.legal_moves()[:1])

        await self._insist(move)

    async def _moves_for(self, turn: BotTurn) -> list[Move]:
        legal = turn.view.legal_moves()
        if len(legal) == 1 and not turn.view.board.turn.is_opening:
            return legal
        try:
            effort = await self.workers.expert_effort() if turn.level == "expert" else 1.0
            return await self.workers.run("games", bot_moves, turn.level, turn.view, effort)
        except Exception:
            _log.exception("The %s bot failed, so it plays its first legal move.", turn.level)
            return legal[:1]

    async def _insist(self, step: Callable[[Table], Table]) -> None:
        """Tries until the store takes it. Shielded: a change that is being stored must also be shown."""
        while not await asyncio.shield(self._try(step)):  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)

    async def _try(self, step: Callable[[Table], Table]) -> bool:
        try:
            await self.change(step)
        except (RefusedError, TableError, ConflictError):
            return False
        return True


def _turn_of(table: Table) -> object:
    """Changes when the turn timer should start again."""
    if table.game is None:
        return None
    room, turn = table.room, table.game.round.board.turn
    played_by = room.seats[turn.seat][1:]
    return table.game.round_number, turn.number, played_by, room.take_back, room.options.timer_seconds
