"""A finished game as "My games" keeps it: its result, and which rounds each person really played."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple

from ..coach.odds import deal_tallies
from ..record import record_data
from ..rules import Event, EventKind
from .formats import fixed_deal_data, room_from
from .missed import replayed
from .play import MOVE_EVENTS
from .room import Seat
from .table import Table

Facts = Mapping[str, Any]


class _Made(NamedTuple):
    """The circumstances of one move."""

    seats: tuple[Seat, ...]
    stand_in: str | None


class _Played(NamedTuple):
    moves: list[_Made]
    taken_back: list[int]  # How many moves were left standing, each time.


def finished_game(table: Table, changes: Sequence[Facts], member: int | None) -> dict[str, Any] | None:
    """`table` is as the game ended, and `changes` led to it. None if that member had no seat in it."""
    game, room = table.game, table.room
    if not (game and game.is_over and room.seats_of(member)) or room.is_lesson:
        return None
    rounds = _rounds(changes)
    histories = [replayed(game, finished).history for finished in game.finished]
    return {
        "ended_at": changes[-1].get("ended_at"),
        "names": game.names,
        "bots": [None if seat.is_a_persons else seat.bot for seat in room.seats],
        "rivals": _rivals(rounds, room.seats),
        "fixed_deal": fixed_deal_data(room.fixed_deal),
        "engines": [round.deal.engine for round in game.finished],
        "scores": game.scores(),
        "totals": game.totals(),
        "places": game.places(),
        "winners": game.winners(),
        "own": [_own(seat, room.seats[seat], rounds, histories) for seat in room.seats_of(member)],
        "deals": deal_tallies(game),
        "record": record_data(game),
    }


def _rounds(changes: Sequence[Facts]) -> list[_Played]:
    rounds: list[_Played] = []
    seats: tuple[Seat, ...] = ()
    for facts in changes:
        if "room" in facts:
            seats = room_from(facts["room"]).seats
        if "deal" in facts:
            rounds.append(_Played([], []))
        if "keep" in facts and rounds:
            moves, taken_back = rounds[-1]
            moves[facts["keep"] :] = [_Made(seats, facts.get("stand_in"))] * len(facts.get("moves", ()))
            if "moves" not in facts:
                taken_back.append(facts["keep"])
    return rounds


def _opening(history: Sequence[Event], seat: int) -> int:
    """How many tiles the seat laid in its first turn."""
    turn = takewhile(lambda event: event.seat == seat, dropwhile(lambda event: event.seat != seat, history))
    return sum(event.kind is EventKind.PLAYED for event in turn)


def _own(
    seat: int, person: Seat, rounds: Sequence[_Played], histories: Sequence[Sequence[Event]]
) -> dict[str, Any]:
    def is_theirs(made: _Made) -> bool:
        # A person keeps their member through a new name, and their name through a move to a shared device.
        then = made.seats[seat]
        is_same = then.member == person.member or (then.member is not None and then.name == person.name)
        return is_same and made.stand_in in (None, "forced")

    played, helped = [], []
    for index, (round, history) in enumerate(zip(rounds, histories, strict=False)):
        by = [event.seat for event in history if event.kind in MOVE_EVENTS]
        own_moves = [made for made, mover in zip(round.moves, by, strict=False) if mover == seat]
        if round.moves and all(map(is_theirs, own_moves or round.moves[-1:])):
            played.append(index)
        if any(by[at : at + 1] == [seat] for at in round.taken_back):
            helped.append(index)
    return {
        "seat": seat,
        "played": played,
        "helped": helped,
        "went_out": [
            at for at in played if (EventKind.WENT_OUT, seat) in (each[:2] for each in histories[at])
        ],
        "opening": max((_opening(histories[at], seat) for at in played), default=0),
    }


def _rivals(rounds: Sequence[_Played], last: tuple[Seat, ...]) -> str:
    """`people`, the bots' level if it was one and the same throughout, or `mixed`."""
    seatings = {last, *(made.seats for round in rounds for made in round.moves)}
    if any(sum(seat.is_a_persons for seat in seats) > 1 for seats in seatings):
        return "people"
    levels = {seat.bot for seats in seatings for seat in seats if not seat.is_a_persons}
    return str(levels.pop()) if len(levels) == 1 else "mixed"
