from collections import Counter
from itertools import combinations

from mexican_train import Rules, Tile
from mexican_train.kernel.deal import deal_round
from mexican_train.kernel.layout import blank
from mexican_train.kernel.state import State
from mexican_train.kernel.translation import deal_from, with_rules


def deals(rules, count, round=0, used_engines=0, last_starter=0, last_winner=0):
    s = with_rules(blank(State), rules)
    for number in range(count):
        s.used_engines, s.starter = used_engines, last_starter
        deal_round(s, 1, number, round, last_winner)
        yield deal_from(s)


def test_each_seat_is_as_likely_to_start_and_to_get_a_tile():
    dealt = list(deals(Rules.classic(3, highest=6, hand_size=9), 1500))
    starts = Counter(deal.starter for deal in dealt)
    assert all(430 < starts[seat] < 570 for seat in range(3))
    for tile in Tile(0, 0), Tile(6, 5):
        assert all(430 < sum(tile in deal.hands[seat] for deal in dealt) < 570 for seat in range(3))


def test_the_engine_counts_down_from_the_first():
    rules = Rules.classic(2, first_engine=5)
    assert next(deals(rules, 1)).engine == 5
    assert next(deals(rules, 1, round=2)).engine == 3


def test_the_highest_double_held_that_has_not_been_an_engine_is_laid():
    rules = Rules.classic(2, engine="highest_held")
    for deal in deals(rules, 100, round=1, used_engines=1 << 8):
        held = {tile.near for hand in deal.hands for tile in hand if tile.is_double}
        assert deal.engine != 8
        assert all(number < deal.engine for number in held - {8})


def test_a_hunt_draws_in_turn_and_its_finder_starts():
    rules = Rules.classic(3, engine="hunted", starter="engine_holder")
    largest = 0
    for deal in deals(rules, 100):
        sizes = [len(hand) + (seat == deal.starter) for seat, hand in enumerate(deal.hands)]
        assert deal.engine == 9
        assert sizes[deal.starter] == max(sizes) <= min(sizes) + 1
        largest = max(largest, *sizes)
    assert largest > rules.hand_size


def test_the_start_rotates_or_goes_to_the_last_winner():
    assert next(deals(Rules.classic(4, starter="rotates"), 1, round=1, last_starter=3)).starter == 0
    assert next(deals(Rules.classic(4, starter="last_winner"), 1, round=1, last_winner=2)).starter == 2


def test_a_game_that_goes_down_and_up_shares_no_deal_with_the_next():
    rules = Rules.classic(2, highest=12, engine_order="down_and_up")
    rounds = [deal for round in range(25) for deal in deals(rules, 2, round)]
    assert [deal.engine for deal in rounds[::2]] == [*range(12, 0, -1), *range(13)]
    assert all(len(set(one.hands[0]) & set(other.hands[0])) < 6 for one, other in combinations(rounds, 2))
