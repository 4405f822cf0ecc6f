"""How good and how quick a club's draws are, and how its other work grows.

python benchmarks/clubs.py [--seeds 5]

Times are this process's CPU time. The status is 1 if a draw for 100 takes a second or more.
"""

import argparse
import asyncio
import json
import sys
from collections import defaultdict
from datetime import date, timedelta
from random import Random
from statistics import median
from time import process_time
from typing import Any

from mexican_train import service
from mexican_train.club import roster
from mexican_train.club.club import Club, Settings
from mexican_train.club.club_files import write_club
from mexican_train.club.drawing import draw_games, repeats
from mexican_train.club.games import Game, Score
from mexican_train.words import in_words

RESULTS = 21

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


def club_of(people: int, games: int) -> Club:
    """Tables of six, with twenty games a night."""
    rng, club = Random(1), roster.added(Club(Settings("Club")), (f"Player {n}" for n in range(people)))
    played = {}
    for number in range(games):
        totals = sorted(rng.sample(range(400), 6))
        night = (date(2020, 1, 1) + timedelta(number // 20)).isoformat()
        scores = tuple(map(Score, totals, range(1, 7)))
        played[club.next_id + number] = Game(night, tuple(rng.sample(list(club.people), 6)), 0, scores)
    return club.with_games(played)


async def time_club(people: int, games: int) -> None:
    """The club is kept in memory. A change is timed with its answer as JSON, as a page asks for it."""
    stores: dict[str, service.MemoryStore] = defaultdict(service.MemoryStore)
    running, club = service.Service(stores, service.InlineWorkers()), club_of(people, games - RESULTS)
    rng, times, sizes = Random(2), [], []

    async def timed(name: str, token: str | None = None, **fields: object) -> Any:
        request = service.checked(service.request_named(name, service.Request), fields)
        start = process_time()
        answer = await service.ask(service.Caller(running, token), request)
        sizes.append(len(json.dumps(in_words(answer, "en"), separators=(",", ":"))))
        times.append(1000 * (process_time() - start))
        return answer

    made = await timed("import_club", file=write_club(club))
    state = await timed("club", **made)
    for number in range(RESULTS):
        totals = [{"person": id, "total": rng.randrange(400)} for id in rng.sample(list(club.people), 6)]
        fields = {"id": str(number), "night": "2026-12-29", "totals": totals, "since": state["number"]}
        state = await timed("club_count_totals", **made, **fields)
    opening, result = f"{times[1]:7.0f} ms{sizes[1] / 1000:5.0f} KB", f"{median(times[2:]):8.1f} ms"
    file = len(write_club(club)) / 1000
    print(f"{people:6}  {games:5}{opening}{result}{median(sizes[2:]) / 1000:5.1f} KB{file:6.0f} KB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    is_in_time = time_draws(parser.parse_args().seeds)
    print("\npeople  games   opening    sent   a result    sent     file")
    for size in ((24, 480), (240, 4800)):
        asyncio.run(time_club(*size))
    sys.exit(0 if is_in_time else 1)
