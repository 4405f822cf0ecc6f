import pickle
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from mexican_train.rules import DRAW, MEXICAN, PASS, EventKind, Game, IllegalMoveError, Move, Tile
from mexican_train.rules.tiles import set_size, tile_set
from tests.kit import any_rules, random_play, seeds, with_hidden_tiles_shuffled


def rounds_of(rules, seed):
    return (game.round for game in random_play(Game.new(rules, seed=seed), Random(seed)))


@given(any_rules, seeds)
def test_no_tile_is_lost_or_doubled(rules, seed):
    for round in rounds_of(rules, seed):
        tiles = [Tile(round.engine, round.engine), *round.boneyard]
        tiles += [tile for hand in round.hands for tile in hand]
        tiles += [tile for train in round.trains for tile in train.tiles]
        assert len(tiles) == set_size(rules.highest)
        assert set(tiles) == set(tile_set(rules.highest))
        assert round.board.hand_sizes == tuple(map(len, round.hands))


@settings(max_examples=200)
@given(any_rules, seeds)
def test_every_round_ends_and_the_player_on_turn_always_has_a_move(rules, seed):
    # Each tile is drawn and played at most once, and two laps of passes always free a play.
    most_moves = set_size(rules.highest) * (2 * rules.players + 3)
    for round in rounds_of(rules, seed):
        assert bool(round.legal_moves()) != round.is_over
        assert len(round.moves) < most_moves


@given(any_rules, seeds)
def test_every_tile_matches_the_one_it_joins(rules, seed):
    *_, round = rounds_of(rules, seed)
    for train in round.trains:
        for tile, joins in train.laid:
            assert tile.near == (round.engine if joins < 0 else train.tiles[joins].far)


@given(any_rules, seeds)
def test_shuffling_the_hidden_tiles_changes_no_byte_of_a_view(rules, seed):
    rng = Random(seed)
    for round in islice(rounds_of(rules, seed), 0, None, 7):
        seat = rng.choice([None, round.turn, rng.randrange(rules.players)])
        shuffled = with_hidden_tiles_shuffled(round, seat, rng)
        assert pickle.dumps(shuffled.view(seat)) == pickle.dumps(round.view(seat))


@given(any_rules, seeds)
def test_what_a_draw_or_a_pass_is_said_to_show_is_true(rules, seed):
    for round in rounds_of(rules, seed):
        if round.moves and round.moves[-1] in (DRAW, PASS):
            event = next(e for e in reversed(round.history) if e.kind in ("drew", "passed", "stopped"))
            hand = round.hands[event.seat]
            before = hand[:-1] if event.kind is EventKind.DREW else hand
            assert not any(tile.has(number) for tile in before for number in event.lacks)


@settings(max_examples=30)
@given(any_rules, seeds)
def test_every_illegal_move_is_refused_with_a_sentence(rules, seed):
    rng = Random(seed)
    for round in islice(rounds_of(rules, seed), 0, None, 3):
        view, allowed = round.view(round.turn), round.legal_moves()
        tiles = [*view.hand[-4:], rng.choice(tile_set(rules.highest))]
        trains = [MEXICAN, round.turn, rng.randrange(14)]
        for move in [DRAW, PASS, *(Move.play(tile, train) for tile in tiles for train in trains)]:
            if move not in allowed:
                with pytest.raises(IllegalMoveError, match=r"^[A-Z].*[^ ]\.$"):
                    round.after(move)
        for tile in tiles:
            assert (view.why_not(tile=tile) is None) == any(move.tile == tile for move in allowed)
