"""How long `expert` thinks at its default effort, in CPU time, over the moves where it has a choice.

    python benchmarks/expert_time.py [--choices 150]

Version 0.1.0 is timed on the same moves. The status is 1 if any move takes 0.3 s or more.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from time import process_time

from rivals import Released

from mexican_train import Game, Rules, View, bots
from mexican_train.bots.expert import Expert

TARGET_MS = 300
TABLES = {
    "classic, 2 players": Rules.classic(2),
    "classic, 4 players": Rules.classic(4),
    "classic, 14 players": Rules.classic(14),
    "chicken-foot, 14 players": Rules.preset("chicken-foot", 14),
    "campground, 2 players": Rules.preset("campground", 2),
    "94 tiles each, chicken foot": Rules.classic(2, highest=18, hand_size=94, chicken_foot="shared"),
    "14 public trains, chicken foot": Rules.classic(14, trains="public", chicken_foot="together"),
}


def milliseconds(expert: Expert, view: View) -> float:
    start = process_time()
    expert.plan(view)
    return (process_time() - start) * 1000


def thinking_times(rules: Rules) -> Iterator[tuple[float, float]]:
    """Today's, and the release's. Every seat's choices are timed, from a round's first move to its last."""
    planner = bots.make("planner")
    for seed in count():
        game = Game.new(rules, seed=seed)
        while not game.round.is_over:
            view = game.view(game.round.turn)
            if len(view.legal_moves()) > 1:
                yield milliseconds(Expert(seed), view), milliseconds(Released(seed), view)
            game = game.after(planner.choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--choices", type=int, default=150, help="to time at each table")
    arguments = parser.parse_args()
    next(thinking_times(Rules.classic(2)))  # Compiles or loads both.
    slowest = 0.0
    for name, rules in TABLES.items():
        times, released = zip(*islice(thinking_times(rules), arguments.choices), strict=True)
        print(
            f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms; "
            f"in all, {sum(times) / sum(released):.2f} times version 0.1.0",
            flush=True,
        )
        slowest = max(slowest, *times)
    sys.exit(slowest >= TARGET_MS)


if __name__ == "__main__":
    main()
