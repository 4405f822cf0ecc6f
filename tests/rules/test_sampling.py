"""A sample is judged by replaying the round's moves on its deal, which knows nothing of how it was made."""

from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest
from hypothesis import given, settings

from mexican_train import Game, Round, Rules, RulesError
from tests.kit import any_rules, position, random_play, random_rules, seeds, with_hidden_tiles_shuffled


def assert_it_could_be_the_real_round(real, seat, seed):
    sample = real.view(seat).sample(seed=seed)
    assert sample.view(seat) == real.view(seat)
    deal = sample.deal
    replayed = Round.from_deal(real.rules, deal.engine, deal.starter, deal.hands, deal.boneyard, real.names)
    for move in real.moves:
        replayed = replayed.after(move)
    assert (replayed.board, replayed.history, replayed.moves) == (real.board, real.history, sample.moves)
    assert list(map(set, replayed.hands)) == list(map(set, sample.hands))
    assert (replayed.boneyard, set(replayed.legal_moves())) == (sample.boneyard, set(sample.legal_moves()))


def check_along_a_round(rules, seed):
    rng = Random(seed)
    rounds = [game.round for game in islice(random_play(Game.new(rules, seed=seed), rng), 250)]
    for round in [*rng.choices(rounds, k=3), rounds[-1]]:
        seat = rng.choice([round.turn, rng.randrange(rules.players), None])
        assert_it_could_be_the_real_round(round, seat, seed)


@settings(max_examples=40)
@given(any_rules, seeds)
def test_the_round_so_far_replays_on_a_sample_under_any_rules(rules, seed):
    check_along_a_round(rules, seed)


@pytest.mark.parametrize(
    "switches",
    [
        {"chicken_foot": "together", "draws": "until_able", "must_play_drawn": False},
        {"chicken_foot": "together", "second_tile": "anywhere", "mexican_start": "when_stuck"},
        {"own_train_first": True, "players": 3, "hand_size": 8},  # It is often blocked.
    ],
)
def test_it_replays_where_several_tiles_together_decide_what_is_legal(switches):
    for seed in range(15):
        check_along_a_round(random_rules(Random(seed), **{"highest": 6, "players": 2, **switches}), seed)


def test_a_sample_depends_on_the_seed_and_on_no_hidden_tile():
    *_, game = islice(random_play(Game.new(Rules.classic(4), seed=1), Random(1)), 40)
    view, other = game.round.view(0), with_hidden_tiles_shuffled(game.round, 0, Random(1)).view(0)
    assert view.sample(seed=1) == other.sample(seed=1) != view.sample(seed=2)
    assert view.sample() != view.sample()


def test_a_sample_plays_on_to_the_end():
    round = position("6-5 5-1 0-0", "1-0 2-0", moves="6-5@0 pass draw pass").view(0).sample(seed=1)
    while not round.is_over:
        round = round.after(round.legal_moves()[0])
    assert round.rewound(len(round.moves)).scores() == round.scores()


def test_every_deal_that_agrees_is_as_likely_as_another():
    moves = "6-5@0 6-4@1 5-4@0 draw pass 6-3@M draw pass 3-5@M 5-0@M"
    real = position(
        "6-5 5-4 4-4 4-1 3-3 2-2 3-2 2-1 3-1 5-3 5-2 5-5 6-2 6-3 0-0 4-3 4-2 3-0",
        "6-4 1-0 2-0",
        boneyard="1-1 5-0",
        moves=moves,
        opening="single",
        mexican_start="any_time",
    )
    own, agreeing = real.deal.hands[0], Counter()
    hidden = [*real.deal.hands[1][1:], *real.deal.boneyard]
    for tiles in permutations(hidden, 4):
        rest = [tile for tile in hidden if tile not in tiles]
        round = Round.from_deal(real.rules, 6, 0, [own, ["6-4", *tiles[:2]]], [*tiles[2:], *rest])
        for move in real.moves:
            round = round.after(move) if round and move in round.legal_moves() else None
        agreeing.update([frozenset(round.hands[1])] if round else [])
    view = real.view(0)
    found = Counter(frozenset(view.sample(seed=seed).hands[1]) for seed in range(2000))
    assert set(found) == set(agreeing) and len(set(agreeing.values())) > 1
    for hand, ways in agreeing.items():
        assert found[hand] / 2000 == pytest.approx(ways / agreeing.total(), abs=0.03)


def test_nobody_was_dealt_a_double_above_a_first_engine_that_was_the_highest_held():
    rules = Rules.classic(2, hand_size=4, engine="highest_held")
    game = next(game for seed in range(99) if (game := Game.new(rules, seed=seed)).round.engine == 2)
    for seed in range(40):
        assert not any(tile.is_double and tile.near > 2 for tile in game.view(0).sample(seed).hands[1])


def test_a_supposed_play_that_must_block_the_round_has_no_sample():
    for seed in range(200):
        rules = Rules.classic(3, highest=6, hand_size=8, rounds=1)
        *_, before, last = random_play(Game.new(rules, seed=seed), Random(seed))
        if last.round.is_blocked and last.round.moves[-1].tile:
            break
    view = before.round.view(before.round.turn).supposing(last.round.moves[-1])
    with pytest.raises(RulesError, match="No deal agrees"):
        view.sample(seed=1)
