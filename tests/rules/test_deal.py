from collections import Counter
from random import Random

import pytest

from mexican_train import Game, IllegalMoveError, Rules, Tile
from mexican_train.rules.deal import next_deal
from tests.kit import played_game

DEALS = 2000
CHI_SQUARED_LIMIT = 16.3  # Three degrees of freedom, passed by chance once in a thousand.


def chi_squared(seats):
    counts = Counter(seats)
    expected = counts.total() / 4
    return sum((counts[seat] - expected) ** 2 / expected for seat in range(4))


@pytest.mark.parametrize("switches", [{}, {"engine": "hunted", "starter": "engine_holder"}])
def test_the_deal_favours_no_seat(switches):
    rules, rng = Rules.classic(4, highest=6, hand_size=3, **switches), Random(1)
    deals = [next_deal(rules, (), rng) for _ in range(DEALS)]
    holders = [seat for deal in deals for seat, hand in enumerate(deal.hands) if Tile(6, 5) in hand]
    assert chi_squared(deal.starter for deal in deals) < CHI_SQUARED_LIMIT
    assert chi_squared(holders) < CHI_SQUARED_LIMIT


def test_a_seed_repeats_its_deal_and_no_seed_does_not():
    rules = Rules.classic(4)
    assert Game.new(rules, seed=1).round.hands == Game.new(rules, seed=1).round.hands
    assert Game.new(rules).round.hands != Game.new(rules).round.hands


def test_the_engine_counts_down_to_the_double_blank_and_the_lowest_total_wins():
    game = played_game(Rules.classic(3), seed=1)
    assert [round.deal.engine for round in game.finished] == [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
    assert game.totals() == [sum(column) for column in zip(*game.scores(), strict=True)]
    assert [game.totals()[seat] for seat in game.winners()] == [min(game.totals())]
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.next_round()
