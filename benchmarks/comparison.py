"""How often `compare` is wrong, and how soon it stops, by simulation.

    python benchmarks/comparison.py

The luck is real: it is the leads of `planner` over `greedy` in many pairs of games, less their mean. Each
simulated comparison draws its pairs from those, and adds a true lead that is known.
"""

from collections.abc import Iterator
from statistics import median

import numpy as np

from mexican_train import Rules
from mexican_train.arena import Comparison, Verdict
from mexican_train.arena.batches import play_batch
from mexican_train.arena.comparison import judge
from mexican_train.kernel.layout import Array

PAIRS, RUNS = 10_000, 1000
TOLERANCE, MOST_PAIRS = 0.5, 50_000  # The command's defaults.


def luck_of(preset: str) -> Array:
    comparison = Comparison(Rules.preset(preset), "planner", "greedy", None, PAIRS, seed=1)
    leads = comparison.leads(
        *(play_batch(each, range(PAIRS), False).scores for each in comparison.contests())
    )
    luck: Array = leads - leads.mean()
    return luck


def drawn(luck: Array, true_lead: float, rng: np.random.Generator) -> Iterator[float]:
    for _ in range(MOST_PAIRS // 100):
        yield from (true_lead + rng.choice(luck, 100)).tolist()


def main() -> None:
    rng = np.random.default_rng(1)
    print("rules     true lead  first  second   even  undecided  interval misses  median games")
    for preset in "classic", "quick":
        luck = luck_of(preset)
        for true_lead in 0, TOLERANCE, 2:
            answers = [judge(drawn(luck, true_lead, rng), TOLERANCE) for _ in range(RUNS)]
            first, second, even, undecided = (
                sum(answer.verdict == verdict for answer in answers) / RUNS for verdict in Verdict
            )
            misses = sum(abs(answer.lead - true_lead) > (answer.margin or 0) for answer in answers) / RUNS
            games = 2 * median(answer.pairs for answer in answers)
            print(
                f"{preset:9} {true_lead:9} {first:6.1%} {second:7.1%} {even:6.1%} {undecided:10.1%} "
                f"{misses:16.1%} {games:13,.0f}"
            )


if __name__ == "__main__":
    main()
