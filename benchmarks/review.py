"""How often a review cries wolf, how much it misses, and how long its jobs take.

python benchmarks/review.py --rounds 100          the marks, held against far larger samples
python benchmarks/review.py --jobs                the work, at ordinary tables and at the heaviest
"""

import argparse
import asyncio
import time
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import Any

from mexican_train import bots
from mexican_train.bots.expert import Expert, warm_up
from mexican_train.coach.review import LEAST_POINTS, MOST_MARKS, Mark, Moves, first_look, review
from mexican_train.coach.steps import Decision, decisions_of
from mexican_train.rules import Game, Rules

CLEAR_MISTAKE = 3  # Points.
AUDIT_SEED = 10**6  # Far from any that a review uses.
TABLES = {
    "4, classic": Rules.classic(4),
    "2, classic": Rules.classic(2),
    "14, classic": Rules.classic(14),
    "4, chicken-foot": Rules.preset("chicken-foot", 4),
    "2, 94 tiles each": Rules.classic(2, highest=18, hand_size=94, opening="free"),
    "2, double-18, feet": Rules.classic(2, highest=18, hand_size=60, opening="free", chicken_foot="shared"),
    "6, double-18, feet": Rules.classic(6, highest=18, hand_size=30, trains="public", chicken_foot="shared"),
}


def rounds_by(player: str, rules: Rules, seeds: range) -> Iterator[list[Decision]]:
    """That bot's choices in the first round of each game, against `planner`."""
    for seed in seeds:
        game = Game.new(rules, seed=seed)
        seated = [bots.make(player, seed + 2 * AUDIT_SEED), *[bots.make("planner")] * (rules.players - 1)]
        while not game.round.is_over:
            game = game.after(seated[game.round.turn].choose(game.view(game.round.turn)))
        yield decisions_of(game, 1, 0)


def audited(choice: Decision, better: Moves, rollouts: int) -> float:
    """What the choice gave away beside that one, on deals that the review never saw."""
    if better == choice.moves:
        return 0
    options = Expert(AUDIT_SEED, rollouts).weigh(choice.view, also=[choice.moves, better])
    costs = {option.moves: option.cost for option in options}
    return costs[choice.moves] - costs[better]


def is_clear_mistake(choice: Decision, rollouts: int) -> bool:
    """Found on one large sample and measured on another."""
    best, *_ = options = Expert(AUDIT_SEED + 1, rollouts // 4).weigh(choice.view, also=[choice.moves])
    cost = next(option.cost for option in options if option.moves == choice.moves)
    return cost > CLEAR_MISTAKE / 2 and audited(choice, best.moves, rollouts) >= CLEAR_MISTAKE


def audit(player: str, seeds: range, rollouts: int) -> None:
    judged = naive = clear = caught = 0
    found: list[tuple[Mark, float]] = []
    for choices in rounds_by(player, Rules.classic(4), seeds):
        marks = {mark.at: mark for mark in asyncio.run(review(choices))}
        judged += len(choices)
        naive += sum(first_look(choice)[1] >= LEAST_POINTS for choice in choices)
        for choice in choices:
            if mark := marks.get(choice.at):
                found.append((mark, audited(choice, mark.better, rollouts)))
            if (mark or len(marks) < MOST_MARKS) and is_clear_mistake(choice, rollouts):
                clear, caught = clear + 1, caught + bool(mark)
    false = sum(truth <= 0 for _, truth in found)
    said, truth = (fmean(each or [0]) for each in ([m.points for m, _ in found], [t for _, t in found]))
    print(
        f"{player:9}{judged:8}{naive:12}{len(found):7}{false:7}{said:7.2f}{truth:9.2f}{caught:7} of {clear}"
    )


def time_jobs(seeds: range) -> None:
    seconds: list[float] = []

    async def timed(job: Callable[..., Any], *arguments: object) -> Any:
        began = time.process_time()
        result = job(*arguments)
        seconds.append(time.process_time() - began)
        return result

    print(f"{'players':20}{'jobs':>6}{'review, s':>11}{'mean job, ms':>14}{'longest':>9}")
    for name, rules in TABLES.items():
        seconds.clear()
        for choices in rounds_by("random", rules, seeds):
            asyncio.run(review(choices, timed))
        each = f"{len(seconds) / len(seeds):6.0f}{sum(seconds) / len(seeds):11.1f}"
        print(f"{name:20}{each}{1000 * fmean(seconds):14.0f}{1000 * max(seconds):9.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, help="for each bot or table")
    parser.add_argument("--seed", type=int, default=5000)
    parser.add_argument("--audit", type=int, default=60_000, help="rollouts for checking one mark")
    parser.add_argument("--players", default="expert,greedy", help="the bots whose play is reviewed")
    parser.add_argument("--jobs", action="store_true")
    options = parser.parse_args()
    warm_up()
    if options.jobs:
        return time_jobs(range(options.seed, options.seed + (options.rounds or 3)))
    print(f"player    choices  first look  marks  false   said  audited  caught ({CLEAR_MISTAKE}+ points)")
    for player in options.players.split(","):
        audit(player, range(options.seed, options.seed + (options.rounds or 100)), options.audit)


if __name__ == "__main__":
    main()
