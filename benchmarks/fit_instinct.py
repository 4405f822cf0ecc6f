"""Fits the weights of the expert's instinct, and prints them as they stand in search/weights.py.

Seat 0 plays by instinct against planners. At each of its choices every play is played out on the same
boneyards, and the weights move towards the plays that did best. That is done again with the new weights.

    python benchmarks/fit_instinct.py
"""

import argparse
import sys
from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numba
import numpy as np

from mexican_train import Rules
from mexican_train.kernel.chance import shuffle
from mexican_train.kernel.codes import SEATS
from mexican_train.kernel.deal import deal
from mexican_train.kernel.layout import Array, blank
from mexican_train.kernel.legal import list_plays
from mexican_train.kernel.round import make_move
from mexican_train.kernel.state import State, copy_position
from mexican_train.kernel.translation import with_rules
from mexican_train.search.instinct import instinctive_move, worth
from mexican_train.search.plans import HASTY
from mexican_train.search.race import Race
from mexican_train.search.rollouts import outcome, play_out
from mexican_train.search.weights import WEIGHTS
from mexican_train.search.yardsticks import PLANNER, yardstick_move

# A preset, a table size and its share of the choices: first with opening chains, then without.
TABLES = (
    [
        ("classic", 4, 0.7),
        ("classic", 2, 0.05),
        ("classic", 8, 0.1),
        ("chicken-foot", 4, 0.05),
        ("club", 4, 0.1),
    ],
    [("boxed", 4, 0.4), ("quick", 4, 0.3), ("campground", 4, 0.2), ("boxed", 2, 0.05), ("boxed", 8, 0.05)],
)
ROLLOUTS = 2


class Plays(NamedTuple):
    traits: Array
    margins: Array  # Points over the rivals' average, when played out.
    is_first: Array  # Of the plays of one choice.


def gather(s: State, copy: State, weights: Any, seed: int, units: Array, found: Plays, scratch: Array) -> int:
    size = rounds = 0
    while True:
        deal(s, seed, rounds // s.engine_count, rounds % s.engine_count, 0)
        rounds += 1
        while not s.is_over:
            plays = list_plays(s) if s.seat == 0 and not (s.is_opening and s.rules.opening_chain) else 0
            if size + plays > len(found.margins):
                return size
            if plays > 1:
                found.is_first[size] = True
                for index in range(plays):
                    for trait in range(len(units)):
                        found.traits[size + index, trait] = worth(s, units[trait], s.moves[index])
                for _ in range(ROLLOUTS):
                    shuffle(s, s.boneyard, s.boneyard_size)
                    for index in range(plays):
                        copy_position(copy, s)
                        play_out(copy, weights, 0, s.moves[index:], 1)
                        found.margins[size + index] += outcome(copy, 0, scratch, 0.0)[1] / ROLLOUTS
                size += plays
            make_move(s, instinctive_move(s, weights) if s.seat == 0 else yardstick_move(s, PLANNER))


compiled_gather = cast(Callable[..., int], cast(Any, numba).njit(gather))


def plays_under(rules: Rules, weights: Array, seed: int, most: int) -> Plays:
    s, race = with_rules(blank(State), rules), blank(Race)
    race.weights, s.plan_effort = tuple(weights), HASTY
    units = np.eye(len(weights)).view(race.weights.dtype).ravel()
    found = Plays(np.zeros((most, len(weights)), "f4"), np.zeros(most, "f4"), np.zeros(most, bool))
    size = compiled_gather(s, blank(State), race.weights, seed, units, found, np.zeros(SEATS, np.int64))
    return Plays(*(column[:size] for column in found))


def improved(weights: Array, plays: Plays, steps: int = 12) -> Array:
    """Natural gradient steps on the margin of a player who chooses by a softmax of the worths."""
    starts, choice = np.flatnonzero(plays.is_first), np.cumsum(plays.is_first) - 1
    for _ in range(steps):
        worths = plays.traits @ weights.astype("f4")
        chances = np.exp(worths - np.maximum.reduceat(worths, starts)[choice])
        chances /= np.add.reduceat(chances, starts)[choice]
        centred = plays.traits - np.add.reduceat(plays.traits * chances[:, None], starts)[choice]
        likely = centred * chances[:, None]
        fisher = (likely.T @ centred).astype("f8") + 20 * np.eye(len(weights))
        # The pull towards zero keeps the choices open enough to learn from.
        weights = 0.8 * weights - 0.2 * np.linalg.solve(fisher, likely.T @ plays.margins)
    return weights


def fitted(tables: list[tuple[str, int, float]], play_count: int, passes: int) -> Array:
    weights = np.zeros(len(WEIGHTS))
    for seed in range(passes):
        parts = [
            plays_under(Rules.preset(preset, players), weights, seed, int(share * play_count))
            for preset, players, share in tables
        ]
        weights = improved(weights, Plays(*map(np.concatenate, zip(*parts, strict=True))))
        print(f"Pass {seed + 1} of {passes} is done.", file=sys.stderr)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--plays", type=int, default=1_500_000, help="played out in each pass")
    parser.add_argument("--passes", type=int, default=3)
    arguments = parser.parse_args()
    columns = [fitted(tables, arguments.plays, arguments.passes) for tables in TABLES]
    for trait, with_chains, without in zip(WEIGHTS, *columns, strict=True):
        print(f'    "{trait}": ({with_chains:.2f}, {without:.2f}),')


if __name__ == "__main__":
    main()
