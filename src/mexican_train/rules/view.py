"""`View`: a round as one seat, or a spectator, may know it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import singledispatch
from typing import TYPE_CHECKING

from ..words import Message, msg
from .board import Board, OpenDouble
from .effects import board_after
from .errors import IllegalMoveError
from .events import Event
from .legal import legal_moves
from .moves import Move
from .notebook import Pictured
from .refusals import Referee
from .settings import Rules
from .tiles import Tile
from .trains import Train

if TYPE_CHECKING:
    from .round import Round


@singledispatch
def sampled(view: object, seed: int | None) -> Round:
    """A round makes views, so this file cannot make a round: `sampling.py` registers the way."""
    raise NotImplementedError


@dataclass(frozen=True, slots=True, repr=False)
class View(Pictured):
    """Built from a list of what the seat may know, so there is nothing in it to filter out."""

    seat: int | None  # None for a spectator.
    hand: tuple[Tile, ...]
    allowed: tuple[Move, ...]  # Its legal moves.
    board: Board
    history: tuple[Event, ...]
    names: tuple[str, ...]
    totals: tuple[int, ...]  # Before this round.
    rounds_left: int | None = None  # After this one; None for a round that is part of no game.

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def engine(self) -> int:
        return self.board.engine

    @property
    def turn(self) -> int:
        return self.board.turn.seat

    @property
    def trains(self) -> tuple[Train, ...]:
        """One a seat, then the Mexican train."""
        return self.board.trains

    @property
    def open_doubles(self) -> tuple[OpenDouble, ...]:
        return self.board.open_doubles

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.board.hand_sizes

    @property
    def boneyard_size(self) -> int:
        return self.board.boneyard_size

    @property
    def is_on_turn(self) -> bool:
        return self.seat == self.turn and not self.board.is_over

    @property
    def drawn(self) -> Tile | None:
        """The tile that this seat has just drawn, and may still play."""
        return self.hand[-1] if self.is_on_turn and self.board.turn.has_drawn else None

    def legal_moves(self) -> list[Move]:
        """Empty unless this seat is on turn."""
        return list(self.allowed)

    def why_not(
        self, move: Move | None = None, *, tile: Tile | None = None, train: int | None = None
    ) -> str | None:
        """`refusal`, in English."""
        reason = self.refusal(move, tile=tile, train=train)
        return None if reason is None else str(reason)

    def refusal(
        self, move: Move | None = None, *, tile: Tile | None = None, train: int | None = None
    ) -> Message | None:
        """The rule against a move, or against using a tile, a train or both. None if there is none."""
        if self.board.is_over:
            return msg("The round is over.")
        if not self.is_on_turn:
            return msg("It is {name}'s turn.", name=self.names[self.turn])
        referee = Referee(self.board, self.hand, self.names)
        if move is not None:
            return referee.against_move(move)
        if tile is not None:
            return referee.against_tile(tile, train)
        return None if train is None else referee.against_train(train)

    def supposing(self, play: Move | str) -> View:
        """The view if this seat made that play. It cannot foresee a block, which other hands decide."""
        move = Move.parse(play)
        if move not in self.allowed:
            raise IllegalMoveError(self.refusal(move))
        if move.tile is None:
            raise IllegalMoveError(msg("Only the play of a tile can be tried out."))
        board, events = board_after(self.board, move)
        hand = tuple(tile for tile in self.hand if tile != move.tile)
        allowed = legal_moves(board, hand) if board.turn.seat == self.seat else ()
        return replace(self, hand=hand, allowed=allowed, board=board, history=(*self.history, *events))

    def sample(self, seed: int | None = None) -> Round:
        """A round that this seat cannot tell from the real one, with the hidden tiles dealt at random."""
        return sampled(self, seed)

    def __repr__(self) -> str:
        who = (
            "a spectator"
            if self.seat is None
            else f"seat {self.seat}, holding {' '.join(map(str, self.hand))}"
        )
        return f"<View of {who}; engine {self.engine}-{self.engine}, seat {self.turn} on turn>"
