"""Requests about who is here and who sits where."""

from collections.abc import Collection, Sequence

from .. import bots
from ..rules.errors import quoted
from ..rules.moves import MOST_PLAYERS
from ..rules.words import either
from .errors import TableError
from .room import Member, Room, Seat
from .table import Table
from .typed_text import tidy_chat, tidy_name, unused_name

MOST_MEMBERS = 40
STAND_IN = "planner"
_BOT_NAMES = (
    *("Casey", "Dolly", "Otto", "Pearl", "Rocket", "Hattie", "Boiler"),
    *("Mabel", "Flint", "Tilly", "Cinder", "Gus", "Nellie", "Whistle"),
)


def new_table(seats: Sequence[tuple[str | None, str | None]], token_hash: str = "") -> Table:
    """A lobby whose host is member 0. Each seat is (name, bot level); those with no level are the host's."""
    table = Table(Room((Member(0, "", token_hash),)))
    for name, bot in seats:
        table = add_seat(table, 0, name, bot)
    own = [seat.name for seat in table.room.seats if seat.member == 0]
    return table.with_room(members=(Member(0, own[0] if own else "Host", token_hash),))


def join(table: Table, name: str, token_hash: str) -> Table:
    """The newcomer is the last of the members: seated if the lobby has room, and otherwise watching."""
    room = table.room
    if len(room.members) >= MOST_MEMBERS:
        raise TableError("limit", f"This table is full: it holds {MOST_MEMBERS} people, watchers included.")
    member = Member(room.members_ever, unused_name(tidy_name(name), _names_in(room)), token_hash)
    table = table.with_room(members=(*room.members, member), members_ever=member.id + 1)
    if table.game or len(room.seats) >= MOST_PLAYERS:
        return table.saying(f"{member.name} is watching.")
    return table.with_seats([*room.seats, Seat(member.name, member.id)]).saying(f"{member.name} joined.")


def with_new_token(table: Table, member: int, token_hash: str) -> Table:
    return with_member(table, table.room.member(member)._replace(token_hash=token_hash))


def with_member(table: Table, member: Member) -> Table:
    return table.with_room(members=tuple(member if m.id == member.id else m for m in table.room.members))


def merged(table: Table, member: int, into: int) -> Table:
    """Another device takes over a member's seats, and their hosting if they were the host."""
    seats = [Seat(seat.name, into) if seat.member == member else seat for seat in table.room.seats]
    host = into if table.room.host == member else table.room.host
    if member in table.room.latecomers:
        table = table if table.room.seats_of(into) else _as_latecomer(table, into)
    elif table.room.seats_of(member):
        table = welcomed(table, into)
    return without(table.with_seats(seats).with_room(host=host), member)


def share_device(table: Table, member: int, holder: int) -> Table:
    mover, owner = table.room.member(member), table.room.member(holder)
    return merged(table, member, holder).saying(f"{mover.name} moved to {owner.name}'s device.")


def leave(table: Table, member: int) -> Table:
    return without(table, member).saying(f"{table.room.member(member).name} left.")


def without(table: Table, member: int) -> Table:
    room = table.room
    if table.game:
        seats = [Seat(s.name, bot=s.bot or STAND_IN) if s.member == member else s for s in room.seats]
    else:
        seats = [seat for seat in room.seats if seat.member != member]
    others = tuple(other for other in room.members if other.id != member)
    host = room.host
    if host == member and others:
        ids = [other.id for other in others]
        host = max(ids, key=lambda id: (id in room.players, id not in room.latecomers))
    ready = tuple(other for other in room.ready if other != member)
    return welcomed(table, member).with_seats(seats).with_room(members=others, host=host, ready=ready)


def add_seat(table: Table, member: int, name: str | None = None, bot: str | None = None) -> Table:
    """Seats a bot, or a person on this member's device."""
    room = table.room
    table.require_lobby()
    if len(room.seats) >= MOST_PLAYERS:
        raise TableError("limit", f"A table seats up to {MOST_PLAYERS} players.")
    if bot is not None:
        room.require_host(member)
        check_level(bot)
    taken = _names_in(room, besides=None if bot or room.seats_of(member) else member)
    if name and name.strip():
        name = tidy_name(name)
    elif bot:
        name = next((name for name in _BOT_NAMES if name not in taken), "Bot")
    else:
        name = f"Player {len(room.seats) + 1}"
    return table.with_seats([*room.seats, Seat(unused_name(name, taken), None if bot else member, bot)])


