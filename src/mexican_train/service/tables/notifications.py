"""Telling people whose app is closed that it is their turn, or that the game is over."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import suppress
from functools import partial

from ...table import Phase, Table, devices
from ...table.over_days import awaited_member
from ...table.room import Member
from ...table.status import result_text
from ...words import Message, all_of, msg
from ..notifier import Notification, Notifier
from .autoplay import Step

# Someone who is connected is probably about to move. But their phone may be locked, or the tab forgotten.
WAIT_IF_PRESENT_SECONDS = 30.0
_log = logging.getLogger(__name__)


class Notifications:
    """Of one game over days. They go in the background, and one that a move has overtaken is given up."""

    def __init__(
        self,
        table_id: str,
        notifier: Notifier | None,
        attempt: Callable[[Step], Awaitable[bool]],
        look_again: Callable[[], Awaitable[None]],
    ) -> None:
        """`look_again` brings the table up to date with other servers."""
        self._table_id = table_id
        self._notifier = notifier
        self._attempt = attempt
        self._look_again = look_again
        self._is_urgent = asyncio.Event()
        self._sending: dict[asyncio.Task[None], object] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._sending)

    def announce(self, before: Table, after: Table, present: Collection[int]) -> None:
        """Only for a change that this server has stored itself, so that each is announced once."""
        for member, title, body in _news(before, after, present):
            wait = WAIT_IF_PRESENT_SECONDS if member.id in present else 0.0
            task = asyncio.create_task(
                self._send(member, title, body, after.room.options.timer_seconds, wait)
            )
            self._sending[task] = _position(after)
            task.add_done_callback(self._sending.pop)

    def drop_stale(self, table: Table | None) -> None:
        for task, position in self._sending.items():
            if table is None or position != _position(table):
                task.cancel()

    async def send_at_once(self) -> None:
        self._is_urgent.set()
        await asyncio.gather(*self._sending, return_exceptions=True)

    async def _send(
        self, member: Member, title: Message, body: Message, keep_seconds: int, wait: float
    ) -> None:
        if (subscription := member.subscription) is None or self._notifier is None:
            return None
        if wait:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._is_urgent.wait()
            await asyncio.shield(self._look_again())  # If they have moved, that cancels this.
        language = subscription.language
        notification = Notification(self._table_id, title.text(language), body.text(language), keep_seconds)
        try:
            is_alive = await self._notifier.send(subscription, notification)
        except Exception:
            return _log.exception("A notification could not be sent.")
        if not is_alive:
            await asyncio.shield(self._attempt(partial(devices.forget, subscription=subscription)))


def _position(table: Table) -> object:
    """A notification holds until somebody moves, or its device leaves, changes seats or unsubscribes."""
    room, game = table.room, table.game
    member = awaited_member(table)
    subscription = None if member is None else room.member(member).subscription
    return game and (table.games_begun, game.round_number, game.round.moves, member, subscription)


def _news(before: Table, after: Table, present: Collection[int]) -> Iterator[tuple[Member, Message, Message]]:
    room, game = after.room, after.game
    if game is None:
        return
    if after.announced != before.announced and (member := awaited_member(after)) is not None:
        seat = game.round.turn
        name, others = room.names[seat], all_of(name for at, name in enumerate(room.names) if at != seat)
        yield (
            room.member(member),
            msg("{name}'s turn.", name=name) if room.is_shared(member) else msg("Your turn"),
            msg("Round {round} of Mexican Train with {names}.", round=game.round_number, names=others),
        )
    if after.phase is Phase.FINISHED and before.phase is not Phase.FINISHED:
        for other in room.members:
            if other.id not in present:
                yield other, msg("The game is over."), result_text(game, after.seat_shown_to(other.id))
