"""Counts of all the sequences of moves from one deal, to a fixed depth. Both engines must find them.

The counts were made with the rules of version 0.1.0. That had no `draws`, so for `until_able` they are what
both engines agreed on.
"""

import pytest

from mexican_train import Rules
from tests.kernel import stepping

EASY = {"opening": "free", "mexican_start": "any_time", "drawn_tile": "any_train", "marker": "on_pass"}
COUNTS = [
    ({}, 18, 1599),
    ({"opening": "single", "second_tile": "answer"}, 17, 1802),
    (EASY, 11, 1876),
    (EASY | {"trains": "public", "own_train_first": True}, 13, 2029),
    ({"chicken_foot": "shared", "open_doubles": "newest_first"}, 19, 2038),
    ({"chicken_foot": "together", "must_play_drawn": True}, 21, 2725),
    ({"open_doubles": "optional", "second_tile": "answer_unless_drawn"}, 18, 1961),
    ({"hand_size": 3, "last_double": "must_answer", "finish_opening": True}, 40, 643),
    ({"engine": "hunted", "starter": "engine_holder", "hand_size": 8}, 12, 2862),
    ({"draws": "until_able"}, 17, 1532),
    (EASY | {"draws": "until_able", "chicken_foot": "together"}, 13, 2772),
]


def dealt(switches):
    return next(stepping.in_step(Rules.classic(3, **{"highest": 6, "hand_size": 6, **switches}), seed=2))


def in_python(round, depth):
    """A round that ends sooner counts as one sequence."""
    if round.is_over or depth == 1:
        return len(round.legal_moves()) or 1
    return sum(in_python(round.after(move), depth - 1) for move in round.legal_moves())


def in_the_kernel(s, depth):
    if s.is_over or depth == 1:
        return len(stepping.legal_moves(s)) or 1
    return sum(in_the_kernel(stepping.after(s, move), depth - 1) for move in stepping.legal_moves(s))


@pytest.mark.parametrize(("switches", "depth", "count"), COUNTS)
def test_both_engines_find_every_sequence(switches, depth, count):
    s, round = dealt(switches)
    assert in_python(round, depth) == count
    assert in_the_kernel(s, depth) == count
