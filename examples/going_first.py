"""What is going first worth? Four planners play single rounds under two presets.

python examples/going_first.py [--rounds 2000]
"""

import argparse
from statistics import fmean, stdev

from mexican_train import Game, Rules, bots


def starters_lead(rules: Rules, seed: int) -> float:
    """How many points fewer than the others' mean the starter takes in one round."""
    round = Game.new(rules, seed=seed).round
    starter, bot = round.turn, bots.make("planner", seed=seed)
    while not round.is_over:
        round = round.after(bot.choose(round.view(round.turn)))
    scores = round.scores()
    return fmean(score for seat, score in enumerate(scores) if seat != starter) - scores[starter]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000, help="for each preset")
    rounds = max(2, parser.parse_args().rounds)
    for preset in ("classic", "boxed"):
        leads = [starters_lead(Rules.preset(preset, players=4), seed) for seed in range(rounds)]
        margin = 1.96 * stdev(leads) / rounds**0.5
        print(
            f"{preset}: going first saves {fmean(leads):.1f} +/- {margin:.1f} points a round (95% interval)"
        )


if __name__ == "__main__":
    main()
