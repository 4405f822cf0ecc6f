"""What lets someone in: a member's token, a table's short code, a ticket to another device."""

import secrets
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ...table import Table, seating
from ...words import msg
from ..refusals import RefusedError
from ..tokens import derived, matches, new_token, token_hash

TICKET_SECONDS = 600


def member_token(table_id: str, key: str | None = None) -> str:
    """The same key gives the same token, so that asking twice takes one seat."""
    return f"{table_id}.{derived(f'member of {table_id}', key or new_token())}"


def table_id(token: str) -> str:
    return token.partition(".")[0]


def admitted(table: Table, token: str | None) -> int | None:
    """The member whose token it is, or None for someone who has none and may watch."""
    if token is None:
        if table.room.options.is_private:
            raise RefusedError("forbidden", msg("This table is private."))
        return None
    for member in table.room.members:
        if matches(token, member.token_hash):
            return member.id
    raise RefusedError("forbidden", msg("This device no longer has a place at this table."))


def member_or_none(table: Table, token: str | None) -> int | None:
    with suppress(RefusedError):
        return admitted(table, token)
    return None


def new_code() -> str:
    """Digits, because B, D, P and T sound alike over the phone."""
    return f"{secrets.randbelow(10**9):09}"


def code_digits(typed: str) -> str:
    return "".join(str(unicodedata.digit(character)) for character in typed[:50] if character.isdigit())


def spoken_code(code: str) -> str:
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"


@dataclass
class Ticket:
    table_id: str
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
    """One for each device or seat at most. They last minutes, so a restart may forget them.

    A claimed one is spent only when the new device connects: its answer may have been lost on the way.
    """

    def __init__(self) -> None:
        self._open: dict[str, Ticket] = {}

    def issue(self, table_id: str, table: Table, member: int, seat: int | None = None) -> str:
        ticket, name = new_token(), None if seat is None else seating.people_at(table.room, member, seat)[0]
        self._drop(lambda kept: (kept.table_id, kept.member, kept.seat_name) == (table_id, member, name))
        self._open[token_hash(ticket)] = Ticket(table_id, member, name, time.monotonic() + TICKET_SECONDS)
        return ticket

    def find(self, table_id: str, ticket: str) -> Ticket:
        found = self._open.get(token_hash(ticket))
        if found is None or found.table_id != table_id or found.expires_at < time.monotonic():
            raise _spent()
        return found

    def spend(self, table_id: str, member: int | None) -> None:
        self._drop(lambda kept: kept.is_claimed and (kept.table_id, kept.member) == (table_id, member))

    def _drop(self, is_done: Callable[[Ticket], bool]) -> None:
        now = time.monotonic()
        self._open = {
            key: kept for key, kept in self._open.items() if kept.expires_at > now and not is_done(kept)
        }


def _spent() -> RefusedError:
    return RefusedError(
        "forbidden", msg("That link has been used or has run out: make another on the old device.")
    )
