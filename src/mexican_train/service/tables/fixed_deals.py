"""Starting today's deal, or a position from a record."""

from datetime import date
from typing import Annotated

from ...record import RecordError, read_record
from ...rules import Round
from ...table import fixed_deals
from ...table.room import Pace
from ..caller import Caller
from ..refusals import malformed, refusing
from ..requests import Answer, Key, Request, Text, Whole, Within
from ..review.queue import ReviewQueue
from ..review.requests import RoundNumber
from .requests import create

Day = Annotated[str, Within(max_length=10)]
_MOST_DAYS_KEPT = 100


class NewDailyTable(Request, name="new_daily_table", costs=("creation",)):
    day: Day  # By the player's own calendar.
    name: Text | None = None
    pace: Pace = "normal"
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        day = _date(self.day)
        return await create(
            caller, self.key, lambda host: fixed_deals.daily_table(day, self.name, self.pace, host)
        )


class _ExpertsScores(dict[date, int]):
    """Everyone asks for the same few days."""


class DailyTarget(Request, name="daily_target", costs=("thinking",)):
    day: Day

    async def answer(self, caller: Caller) -> Answer:
        day, known = _date(self.day), caller.service.shared(_ExpertsScores)
        if day not in known:
            with caller.service.shared(ReviewQueue).place(caller) as run:
                await caller.service.workers.expert_effort()
                score = await run(fixed_deals.experts_score, day)
            if len(known) >= _MOST_DAYS_KEPT:
                known.clear()
            known[day] = score
        return {"score": known[day]}


class TryAgain(Request, name="try_again", costs=("creation",)):
    file: bytes = b""
    round: RoundNumber
    at: Whole  # How many of the round's moves stand.
    bot: Text = "planner"
    pace: Pace = "normal"
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        with refusing("malformed", RecordError):
            found = await caller.service.workers.run("files", _position, self.file, self.round, self.at)
        return await create(
            caller, self.key, lambda host: fixed_deals.table_to_try_again(*found, self.bot, self.pace, host)
        )


def _position(record: bytes, number: int, at: int) -> tuple[Round, int | None]:
    return fixed_deals.position_in(read_record(record), number, at)


def _date(day: str) -> date:
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise malformed("day", "it must be a date such as 2026-12-25") from None
