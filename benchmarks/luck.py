"""Whether "luck and skill" measures what it says, with the four bots at one table unless told.

python benchmarks/luck.py --rounds 240
python benchmarks/luck.py --rounds 120 --bots expert planner planner planner
"""

import argparse
import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, linear_regression, stdev, variance
from typing import Any

from mexican_train import bots
from mexican_train.bots.expert import warm_up
from mexican_train.coach.luck import Parts, account, chances, luck_of_deal, parts
from mexican_train.rules import Game, Rules


def played(rules: Rules, seating: Sequence[str], seed: int) -> Game:
    game = Game.new(rules, seed=seed)
    seated = [bots.make(name, seed + 10**6) for name in seating]
    while not game.round.is_over:
        game = game.after(seated[game.round.turn].choose(game.view(game.round.turn)))
    return game


def mean(values: Sequence[float]) -> str:
    """With its 95% interval."""
    return f"{fmean(values):8.2f} ±{1.96 * stdev(values) / sqrt(len(values)):5.2f}"


def report(rows: dict[str, list[Parts]], costs: dict[str, list[float]]) -> None:
    print(f"{'a round':9}" + "".join(f"{name:>15}" for name in (*Parts._fields, "own cost")))
    for name in sorted(rows, key=bots.NAMES.index, reverse=True):
        print(f"{name:9}" + "".join(map(mean, (*zip(*rows[name], strict=True), costs[name]))))

    every = [row for each in rows.values() for row in each]
    lead, luck, skill, rest = zip(*every, strict=True)
    print(f"largest gap between a lead and its parts: {max(abs(r.lead - sum(r[1:])) for r in every):.0e}")
    print(f"luck and skill explain {1 - variance(rest) / variance(lead):.0%} of the variance of the lead")
    print(f"standard deviations: lead {stdev(lead):.1f}, luck {stdev(luck):.1f}, rest {stdev(rest):.1f}")
    for label, part, other in (("luck", luck, skill), ("skill", skill, luck)):
        unexplained = [whole - known for whole, known in zip(lead, other, strict=True)]
        print(f"a point of {label} is worth {linear_regression(part, unexplained).slope:.2f} in the result")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=240)
    parser.add_argument("--seed", type=int, default=8000)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--bots", nargs="+", default=bots.NAMES, choices=bots.NAMES)
    options = parser.parse_args()
    warm_up()
    luck_of_deal(Game.new(Rules.classic()).round)  # Compiled before anything is timed.
    rows: dict[str, list[Parts]] = defaultdict(list)
    costs: dict[str, list[float]] = defaultdict(list)
    seconds: list[float] = []

    async def timed(job: Callable[..., Any], *arguments: object) -> Any:
        began = time.process_time()
        result = job(*arguments)
        seconds.append(time.process_time() - began)
        return result

    for seed in range(options.seed, options.seed + options.rounds):
        seating = Random(seed).sample(options.bots, len(options.bots))
        game = played(Rules.preset(options.rules, len(seating)), seating, seed)
        found = asyncio.run(account(chances(game, 1), timed))
        for name, row, cost in zip(seating, parts(game.totals(), found), found.cost, strict=True):
            rows[name].append(row)
            costs[name].append(cost)
    report(rows, costs)
    print(
        f"{sum(seconds) / options.rounds:.2f} CPU seconds a round; longest job {1000 * max(seconds):.0f} ms"
    )


if __name__ == "__main__":
    main()
