from itertools import pairwise, product
from random import Random

import pytest

from mexican_train.rules import Rules, RulesError, Tile
from mexican_train.rules.tiles import tile_set
from mexican_train.solver import best_train
from tests.kit import cases

GOALS = ["pips", "tiles"]


def written(hand, *options, **named):
    return " ".join(map(str, best_train(hand.split(), *options, **named)))


def pips_of(tile):
    return tile.pips


def measure(train, points=pips_of):
    return {"tiles": len(train), "pips": sum(map(points, train))}


def assert_is_a_train(train, hand, start):
    assert len(set(train)) == len(train)
    assert set(train) <= set(hand)
    assert all(one.far == other.near for one, other in pairwise(train))
    assert not train or start in (None, train[0].near)


def every_train(hand, start, points):
    """Brute force: the tiles, pips and last tile of each train."""
    seen = set()

    def extend(end, left, pips):
        for tile in left:
            if tile.has(end):
                far, rest = tile.pips - end, left - {tile}
                yield len(hand) - len(rest), pips + points(tile), tile
                if (far, rest) not in seen:
                    seen.add((far, rest))
                    yield from extend(far, rest, pips + points(tile))

    return [
        train
        for end in (range(19) if start is None else [start])
        for train in extend(end, frozenset(hand), 0)
    ]


def assert_matches_brute_force(hand, start, rules=None, points=pips_of):
    trains = every_train(hand, start, points)
    for goal, final_double in product(GOALS, [True, False]):
        allowed = [
            (tiles, pips)
            for tiles, pips, last in trains
            if final_double or not last.is_double or tiles == len(hand)
        ]
        tiles, pips = max(allowed, key=lambda both: both if goal == "tiles" else both[::-1], default=(0, 0))
        train = best_train(hand, start, goal, final_double, rules=rules)
        assert_is_a_train(train, hand, start)
        assert measure(train, points) == {"tiles": tiles, "pips": pips}, (hand, start, goal, final_double)
        assert final_double or not train or not train[-1].is_double or len(train) == len(hand)


def small_hand(rng):
    """On few numbers or many, and often rich in doubles, which are what gets stranded."""
    numbers = rng.sample(range(19), rng.randint(2, 12))
    plain = [Tile(one, other) for one in numbers for other in numbers if one > other]
    share = rng.choice([0, 0.3, 0.6, 1])
    doubles = [Tile(number, number) for number in numbers if rng.random() < share]
    return rng.sample(plain, min(len(plain), rng.randint(0, 10))) + doubles, numbers


@pytest.mark.parametrize("goal", GOALS)
def test_hands_checked_by_an_integer_program(goal):
    for case in cases("hands.json"):
        hand = [Tile.parse(tile) for tile in case["hand"].split()]
        train = best_train(hand, case["start"], goal)
        assert_is_a_train(train, hand, case["start"])
        assert measure(train) == case[goal], case


@pytest.mark.parametrize("seed", range(4))
def test_small_hands_match_brute_force_under_every_option(seed):
    rng = Random(seed)
    for _ in range(100):
        hand, numbers = small_hand(rng)
        assert_matches_brute_force(hand, rng.choice(numbers))
        assert_matches_brute_force(hand, None)


@pytest.mark.parametrize(("blank", "times"), [(50, 1), (1, 1), (0, 2), (100, 2)])
def test_small_hands_match_brute_force_when_doubles_count_more(blank, times):
    def points(tile):
        return (tile.pips * times or blank) if tile.is_double else tile.pips

    rng = Random(blank)
    rules = Rules.classic(double_blank=blank, doubles_count=["pips", "twice"][times - 1])
    for _ in range(40):
        hand, numbers = small_hand(rng)
        # Its lowest number becomes the blank, so that the 0-0 is often there.
        hand = [Tile(*(half * (half != min(numbers)) for half in (tile.near, tile.far))) for tile in hand]
        for start in None, rng.choice([0, *numbers]):
            assert_matches_brute_force(hand, start, rules, points)


def test_no_start_is_the_best_of_all_starts_on_large_hands():
    rng = Random(1)
    for size, goal, final_double in product([22, 30, 45, 90], GOALS, [True, False]):
        hand = rng.sample(tile_set(18), size)
        order = [goal, *GOALS]
        each = [measure(best_train(hand, start, goal, final_double)) for start in range(19)]
        best = max(each, key=lambda found: [found[key] for key in order])
        assert measure(best_train(hand, None, goal, final_double)) == best


def test_neither_the_order_of_the_hand_nor_the_way_tiles_lie_matters():
    rng = Random(2)
    for _ in range(100):
        hand, start = rng.sample(tile_set(9), rng.randint(5, 30)), rng.choice([None, 9, 4])
        turned = [tile.joining(rng.choice([tile.near, tile.far])) for tile in rng.sample(hand, len(hand))]
        assert list(map(str, best_train(hand, start))) == list(map(str, best_train(turned, start)))


def test_tiles_are_turned_to_join():
    assert written("5-12 5-3", start=12) == "12-5 5-3"


def test_the_goals_can_differ():
    assert written("6-12 6-1 1-0 0-2", 6, "pips") == "6-12"
    assert written("6-12 6-1 1-0 0-2", 6, "tiles") == "6-1 1-0 0-2"


def test_a_final_double_can_be_forbidden_unless_it_goes_out():
    assert written("6-5 5-5 2-1", 6) == "6-5 5-5"
    assert written("6-5 5-5 2-1", 6, final_double=False) == "6-5"
    assert written("6-5 5-5", 6, final_double=False) == "6-5 5-5"
    assert written("6-5 5-5 2-1", final_double=False) == "5-5 5-6"


def test_a_double_is_laid_early_when_it_can_be():
    assert written("6-5 5-4 4-6 6-6", 6) == "6-6 6-5 5-4 4-6"


def test_a_whole_double_18_set_is_one_train():
    assert len(best_train(tile_set(18), 7)) == 190


def test_nothing_to_play_is_an_empty_train():
    assert best_train([]) == best_train(["3-1"], start=12) == ()


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ((["7-11", "11-7"],), "11-7 is there twice"),
        ((["3-3", "3-3"],), "3-3 is there twice"),
        ((["19-2"],), "is not a tile"),
        (([Tile(19, 2)],), "19-2 is in no set"),
        (("12-5 5-3",), "a list of tiles"),
        ((["3-1"], 19), "from 0 to 18, not 19"),
        ((["3-1"], "3"), "from 0 to 18, not '3'"),
        ((["3-1"], 3, "length"), "not 'length'"),
    ],
)
def test_bad_arguments_are_named(arguments, reason):
    with pytest.raises(RulesError, match=reason):
        best_train(*arguments)
