"""Today's `expert` beside that of version 0.1.0, on the same deals, in whole games of four under `classic`.

    python benchmarks/against_release.py [--games 120] [--seed S] [RIVAL|head-to-head[:200]...]

Each plays against three of a rival: greedy, hasty (0.1.0 at 200 rollouts), slipping or planner.
Head to head, two of each sit alternately, and then change places.
A lead is the points a round by which a bot is ahead of its rivals' average. ± is two standard errors.
"""

import argparse
from pathlib import Path

import numpy as np

from mexican_train import Rules
from mexican_train.arena import Contest
from mexican_train.arena.batches import play_batch
from mexican_train.kernel.layout import Array

RELEASED = "rivals:Released"
RIVALS = {
    "greedy": "greedy",
    "hasty": "rivals:HastyReleased",
    "slipping": "rivals:Slipping",
    "planner": "planner",
}
PAIRS = {"head-to-head": ("expert", RELEASED), "head-to-head:200": ("expert:200", RIVALS["hasty"])}


def points(bots: list[str], games: int, seed: int) -> Array:
    """A round, by game and seat."""
    contest = Contest(Rules.classic(4), tuple(bots), games, seed, False, Path(__file__).parent)
    return np.array(play_batch(contest, range(games), False).scores.mean(axis=1))


def interval(values: Array, style: str) -> str:
    return f"{values.mean():{style}} ± {2 * values.std(ddof=1) / len(values) ** 0.5:{style}}"


def wins(points: Array) -> Array:
    winners = points == points.min(axis=1, keepdims=True)
    return np.array(winners / winners.sum(axis=1, keepdims=True))


def against(rival: str, games: int, seed: int) -> None:
    cells, leads = [], []
    for bot in RELEASED, "expert":
        found = points([bot, *[RIVALS[rival]] * 3], games, seed)
        own, theirs = found[:, 0], found[:, 1:].mean(axis=1)
        cells.append(
            f"{wins(found)[:, 0].mean():.0%} of games, {own.mean() / theirs.mean():.3f} of their points"
        )
        leads.append(theirs - own)
    print(f"{rival}: 0.1.0 {cells[0]}; today {cells[1]}; lead gained {interval(leads[1] - leads[0], '.1f')}")


def head_to_head(table: str, games: int, seed: int) -> None:
    today, released = PAIRS[table]
    first = points([today, released] * 2, games // 2, seed)
    second = np.roll(points([released, today] * 2, games // 2, seed), 1, axis=1)
    both = (first + second) / 2
    own, theirs = both[:, ::2].mean(axis=1), both[:, 1::2].mean(axis=1)
    won = (wins(first) + wins(second))[:, ::2].sum(axis=1) / 2
    print(
        f"{table}: today's pair wins {interval(won, '.1%')} of games, "
        f"with {own.mean() / theirs.mean():.3f} of the points; lead {interval(theirs - own, '.2f')}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", default=["greedy", "hasty", "slipping", *PAIRS])
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=2718)
    arguments = parser.parse_args()
    for table in arguments.tables:
        if table in PAIRS:
            head_to_head(table, arguments.games, arguments.seed)
        elif table in RIVALS:
            against(table, arguments.games, arguments.seed)
        else:
            parser.error(f"There is no table {table}: choose from {', '.join([*RIVALS, *PAIRS])}.")


if __name__ == "__main__":
    main()
