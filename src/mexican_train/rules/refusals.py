"""Why not: the rule that stands in the way of a move, in a sentence for the player on turn."""

from collections.abc import Sequence

from .board import Board, OpenDouble
from .legal import (
    Hand,
    Place,
    double_to_answer,
    eligible_trains,
    legal_moves,
    must_start_own_train,
    open_places,
    tiles_needed,
)
from .moves import DRAW, MEXICAN, Move
from .tiles import Tile
from .words import a_number, double_name, either, sentence, train_name


class Referee:
    """Each method gives the reason against, or None where there is none."""

    def __init__(self, board: Board, hand: Hand, names: Sequence[str]) -> None:
        self.board = board
        self.hand = hand
        self.names = names
        self.turn = board.turn
        self.legal = legal_moves(board, hand)

    def against_move(self, move: Move) -> str | None:
        if move in self.legal:
            return None
        if self.board.is_over:
            return "The round is over."
        if move.tile is None or move.train is None:
            return self._against_drawing() if move == DRAW else self._against_passing()
        return (
            self._against_using(move.tile)
            or self.against_train(move.train)
            or self._against_joining(move.tile, move.train)
        )

    def against_tile(self, tile: Tile, train: int | None = None) -> str | None:
        """Against playing the tile either way round, on one train or anywhere."""
        if any(move.tile == tile and train in (None, move.train) for move in self.legal):
            return None
        if train is None:
            fitting = [place.train for place in self._every_end() if tile.has(place.number)]
            if double := double_to_answer(self.board):
                train = double.train
            elif self.turn.is_opening or must_start_own_train(self.board, self.turn.seat):
                train = self.turn.seat
            elif fitting:
                return self._against_nearest(tile, fitting[0])
            else:
                return (
                    self._against_using(tile)
                    or f"The {tile} fits no train: none ends in {self._halves(tile)}."
                )
        shown = self.board.trains[train].ends if train < self.board.rules.players else ()
        return self.against_move(Move.play(tile.joining(tile.far) if tile.far in shown else tile, train))

    def against_train(self, train: int) -> str | None:
        """Against playing on that train, whatever the tile."""
        board = self.board
        if train >= board.rules.players:
            return f"There is no seat {train} at this table."
        if any(place.train == train for place in open_places(board, self.hand)):
            return None
        if self.turn.is_opening:
            return "On your first turn you may play on your own train only."
        if double := double_to_answer(board):
            return self._answer_first(double)
        if train in eligible_trains(board, self.hand):
            return "A drawn tile may go on your own train only, or answer a double."
        if must_start_own_train(board, self.turn.seat):
            return "You must start your own train before you play on another."
        if train == MEXICAN:
            return "You may start the Mexican train only when you cannot play on your own."
        return sentence(f"{self._train(train)} has no marker")

    def _against_nearest(self, tile: Tile, train: int) -> str | None:
        """The player named no train, so a reason about one must say why it comes up."""
        reason = self.against_tile(tile, train)
        if reason and not self._against_using(tile) and self.against_train(train):
            return f"The {tile} fits no train that is open to you. {reason}"
        return reason

    def _against_using(self, tile: Tile) -> str | None:
        if tile not in self.hand:
            return f"You do not hold the {tile}."
        if self.turn.has_drawn and tile != self.hand[-1]:
            return f"After a draw you may play only the tile that you drew, the {self.hand[-1]}."
        return None

    def _against_joining(self, tile: Tile, train: int) -> str:
        numbers = [place.number for place in open_places(self.board, self.hand) if place.train == train]
        if tile.near in numbers:
            needed = tiles_needed(self.board, Place(train, tile.near))
            return f"A chicken foot is laid all at once: you need {needed} tiles with {a_number(tile.near)}."
        if tile.far in numbers:
            return f"The joining number comes first: {Move.play(tile.joining(tile.far), train)}."
        if double := double_to_answer(self.board):
            return self._answer_first(double)
        return sentence(f"{self._train(train)} needs {either(map(a_number, numbers))}")

    def _against_drawing(self) -> str:
        if not self.turn.is_owed:
            return "There is no draw during a chain: add a tile, or stop."
        if self.turn.has_drawn:
            return "You have drawn already."
        return self._must_play() or "The boneyard is empty, so you must pass."

    def _against_passing(self) -> str:
        if self.turn.has_drawn:
            return f"The {self.hand[-1]} that you drew fits, so you must play it."
        return self._must_play() or "You must draw before you may pass."

    def _must_play(self) -> str | None:
        tile = self.legal[0].tile
        return f"You have a tile that fits, such as the {tile}, so you must play." if tile else None

    def _answer_first(self, double: OpenDouble) -> str:
        name = double_name(double, self.names, self.turn.seat)
        return sentence(f"{name} must be answered first, with {a_number(double.number)}")

    def _every_end(self) -> list[Place]:
        """Nearest to being open first, so that the reason given is the one that matters."""
        trains = [*eligible_trains(self.board, self.hand), MEXICAN, *range(self.board.rules.players)]
        return [Place(train, number) for train in trains for number in self.board.trains[train].ends]

    def _train(self, train: int) -> str:
        return train_name(train, self.names, self.turn.seat)

    @staticmethod
    def _halves(tile: Tile) -> str:
        return either(map(a_number, dict.fromkeys((tile.near, tile.far))))
