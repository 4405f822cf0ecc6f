"""Who is connected to a table, and what each of them is told."""

import asyncio
import time
from dataclasses import dataclass
from typing import Any

import orjson

from ...table import Table, sections
from ..outbox import Outbox
from ..refusals import RefusedError

MOST_WATCHING_UNNAMED = 30
MOST_SOCKETS_A_MEMBER = 5
_BLIP_SECONDS = 60


@dataclass(eq=False, slots=True)
class Visitor:
    member: int | None
    outbox: Outbox
    address: dict[str, Any]  # The table's id, code and link, which depends on how this visitor reached us.


class Audience:
    def __init__(self) -> None:
        self._visitors: list[Visitor] = []
        self._left_at: dict[int, float] = {}
        self._last_left_at = 0.0
        self._gathered_at = time.monotonic()

    def __bool__(self) -> bool:
        return bool(self._visitors)

    @property
    def present(self) -> set[int]:
        return {visitor.member for visitor in self._visitors if visitor.member is not None}

    def seconds_away(self, member: int) -> float:
        """For how long others have been waiting for that member."""
        if member in self.present:
            return 0.0
        return time.monotonic() - max(self._left_at.get(member, 0.0), self._gathered_at)

    def add(self, visitor: Visitor, table: Table, waited_ms: int) -> None:
        alike = [other for other in self._visitors if other.member == visitor.member]
        if visitor.member is None and len(alike) >= MOST_WATCHING_UNNAMED:
            raise RefusedError("limit", f"Up to {MOST_WATCHING_UNNAMED} screens can show one table.")
        if visitor.member is not None and len(alike) >= MOST_SOCKETS_A_MEMBER:
            # The oldest is likeliest to be dead, and a player must always be able to get back in.
            self._turn_away(alike[0], "tabs", "This game is open in too many other tabs.")
        if not self._visitors and time.monotonic() - self._last_left_at > _BLIP_SECONDS:
            self._gathered_at = time.monotonic()
        others = list(self._visitors)
        self._visitors.append(visitor)
        self._tell([visitor], None, table, waited_ms)
        if visitor.member is not None and not alike:
            self._tell(others, table, table, waited_ms, presence_changed=True)

    def remove(self, visitor: Visitor, table: Table, waited_ms: int) -> None:
        if visitor not in self._visitors:
            return
        self._drop(visitor)
        if visitor.member is not None and visitor.member not in self.present:
            self._tell(self._visitors, table, table, waited_ms, presence_changed=True)

    def tell(self, before: Table, after: Table, waited_ms: int) -> None:
        if before.room is not after.room:
            self._turn_away_the_unwelcome(before, after)
        self._tell(self._visitors, before, after, waited_ms)

    def turn_all_away(self, code: str, reason: str) -> None:
        for visitor in list(self._visitors):
            self._turn_away(visitor, code, reason)

    def _drop(self, visitor: Visitor) -> None:
        self._visitors.remove(visitor)
        self._last_left_at = time.monotonic()
        if visitor.member is not None:
            self._left_at[visitor.member] = self._last_left_at

    def _turn_away(self, visitor: Visitor, code: str, reason: str) -> None:
        self._drop(visitor)
        # A moment later, so that someone who asked to leave hears that it was done.
        asyncio.get_running_loop().call_soon(visitor.outbox.turn_away, code, reason)

    def _turn_away_the_unwelcome(self, before: Table, after: Table) -> None:
        hashes = {member.id: member.token_hash for member in after.room.members}
        for visitor in list(self._visitors):
            if visitor.member is None:
                if after.room.options.is_private:
                    self._turn_away(visitor, "forbidden", "This table is now private.")
            elif visitor.member not in hashes:
                self._turn_away(visitor, "removed", "You are no longer at this table.")
            elif hashes[visitor.member] != before.room.member(visitor.member).token_hash:
                self._turn_away(visitor, "moved", "Your seat has moved to another device.")

    def _tell(
        self,
        visitors: list[Visitor],
        before: Table | None,
        after: Table,
        waited_ms: int,
        presence_changed: bool = False,
    ) -> None:
        """Sends the sections that differ from `before`, each worked out once for everyone."""
        if not visitors:
            return
        shared = {"type": "state", "number": after.number, "waited_ms": waited_ms} | _shared(before, after)
        about_table, present = None, self.present
        if presence_changed or not before or before.room is not after.room or before.phase is not after.phase:
            about_table = sections.table_section(after, present)
        log_start = _log_start(before, after)
        for visitor in visitors:
            state = shared | {"you": sections.you_section(after, visitor.member, present)}
            if about_table:
                state["table"] = visitor.address | about_table
            if log_start is not None:
                state["log"] = sections.log_section(after, log_start, visitor.member)
            visitor.outbox.send(state)


def _shared(before: Table | None, after: Table) -> dict[str, Any]:
    shared: dict[str, Any] = {}
    was, game = before and before.game, after.game
    if not before or was is not game:
        shared["round"] = orjson.Fragment(orjson.dumps(sections.round_section(game), str)) if game else None
        if not (was and game and was.finished is game.finished and was.rules is game.rules):
            shared["game"] = sections.game_section(game) if game else None
    if not before or before.chat is not after.chat:
        shared["chat"] = orjson.Fragment(orjson.dumps(sections.chat_section(after), str))
    return shared


def _log_start(before: Table | None, after: Table) -> int | None:
    """How many events everyone has that still stand, or None if the log is as it was."""
    if before is None:
        return 0
    if before.game is after.game and before.room.seats is after.room.seats:
        return None
    if not (before.game and after.game) or before.room.seats is not after.room.seats:
        return 0
    was, round = before.game.round, after.game.round
    return len(was.history) if was.deal is round.deal and len(round.moves) > len(was.moves) else 0
