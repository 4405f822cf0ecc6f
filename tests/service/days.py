"""Tables over days with known hands, and a clock that tests can move on."""

import asyncio
import time

from mexican_train.service.tables.live import LiveTable, entry_for
from mexican_train.service.tokens import token_hash
from mexican_train.table import hosting
from mexican_train.table.changes import change_between
from tests.table.tables import table_at

DAY = 86_400
OVER_DAYS = {"timer_seconds": DAY, "timer_moves": True, "auto_forced": True, "pace": "instant"}
# Each has a choice on their first two turns.
CHOICES = "6-5 6-4 5-4 5-3", "6-1 6-2 2-1 1-0"
ANN, BO = "days.ann", "days.bo"


def first_entry(hands=CHOICES, options=None, **keywords):
    """Of the table "days", where Ann is on turn."""
    table = table_at(*hands, hand_size=len(hands[0].split()), opening="single", **keywords)
    for member, token in zip(table.room.members, (ANN, BO), strict=True):
        table = table.with_member(member._replace(token_hash=token_hash(token)))
    table = hosting.set_options(table, 0, OVER_DAYS | (options or {}))
    return entry_for(change_between(None, table, now=time.time()))


def store_table(door, *arguments, **keywords):
    door.run(door.stores["table"].create("days", "123456789", first_entry(*arguments, **keywords)))


def settle(door):
    """Lets every table do what is due, and waits until none has more to do."""

    async def settled():
        await door.service.wake_due()
        while any(live.is_busy for live in door.service.all(LiveTable).in_memory.values()):  # noqa: ASYNC110
            await asyncio.sleep(0.001)

    door.run(asyncio.wait_for(settled(), 60))


def let_pass(monkeypatch, seconds):
    then = time.time
    monkeypatch.setattr(time, "time", lambda: then() + seconds)
