"""Positions and generators for the tests of every layer."""

import json
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from mexican_train.rules import Game, Round, Rules, RulesError, Tile
from mexican_train.rules.switches import DEFAULTS
from mexican_train.rules.tiles import set_size, tile_set

CASES = Path(__file__).parent / "cases"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu", "Max", "Nan"]


def cases(name):
    return json.loads((CASES / name).read_text(encoding="utf-8"))


def position(*hands, moves="", boneyard="", highest=6, engine_number=None, **switches):
    """Seat 0 starts. The boneyard begins as given, and the rest of the set follows in order."""
    engine = highest if engine_number is None else engine_number
    hands = [[Tile.parse(tile) for tile in hand.split()] for hand in hands]
    front = [Tile.parse(tile) for tile in boneyard.split()]
    used = {Tile(engine, engine), *front, *(tile for hand in hands for tile in hand)}
    rest = [tile for tile in tile_set(highest) if tile not in used]
    rules = Rules.classic(len(hands), **{"highest": highest, "hand_size": 2, **switches})
    round = Round.from_deal(rules, engine, 0, hands, front + rest, NAMES[: len(hands)])
    for move in moves.split():
        round = round.after(move)
    return round


def legal(round):
    return {str(move) for move in round.legal_moves()}


def random_rules(rng, **fixed):
    """Any playable combination of all the switches, at any table size."""
    while True:
        players = fixed.get("players") or rng.choice([2, 2, 3, 4, 4, rng.randint(2, 14)])
        highest = fixed.get("highest") or rng.choice([6, 6, 9, 12, rng.randint(6, 18)])
        most = (set_size(highest) - 1) // players
        values = {
            "players": players,
            "highest": highest,
            "hand_size": rng.choice([most, rng.randint(1, most), rng.randint(1, min(most, 12))]),
            "rounds": rng.randint(1, 3),
            "first_engine": rng.choice([None, rng.randint(0, highest)]),
            "double_blank": rng.choice([0, 25, 50]),
            "going_out_bonus": rng.choice([0, 0, 10]),
        }
        for name, default in DEFAULTS.items():
            if isinstance(default, StrEnum):
                values[name] = rng.choice(list(type(default)))
            elif isinstance(default, bool):
                values[name] = rng.random() < 0.5
        try:
            return Rules(**(values | fixed))
        except RulesError:
            continue


def random_play(game, rng):
    """Every state of the game from here to its end, under random legal moves."""
    yield game
    while not game.is_over:
        game = game.next_round() if game.round.is_over else game.after(rng.choice(game.round.legal_moves()))
        yield game


def played_game(rules, seed):
    *_, game = random_play(Game.new(rules, NAMES[: rules.players], seed), Random(seed))
    return game


def with_hidden_tiles_shuffled(round, seat, rng):
    """The same position for that seat, with all that it cannot see dealt anew."""
    hidden = [tile for other, hand in enumerate(round.hands) if other != seat for tile in hand]
    hidden += round.boneyard
    rng.shuffle(hidden)
    hands = tuple(
        hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(round.hands)
    )
    return replace(round, hands=hands, deal=replace(round.deal, hands=hands, boneyard=tuple(hidden)))


seeds = st.integers(0, 2**32)
any_rules = seeds.map(lambda seed: random_rules(Random(seed)))
