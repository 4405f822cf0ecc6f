"""Whole games between yardsticks."""

from ..kernel.chance import reseed
from ..kernel.compiling import entry
from ..kernel.deal import deal, stream
from ..kernel.layout import Array
from ..kernel.round import final_score, make_move
from ..kernel.state import State
from .plans import THOROUGH
from .yardsticks import yardstick_move


@entry
def play_games(
    s: State, bots: Array, seed: int, first_game: int, games_a_deal: int, scores: Array, log: Array
) -> int:
    """Fills `scores[game, round, seat]`, and `log` with as many moves as it holds. Counts the moves.

    Each time that a deal is played again, the bots are moved one seat on.
    """
    s.plan_effort = THOROUGH
    moves = 0
    for index in range(scores.shape[0]):
        game = first_game + index
        deal_number, shift = game // games_a_deal, game % games_a_deal
        winner = 0
        for round in range(scores.shape[1]):
            deal(s, seed, deal_number, round, winner)
            reseed(s, ~seed, stream(s, game, round))
            while not s.is_over:
                # Below zero, an index counts from the back, as in Python.
                move = yardstick_move(s, bots[s.seat - shift])
                make_move(s, move)
                if moves < len(log):
                    log[moves] = move
                moves += 1
            winner = 0
            for seat in range(s.players):
                scores[index, round, seat] = final_score(s, seat)
                if scores[index, round, seat] < scores[index, round, winner]:
                    winner = seat
    return moves
