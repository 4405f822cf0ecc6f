"""Tickets, which move a device's people, or one of them, to another device."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ...table import Table, seating
from ...words import msg
from ..peers import TICKET_SECONDS
from ..refusals import RefusedError
from ..store import ConflictError, Entry, Store
from ..tokens import new_token, token_hash


class Ticket(NamedTuple):
    hash: str
    member: int
    seat_name: str | None  # None for the whole device. A name, since seats change their numbers in the lobby.
    expires_at: float
    is_claimed: bool = False

    def seat_at(self, table: Table) -> int | None:
        """Refuses if what the ticket was for has gone."""
        room = table.room
        seats = [at for at in room.seats_of(self.member) if room.names[at] == self.seat_name]
        if (self.seat_name and not seats) or all(member.id != self.member for member in room.members):
            raise _spent()
        return seats[0] if seats else None


class Tickets:
    """One table's: at most one for each device or seat.

    A claimed one is spent only when the new device connects: its answer may have been lost on the way.
    """

    def __init__(self, store: Store, table_id: str) -> None:
        self._store = store
        self._id = table_id

    async def issue(self, table: Table, member: int, seat: int | None = None) -> str:
        secret, name = new_token(), None if seat is None else seating.people_at(table.room, member, seat)[0]
        new = Ticket(token_hash(secret), member, name, time.time() + TICKET_SECONDS)
        await self._change(
            lambda kept: [*(t for t in kept if (t.member, t.seat_name) != (member, name)), new]
        )
        return secret

    async def find(self, secret: str) -> Ticket:
        for ticket in (await self._read())[1]:
            if ticket.hash == token_hash(secret):
                return ticket
        raise _spent()

    async def claim(self, ticket: Ticket, member: int) -> None:
        """`member` is whose its seat is now."""
        claimed = ticket._replace(member=member, is_claimed=True)
        await self._change(lambda kept: [claimed if t.hash == ticket.hash else t for t in kept])

    async def spend(self, member: int) -> None:
        await self._change(lambda kept: [t for t in kept if not (t.is_claimed and t.member == member)])

    async def _read(self) -> tuple[int, list[Ticket]]:
        if (stored := await self._store.read(self._id)) is None:
            return 0, []
        tickets = [Ticket(**each) for entry in stored.entries for each in entry.data["tickets"]]
        return stored.number, [ticket for ticket in tickets if ticket.expires_at > time.time()]

    async def _change(self, step: Callable[[list[Ticket]], list[Ticket]]) -> None:
        while True:
            number, before = await self._read()
            if (after := step(before)) == before:
                return None
            data = {"tickets": [ticket._asdict() for ticket in after]}
            entry = Entry(number + 1, data, begins=0, replaces=True)
            with suppress(ConflictError):
                if number:
                    return await self._store.append(self._id, entry)
                return await self._store.create(self._id, self._id, entry)


def _spent() -> RefusedError:
    return RefusedError(
        "forbidden", msg("That link has been used or has run out: make another on the old device.")
    )
