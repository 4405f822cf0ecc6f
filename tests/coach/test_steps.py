from random import Random

import pytest
from hypothesis import given

from mexican_train.coach.steps import decisions_of, steps
from mexican_train.rules import Game, Rules
from tests.kit import played_game, position, random_rules, seeds


def cut(round):
    return [" ".join(map(str, step.moves)) for step in steps(Game(round), 1)]


def test_an_opening_chain_is_one_step_and_later_moves_are_one_each():
    round = position("6-1 1-2 2-2 2-3 0-0", "6-5 4-4", moves="6-1@0 1-2@0 pass 6-5@1 pass 2-2@0 2-3@0")
    assert cut(round) == ["6-1@0 1-2@0 pass", "6-5@1 pass", "2-2@0", "2-3@0"]


def test_a_draw_cuts_a_chain_since_what_follows_was_chosen_knowing_more():
    round = position("6-1 1-1 3-4 0-0", "5-5", boneyard="1-3", moves="6-1@0 1-1@0 draw 1-3@0 3-4@0 pass")
    assert cut(round) == ["6-1@0 1-1@0", "draw", "1-3@0 3-4@0 pass"]


def test_a_forced_move_is_no_choice_but_a_chain_with_a_forced_start_may_be():
    game = Game(position("6-1 1-2 0-0", "6-5 4-4", moves="6-1@0 pass 6-5@1 pass 1-2@0"))
    assert [choice.at for choice in decisions_of(game, 1, 0)] == [0]
    assert decisions_of(game, 1, 1) == []


@given(seeds)
def test_the_steps_of_any_round_are_its_moves_in_order(seed):
    game = played_game(random_rules(Random(seed), highest=6), seed)
    number = 1 + seed % len(game.finished)
    found = list(steps(game, number))
    assert tuple(move for step in found for move in step.moves) == game.finished[number - 1].moves
    assert found[-1].after.finished == game.finished[:number]


def test_a_choice_knows_the_totals_of_earlier_rounds_only():
    game = played_game(Rules.classic(3, rounds=3), 1)
    view = decisions_of(game, 2, 0)[0].view
    assert (list(view.totals), view.rounds_left) == (game.scores()[0], 1)


@pytest.mark.parametrize(("number", "seat"), [(0, 0), (2, 0), (1, -1), (1, 2)])
def test_a_round_or_seat_that_is_not_there_is_refused(number, seat):
    with pytest.raises(ValueError, match="There is no"):
        decisions_of(Game(position("6-1", "6-2")), number, seat)
