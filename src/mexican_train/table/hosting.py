"""Requests that only the host may make, and how hosting changes hands."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from ..rules import Rules, RulesError
from ..rules.moves import MOST_PLAYERS
from ..rules.settings import SwitchValue
from ..words import message_of, msg, plural
from . import devices, returning, seating
from .errors import TableError
from .formats import options_data, options_from
from .table import Phase, Table
from .typed_text import tidy_title

HOST_AWAY_SECONDS = 120
_TIMER_SECONDS = range(10, 7 * 86_400 + 1)


def set_rules(
    table: Table, member: int, preset: str, switches: Mapping[str, SwitchValue], name: str = ""
) -> Table:
    """Rules that suit some number of players are taken, since more may come or go before the deal."""
    table.room.require_host(member)
    table.require_lobby()
    problems = []
    for players in (max(len(table.room.seats), 2), *range(2, MOST_PLAYERS + 1)):
        try:
            Rules.from_switches(preset, players, switches)
        except RulesError as error:
            problems.append(message_of(error))
        else:
            return table.with_room(preset=preset, switches=dict(switches), rules_name=tidy_title(name))
    raise TableError("illegal", problems[0])


def set_options(table: Table, member: int, changes: Mapping[str, Any]) -> Table:
    table.room.require_host(member)
    options = options_from({**options_data(table.room.options), **changes})
    if options.timer_seconds and options.timer_seconds not in _TIMER_SECONDS:
        raise TableError("illegal", msg("The turn timer is 0 for none, or from 10 seconds to a week."))
    return table.with_room(options=options)


def set_bot(table: Table, member: int, seat: int, bot: str) -> Table:
    table.room.require_host(member)
    seating.check_level(bot)
    if not table.room.seat(seat).bot:
        raise TableError("illegal", msg("{name} is not a bot.", name=table.room.seats[seat].name))
    return table.with_seat(seat, table.room.seats[seat]._replace(bot=bot))


def order_seats(table: Table, member: int, order: Sequence[int]) -> Table:
    table.room.require_host(member)
    table.require_lobby()
    if sorted(order) != list(range(len(table.room.seats))):
        raise TableError("illegal", msg("The new order must name each seat once."))
    return table.with_seats([table.room.seats[seat] for seat in order])


def give_seat(table: Table, member: int, seat: int, to: int, present: Collection[int]) -> Table:
    """Gives one seat to a watcher, or in the lobby to someone in place of the seat that they have."""
    room = table.room
    room.require_host(member)
    given, receiver, held = room.seat(seat), room.member(to), room.seats_of(to)
    is_hosts_to_spare = given.member == member and room.is_shared(member)
    if table.game and given.member in present and not is_hosts_to_spare:
        raise TableError(
            "illegal", msg("{name} is here, so that seat cannot be given away.", name=given.name)
        )
    if held and (table.game or len(held) > 1 or given.member in (to, None)):
        raise TableError("illegal", msg("{name} has a seat already.", name=receiver.name))
    if given.member is None:
        return seating.welcomed(seating.sit(table, to, seat), to)
    if given.member != member:
        table = returning.with_handover(_owing(table), seat, member, receiver.name)
    table = devices.with_seats_moved(table, given.member, to, seat)
    if held:
        table = seating.remove_seat(table, to, held[0])
    return table.with_notice("gave_seat", room.member(member).name, given.name)


def remove(table: Table, member: int, removed: int, seat: int | None = None) -> Table:
    """Removes a device with all who sit at it, or with `seat` only that person."""
    room = table.room
    room.require_host(member)
    if removed == member and (seat is None or not room.is_shared(member)):
        raise TableError("illegal", msg("To go yourself, leave the table."))
    kind = "removed_for_bot" if table.game and room.seats_of(removed) else "removed"
    for name in seating.people_at(room, removed, seat):
        table = table.with_notice(kind, room.member(member).name, name)
    return seating.without(_owing(table) if room.seats_of(removed) else table, removed, seat)


def _owing(table: Table) -> Table:
    return table.with_room(owes_games=table.games_finished > 0)


def hand_on(table: Table, member: int, to: int) -> Table:
    table.room.require_host(member)
    return seating.hosted_by(table, to)


def take_over(table: Table, member: int, host_away_seconds: float, present: Collection[int] = ()) -> Table:
    """So that a host's flat battery does not strand everyone else."""
    table.room.require_player(member)
    if member in table.room.latecomers:
        # Or anyone with the link could seize a game at rest, and with it the others' hands.
        raise TableError(
            "forbidden", msg("You came after the deal, so one of the other players must take over.")
        )
    if host_away_seconds < HOST_AWAY_SECONDS:
        name = table.room.member(table.room.host).name
        if table.room.options.is_over_days and table.seat_on_turn:
            raise TableError(
                "forbidden", msg("You can take over once {name} has run out of time.", name=name)
            )
        if table.room.host in present:
            raise TableError("forbidden", msg("{name} is here, and is still the host.", name=name))
        # After a restart nobody knows how long they have been away, so this says only how long is left.
        reason = plural(
            "{name} may be on the way back. You can take over in {count} second.",
            "{name} may be on the way back. You can take over in {count} seconds.",
            ceil(HOST_AWAY_SECONDS - host_away_seconds),
            name=name,
        )
        raise TableError("forbidden", reason)
    return seating.hosted_by(table, member)


def reopen(table: Table, member: int) -> Table:
    table.room.require_host(member)
    if table.phase is not Phase.FINISHED:
        raise TableError("illegal", msg("The lobby opens again when the game is over."))
    return _in_lobby(table.with_result_kept())


def close(table: Table, member: int) -> Table | None:
    """None if it can go altogether: it holds no result that someone else may have yet to see."""
    table.room.require_host(member)
    is_finished = table.phase is Phase.FINISHED
    if table.room.members_ever == 1 or not (is_finished or table.room.last_game):
        return None
    return (table if is_finished else _in_lobby(table)).with_room(is_closed=True, ready=(), knocks=())


def deserted(table: Table) -> Table | None:
    """What is kept when its last member goes, if anything."""
    if not table.room.owes_games:
        return None
    return table if table.room.is_closed else close(table, table.room.host)


def _in_lobby(table: Table) -> Table:
    seats = [seat if seat.member is None else seat._replace(bot=None) for seat in table.room.seats]
    table = replace(table, game=None, stand_ins={}, earlier_stand_ins=())
    return table.with_seats(seats).with_room(ready=(), stepped_out=(), latecomers=())
