"""What lets someone in: a member's token, a table's short code, a ticket to another device."""

import secrets
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from ...table import Table
from ..refusals import RefusedError
from ..tokens import matches, new_token, token_hash

TICKET_SECONDS = 600


def member_token(table_id: str) -> str:
    return f"{table_id}.{new_token()}"


def table_id(token: str) -> str:
    return token.partition(".")[0]


def admitted(table: Table, token: str | None) -> int | None:
    """The member whose token it is, or None for someone who has none and may watch."""
    if token is None:
        if table.room.options.is_private:
            raise RefusedError("forbidden", "This table is private.")
        return None
    for member in table.room.members:
        if matches(token, member.token_hash):
            return member.id
    raise RefusedError("forbidden", "This device no longer has a place at this table.")


def new_code() -> str:
    """Digits, because B, D, P and T sound alike over the phone."""
    return f"{secrets.randbelow(10**9):09}"


def code_digits(typed: str) -> str:
    return "".join(str(unicodedata.digit(character)) for character in typed[:50] if character.isdigit())


def spoken_code(code: str) -> str:
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"


class Tickets:
    """One for each member at most. They last minutes, so a restart may forget them."""

    def __init__(self) -> None:
        self._open: dict[str, tuple[str, int, float]] = {}

    def issue(self, table_id: str, member: int) -> str:
        now, ticket = time.monotonic(), new_token()
        self._open = {
            key: kept for key, kept in self._open.items() if kept[2] > now and kept[:2] != (table_id, member)
        }
        self._open[token_hash(ticket)] = table_id, member, now + TICKET_SECONDS
        return ticket

    @contextmanager
    def redeemed(self, table_id: str, ticket: str) -> Iterator[int]:
        """The ticket's member. It is used up, unless the move to the new device fails."""
        key = token_hash(ticket)
        found = self._open.get(key)
        if found is None or found[0] != table_id or found[2] < time.monotonic():
            raise RefusedError(
                "forbidden", "That link has been used or has run out: make another on the old device."
            )
        del self._open[key]
        try:
            yield found[1]
        except RefusedError:
            self._open[key] = found
            raise
