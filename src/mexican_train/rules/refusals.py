"""Puts the rule that forbids a move into a sentence for the player on turn. `legal.py` finds the rule."""

from collections.abc import Sequence

from ..words import Message, any_of, msg
from . import legal
from .board import Board, OpenDouble
from .legal import Ban, Hand
from .moves import DRAW, MEXICAN, Move
from .tiles import Tile, a_number

_SENTENCES = {
    Ban.OPENING_TURN: msg("On your first turn you may play on your own train only."),
    Ban.OWN_TRAIN_FIRST: msg("You must start your own train before you play on another."),
    Ban.NOT_STUCK: msg("You may start the Mexican train only when you cannot play on your own."),
    Ban.DRAWN_TILE_STAYS_HOME: msg("A drawn tile may go on your own train only, or answer a double."),
    Ban.NOTHING_OWED: msg("There is no draw during a chain: add a tile, or stop."),
    Ban.DRAWN_ALREADY: msg("You have drawn already."),
    Ban.BONEYARD_EMPTY: msg("The boneyard is empty, so you must pass."),
    Ban.MUST_DRAW: msg("You must draw before you may pass."),
}
_LEAVE_ONE_TRAIN_OPEN = {Ban.OPENING_TURN, Ban.DOUBLE_FIRST, Ban.OWN_TRAIN_FIRST}


class Referee:
    """Each method gives the reason against, or None where there is none."""

    def __init__(self, board: Board, hand: Hand, names: Sequence[str]) -> None:
        self.board = board
        self.hand = hand
        self.names = names
        self.double = legal.double_to_answer(board)
        self.bans = legal.bans_on_trains(board, hand, self.double)

    def against_move(self, move: Move) -> Message | None:
        if move.tile is not None and move.train is not None:
            return self._against_play(move.tile, move.train)
        fitting = legal.legal_moves(self.board, self.hand)[0].tile
        ban = (legal.ban_on_drawing if move == DRAW else legal.ban_on_passing)(self.board, bool(fitting))
        if ban is Ban.MUST_PLAY:
            return msg("You have a tile that fits, such as the {tile}, so you must play.", tile=fitting)
        if ban is Ban.MUST_PLAY_DRAWN:
            return msg("The {tile} that you drew fits, so you must play it.", tile=self.hand[-1])
        return ban and _SENTENCES[ban]

    def against_tile(self, tile: Tile, train: int | None = None) -> Message | None:
        """Against playing the tile either way round, on one train or anywhere."""
        moves = legal.legal_moves(self.board, self.hand)
        if any(move.tile == tile and train in (None, move.train) for move in moves):
            return None
        if train is None:
            return self._against_using(tile) or self._against_every_train(tile)
        is_turned = train in self.bans and tile.far in self._ends(train)
        return self._against_play(tile.joining(tile.far) if is_turned else tile, train)

    def against_train(self, train: int) -> Message | None:
        """Against playing on that train, whatever the tile."""
        if train not in self.bans:
            return msg("There is no seat {seat} at this table.", seat=train)
        ban = self.bans[train]
        if ban is Ban.DOUBLE_FIRST and self.double:
            return self._answer_first(self.double)
        if ban is Ban.NO_MARKER:
            return msg("{name}'s train has no marker.", name=self.names[train])
        return ban and _SENTENCES[ban]

    def _against_every_train(self, tile: Tile) -> Message | None:
        """The player named no train, so the reason is about the one that came nearest to taking the tile."""
        if _LEAVE_ONE_TRAIN_OPEN.intersection(self.bans.values()):
            return self.against_tile(tile, next(train for train, ban in self.bans.items() if not ban))
        fitting = [train for train in self.bans if any(map(tile.has, self.board.trains[train].ends))]
        if not fitting:
            halves = any_of(map(a_number, dict.fromkeys((tile.near, tile.far))))
            return msg("The {tile} fits no train: none ends in {numbers}.", tile=tile, numbers=halves)
        nearest = min(fitting, key=lambda train: self.bans[train] in (Ban.NOT_STUCK, Ban.NO_MARKER))
        if reason := self.against_train(nearest):
            return msg("The {tile} fits no train that is open to you. {reason}", tile=tile, reason=reason)
        return self.against_tile(tile, nearest)

    def _against_play(self, tile: Tile, train: int) -> Message | None:
        if reason := self._against_using(tile) or self.against_train(train):
            return reason
        ban = legal.ban_on_end(self.board, self.hand, train, tile.near)
        if ban is Ban.PART_OF_A_FOOT:
            return msg(
                "A chicken foot is laid all at once: you need {count} tiles with {number}.",
                count=legal.tiles_needed(self.board, (train, tile.near)),
                number=a_number(tile.near),
            )
        if ban and tile.far in self._ends(train):
            return msg(
                "The joining number comes first: {move}.", move=Move.play(tile.joining(tile.far), train)
            )
        return ban and (self._answer_first(self.double) if self.double else self._needs(train))

    def _against_using(self, tile: Tile) -> Message | None:
        ban = legal.ban_on_tile(self.board, self.hand, tile)
        if ban is Ban.NOT_THE_DRAWN_TILE:
            return msg(
                "After a draw you may play only the tile that you drew, the {tile}.", tile=self.hand[-1]
            )
        return ban and msg("You do not hold the {tile}.", tile=tile)

    def _answer_first(self, double: OpenDouble) -> Message:
        values = {"tile": Tile(double.number, double.number), "number": a_number(double.number)}
        if double.train == MEXICAN:
            return msg("The {tile} on the Mexican train must be answered first, with {number}.", **values)
        if double.train == self.board.turn.seat:
            return msg("Your {tile} must be answered first, with {number}.", **values)
        name = self.names[double.train]
        return msg("{name}'s {tile} must be answered first, with {number}.", name=name, **values)

    def _needs(self, train: int) -> Message:
        numbers = any_of(map(a_number, self._ends(train)))
        if train == MEXICAN:
            return msg("The Mexican train needs {numbers}.", numbers=numbers)
        if train == self.board.turn.seat:
            return msg("Your train needs {numbers}.", numbers=numbers)
        return msg("{name}'s train needs {numbers}.", name=self.names[train], numbers=numbers)

    def _ends(self, train: int) -> Sequence[int]:
        return legal.open_ends(self.board, train, self.double)
