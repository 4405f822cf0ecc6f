"""Making, finding and joining tables."""

import logging
import time
from collections.abc import Callable
from dataclasses import field
from typing import Annotated

from ...record import record_data
from ...table import Table, devices, hosting, play, returning, seating, sections
from ...table.changes import change_between
from ...words import msg
from ..caller import Caller
from ..qr_codes import qr_svg
from ..refusals import PASSING, RefusedError
from ..requests import Answer, File, Key, Request, Shape, Text, Within
from ..tokens import id_for, new_token, token_hash
from . import credentials
from .commands import OptionChanges, RuleChoice
from .live import LiveTable, entry_for
from .salvage import salvaged
from .tickets import Tickets

_log = logging.getLogger(__name__)


class NewSeat(Shape):
    name: Text | None = None
    bot: Text | None = None


class NewTable(Request, name="new_table", costs=("creation",)):
    seats: Annotated[list[NewSeat], Within(max_length=100)] = field(default_factory=lambda: [NewSeat()])
    rules: RuleChoice = field(default_factory=RuleChoice)
    options: OptionChanges = field(default_factory=OptionChanges)
    start: bool = False
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        return await create(caller, self.key, self.table_for)

    def table_for(self, host_hash: str) -> Table:
        table = seating.new_table([(seat.name, seat.bot) for seat in self.seats], host_hash)
        table = hosting.set_rules(table, 0, self.rules.preset, self.rules.switches, self.rules.name)
        table = hosting.set_options(table, 0, self.options.given())
        return play.deal(table, 0) if self.start else table


class NewLesson(Request, name="new_lesson", costs=("creation",)):
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        return await create(caller, self.key, lambda host_hash: play.dealt(seating.new_lesson(host_hash)))


class FindTable(Request, name="find_table", costs=("guess",)):
    code: Text

    async def answer(self, caller: Caller) -> Answer:
        for id in await caller.service.all(LiveTable).store.find([credentials.code_digits(self.code)]):
            room = (await caller.open(LiveTable, id)).value.room
            if not (room.options.is_private or room.is_closed):
                return {"table": id}
        raise RefusedError("not_found", msg("No table has that code. Check its nine digits with your host."))


class TableSummaries(Request, name="table_summaries"):
    tokens: Annotated[list[Text], Within(max_length=50)]

    async def answer(self, caller: Caller) -> Answer:
        found, left = [], []
        for token in dict.fromkeys(self.tokens):
            try:
                live = await caller.open(LiveTable, credentials.table_id(token))
                found.append(_summary(live, token))
            except RefusedError as refusal:
                if refusal.code in PASSING:
                    raise  # To leave it out would say that it has gone.
                if refusal.code == "forbidden" and not returning.knock_of(live.value.room, token_hash(token)):
                    left.append({"table": live.id, "games_finished": live.value.games_finished})
            except Exception:  # One damaged table must not hide the rest.
                _log.exception("The table %s is damaged, and has no summary.", credentials.table_id(token))
        return {"tables": sorted(found, key=lambda summary: -summary["touched_at"]), "left": left}


class AboutTable(Request):
    table: Text


class TableSummary(AboutTable, name="table_summary"):
    async def answer(self, caller: Caller) -> Answer:
        return _summary(await caller.open(LiveTable, self.table), caller.token)


class Join(AboutTable, name="join"):
    name: Text
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        live, token = await caller.open(LiveTable, self.table), credentials.member_token(self.table, self.key)
        if credentials.member_or_none(live.value, token) is None:
            credentials.admitted(live.value, None)
        await live.change(lambda table: seating.join(table, self.name, token_hash(token)))
        return {"token": token}


class Claim(AboutTable, name="claim"):
    ticket: Text
    may_share: bool = True

    async def answer(self, caller: Caller) -> Answer:
        live = await caller.open(LiveTable, self.table)
        tickets = Tickets(live.peers.tickets, live.id)
        ticket = await tickets.find(self.ticket)
        held, room, seat = caller.token, live.value.room, ticket.seat_at(live.value)
        holder = credentials.member_or_none(live.value, held)
        if holder == ticket.member:
            return {"token": held}
        if holder is not None and room.seats_of(holder) and not self.may_share:
            arriving, seated = seating.people_at(room, ticket.member, seat), seating.people_at(room, holder)
            return {"token": None, "arriving": arriving, "seated": seated}
        # A new token would cost a device that is at the table already its own seat, so it keeps its old one.
        token = held if held and holder is not None else credentials.member_token(live.id)

        def moved(table: Table) -> Table:
            return devices.move_to(table, ticket.member, token_hash(token), ticket.seat_at(table))

        await live.change(moved)
        now = credentials.member_or_none(live.value, token) if ticket.seat_name else None
        await tickets.claim(ticket, ticket.member if now is None else now)
        return {"token": token}


class TableRecord(AboutTable, name="record"):
    game: Annotated[int, Within(ge=1, lt=2**31)] | None = None

    async def answer(self, caller: Caller) -> Answer:
        live = await caller.open(LiveTable, self.table)
        table = live.value
        credentials.admitted(table, caller.token)
        wanted = self.game or table.games_begun
        played = table.game if wanted == table.games_begun else None
        if played is None and (earlier := await live.store.read(live.id, wanted)) and earlier.entries:
            played = salvaged(earlier.entries, earlier.entries[-1].number)[0].game
        if played is None or not played.finished:
            raise RefusedError("not_found", msg("There is a record once a round of that game is over."))
        return record_data(played, finished_only=True)


class OwnSeats(AboutTable, name="own_seats"):
    """By name, since the seats of an earlier game may have been in another order."""

    async def answer(self, caller: Caller) -> Answer:
        table = (await caller.open(LiveTable, self.table)).value
        seats = table.room.seats_of(credentials.admitted(table, caller.token))
        return {
            "game": table.games_begun,
            "names": [table.room.seats[seat].name for seat in seats],
            "bots": [None if seat.is_a_persons else seat.bot for seat in table.room.seats],
        }


class TableQrCode(AboutTable, name="table_qr_code"):
    async def answer(self, caller: Caller) -> File:
        live = await caller.open(LiveTable, self.table)
        return File(qr_svg(f"{caller.site()}table?id={live.id}").encode(), "image/svg+xml")


async def create(caller: Caller, key: str | None, table_for: Callable[[str], Table]) -> Answer:
    id = id_for(key or new_token())
    token = credentials.member_token(id, key)
    first = entry_for(change_between(None, table_for(token_hash(token)), now=time.time()))
    await caller.service.all(LiveTable).create(id, credentials.new_code, first)
    if first.due_at is not None:
        await (await caller.open(LiveTable, id)).wake()
    return {"table": id, "token": token}


def _summary(live: LiveTable, token: str | None) -> Answer:
    # A table stays listed on a device whose seat was taken, or that device might never learn of it.
    has_lost = token and returning.lost_seats(live.value.room, token_hash(token))
    member = (credentials.member_or_none if has_lost else credentials.admitted)(live.value, token)
    return summary_of(live, member)


def summary_of(live: LiveTable, member: int | None) -> Answer:
    return {"table": live.id, **sections.summary(live.value, member), "touched_at": live.touched_at}
