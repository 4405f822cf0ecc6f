"""Starting today's deal, or a position from a record."""

from collections.abc import Sequence
from dataclasses import field
from datetime import date
from functools import partial
from typing import Annotated

from ...bots import OWN, is_own
from ...record import RecordError, read_record
from ...rules import Round
from ...rules.moves import MOST_PLAYERS
from ...table import fixed_deals
from ...table.room import Pace
from ..caller import Caller
from ..refusals import malformed, refusing
from ..requests import Answer, Key, Request, Text, Whole, Within
from ..review.queue import ReviewQueue
from ..review.requests import RoundNumber, Seat
from .requests import create

Day = Annotated[str, Within(max_length=10)]
_MOST_DAYS_KEPT = 100


class NewDailyTable(Request, name="new_daily_table", costs=("creation",)):
    day: Day  # By the player's own calendar.
    with_cast: bool = False  # Three of the cast are the rivals, and not three `planner`.
    name: Text | None = None
    pace: Pace = "normal"
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        table_for = partial(fixed_deals.daily_table, _date(self.day), self.name, self.pace, self.with_cast)
        return await create(caller, self.key, table_for)


class _ExpertsScores(dict[tuple[date, bool], int]):
    """Everyone asks for the same few days."""


class DailyTarget(Request, name="daily_target", costs=("thinking",)):
    day: Day
    with_cast: bool = False

    async def answer(self, caller: Caller) -> Answer:
        asked, known = (_date(self.day), self.with_cast), caller.service.shared(_ExpertsScores)
        if asked not in known:
            async with caller.service.shared(ReviewQueue).place(caller) as run:
                await caller.service.workers.expert_effort()
                score = await run(fixed_deals.experts_score, *asked)
            if len(known) >= _MOST_DAYS_KEPT:
                known.clear()
            known[asked] = score
        return {"score": known[asked]}


class TryAgain(Request, name="try_again", costs=("creation",)):
    file: bytes = b""
    round: RoundNumber
    at: Whole  # How many of the round's moves stand.
    bot: Text = "planner"
    # By seat.
    bots: Annotated[list[Text | None], Within(max_length=MOST_PLAYERS)] = field(default_factory=list)
    swap: Annotated[list[Seat], Within(min_length=2, max_length=2)] | None = None
    pace: Pace = "normal"
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        with refusing("malformed", RecordError):
            found = await caller.service.workers.run("files", _position, self.file, self.round, self.at)
        here = [None if is_own(bot) and bot not in OWN else bot for bot in self.bots]
        levels = [bot or self.bot for bot in (*here, *[None] * MOST_PLAYERS)]
        table_for = partial(fixed_deals.table_to_try_again, *found, levels, self.swap, self.pace)
        return await create(caller, self.key, table_for)


def _position(record: bytes, number: int, at: int) -> tuple[Round, Sequence[int] | None]:
    return fixed_deals.position_in(read_record(record), number, at)


def _date(day: str) -> date:
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise malformed("day", "it must be a date such as 2026-12-25") from None
