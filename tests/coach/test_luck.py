"""Luck and skill, on positions small enough to work out by hand. benchmarks/luck.py measures whole rounds."""

import asyncio
from dataclasses import replace
from statistics import fmean

import pytest

from mexican_train.coach.luck import Account, account, chances, luck_of_deal, luck_of_draw, parts
from mexican_train.rules import Game, Round, Rules
from tests.kit import position


def worked_out(round):
    game = Game(round.rewound(0))
    for move in round.moves:
        game = game.after(move)
    return asyncio.run(account(chances(game, 1)))


def with_boneyard(dealt, boneyard):
    return Round.dealt(dealt.rules, replace(dealt.deal, boneyard=boneyard), dealt.names)


def test_the_hand_that_goes_straight_out_is_the_lucky_one():
    # Ann lays all three, and Bo is left with 5-5, 4-4 and 3-3, which is 24: the average is 12.
    assert luck_of_deal(position("6-5 5-4 4-3", "5-5 4-4 3-3")) == [12, -12]


def test_luck_averages_zero_over_every_tile_that_could_have_been_drawn():
    before = position("5-4", "6-0 3-3", opening="single")
    lucks = {}
    for tile in before.boneyard:
        boneyard = (tile, *(other for other in before.boneyard if other != tile))
        lucks[str(tile)] = luck_of_draw(with_boneyard(before, boneyard))
    assert [fmean(seat) for seat in zip(*lucks.values(), strict=True)] == pytest.approx([0, 0], abs=1)
    # The 6-5 starts Ann's train, and leaves her the 5-4 to go out with. The 5-5 fits nothing yet.
    assert lucks["6-5"][0] > 2 > -2 > lucks["5-5"][0]


def test_the_order_of_the_boneyard_is_no_part_of_the_deals_luck():
    dealt = Game.new(Rules.classic(3), seed=1).round
    reordered = with_boneyard(dealt, dealt.deal.boneyard[::-1])
    assert luck_of_deal(dealt) == luck_of_deal(reordered)


def test_stopping_a_chain_that_would_go_out_is_a_cost_and_laying_it_is_none():
    hands = "6-5 5-4 4-3", "6-0 1-1 2-2"
    assert worked_out(position(*hands, moves="6-5@0 pass", going_out_bonus=50)).cost[0] > 5
    assert worked_out(position(*hands, moves="6-5@0 5-4@0 4-3@0")).cost == [0, 0]


def test_each_part_is_set_beside_the_average_of_the_others():
    ann, bo, cy = parts([0, 10, 30], Account(luck=[6, 0, -2], cost=[1, 0, 4]))
    assert (ann, bo, cy) == ((20, 7, 1, 12), (5, -2, 2.5, 4.5), (-25, -5, -3.5, -16.5))
