import asyncio
from dataclasses import replace
from math import inf
from random import Random

import pytest

from mexican_train.coach import review as reviewing
from mexican_train.coach.review import Gap, first_look, pooled, review, trial
from mexican_train.coach.steps import Decision, decisions_of
from mexican_train.rules import DRAW, PASS, EventKind, Game, Move, Round, Rules
from tests.kit import played_game, position

WHOLE_HAND = "6-5 5-4 4-3 3-2 2-1"


def opened(hand, moves=""):
    """The bonus puts going out beyond doubt, however the expert is tuned."""
    game = Game(position(hand, "6-0 0-0 1-1", going_out_bonus=50))
    for move in moves.split():
        game = game.after(move)
    return game


def marks(game, seat=0):
    return asyncio.run(review(decisions_of(game, 1, seat)))


def test_stopping_a_chain_that_would_go_out_is_one_costly_choice():
    [mark] = marks(opened(WHOLE_HAND, "6-5@0 5-4@0 pass"))
    assert (mark.at, [str(move) for move in mark.played]) == (0, ["6-5@0", "5-4@0", "pass"])
    assert [str(move.tile) for move in mark.better] == WHOLE_HAND.split()
    assert mark.points > 5 > mark.error
    assert str(mark.reason) == "Plays your whole hand, so you go out."


def test_the_same_chain_in_another_order_is_no_mistake():
    for order in ("6-5 5-4 4-6 6-1", "6-4 4-5 5-6 6-1"):
        moves = " ".join(f"{tile}@0" for tile in order.split())
        assert marks(opened("6-5 5-4 4-6 6-1", moves)) == []


def with_unseen_tiles_shuffled(round, seat, rng):
    """Another deal that the same moves fit. Of a seat's tiles, one that was never played may be anything."""
    unseen = [tile for other, hand in enumerate(round.hands) if other != seat for tile in hand]
    unseen += round.boneyard
    lacked = {number for event in round.history if event.seat != seat for number in event.lacks}
    free = [tile for tile in unseen if not any(tile.has(number) for number in lacked)]
    swap = dict(zip(free, rng.sample(free, len(free)), strict=True))
    hands = tuple(tuple(swap.get(tile, tile) for tile in hand) for hand in round.deal.hands)
    deal = replace(round.deal, hands=hands, boneyard=tuple(swap.get(t, t) for t in round.deal.boneyard))
    other = Round.dealt(round.rules, deal, round.names)
    for move in round.moves:
        other = other.after(move)
    return other


def test_shuffling_the_hidden_tiles_changes_nothing():
    rules = Rules.classic(3, highest=12, hand_size=12, mexican_start="any_time", rounds=1)
    round = played_game(rules, 4).round.rewound(20)
    other = with_unseen_tiles_shuffled(round, 0, Random(0))
    assert all(set(other.hands[seat]) != set(round.hands[seat]) for seat in (1, 2))
    assert marks(Game(other)) == marks(Game(round)) != []


def test_a_job_is_handed_nothing_but_what_the_seat_saw():
    game = played_game(Rules.classic(2, rounds=1), 1)
    for choice in decisions_of(game, 1, 0):
        then = Game(game.round.rewound(choice.at))
        assert choice.view == then.view(0)
        assert all(event.tile is None for event in choice.view.history if event.kind is EventKind.DREW)


class Scripted:
    """Answers the jobs with given figures, so that the statistics are tested apart from the expert."""

    def __init__(self, first, fresh, is_behind=True):
        self.first, self.fresh, self.is_behind = first, fresh, is_behind
        self.seeds = []

    async def __call__(self, job, *arguments):
        if job is first_look:
            return (DRAW,), self.first(arguments[0].at)
        if job is trial:
            self.seeds.append(arguments[-1])
            return self.fresh(arguments[0]), self.is_behind
        return "A reason."

    def review(self, count):
        return asyncio.run(review([Decision(at, at, (PASS,)) for at in range(count)], self))


def test_the_points_come_from_fresh_deals_not_from_the_flattering_first_look():
    script = Scripted(lambda _: 9, lambda _: Gap(4, 1))
    assert [mark.points for mark in script.review(1)] == [4]
    assert 0 not in script.seeds and len(set(script.seeds)) == len(script.seeds)


@pytest.mark.parametrize("fresh", [Gap(0, 0.1), Gap(0.9, 0), Gap(6, 5), Gap(50, inf)])
def test_a_gap_that_is_gone_or_trifling_or_within_the_noise_is_not_marked(fresh):
    assert Scripted(lambda _: 9, lambda _: fresh).review(1) == []


def test_points_given_away_for_a_better_chance_of_the_game_are_not_marked():
    assert Scripted(lambda _: 9, lambda _: Gap(4, 1), is_behind=False).review(1) == []


def test_pure_noise_raises_few_false_alarms_however_many_choices_there_are():
    rng = Random(0)
    script = Scripted(lambda _: abs(rng.gauss(0, 4)), lambda _: Gap(rng.gauss(0, 4), 4))
    assert sum(bool(script.review(30)) for _ in range(300)) <= 6


def test_only_the_worst_are_confirmed_and_marked_costliest_first():
    script = Scripted(lambda at: at, lambda at: Gap(at, 0))
    assert [mark.at for mark in script.review(200)] == [199, 198, 197, 196, 195]
    assert len(script.seeds) == reviewing._MOST_SUSPECTS * reviewing._TRIALS


def test_trials_that_disagree_count_for_more_than_their_own_errors():
    assert pooled([Gap(3, 2)] * 4) == (3, 1)
    assert pooled([Gap(0, 0.1), Gap(10, 0.1)]) == pytest.approx((5, 5))


def test_a_trial_measures_the_one_move_against_the_other_whichever_is_better():
    view = opened(WHOLE_HAND).view(0)
    whole = tuple(Move.parse(f"{tile}@0") for tile in WHOLE_HAND.split())
    short = (whole[0], PASS)
    (loss, _), is_behind = trial(view, short, whole, 1)
    (gain, _), is_whole_behind = trial(view, whole, short, 1)
    assert loss > 0 > gain
    assert (is_behind, is_whole_behind) == (True, False)
