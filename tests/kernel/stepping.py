"""The kernel one step at a time, beside `rules/`."""

from itertools import pairwise
from random import Random

import numba

from mexican_train.kernel.deal import deal_round
from mexican_train.kernel.layout import blank
from mexican_train.kernel.legal import list_moves
from mexican_train.kernel.round import final_score, make_move
from mexican_train.kernel.state import State
from mexican_train.kernel.translation import deal_from, move_code, moves_from, with_rules
from mexican_train.rules import Round, Tile
from mexican_train.search.plans import THOROUGH, next_planned_play
from mexican_train.search.yardsticks import NAMES, yardstick_move
from tests.kit import NAMES as PLAYERS

_list_moves = numba.njit(lambda s: list_moves(s), _nrt=False)
_make_move = numba.njit(lambda s, move: make_move(s, move), _nrt=False)
_final_score = numba.njit(lambda s, seat: final_score(s, seat), _nrt=False)
_yardstick_move = numba.njit(lambda s, bot: yardstick_move(s, bot), _nrt=False)
_next_planned_play = numba.njit(lambda s: next_planned_play(s, s.seat), _nrt=False)


def in_step(rules, seed, pick=None):
    """The kernel's state and the same `Round` after each move, which is random unless picked."""
    s, rng = with_rules(blank(State), rules), Random(seed)
    s.plan_effort = THOROUGH
    deal_round(s, seed, 0, 0, 0)
    deal = deal_from(s)
    deal.check(rules)
    round = Round.dealt(rules, deal, tuple(PLAYERS[: rules.players]))
    yield s, round
    while not round.is_over:
        move = pick(s, round) if pick else rng.choice(round.legal_moves())
        round = round.after(move)
        _make_move(s, move_code(move))
        yield s, round


def after(s, move):
    copy = s.copy()
    _make_move(copy, move_code(move))
    return copy


def legal_moves(s):
    return [] if s.is_over else moves_from(s.moves[: _list_moves(s)])


def scores(s):
    return [_final_score(s, seat) for seat in range(s.players)]


def choice(s, bot):
    return moves_from([_yardstick_move(s, NAMES.index(bot))])[0]


def plan(s):
    _next_planned_play(s)
    numbers = s.plans[s.seat, : s.plan_sizes[s.seat] + 1].tolist()[::-1]
    return [Tile(near, far) for near, far in pairwise(numbers)]