def remove_seat(table: Table, member: int, seat: int) -> Table:
    table.require_lobby()
    table.room.require_holder_or_host(member, seat)
    return table.with_seats([other for at, other in enumerate(table.room.seats) if at != seat])


def sit(table: Table, member: int, seat: int | None) -> Table:
    """A watcher takes a bot's seat, or a new one in the lobby."""
    room, name = table.room, table.room.member(member).name
    if room.seats_of(member):
        raise TableError("illegal", "You have a seat already.")
    if seat is None:
        return add_seat(table, member, name)
    taken = room.seat(seat)
    if taken.member is not None:
        raise TableError("forbidden", f"That seat is {taken.name}'s. You can take a bot's.")
    name = unused_name(name, [other.name for other in room.seats if other is not taken])
    if table.game:
        table = _as_latecomer(table, member)
    return table.with_seat(seat, Seat(name, member)).saying(f"{name} took {taken.name}'s seat.")


def welcomed(table: Table, member: int) -> Table:
    """No longer a latecomer."""
    return table.with_room(latecomers=tuple(other for other in table.room.latecomers if other != member))


def rename(table: Table, member: int, name: str, seat: int | None = None) -> Table:
    room, name = table.room, tidy_name(name)
    own = room.seats_of(member)
    if seat is None and own:
        seat = own[0]
    elif seat is not None and seat not in own:
        if room.seat(seat).member is not None:
            raise TableError("forbidden", f"Only {room.seats[seat].name} can change that name.")
        room.require_host(member)
    is_own_name = seat is None or own[:1] == [seat]
    others = [other.name for at, other in enumerate(room.seats) if at != seat]
    others += [other.name for other in room.members if not (is_own_name and other.id == member)]
    if unused_name(name, others) != name:
        raise TableError("illegal", f"Someone here is called {name} already.")
    if seat is not None:
        table = table.with_seat(seat, room.seats[seat]._replace(name=name))
    return with_member(table, room.member(member)._replace(name=name)) if is_own_name else table


def lend(table: Table, member: int, seat: int, bot: str = STAND_IN) -> Table:
    table.room.require_holder_or_host(member, seat)
    check_level(bot)
    lent = table.room.seats[seat]
    if table.game is None:
        raise TableError("illegal", "A seat can be lent once the game has started.")
    if lent.bot:
        raise TableError("illegal", "A bot is playing that seat already.")
    if lent.member == member and member not in table.room.stepped_out:
        table = table.with_room(stepped_out=(*table.room.stepped_out, member))
    return table.with_seat(seat, lent._replace(bot=bot)).saying(f"A bot is playing for {lent.name} for now.")


def connected(table: Table, member: int) -> Table:
    """Connecting is coming back, except for someone who lent their own seat: that may be only the Wi-Fi."""
    return table if member in table.room.stepped_out else reclaim(table, member)


def reclaim(table: Table, member: int) -> Table:
    """Gives a member their lent seats back. With none, the same table."""
    if member in table.room.stepped_out:
        table = table.with_room(stepped_out=tuple(m for m in table.room.stepped_out if m != member))
    for number in table.room.seats_of(member):
        if (seat := table.room.seats[number]).bot:
            table = table.with_seat(number, seat._replace(bot=None)).saying(f"{seat.name} is back.")
    return table


def chat(table: Table, member: int, text: str) -> Table:
    return table.saying(tidy_chat(text), member)


def check_level(bot: str) -> None:
    if bot not in bots.NAMES:
        raise TableError("malformed", f"There is no bot {quoted(bot)}: choose {either(bots.NAMES)}.")


def _as_latecomer(table: Table, member: int) -> Table:
    return table.with_room(latecomers=(*table.room.latecomers, member))


def _names_in(room: Room, besides: int | None = None) -> Collection[str]:
    return {*room.names, *(member.name for member in room.members if member.id != besides)}
