"""Requests that only the host may make, and how hosting changes hands."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..rules import Rules, RulesError
from ..rules.moves import MOST_PLAYERS
from ..rules.settings import SwitchValue
from . import seating
from .errors import TableError
from .table import Phase, Table

HOST_AWAY_SECONDS = 120
_TIMER_SECONDS = range(10, 3601)


def set_rules(table: Table, member: int, preset: str, switches: Mapping[str, SwitchValue]) -> Table:
    """Rules that suit some number of players are taken, since more may come or go before the deal."""
    table.room.require_host(member)
    table.require_lobby()
    problems = []
    for players in (max(len(table.room.seats), 2), *range(2, MOST_PLAYERS + 1)):
        try:
            Rules.from_switches(preset, players, switches)
        except RulesError as error:
            problems.append(str(error))
        else:
            return table.with_room(preset=preset, switches=dict(switches))
    raise TableError("illegal", problems[0])


def set_options(table: Table, member: int, changes: Mapping[str, Any]) -> Table:
    table.room.require_host(member)
    options = table.room.options._replace(**changes)
    if options.timer_seconds and options.timer_seconds not in _TIMER_SECONDS:
        raise TableError("illegal", "The turn timer is 0 for none, or from 10 to 3600 seconds.")
    return table.with_room(options=options)


def set_bot(table: Table, member: int, seat: int, bot: str) -> Table:
    table.room.require_host(member)
    seating.check_level(bot)
    if not table.room.seat(seat).bot:
        raise TableError("illegal", f"{table.room.seats[seat].name} is not a bot.")
    return table.with_seat(seat, table.room.seats[seat]._replace(bot=bot))


def order_seats(table: Table, member: int, order: Sequence[int]) -> Table:
    table.room.require_host(member)
    table.require_lobby()
    if sorted(order) != list(range(len(table.room.seats))):
        raise TableError("illegal", "The new order must name each seat once.")
    return table.with_seats([table.room.seats[seat] for seat in order])


def give_seat(table: Table, member: int, seat: int, to: int, present: Collection[int]) -> Table:
    room = table.room
    room.require_host(member)
    given, watcher = room.seat(seat), room.member(to)
    if given.member in present:
        raise TableError("illegal", f"{given.name} is here, so that seat cannot be given away.")
    if room.seats_of(to):
        raise TableError("illegal", f"{watcher.name} has a seat already.")
    if given.member is None:
        return seating.welcomed(seating.sit(table, to, seat), to)
    # It is the same person on a new device, so they keep their name and every seat that they held.
    table = seating.merged(table, given.member, to)
    table = seating.with_member(table, watcher._replace(name=room.member(given.member).name))
    return table.saying(f"{room.member(member).name} gave {given.name}'s seat to {watcher.name}.")


def remove(table: Table, member: int, removed: int) -> Table:
    room = table.room
    room.require_host(member)
    if removed == member:
        raise TableError("illegal", "To go yourself, leave the table.")
    notice = f"{room.member(member).name} removed {room.member(removed).name}."
    return seating.without(table, removed).saying(notice)


def hand_on(table: Table, member: int, to: int) -> Table:
    table.room.require_host(member)
    return _hosted_by(table, to)


def take_over(table: Table, member: int, host_away_seconds: float) -> Table:
    """So that a host's flat battery does not strand everyone else."""
    table.room.require_player(member)
    if member in table.room.latecomers:
        # Or anyone with the link could seize a game at rest, and with it the others' hands.
        raise TableError("forbidden", "You came after the deal, so one of the other players must take over.")
    if host_away_seconds < HOST_AWAY_SECONDS:
        host = table.room.member(table.room.host).name
        raise TableError("forbidden", f"You can take over once {host} has been away for two minutes.")
    return _hosted_by(table, member)


def reopen(table: Table, member: int) -> Table:
    table.room.require_host(member)
    if table.phase is not Phase.FINISHED:
        raise TableError("illegal", "The lobby opens again when the game is over.")
    seats = [seat if seat.member is None else seat._replace(bot=None) for seat in table.room.seats]
    return replace(table, game=None).with_seats(seats).with_room(ready=(), stepped_out=(), latecomers=())


def _hosted_by(table: Table, member: int) -> Table:
    table = seating.welcomed(table, member)
    return table.with_room(host=member).saying(f"{table.room.member(member).name} is now the host.")
