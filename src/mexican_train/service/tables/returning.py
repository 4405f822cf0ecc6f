"""How a device that has no seat at a table gets one back."""

from ...table import Table, returning, seating
from ..caller import Caller
from ..requests import Answer, Key, Text
from ..tokens import token_hash
from . import credentials
from .live import LiveTable
from .requests import AboutTable


class WayIn(AboutTable, name="way_in"):
    """What is open to this device. A private table names nobody to a stranger."""

    async def answer(self, caller: Caller) -> Answer:
        live, hashed = await caller.open(LiveTable, self.table), token_hash(caller.token or "")
        room = live.value.room
        asked = returning.knock_of(room, hashed)
        is_shown = caller.is_owner or not room.options.is_private
        people = [member.id for member in room.members if room.seats_of(member.id) or member.id == room.host]
        return {
            "is_in": any(member.token_hash == hashed for member in room.members),
            "awaits": asked and ("old_device" if asked.member in live.present else "host"),
            "loss": returning.loss_text(room, hashed),
            "games_finished": live.value.games_finished if caller.token else 0,
            "people": [seating.people_at(room, member) for member in people if is_shown],
        }


class Knock(AboutTable, name="knock", costs=("creation",)):
    """The token is good once the knock has been agreed to."""

    name: Text
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        live, token = await caller.open(LiveTable, self.table), credentials.member_token(self.table, self.key)

        def knocked(table: Table) -> Table:
            member = returning.member_called(table.room, self.name)
            if credentials.member_or_none(table, token) == member:
                return table
            if caller.is_owner and member == table.room.host:
                return returning.let_in(table, member, token_hash(token), member)
            table.room.require_open()
            return returning.knock(table, member, token_hash(token))

        await live.change(knocked)
        return {"token": token}


class TakeSeatsBack(AboutTable, name="take_seats_back"):
    async def answer(self, caller: Caller) -> None:
        live = await caller.open(LiveTable, self.table)
        await live.change(lambda table: returning.take_seats_back(table, token_hash(caller.token or "")))
        credentials.admitted(live.value, caller.token or "")
