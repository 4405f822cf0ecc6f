from itertools import islice
from random import Random

import numpy as np
import pytest

from mexican_train import Game, IllegalMoveError, Rules, bots, play_out, weigh
from mexican_train.bots.expert import Expert
from tests.kit import position, random_play, random_rules, with_hidden_tiles_shuffled

*_, MIDWAY = (
    game.round
    for game in islice(random_play(Game.new(Rules.preset("quick", 4), seed=2), Random(1)), 30)
    if len(game.round.legal_moves()) > 1
)
VIEW = MIDWAY.view(MIDWAY.turn)


def played_by_planner(round, moves):
    for move in moves:
        round = round.after(move)
    while not round.is_over:
        round = round.after(bots.make("planner").choose(round.view(round.turn)))
    return round.scores()


def test_weigh_gives_the_experts_options_best_first():
    options = weigh(VIEW, rollouts=500, seed=1)
    assert options[0].moves[0] == bots.make("expert", seed=1, rollouts=500).choose(VIEW)
    assert (options[0].cost, options[0].error) == (0, 0)
    assert all(option.moves[0] in VIEW.legal_moves() and option.points >= 0 for option in options)
    assert [option.cost for option in options] == sorted(option.cost for option in options)


def test_the_experts_effort_is_given_by_keyword_or_in_its_name():
    expected = Expert(1, 200).weigh(VIEW)
    assert (
        bots.make("expert:200", 1).weigh(VIEW) == bots.make("expert", 1, rollouts=200).weigh(VIEW) == expected
    )
    assert bots.make("expert", 1).weigh(VIEW) != expected


@pytest.mark.parametrize(
    ("name", "rollouts", "message"),
    [("expert:0", None, "from 1"), ("expert:x", None, "no bot"), ("greedy", 5, "Only expert")],
)
def test_an_impossible_effort_is_refused(name, rollouts, message):
    with pytest.raises(ValueError, match=message):
        bots.make(name, rollouts=rollouts)


def test_play_out_makes_the_moves_and_scores_every_seat():
    view = position("6-5 5-3", "6-4 2-1 0-0", finish_opening=False).view(0)
    scores = play_out(view, ["6-5@0", "5-3@0"], deals=2000, seed=1)
    unseen = [a + b for a in range(7) for b in range(a + 1) if (a, b) not in [(6, 6), (6, 5), (5, 3)]]
    assert scores.shape == (2000, 2) and not scores[:, 0].any()
    assert scores[:, 1].mean() == pytest.approx(3 * np.mean(unseen), abs=0.5)


def test_play_out_scores_as_planner_does_through_the_rules():
    view = Game.new(Rules.classic(2, highest=6, hand_size=5, opening="single"), seed=4).view(0)
    view = view if view.legal_moves() else view.sample(1).view(view.turn)
    move = view.legal_moves()[-1]
    expected = np.array([played_by_planner(view.sample(seed), [move]) for seed in range(400)])
    error = expected.std(axis=0) / 20
    assert (
        abs(play_out(view, [move], 20_000, seed=1).mean(axis=0) - expected.mean(axis=0)) < 3 * error
    ).all()


def test_one_seed_gives_the_same_deals_whatever_the_moves():
    # Both chains go out, so the rival is left with just the hand that it was imagined to hold.
    view = position("6-5 5-3 6-3", "6-4 2-1 0-0", finish_opening=False).view(0)
    one, other = ["6-5@0", "5-3@0", "3-6@0"], ["6-3@0", "3-5@0", "5-6@0"]
    assert np.array_equal(play_out(view, one, 50, seed=1), play_out(view, other, 50, seed=1))
    assert not np.array_equal(play_out(view, one, 50, seed=1), play_out(view, one, 50, seed=2))
    assert not np.array_equal(play_out(view, one, 50), play_out(view, one, 50))


def test_play_out_depends_on_no_hidden_tile():
    other = with_hidden_tiles_shuffled(MIDWAY, MIDWAY.turn, Random(1)).view(MIDWAY.turn)
    assert np.array_equal(play_out(VIEW, [], 50, seed=1), play_out(other, [], 50, seed=1))


def test_any_legal_move_is_played_out_under_any_rules():
    for seed in range(30):
        rng = Random(seed)
        rules = random_rules(rng)
        for game in islice(random_play(Game.new(rules, seed=seed), rng), 0, 150, 13):
            if not game.round.is_over:
                view = game.view(game.round.turn)
                scores = play_out(view, rng.choice(view.legal_moves()), deals=3, seed=seed)
                assert scores.shape == (3, rules.players) and scores.min() >= -rules.going_out_bonus


@pytest.mark.parametrize(
    ("seat", "moves", "deals", "error", "message"),
    [
        (1, [], 1, IllegalMoveError, "It is Ann's turn"),
        (0, ["6-5@1"], 1, IllegalMoveError, "own train only"),
        (0, ["6-5@0", "pass", "6-4@1"], 1, IllegalMoveError, "beyond a draw or a pass"),
        (0, [], 0, ValueError, "deals must be a whole number from 1"),
        (0, [], 10**12, ValueError, "deals must be a whole number from 1"),
    ],
)
def test_play_out_refuses_what_cannot_be_played(seat, moves, deals, error, message):
    with pytest.raises(error, match=message):
        play_out(position("6-5 5-3 1-0", "6-4 2-1").view(seat), moves, deals)


@pytest.mark.parametrize("search", [weigh, lambda view: play_out(view, [])])
def test_a_round_is_not_taken_for_a_view(search):
    with pytest.raises(TypeError, match=r"such as round.view\(round.turn\), and not a Round"):
        search(Game.new(Rules.classic()).round)
