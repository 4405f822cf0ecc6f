from statistics import stdev

import numpy as np
import pytest

from mexican_train import Rules
from mexican_train.arena import Contest, run
from mexican_train.arena.tally import Tally, _student


def standings(scores, **switches):
    games, rounds, players = np.shape(scores)
    tally = Tally(Contest(Rules.classic(players, rounds=rounds, **switches), ("greedy",) * players, games, 0))
    for game in scores:
        tally.add(np.array([game]))
    return tally.standings()


def test_a_bot_is_followed_from_seat_to_seat_and_ties_split_a_win():
    first, second = standings([[[0, 10], [5, 5]], [[20, 0], [0, 20]]])
    assert (first.game_wins.mean, first.round_wins.mean, first.points.mean) == (0.75, 0.625, 6.25)
    assert (second.game_wins.mean, second.round_wins.mean, second.points.mean) == (0.25, 0.375, 8.75)
    assert first.points_over_rivals.mean == 25 / 35
    assert first.points.margin is None


def test_the_tables_tie_break_decides_a_game():
    first, second = standings([[[0, 5], [10, 5]]], tie_break="most_zero_rounds")
    assert (first.game_wins.mean, second.game_wins.mean) == (1, 0)


def test_the_interval_is_of_the_deals_averages_and_not_of_the_games():
    # The first bot scores 0 and 20 on one deal, 30 and 10 on the next, and 5 and 7 on the last.
    first, _ = standings([[[0, 1]], [[1, 20]], [[30, 1]], [[1, 10]], [[5, 1]], [[1, 7]]])
    assert first.points == (12, pytest.approx(4.303 * stdev([10, 20, 6]) / 3**0.5))


def test_there_is_no_ratio_to_rivals_who_score_nothing():
    assert standings([[[7, -10]]])[0].points_over_rivals is None


@pytest.mark.parametrize(("freedom", "t"), [(8, 2.306), (10, 2.228), (30, 2.042), (1000, 1.962)])
def test_students_t_is_as_in_the_tables(freedom, t):
    assert _student(freedom) == pytest.approx(t, rel=0.003)


def test_about_19_intervals_in_20_hold_the_truth():
    contests = [Contest(Rules.preset("quick", 2), ("random", "random"), 101, seed) for seed in range(400)]
    wins = [run(contest, workers=1)[0].game_wins for contest in contests]
    assert 0.92 < sum(abs(mean - 0.5) <= margin for mean, margin in wins) / 400 < 0.98
