"""Counts the moves in a round between `planner` bots, and holds the lobby's estimate against them.

python benchmarks/game_length.py          how far off the estimate is
python benchmarks/game_length.py --fit    new weights for manual/length.py, from other tables and deals
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean, median

import numpy as np

from mexican_train import bots
from mexican_train.manual.length import moves_a_round, traits
from mexican_train.manual.switches import DESCRIBED
from mexican_train.rules import Game, Rules, RulesError
from mexican_train.rules.presets import PRESETS


def counted_moves(rules: Rules, rounds: int, seed: int) -> float:
    """The mean over that many rounds, of as many games as it takes."""
    bot, rng = bots.make("planner", seed), Random(seed)
    counts: list[int] = []
    game = Game.new(rules, seed=rng.getrandbits(32))
    while True:
        while not game.round.is_over:
            game = game.after(bot.choose(game.round.view(game.round.turn)))
        counts.append(len(game.round.moves))
        if len(counts) == rounds:
            return fmean(counts)
        game = Game.new(rules, seed=rng.getrandbits(32)) if game.is_over else game.next_round()


def tables(rng: Random) -> Iterator[Rules]:
    """A preset at any size, with up to six questions answered at random."""
    while True:
        names = rng.sample(list(DESCRIBED), rng.randint(0, 6))
        switches = {name: rng.choice(DESCRIBED[name].offered) for name in names}
        players = rng.choice([rng.randint(2, 8), rng.randint(2, 14)])
        try:
            yield Rules.from_switches(rng.choice(list(PRESETS)), players, switches)
        except RulesError:
            continue


def fit(count: int, rounds: int) -> None:
    sample = list(islice(tables(Random(1)), count))
    moves = [counted_moves(rules, rounds, seed) for seed, rules in enumerate(sample)]
    amounts = np.array([list(traits(rules).values()) for rules in sample], dtype=float)
    weights = np.linalg.lstsq(amounts, np.log(moves))[0]
    for trait, weight in zip(traits(sample[0]), weights, strict=True):
        print(f'    "{trait}": {weight:.3f},')


def check(count: int, rounds: int) -> None:
    print(f"{'four players':14}{'counted':>9}{'estimate':>10}")
    for name in PRESETS:
        rules = Rules.preset(name)
        print(f"{name:14}{counted_moves(rules, 10 * rounds, -1):9.0f}{moves_a_round(rules):10.0f}")
    errors = sorted(
        abs(moves_a_round(rules) / counted_moves(rules, rounds, 10**6 + index) - 1)
        for index, rules in enumerate(islice(tables(Random(2)), count))
    )
    print(
        f"{count} random tables of {rounds} rounds: off by {median(errors):.0%} at the median, "
        f"{errors[count * 9 // 10]:.0%} at the 90th percentile and {errors[-1]:.0%} at worst."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    if arguments.fit:
        fit(count=500, rounds=8)
    else:
        check(count=100, rounds=26)
