"""`Table`: a room, its game and its chat, at one move number."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from operator import attrgetter
from typing import Any, Literal

from ..rules import Game
from ..rules.frozen import maker
from ..words import msg
from .chat import LINES_KEPT, ChatLine, Notice
from .errors import TableError
from .room import LastGame, Member, Room, Seat

StandIn = Literal["bot", "timer", "forced"]


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    BETWEEN_ROUNDS = auto()
    FINISHED = auto()


@dataclass(frozen=True, slots=True)
class Table:
    room: Room
    game: Game | None = None
    games_begun: int = 0
    chat: tuple[ChatLine, ...] = ()
    number: int = 0  # Counts every change, take-backs too.
    stand_ins: Mapping[int, StandIn] = field(default_factory=dict)  # The round's moves made for a person.
    earlier_stand_ins: tuple[Mapping[int, StandIn], ...] = ()  # The same, for each round before this one.
    # The number at which each topic last changed, and at which each member last changed anything.
    changed_at: Mapping[str | int, int] = field(default_factory=dict, compare=False)
    # The keys of each member's latest requests.
    request_keys: Mapping[int, tuple[str, ...]] = field(default_factory=dict, compare=False)
    # The round of each member's latest move in this game, and how many moves that round had after it.
    last_moved: Mapping[int, tuple[int, int]] = field(default_factory=dict, compare=False)
    # These two are kept only over days: see `over_days.stamped`.
    turn_began_at: int = 0
    announced: tuple[int, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return Phase.LOBBY
        if self.game.is_over:
            return Phase.FINISHED
        return Phase.BETWEEN_ROUNDS if self.game.round.is_over else Phase.PLAYING

    @property
    def seat_on_turn(self) -> Seat | None:
        if self.game is None or self.game.round.is_over:
            return None
        return self.room.seats[self.game.round.turn]

    @property
    def is_move_forced(self) -> bool:
        """Whether a person is on turn whose only legal move the table makes for them."""
        if not (self.room.options.auto_forced and self.game and (seat := self.seat_on_turn)):
            return False
        return not seat.bot and len(self.game.round.legal_moves()) == 1

    def seat_shown_to(self, member: int | None) -> int | None:
        """Whose hand that device shows. A shared one shows a hand only during its turn."""
        seats = self.room.seats_of(member)
        if len(seats) == 1:
            return seats[0]
        if self.game and self.game.round.turn in seats and (seat := self.seat_on_turn) and not seat.bot:
            return self.game.round.turn
        return None

    def waiting_for(self, present: Collection[int]) -> list[int]:
        """The members who have yet to answer a take-back, or to be ready after a round."""
        room = self.room
        if self.game is None or not self.game.round.is_over:
            return list(room.take_back.waiting_for) if room.take_back else []
        # A rematch clears the standings, so it also waits for someone whose phone is locked.
        awaited = room.players if self.game.is_over else room.players.intersection(present)
        return sorted(awaited.difference(room.ready))

    def require_playing(self) -> Game:
        if self.game is None:
            raise TableError("illegal", msg("The game has not started."))
        if self.game.round.is_over:
            raise TableError("illegal", msg("The round is over."))
        return self.game

    def require_lobby(self) -> None:
        if self.game is not None:
            raise TableError("illegal", msg("That can be changed only before the game starts."))

    def with_result_kept(self) -> Table:
        """Before a finished game is cleared away."""
        if not (self.game and self.game.is_over):
            return self
        result = self.game.names, tuple(self.game.totals()), tuple(self.game.winners())
        return self.with_room(last_game=LastGame(self.games_begun, *result))

    @property
    def games_finished(self) -> int:
        return self.games_begun - bool(self.game and not self.game.is_over)

    def but(self, **changes: Any) -> Table:
        """As `dataclasses.replace`, in half the time."""
        return _table(**dict(zip(self.__slots__, _values(self), strict=True), **changes))

    def with_room(self, **changes: Any) -> Table:
        return replace(self, room=replace(self.room, **changes))

    def with_member(self, member: Member) -> Table:
        return self.with_room(members=tuple(member if m.id == member.id else m for m in self.room.members))

    def with_seats(self, seats: Sequence[Seat]) -> Table:
        """A device goes by the name of one who sits at it. A take-back ends: its people may have gone."""
        members = []
        for member in self.room.members:
            names = [seat.name for seat in seats if seat.member == member.id] or [member.name]
            members.append(member if member.name in names else member._replace(name=names[0]))
        table = self.with_room(seats=tuple(seats), members=tuple(members), take_back=None)
        if asked := self.room.take_back:
            table = table.with_notice("take_back_ended", self.room.names[asked.seat])
        if self.game and self.game.names != table.room.names:
            return replace(table, game=self.game.renamed(table.room.names))
        return table

    def with_seat(self, number: int, seat: Seat) -> Table:
        return self.with_seats([seat if at == number else other for at, other in enumerate(self.room.seats)])

    def with_line(self, line: ChatLine) -> Table:
        return replace(self, chat=(*self.chat, line)[-LINES_KEPT:])

    def with_notice(self, kind: str, name: str, other: str = "") -> Table:
        return self.with_line(Notice(self.number + 1, kind, name, other))


_table, _values = maker(Table), attrgetter(*Table.__slots__)
