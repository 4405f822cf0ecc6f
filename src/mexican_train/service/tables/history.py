"""For "My games" and the first page: a table's finished games, and giving up an unfinished one."""

from collections.abc import Sequence
from typing import Annotated

from ...table import returning, seating
from ...table.finished import finished_game
from ...words import msg
from ..caller import Caller
from ..refusals import RefusedError
from ..requests import Answer, Within
from ..store import Entry
from ..tokens import token_hash
from . import credentials
from .live import LiveTable
from .requests import AboutTable
from .salvage import salvaged


class FinishedGame(AboutTable, name="finished_game", costs=("thinking",)):
    """Its `game` is null if the asker had no seat in that one."""

    game: Annotated[int, Within(ge=1, lt=2**31)]

    async def answer(self, caller: Caller) -> Answer:
        live = await caller.open(LiveTable, self.table)
        table = live.value
        # Someone who has since lost their place may still have the game that they played.
        member = credentials.member_or_none(table, caller.token)
        hashed = token_hash(caller.token or "")
        if self.game > table.games_finished:
            raise RefusedError("illegal", msg("That game is not over yet."))
        stored = await live.store.read(live.id, self.game)
        entries = stored.entries if stored else []
        found = await live.workers.run("files", _as_it_ended, entries, member, hashed)
        if not (found or returning.lost_seats(table.room, hashed)):
            credentials.admitted(table, caller.token)
        # A game that was stored without `ended_at` has the nearest time that is known.
        return {"game": found | {"ended_at": found["ended_at"] or live.touched_at} if found else None}


class Abandon(AboutTable, name="abandon"):
    """The command `leave`, for a page that does not follow the table."""

    async def answer(self, caller: Caller) -> None:
        live = await caller.open(LiveTable, self.table)
        if (member := credentials.admitted(live.value, caller.token)) is None:
            raise RefusedError("forbidden", msg("You are only watching: join the table first."))
        await live.change(lambda table: seating.leave(table, member, live.present), member)


def _as_it_ended(entries: Sequence[Entry], member: int | None, hashed: str) -> Answer | None:
    """People may have come and gone since the last score."""
    scored = [at for at, entry in enumerate(entries) if "scores" in entry.data]
    if not scored or "game" not in entries[0].data:
        return None
    entries = entries[: scored[-1] + 1]
    table, _ = salvaged(entries, entries[-1].number)
    member = next((then.id for then in table.room.members if then.token_hash == hashed), member)
    return finished_game(table, [entry.data for entry in entries], member)
