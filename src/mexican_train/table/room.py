"""Who is at a table, and what they have agreed: all that outlasts a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..rules import Rules
from ..rules.settings import SwitchValue
from ..words import msg
from .errors import TableError

Pace = Literal["slow", "normal", "fast", "instant"]


class Subscription(NamedTuple):
    """How to reach a device whose app is closed. It is never shown to anyone."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str  # Where that device reaches this server.


class Member(NamedTuple):
    """One device. It may hold one seat, several, or none."""

    id: int
    name: str
    token_hash: str = ""
    subscription: Subscription | None = None


class Handover(NamedTuple):
    """A seat went from one device to another, and not by its holder's own doing."""

    token_hash: str  # Of the device that had it.
    by: str
    to: str  # What the device that got it went by.


class Seat(NamedTuple):
    """A person's has a member and a bot's has a level. One that is lent has both."""

    name: str
    member: int | None = None
    bot: str | None = None
    has_left: bool = False  # Its person has gone for good, and the bot plays under their name.
    handovers: tuple[Handover, ...] = ()  # Oldest first.

    @property
    def is_a_persons(self) -> bool:
        return self.member is not None or self.has_left


class Options(NamedTuple):
    is_private: bool = False
    pace: Pace = "normal"
    hints: bool = True
    timer_seconds: int = 0
    timer_moves: bool = False
    auto_forced: bool = False

    @property
    def is_over_days(self) -> bool:
        return self.timer_seconds > 3600


class TakeBack(NamedTuple):
    seat: int
    move_count: int  # How many of the round's moves would stand.
    waiting_for: tuple[int, ...]


class FixedDeal(NamedTuple):
    """Every game at such a table begins from the same position."""

    day: str | None  # Whose deal of the day it is. Without one, it is a position from a record.
    move_count: int  # How many moves led to that position.
    first_score: int | None = None  # What the round cost that seat in the record, if it was finished.
    # If hands were swapped: the person's first seat, and their score there.
    swap: tuple[int, int] | None = None


class Knock(NamedTuple):
    """A device that is not at the table says that it is this member's new one."""

    number: int
    member: int
    token_hash: str


class LastGame(NamedTuple):
    """How the latest finished game ended, once the table has moved on from it."""

    number: int
    names: tuple[str, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Room:
    members: tuple[Member, ...]
    seats: tuple[Seat, ...] = ()
    host: int = 0
    members_ever: int = 1  # The next member's id: one that has been used is never given out again.
    preset: str = "classic"
    switches: Mapping[str, SwitchValue] = field(default_factory=dict)
    options: Options = field(default_factory=Options)
    ready: tuple[int, ...] = ()
    stepped_out: tuple[int, ...] = ()  # Members who have lent their own seats.
    latecomers: tuple[int, ...] = ()  # Members who seated themselves after this game's deal.
    take_back: TakeBack | None = None
    is_lesson: bool = False  # Its deal is arranged, so its result says nothing of anyone's skill.
    fixed_deal: FixedDeal | None = None
    rules_name: str = ""  # What the host calls these rules.
    knocks: tuple[Knock, ...] = ()
    last_game: LastGame | None = None
    is_closed: bool = False  # It is kept only so that its members can learn how their games ended.
    owes_games: bool = False  # Someone was put out, who may have yet to copy a game that they finished.
    untold: tuple[int, ...] = ()  # Members whose notification has yet to reach its push service.
    _seats_by_member: Mapping[int | None, list[int]] = field(init=False, repr=False, compare=False)
    is_disputed: bool = field(init=False, repr=False, compare=False)  # A seat is asked for, or changed hands.

    def __post_init__(self) -> None:
        found: dict[int | None, list[int]] = {}
        for number, seat in enumerate(self.seats):
            if seat.member is not None:
                found.setdefault(seat.member, []).append(number)
        object.__setattr__(self, "_seats_by_member", found)
        object.__setattr__(self, "is_disputed", any([*self.knocks, *(seat.handovers for seat in self.seats)]))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def players(self) -> set[int]:
        """The members who are playing a seat themselves."""
        return {seat.member for seat in self.seats if seat.member is not None and not seat.bot}

    def rules(self) -> Rules:
        return Rules.from_switches(self.preset, len(self.seats), self.switches)

    def member(self, id: int) -> Member:
        for member in self.members:
            if member.id == id:
                return member
        raise TableError("illegal", msg("That person is no longer at this table."))

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise TableError("illegal", msg("There is no seat {number} at this table.", number=number))
        return self.seats[number]

    def seats_of(self, member: int | None) -> list[int]:
        return [*self._seats_by_member.get(member, ())]

    def only_seat_of(self, member: int | None) -> int | None:
        """The seat to call "you". On a shared device that could be anyone."""
        seats = self.seats_of(member)
        return seats[0] if len(seats) == 1 else None

    def is_shared(self, member: int | None) -> bool:
        return len(self.seats_of(member)) > 1

    def require_open(self) -> None:
        if self.is_closed:
            raise TableError("forbidden", msg("The host has closed this table."))

    def require_host(self, member: int) -> None:
        if member != self.host:
            name = self.member(self.host).name
            raise TableError("forbidden", msg("Only the host, {name}, can do that.", name=name))

    def require_player(self, member: int) -> None:
        if not self.seats_of(member):
            raise TableError("forbidden", msg("You are watching: only a player can do that."))

    def require_holder(self, member: int, seat: int) -> None:
        if self.seat(seat).member != member:
            raise TableError(
                "illegal", msg("{name}'s seat is on another device.", name=self.seats[seat].name)
            )

    def require_holder_or_host(self, member: int, seat: int) -> None:
        if self.seat(seat).member != member:
            self.require_host(member)
