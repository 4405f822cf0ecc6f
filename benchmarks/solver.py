"""How long `best_train` takes: on dealt hands, on awkward kinds of hand, and on the worst that can be bred.

python benchmarks/solver.py [--hands 300] [--hunt SECONDS] [--seed 1]

Times are this process's CPU time. The status is 1 if any hand takes 50 ms or more.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from mexican_train.rules.tiles import Tile, tile_set
from mexican_train.solver import Goal, best_train

TARGET_MS = 50
GOALS: list[Goal] = ["pips", "tiles"]
NUMBERS = range(19)
BRED = Path(__file__).with_name("hard-hands.txt")


class Trial(NamedTuple):
    hand: list[Tile]
    start: int | None
    goal: Goal
    final_double: bool

    @staticmethod
    def of(hand: list[Tile], rng: Random) -> "Trial":
        start = rng.choice([None, rng.choice(hand).near])
        return Trial(hand, start, rng.choice(GOALS), rng.random() < 0.5)

    @staticmethod
    def parse(line: str) -> "Trial":
        start, goal, final_double, *tiles = line.split()
        number = None if start == "None" else int(start)
        return Trial(
            [*map(Tile.parse, tiles)], number, "pips" if goal == "pips" else "tiles", final_double == "True"
        )

    def __str__(self) -> str:
        return " ".join(map(str, [self.start, self.goal, self.final_double, *self.hand]))

    def milliseconds(self, runs: int = 1) -> float:
        """The least of some runs, since a busy machine only ever adds time."""
        times = []
        for _ in range(runs):
            began = process_time()
            best_train(*self)
            times.append((process_time() - began) * 1000)
        return min(times)


def dealt(size: int, highest: int, rng: Random) -> list[Tile]:
    return rng.sample(tile_set(highest), size)


def with_doubles(pairs: list[tuple[int, int]], rng: Random) -> list[Tile]:
    share = rng.choice([0, 0.5, 1])
    return list(
        dict.fromkeys(Tile(*pair) for pair in pairs + [(n, n) for n in NUMBERS if rng.random() < share])
    )


def sparse(rng: Random) -> list[Tile]:
    return with_doubles(rng.sample(list(combinations(NUMBERS, 2)), rng.randint(18, 40)), rng)


def all_odd(rng: Random) -> list[Tile]:
    halves = rng.sample(NUMBERS, 18) * rng.choice([3, 3, 5])
    rng.shuffle(halves)
    return with_doubles(list(zip(halves[::2], halves[1::2], strict=True)), rng)


def clustered(rng: Random) -> list[Tile]:
    numbers, size = rng.sample(NUMBERS, 19), rng.randint(3, 6)
    inside = [pair for at in range(0, 19, size) for pair in combinations(numbers[at : at + size], 2)]
    return with_doubles(inside + rng.sample(list(combinations(NUMBERS, 2)), rng.randint(4, 14)), rng)


def hubs(rng: Random) -> list[Tile]:
    """Every tile has one of a few numbers, so the odd numbers cannot pair off directly."""
    numbers, few = rng.sample(NUMBERS, 19), rng.randint(2, 8)
    pairs = [(hub, n) for n in numbers[few:] for hub in rng.sample(numbers[:few], rng.randint(1, few))]
    return with_doubles(pairs, rng)


def whole_set(rng: Random) -> list[Tile]:
    return dealt(190 - rng.choice([0, 1, 9, 20]), 18, rng)


KINDS: dict[str, Callable[[Random], list[Tile]]] = {
    "6 tiles, double-12": partial(dealt, 6, 12),
    "12 tiles, double-12": partial(dealt, 12, 12),
    "15 tiles, double-12": partial(dealt, 15, 12),
    "25 tiles, double-12": partial(dealt, 25, 12),
    "40 tiles, double-18": partial(dealt, 40, 18),
    "95 tiles, double-18": partial(dealt, 95, 18),
    "170 to 190 tiles": whole_set,
    "sparse": sparse,
    "many odd numbers": all_odd,
    "clustered": clustered,
    "a few hubs": hubs,
}


def mutated(trial: Trial, rng: Random) -> Trial:
    hand = trial.hand
    if rng.random() < 0.1:
        return Trial.of(hand, rng)
    if rng.random() < 0.2:
        one, other = rng.sample(NUMBERS, 2)
        swap = {one: other, other: one}
        return trial._replace(hand=[Tile(swap.get(t.near, t.near), swap.get(t.far, t.far)) for t in hand])
    kept = rng.sample(hand, max(1, len(hand) - rng.randint(0, 2)))
    return trial._replace(hand=list(dict.fromkeys(kept + dealt(rng.randint(0, 2), 18, rng))))


def hunt(trials: list[Trial], seconds: float, rng: Random) -> Iterator[Trial]:
    """From each of these hands, climb toward slower ones."""
    for trial in trials:
        slowest, until = trial.milliseconds(2), process_time() + seconds / len(trials)
        while process_time() < until:
            child = mutated(trial, rng)
            if child.milliseconds() > slowest and (took := child.milliseconds(2)) > slowest:
                trial, slowest = child, took
        yield trial


def report(kind: str, trials: list[Trial]) -> tuple[float, Trial]:
    times = [trial.milliseconds(3) for trial in trials]
    print(f"{kind:22}{len(trials):6}{median(times):11.3f}{max(times):10.2f}", flush=True)
    return max(times), trials[times.index(max(times))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=300, help="of each kind")
    parser.add_argument("--hunt", type=float, default=0, help="CPU seconds to spend breeding slower hands")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)

    print(f"{'kind':22}{'hands':>6}{'median ms':>11}{'worst ms':>10}")
    worst = [
        report(kind, [Trial.of(make(rng), rng) for _ in range(options.hands)]) for kind, make in KINDS.items()
    ]
    worst.append(report("bred earlier", [Trial.parse(line) for line in BRED.read_text("utf-8").splitlines()]))
    if options.hunt:
        bred = list(hunt([trial for _, trial in worst[-5:]], options.hunt, rng))
        worst.append(report("bred now", bred))
        print(f"Lines for {BRED.name}:", *bred, sep="\n")
    return int(max(took for took, _ in worst) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
