"""How fast `simulate` plays four-player `classic`, how it uses a second core, and how much memory it needs.

    python benchmarks/simulation.py [speed] [cores] [memory]

`speed` is in this process's CPU time. `cores` is by the clock, so it needs an idle machine.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from statistics import median, quantiles
from time import perf_counter, process_time

from mexican_train import Rules

RULES = Rules.classic(4)
GREEDY_IN_PYTHON = "mexican_train.bots.greedy:Greedy"
REPEATS = 5
PAIRS = 40


def rounds_a_second(bot: str, games: int, workers: int, clock: Callable[[], float]) -> float:
    """Dealing, playing and adding up the results."""
    from mexican_train.arena import Contest, run  # Not before `memory`: a child's peak counts its parent's.

    run(Contest(RULES, (bot,) * 4, 1, seed=0))  # Loads the kernel.
    contest = Contest(RULES, (bot,) * 4, games, seed=1)
    start = clock()
    run(contest, workers=workers)
    return games * RULES.round_count / (clock() - start)


def speed() -> None:
    rates = {
        bot: median(rounds_a_second(bot, games, 1, process_time) for _ in range(REPEATS))
        for bot, games in (
            ("greedy", 12_000),
            ("planner", 12_000),
            ("random", 12_000),
            (GREEDY_IN_PYTHON, 12),
        )
    }
    in_python = rates.pop(GREEDY_IN_PYTHON)
    for bot, rate in rates.items():
        print(f"{bot} in the kernel: {rate:,.0f} rounds a second")
    print(f"greedy through rules/: {in_python:,.0f} rounds a second")
    print(f"the kernel over rules/: {rates['greedy'] / in_python:,.0f} times")


def cores() -> None:
    print(f"load before: {os.getloadavg()[0]:.2f}")
    # Many short pairs, since a shared host's speed drifts from one second to the next.
    ratios = [
        rounds_a_second("greedy", 20_000, 2, perf_counter)
        / rounds_a_second("greedy", 20_000, 1, perf_counter)
        for _ in range(PAIRS)
    ]
    low, middle, high = quantiles(ratios)
    print(f"two cores over one: {middle:.2f} times (half of {PAIRS} pairs gave {low:.2f} to {high:.2f})")


def memory() -> None:
    for games in (1, 1_000, 10_000, 1_000_000):  # The first may have to compile.
        command = [sys.executable, "-m", "mexican_train", "simulate", "--bots", "greedy,greedy,greedy,greedy"]
        with subprocess.Popen([*command, "--games", str(games)], stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("simulate failed.")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        if games > 1:
            print(f"{games:,} games: {megabytes:.1f} MB at most")


def main() -> None:
    parts = {part.__name__: part for part in (memory, speed, cores)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all unless told"
    )
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    for name, part in parts.items():
        if name in chosen:
            part()


if __name__ == "__main__":
    main()
