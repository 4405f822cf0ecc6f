"""Playing a position out, and what its end is worth to one seat."""

from math import exp

from ..kernel.codes import DRAW, NONE
from ..kernel.compiling import jitted
from ..kernel.layout import Array
from ..kernel.round import final_score, make_move
from ..kernel.state import State
from .instinct import Instinct, instinctive_move
from .traits import note_lack
from .yardsticks import PLANNER, yardstick_move

_WORK_OF_A_MOVE = 6


@jitted
def play_out(s: State, instinct: Instinct, seat: int, first_moves: Array, first_count: int) -> None:
    """After those moves, the seat plays by instinct and its rivals as `planner`."""
    stock_size = share_out_stock(s)
    made = 0
    while not s.is_over:
        if made < first_count:
            move = first_moves[made] + 0
            made += 1
        else:
            move = instinctive_move(s, instinct) if s.seat == seat else yardstick_move(s, PLANNER)
        note_lack(s, move)
        if move == DRAW:
            put_next_draw_on_top(s, stock_size)
        make_move(s, move)
        s.work += _WORK_OF_A_MOVE


@jitted
def share_out_stock(s: State) -> int:
    """Comes before `put_next_draw_on_top`, and gives the size that it needs."""
    for index in range(s.boneyard_size):
        s.stock[index] = s.boneyard[index]
    for seat in range(s.players):
        s.next_draw[seat] = seat * s.boneyard_size // s.players
    return s.boneyard_size


@jitted
def put_next_draw_on_top(s: State, stock_size: int) -> None:
    """Each seat draws from its own part of the shuffled boneyard.

    That is as random as drawing from the top, but one more draw by one seat does not change everyone's luck,
    so two moves tried on the same deal differ less by chance.
    """
    at = s.next_draw[s.seat]
    while s.stock[at] == NONE:
        at = at + 1 if at + 1 < stock_size else 0
    s.boneyard[s.boneyard_size - 1], s.stock[at] = s.stock[at], NONE
    s.next_draw[s.seat] = at


@jitted
def outcome(s: State, seat: int, totals: Array, spread: float) -> tuple[int, float, float]:
    """The seat's score, that score less its rivals' average, and its chance of losing the game.

    `spread` is the lead in points that multiplies the odds of winning by e, or 0 to leave the game out of it.
    """
    score = final_score(s, seat)
    rivals, odds_against = 0, 0.0
    for rival in range(s.players):
        if rival != seat:
            theirs = final_score(s, rival)
            rivals += theirs
            if spread:
                odds_against += exp(min((totals[seat] + score - totals[rival] - theirs) / spread, 30))
    return score, score - rivals / (s.players - 1), odds_against / (1 + odds_against)
