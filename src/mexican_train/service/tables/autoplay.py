"""What a table does by itself, unless a person acts first: deals, and the moves of bots and of the timer."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine

from ...bots import OWN, is_own
from ...bots.cast import SEARCHERS
from ...rules import Move
from ...table import Phase, Table, TableError, play
from ...table.bot_turns import BotTurn, bot_moves, bot_turn, pause_seconds
from ...table.chat import Notice
from ...table.seating import STAND_IN
from ..workers import Workers

Step = Callable[[Table], Table]
Attempt = Callable[[Step], Awaitable[bool]]
_RELOAD_SECONDS = 5.0  # Someone who has gone for less may be only reloading the page.
_RETRY_SECONDS = 3.0
_THINKING_SECONDS = 2.0  # A bot thinks during the last of its pause.
_log = logging.getLogger(__name__)


class Autoplay:
    def __init__(
        self, id: str, attempt: Attempt, effort: Callable[[], Awaitable[float]], workers: Workers
    ) -> None:
        """`attempt` makes a change to the table, and says whether it was stored."""
        self._id, self._attempt, self._effort = id, attempt, effort
        self._workers = workers
        self._task: asyncio.Task[None] | None = None
        self._planned_for: object = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def plan(self, table: Table, present: set[int], is_watched: bool, waited_seconds: float) -> None:
        room, is_over_days = table.room, table.room.options.is_over_days
        if not (is_watched or is_over_days):
            return self.stop()
        if is_over_days:
            # It holds no timer: the store wakes it when the time is up.
            is_timed = waited_seconds >= room.options.timer_seconds
        else:
            # Or a TV left on would let the timer play the round out.
            is_timed = not room.players.isdisjoint(present)
        all_are_ready = bool(room.ready) and play.all_are_ready(table, present)
        situation = id(table.game), room.seats, room.options, room.take_back, all_are_ready, is_timed
        if situation == self._planned_for and self.is_busy:
            return None  # Chat does not make a bot start its thinking again.
        self.stop()
        self._planned_for = situation
        if is_watched and any(seat.bot in SEARCHERS for seat in room.seats):
            self._workers.warm_up()
        work: Coroutine[None, None, None] | None = None
        if is_over_days and table.phase is Phase.BETWEEN_ROUNDS:
            work = self._after(pause_seconds(table) if is_watched else 0, _unless_moved_on(table, play.dealt))
        elif all_are_ready:
            work = self._after(
                _RELOAD_SECONDS, lambda now: play.dealt(now) if play.all_are_ready(now, present) else now
            )
        elif room.take_back and is_over_days and is_timed:
            work = self._insist(_unless_moved_on(table, play.take_back_unanswered))
        elif turn := bot_turn(table, waited_seconds if is_timed else None):
            work = self._play(turn if is_watched else turn._replace(wait_seconds=0), table)
        self._task = asyncio.create_task(work) if work else None

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._planned_for = None

    async def _after(self, seconds: float, step: Step) -> None:
        await asyncio.sleep(seconds)
        await self._insist(step)

    async def _play(self, turn: BotTurn, asked_at: Table) -> None:
        due_at = time.monotonic() + turn.wait_seconds
        await asyncio.sleep(max(0.0, turn.wait_seconds - _THINKING_SECONDS))
        moves, fault = await self._own_move(turn, asked_at) if is_own(turn.level) else ([], "")
        moves = moves or await self._moves_for(turn._replace(level=STAND_IN) if fault else turn)

        def move(now: Table) -> Table:
            name = now.room.names[turn.view.turn]
            told = (line.name for line in now.chat if isinstance(line, Notice) and line.kind == "bot_missing")
            if fault == "bot_failed" or (fault and name not in told):
                now = now.with_notice(fault, name)
            try:
                return play.bot_move(now, moves[:1] if fault == "bot_failed" else moves)
            except TableError:  # A fault in a bot may weaken it, but must not stop the game.
                return play.bot_move(now, turn.view.legal_moves()[:1])

        await self._after(max(0.0, due_at - time.monotonic()), _unless_moved_on(asked_at, move))

    async def _own_move(self, turn: BotTurn, table: Table) -> tuple[list[Move], str]:
        """The move of a programmer's bot, or else the kind of notice that says why there is none."""
        if turn.level not in OWN:
            return [], "bot_missing"
        try:
            return [await OWN[turn.level]((self._id, table.games_begun, turn.view.turn), turn.view)], ""
        except Exception as error:
            _log.error("%s failed, so %s makes that move.\n%s", turn.level, STAND_IN, error)
            return [], "bot_failed"

    async def _moves_for(self, turn: BotTurn) -> list[Move]:
        legal = turn.view.legal_moves()
        if turn.is_forced or (len(legal) == 1 and not turn.view.board.turn.is_opening):
            return legal
        try:
            effort = await self._effort() if turn.level in SEARCHERS else 1.0
            return await self._workers.think(bot_moves, turn.level, turn.view, effort)
        except Exception:
            _log.exception("The %s bot failed, so it plays its first legal move.", turn.level)
            return legal[:1]

    async def _insist(self, step: Step) -> None:
        """Tries until the store takes it. Shielded: a change that is being stored must also be shown."""
        while not await asyncio.shield(self._attempt(step)):  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)


def _unless_moved_on(then: Table, step: Step) -> Step:
    def basis(table: Table) -> object:
        return id(table.game), table.room.seats, table.room.options, table.room.take_back

    return lambda now: step(now) if basis(now) == basis(then) else now
