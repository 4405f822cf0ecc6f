"""One choice, played out by `planner` on many imagined deals: the kernel's part of the public `play_out`."""

from collections.abc import Sequence

import numpy as np

from ..kernel.codes import DRAW
from ..kernel.compiling import entry
from ..kernel.layout import Array
from ..kernel.round import final_score, make_move
from ..kernel.state import copy_position
from ..rules import Move, View
from .plans import CAREFUL, next_planned_play
from .race import Race, catch_up, imagine_deal, settle_beliefs
from .rollouts import put_next_draw_on_top, share_out_stock
from .weighing import race_for
from .yardsticks import PLANNER, yardstick_move


def scores_after(view: View, moves: Sequence[Move], deals: int, seed: int) -> Array:
    """By deal and seat. The view must be on turn, and the moves legal."""
    scores = np.empty((deals, view.rules.players), np.int64)
    play_trials(race_for(view, [moves], deals, seed), scores)
    return scores


@entry
def play_trials(r: Race, scores: Array) -> None:
    """Plays out the race's first candidate. The deals use the root's chance, which no move touches."""
    root, s, choice = r.root, r.scratch, r.candidates
    catch_up(r)
    root.plan_effort = CAREFUL
    next_planned_play(root, root.seat)  # Once for all the deals.
    settle_beliefs(r)
    for deal in range(len(scores)):
        imagine_deal(r)
        copy_position(s, root)
        stock_size, made = share_out_stock(s), 0
        while not s.is_over:
            move = choice.moves[0, made] if made < choice.sizes[0] else yardstick_move(s, PLANNER)
            made += 1
            if move == DRAW:
                put_next_draw_on_top(s, stock_size)
            make_move(s, move)
        for seat in range(s.players):
            scores[deal, seat] = final_score(s, seat)
