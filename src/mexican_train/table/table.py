"""`Table`: a room, its game and its chat, at one move number."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

from ..rules import Game
from .errors import TableError
from .room import Room, Seat

CHAT_LINES_KEPT = 50


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    BETWEEN_ROUNDS = auto()
    FINISHED = auto()


class Line(NamedTuple):
    """A line of chat. One with no member is the table's own."""

    number: int
    member: int | None
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Table:
    room: Room
    game: Game | None = None
    games_begun: int = 0
    chat: tuple[Line, ...] = ()
    number: int = 0  # Counts every change, take-backs too.
    # The number at which each topic last changed, and at which each member last changed anything.
    changed_at: Mapping[str | int, int] = field(default_factory=dict, compare=False)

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

    def seat_shown_to(self, member: int | None) -> int | None:
        """Whose hand that device shows. A shared one shows a hand only during its turn."""
        seats = self.room.seats_of(member)
        if len(seats) == 1:
            return seats[0]
        if self.game and self.phase is Phase.PLAYING and self.game.round.turn in seats:
            return self.game.round.turn
        return None

    def require_playing(self) -> Game:
        if self.game is None:
            raise TableError("illegal", "The game has not started.")
        if self.game.round.is_over:
            raise TableError("illegal", "The round is over.")
        return self.game

    def require_lobby(self) -> None:
        if self.game is not None:
            raise TableError("illegal", "That can be changed only before the game starts.")

    def with_room(self, **changes: Any) -> Table:
        return replace(self, room=replace(self.room, **changes))

    def with_seats(self, seats: Sequence[Seat]) -> Table:
        # Whoever was asked about a take-back may no longer be there to answer.
        table = self.with_room(seats=tuple(seats), take_back=None)
        if self.game and self.game.names != table.room.names:
            return replace(table, game=self.game.renamed(table.room.names))
        return table

    def with_seat(self, number: int, seat: Seat) -> Table:
        return self.with_seats([seat if at == number else other for at, other in enumerate(self.room.seats)])

    def saying(self, text: str, member: int | None = None) -> Table:
        name = "" if member is None else self.room.member(member).name
        line = Line(self.number + 1, member, name, text)
        return replace(self, chat=(*self.chat, line)[-CHAT_LINES_KEPT:])
