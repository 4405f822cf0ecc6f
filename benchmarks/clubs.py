"""How good and how quick a club's draws are, and how its standings grow.

python benchmarks/clubs.py [--seeds 5]

Times are this process's CPU time. The status is 1 if a draw for 100 takes a second or more.
"""

import argparse
import sys
from random import Random
from time import process_time

from mexican_train.club.drawing import draw_games, repeats
from mexican_train.club.results import Result
from mexican_train.club.standings import rank

# People, the most at a table, games, and earlier games of the season.
DRAWS = [
    (16, 4, 5, 0),
    (22, 6, 2, 0),
    (22, 6, 3, 60),
    (25, 5, 3, 0),
    (24, 4, 4, 0),
    (100, 4, 3, 0),
    (100, 10, 3, 0),
    (100, 14, 3, 0),
    (100, 6, 3, 60),
    (100, 14, 20, 60),
    (300, 6, 3, 60),
]


def earlier_tables(names: list[str], size: int, games: int, rng: Random) -> list[list[str]]:
    orders = [rng.sample(names, len(names)) for _ in range(games)]
    return [order[at : at + size] for order in orders for at in range(0, len(names), size)]


def time_draws(seeds: int) -> bool:
    print("people  table  games  earlier  repeats  slowest")
    is_in_time = True
    for people, size, games, earlier in DRAWS:
        names = [f"Player {number}" for number in range(people)]
        counts, slowest = [], 0.0
        for seed in range(seeds):
            season = earlier_tables(names, size, earlier, Random(seed))
            start = process_time()
            drawn = draw_games(names, size, games, season=season, seed=seed)
            slowest = max(slowest, process_time() - start)
            counts.append(repeats(table for tables in drawn for table in tables))
        span = f"{min(counts)}-{max(counts)}" if min(counts) < max(counts) else counts[0]
        print(f"{people:6}  {size:5}  {games:5}  {earlier:7}  {span:>7}  {slowest:5.2f} s")
        is_in_time &= people > 100 or slowest < 1
    return is_in_time


def time_standings() -> None:
    print("\npeople  games  standings")
    rng = Random(1)
    for people, games in ((30, 500), (300, 5000)):
        names = [f"Player {number}" for number in range(people)]
        tables = (rng.sample(names, 6) for _ in range(games))
        results = [
            Result.of_totals(key, {n: rng.randrange(400) for n in table}) for key, table in enumerate(tables)
        ]
        start = process_time()
        rank(results)
        print(f"{people:6}  {games:5}  {1000 * (process_time() - start):6.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    is_in_time = time_draws(parser.parse_args().seeds)
    time_standings()
    sys.exit(0 if is_in_time else 1)
