"""Telling people whose app is closed that it is their turn, or that the game is over."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from ...table import Phase, Table, devices
from ...table.over_days import awaited_member
from ...table.status import result_text
from ...words import Message, all_of, msg
from ..notifier import Notification, Notifier, UndeliveredError
from .autoplay import Attempt

# Someone who is connected is probably about to move. But their phone may be locked, or the tab forgotten.
WAIT_IF_PRESENT_SECONDS = 30.0
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Notifications:
    """Of one game over days. They go in the background, and one that a move has overtaken is given up."""

    table_id: str
    notifier: Notifier | None
    attempt: Attempt
    look_again: Callable[[], Awaitable[None]]  # Brings the table up to date with other servers.

    def __post_init__(self) -> None:
        self._is_urgent = asyncio.Event()
        self._sending: dict[asyncio.Task[None], object] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._sending)

    def announce(self, table: Table, present: Collection[int]) -> None:
        """To each of the room's `untold`, who stay so until it is delivered."""
        for member in table.room.untold:
            task = asyncio.create_task(self._send(table, member, member in present))
            self._sending[task] = _position(table)
            task.add_done_callback(self._sending.pop)

    def drop_stale(self, table: Table | None) -> None:
        for task, position in self._sending.items():
            if table is None or position != _position(table):
                task.cancel()

    async def send_at_once(self) -> None:
        self._is_urgent.set()
        await asyncio.gather(*self._sending, return_exceptions=True)

    async def _send(self, table: Table, id: int, is_present: bool) -> None:
        subscription = next((member.subscription for member in table.room.members if member.id == id), None)
        is_alive = True
        if subscription and self.notifier and not (is_present and table.phase is Phase.FINISHED):
            if is_present:
                with suppress(TimeoutError):
                    async with asyncio.timeout(WAIT_IF_PRESENT_SECONDS):
                        await self._is_urgent.wait()
                await asyncio.shield(self.look_again())  # If they have moved, that cancels this.
            title, body = (words.text(subscription.language) for words in _news(table, id))
            notification = Notification(self.table_id, title, body, table.room.options.timer_seconds)
            try:
                is_alive = await self.notifier.send(subscription, notification)
            except UndeliveredError:
                return  # The store wakes the table for another try.
            except Exception:
                _log.exception("A notification could not be sent.")

        def told(now: Table) -> Table:
            if id in now.room.untold and (now.announced, now.phase) == (table.announced, table.phase):
                now = now.with_room(untold=tuple(other for other in now.room.untold if other != id))
            return devices.forget(now, subscription) if subscription and not is_alive else now

        await asyncio.shield(self.attempt(told))


def _position(table: Table) -> object:
    """A notification holds until somebody moves, or its device leaves, changes seats or unsubscribes."""
    room, game = table.room, table.game
    member = awaited_member(table)
    subscription = None if member is None else room.member(member).subscription
    return game and (table.games_begun, game.round_number, game.round.moves, member, subscription)


def _news(table: Table, member: int) -> tuple[Message, Message]:
    room, game = table.room, table.game
    assert game
    if game.is_over:
        return msg("The game is over."), result_text(game, table.seat_shown_to(member))
    seat = game.round.turn
    name, others = room.names[seat], all_of(name for at, name in enumerate(room.names) if at != seat)
    return (
        msg("{name}'s turn.", name=name) if room.is_shared(member) else msg("Your turn"),
        msg("Round {round} of Mexican Train with {names}.", round=game.round_number, names=others),
    )
