"""For each value of each switch of the set-up and the score, a deal or a result that it changes."""

from random import Random

import pytest

from mexican_train.rules import FinishedRound, Rules, Tile, scoring
from mexican_train.rules.deal import next_deal
from mexican_train.rules.tiles import tile_set
from tests.kit import played_game, position

SEEDS = range(20)


def deals(rules, earlier=()):
    return [next_deal(rules, earlier, Random(seed)) for seed in SEEDS]


def after_a_round(rules, scores):
    """The next round's deals, and who started the last."""
    first = next_deal(rules, (), Random(0))
    return deals(rules, [FinishedRound(first, (), scores)]), first.starter


def engines(**switches):
    game = played_game(Rules.classic(2, highest=6, hand_size=3, **switches), seed=1)
    return [round.deal.engine for round in game.finished]


@pytest.mark.parametrize("highest", range(6, 19))
def test_the_set_is_the_one_chosen(highest):
    deal = next_deal(Rules.classic(2, highest=highest), (), Random(0))
    assert {*deal.hands[0], *deal.hands[1], *deal.boneyard, Tile(highest, highest)} == set(tile_set(highest))


@pytest.mark.parametrize("hand_size", [1, 8, 27])
def test_hands_are_the_size_chosen(hand_size):
    deal = next_deal(Rules.classic(2, hand_size=hand_size), (), Random(0))
    assert [len(hand) for hand in deal.hands] == [hand_size, hand_size]


def test_rounds_and_the_first_engine_cut_the_countdown_at_either_end():
    assert engines() == [6, 5, 4, 3, 2, 1, 0]
    assert engines(rounds=2) == [6, 5]
    assert engines(first_engine=2) == [2, 1, 0]
    assert engines(first_engine=4, rounds=2) == [4, 3]


def test_an_engine_that_is_set_aside_leaves_the_hands_even():
    for deal in deals(Rules.classic(4)):
        assert (deal.engine, deal.hunt, {len(hand) for hand in deal.hands}) == (12, None, {12})


def test_a_hunted_engine_is_dealt_or_drawn_for_in_turn():
    hunts = deals(Rules.classic(4, engine="hunted"))
    assert {deal.hunt.draws > 0 for deal in hunts} == {True, False}
    for deal in hunts:
        drawn = [len(hand) + (seat == deal.hunt.holder) - 12 for seat, hand in enumerate(deal.hands)]
        assert deal.engine == 12
        assert sum(drawn) == deal.hunt.draws
        assert max(drawn) - min(drawn) <= 1


def test_the_highest_double_held_is_the_engine():
    held = deals(Rules.classic(2, engine="highest_held"))
    assert len({deal.engine for deal in held}) > 1
    for deal in held:
        assert all(tile.near < deal.engine for hand in deal.hands for tile in hand if tile.is_double)


def test_the_highest_double_held_is_never_an_engine_twice():
    order = engines(engine="highest_held")
    assert sorted(order) == [0, 1, 2, 3, 4, 5, 6]
    assert order != [6, 5, 4, 3, 2, 1, 0]


def test_a_drawn_starter_is_drawn_again_each_round():
    second, _ = after_a_round(Rules.classic(3), scores=(9, 0, 9))
    assert {deal.starter for deal in second} == {0, 1, 2}


def test_a_rotating_starter_is_one_seat_on():
    second, first = after_a_round(Rules.classic(3, starter="rotates"), scores=(9, 0, 9))
    assert {deal.starter for deal in second} == {(first + 1) % 3}


@pytest.mark.parametrize(("scores", "starter"), [((9, 9, 0), 2), ((9, 4, 4), 1)])
def test_the_last_winner_starts_and_the_earliest_seat_of_a_tie(scores, starter):
    second, _ = after_a_round(Rules.classic(3, starter="last_winner"), scores)
    assert {deal.starter for deal in second} == {starter}


@pytest.mark.parametrize("starter", ["rotates", "last_winner"])
def test_the_first_round_is_drawn_for(starter):
    assert {deal.starter for deal in deals(Rules.classic(3, starter=starter))} == {0, 1, 2}


@pytest.mark.parametrize("engine", ["hunted", "highest_held"])
def test_the_engines_holder_starts(engine):
    for deal in deals(Rules.classic(4, engine=engine, starter="engine_holder")):
        assert deal.starter == deal.hunt.holder


@pytest.mark.parametrize("double_blank", [0, 25, 50, 100])
def test_the_double_blank_costs_what_was_chosen(double_blank):
    round = position("6-5", "0-0 2-1", double_blank=double_blank, moves="6-5@0")
    assert round.scores() == [0, double_blank + 3]


@pytest.mark.parametrize("bonus", [0, 10, 50])
def test_the_bonus_is_for_going_out_and_not_for_a_hand_worth_nothing(bonus):
    assert position("6-5", "0-0", going_out_bonus=bonus, moves="6-5@0").scores() == [-bonus, 0]


@pytest.mark.parametrize(
    ("tie_break", "rows", "winners"),
    [
        ("shared", [[0, 5], [10, 5]], [0, 1]),
        ("most_zero_rounds", [[0, 5], [10, 5]], [0]),
        ("most_zero_rounds", [[-5, 1], [15, 9]], [0]),
        ("most_zero_rounds", [[0, 0], [4, 3], [6, 7]], [1]),
        ("most_zero_rounds", [[0, 10], [10, 0]], [0, 1]),
    ],
)
def test_a_tie_for_the_game(tie_break, rows, winners):
    rules = Rules.classic(2, tie_break=tie_break)
    assert scoring.winners(rows, scoring.totals(rows, 2), rules.tie_break) == winners


EASYGOING = {"mexican_start": "any_time", "drawn_tile": "any_train", "marker": "on_pass"}
ANSWERING_HOLDER = {"starter": "engine_holder", "second_tile": "answer"}


@pytest.mark.parametrize(
    ("name", "hand_sizes", "switches"),
    [
        ("boxed", [16, 15, 14, 12, 11, 10, 9], {"opening": "free", "starter": "rotates"}),
        ("club", [15, 15, 15, 12, 12, 10, 10, 8, 8], ANSWERING_HOLDER | {"engine": "highest_held"}),
        (
            "campground",
            [16, 15, 14, 13, 12, 11, 10],
            ANSWERING_HOLDER | {"engine": "hunted", "opening": "free"},
        ),
    ],
)
def test_the_double_12_presets(name, hand_sizes, switches):
    for players, size in enumerate(hand_sizes, 2):
        expected = Rules.classic(players, highest=12, hand_size=size, **EASYGOING, **switches)
        assert Rules.preset(name, players) == expected


@pytest.mark.parametrize("players", range(2, 15))
def test_the_presets_that_deal_as_classic_does(players):
    assert Rules.preset("quick", players).differences() == {"opening": "single", "rounds": 1}
    assert Rules.preset("chicken-foot", players).differences() == {
        "chicken_foot": "shared",
        "double_blank": 50,
    }
