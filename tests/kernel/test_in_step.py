from random import Random

import pytest
from hypothesis import given, settings

from mexican_train import Rules, bots
from mexican_train.bots.planner import planned_train, play_by_plan
from mexican_train.rules.presets import PRESETS
from tests.kernel import stepping
from tests.kit import any_rules, random_rules, seeds


def assert_in_step(rules, seed):
    for s, round in stepping.in_step(rules, seed):
        assert sorted(map(str, stepping.legal_moves(s))) == sorted(map(str, round.legal_moves()))
        assert s.is_over == round.is_over
        assert round.is_over or s.seat == round.turn
    assert stepping.scores(s) == round.scores()


@settings(max_examples=100)
@given(any_rules, seeds)
def test_the_kernel_allows_the_same_moves_and_gives_the_same_scores(rules, seed):
    assert_in_step(rules, seed)


def test_so_it_does_on_the_smallest_set_where_doubles_die_and_rounds_block():
    for seed in range(400):
        assert_in_step(random_rules(Random(seed), highest=6), seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_so_it_does_under_each_preset(preset):
    for players in (2, 4, PRESETS[preset].most_players):
        assert_in_step(Rules.preset(preset, players), players)


@settings(max_examples=25)
@given(any_rules, seeds)
def test_greedy_chooses_as_it_does_in_python(rules, seed):
    for s, round in stepping.in_step(rules, seed):
        if not round.is_over:
            assert stepping.choice(s, "greedy") == bots.make("greedy").choose(round.view(round.turn))


@settings(max_examples=35)
@given(any_rules, seeds)
def test_planner_chooses_as_it_does_in_python_but_for_its_pick_of_equally_good_trains(rules, seed):
    def worth(train):
        return sum(tile.pips for tile in train), len(train)

    rng = Random(seed)

    def pick(s, round):
        # Now and then another move, to see that a plan which is kept is also dropped when it should be.
        return rng.choice(round.legal_moves()) if rng.random() < 0.2 else stepping.choice(s, "planner")

    for s, round in stepping.in_step(rules, seed, pick):
        view = round.view(round.turn)
        plays = [move for move in view.legal_moves() if move.tile]
        if plays and len(view.hand) <= 18:
            plan = stepping.plan(s)
            assert set(plan) <= set(view.hand) and len(set(plan)) == len(plan)
            assert worth(plan) == worth(planned_train(view))
            assert stepping.choice(s, "planner") == play_by_plan(view, plays, plan)


def test_random_makes_every_legal_move_about_as_often():
    s, round = next(
        (s, round)
        for s, round in stepping.in_step(Rules.classic(4), 1)
        if len(round.legal_moves()) >= 3 and not round.board.turn.is_owed
    )
    moves = round.legal_moves()
    chosen = [stepping.choice(s, "random") for _ in range(500 * len(moves))]
    assert all(420 < chosen.count(move) < 580 for move in moves)
