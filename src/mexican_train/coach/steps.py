"""A recorded round, cut into steps, and the decisions that its players made in them."""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules import DRAW, Game, Move, Round, View
from ..rules.board import Board


class Step(NamedTuple):
    """One move, or an opening chain as far as its closing pass or a draw."""

    before: Game
    moves: tuple[Move, ...]
    after: Game


class Decision(NamedTuple):
    """A step with another way to go, and nothing that its player could not see at the time."""

    at: int  # Moves made before it in the round.
    view: View
    moves: tuple[Move, ...]


def as_dealt(game: Game, number: int) -> tuple[Game, tuple[Move, ...]]:
    """The game as that round began, and the moves made in it. Rounds count from 1."""
    if not 1 <= number <= game.round_number:
        raise ValueError(f"There is no round {number}: the record has {game.round_number}.")
    played = game.round if number == game.round_number else game.finished[number - 1]
    return Game(Round.dealt(game.rules, played.deal, game.names), game.finished[: number - 1]), played.moves


def steps(game: Game, number: int) -> Iterator[Step]:
    before, moves = as_dealt(game, number)
    after, first = before, 0
    for count, move in enumerate(moves, start=1):
        after = after.after(move)
        goes_on = move.tile and is_chaining(before.round.board) and after.round.turn == before.round.turn
        if not goes_on or count == len(moves) or moves[count] == DRAW:
            yield Step(before, moves[first:count], after)
            before, first = after, count


def decisions_of(game: Game, number: int, seat: int) -> list[Decision]:
    if not 0 <= seat < game.rules.players:
        raise ValueError(f"There is no seat {seat}: seats are 0 to {game.rules.players - 1}.")
    return [
        Decision(len(step.before.round.moves), step.before.view(seat), step.moves)
        for step in steps(game, number)
        if step.before.round.turn == seat and _had_another_way(step)
    ]


def is_chaining(board: Board) -> bool:
    return board.turn.is_opening and board.rules.opening == "chain"


def _had_another_way(step: Step) -> bool:
    round = step.before.round
    for move in step.moves:
        if len(round.legal_moves()) > 1:
            return True
        round = round.after(move)
    return False
