"""Getting a seat back: on a new device by someone's leave, and on the old one by right."""

from collections.abc import Collection

from ..scorepad.names import name_key
from ..words import Message, all_of, msg
from . import devices, seating
from .errors import TableError
from .room import Handover, Knock, Room, Seat
from .table import Table

_HANDOVERS_KEPT = 8


def member_called(room: Room, name: str) -> int:
    wanted = name_key(name)
    for seat in sorted(room.seats, key=lambda seat: seat.name != name):  # A stored table may have two alike.
        if seat.member is not None and name_key(seat.name) == wanted:
            return seat.member
    if name_key(room.member(room.host).name) == wanted:
        return room.host  # A host may be only watching.
    raise TableError("illegal", msg("Nobody of that name has a seat at this table."))


def knock(table: Table, member: int, token_hash: str) -> Table:
    """It replaces any other for that member or from that device, so there are never many."""
    room = table.room
    if any((other.member, other.token_hash) == (member, token_hash) for other in room.knocks):
        return table
    others = [other for other in room.knocks if other.member != member and other.token_hash != token_hash]
    return table.with_room(knocks=(*others, Knock(table.number + 1, member, token_hash)))


def knock_of(room: Room, token_hash: str) -> Knock | None:
    return next((each for each in room.knocks if each.token_hash == token_hash), None)


def may_answer(room: Room, member: int | None, asked: Knock, present: Collection[int]) -> bool:
    """While the old device is connected only it may, or a host could look into any hand."""
    return member == (asked.member if asked.member in present else room.host)


def answer_knock(table: Table, member: int, number: int, agree: bool, present: Collection[int]) -> Table:
    room = table.room
    asked = next((each for each in room.knocks if each.number == number), None)
    if asked is None:
        raise TableError("stale", msg("The table has moved on since then. Have another look."))
    if not may_answer(room, member, asked, present):
        raise TableError("forbidden", msg("That is for someone else to answer."))
    if not agree:
        return table.with_room(knocks=tuple(other for other in room.knocks if other != asked))
    return let_in(table, asked.member, asked.token_hash, member)


def let_in(table: Table, member: int, token_hash: str, by: int) -> Table:
    room, name = table.room, table.room.member(member).name
    table = table.with_room(knocks=tuple(other for other in room.knocks if other.member != member))
    if token_hash == room.member(member).token_hash:
        return table
    for seat in room.seats_of(member) if by != member else ():
        table = with_handover(table, seat, by, name)
    table = table.with_notice(
        *(("new_device", name) if by == member else ("let_in", room.member(by).name, name))
    )
    return devices.move_to(table, member, token_hash)


def with_handover(table: Table, at: int, by: int, to: str) -> Table:
    room, seat = table.room, table.room.seats[at]
    assert seat.member is not None
    handover = Handover(room.member(seat.member).token_hash, room.member(by).name, to)
    first, *later = *seat.handovers, handover  # The first stays, or a host could push its owner's out.
    return table.with_seat(at, seat._replace(handovers=(first, *later[-_HANDOVERS_KEPT:])))


def lost_seats(room: Room, token_hash: str) -> dict[int, Handover]:
    """Those that were taken from this device, and that it does not have again."""
    return {
        at: handover
        for at, seat in enumerate(room.seats)
        for handover in reversed(seat.handovers)
        if handover.token_hash == token_hash
        and (seat.member is None or room.member(seat.member).token_hash != token_hash)
    }


def loss_text(room: Room, token_hash: str) -> Message | None:
    """Who has this device's seats, or None."""
    if not (lost := lost_seats(room, token_hash)):
        return None
    (_, by, to), names = next(iter(lost.values())), all_of(room.names[at] for at in lost)
    if to not in (room.names[at] for at in lost):
        return msg("{host} gave the seat of {names} to {other}.", host=by, names=names, other=to)
    if by == to:
        return msg("The seat of {names} has moved to another device.", names=names)
    return msg("{host} let another device take the seat of {names}.", host=by, names=names)


def take_seats_back(table: Table, token_hash: str) -> Table:
    """Whoever had them since must ask again, so two devices cannot pull a seat to and fro."""
    table.room.require_open()
    for at, handover in lost_seats(table.room, token_hash).items():
        seat = table.room.seats[at]
        if all(member.token_hash != token_hash for member in table.room.members):
            table = seating.with_newcomer(table, seat.name, token_hash)
        own = next(member.id for member in table.room.members if member.token_hash == token_hash)
        if seat.member is not None:
            table = devices.with_seats_moved(table, seat.member, own, at)
        earlier = seat.handovers[: seat.handovers.index(handover)]
        table = table.with_seat(at, Seat(seat.name, own, handovers=earlier))
        table = seating.welcomed(table, own).with_notice("took_seat_back", seat.name)
    return table
