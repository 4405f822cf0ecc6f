"""`expert` against a table of `planner`, in whole games judged by `rules/`. It prints a row for each table.

    python benchmarks/strength.py [--games 1000] [--rollouts N] [--seed S] [--workers N] [PRESET:PLAYERS...]

Nothing was tuned on the default seed. The status is 1 if `expert` does not lead at every table.
"""

import argparse
import sys

from mexican_train import Rules
from mexican_train.arena import Contest, Estimate, run
from mexican_train.bots.expert import DEFAULT_ROLLOUTS
from mexican_train.rules.presets import PRESETS

TABLES = [*(f"{preset}:4" for preset in PRESETS), "classic:2", "classic:8"]


def shown(estimate: Estimate | None, style: str) -> str:
    if estimate is None or estimate.margin is None:
        return "-"
    return f"{estimate.mean:{style}} ± {estimate.margin:{style}}".removesuffix("%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", metavar="PRESET:PLAYERS", default=TABLES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rollouts", type=int, default=DEFAULT_ROLLOUTS)
    parser.add_argument("--seed", type=int, default=2718)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()

    print("| rules | players | games | rollouts | games won | rounds won | points a round | over theirs |")
    print("| --- " * 8 + "|")
    leads_everywhere = True
    for table in arguments.tables:
        preset, players = table.split(":")
        rules = Rules.preset(preset, int(players))
        bots = (f"expert:{arguments.rollouts}", *["planner"] * (rules.players - 1))
        contest = Contest(rules, bots, arguments.games, arguments.seed)
        expert, *planners = run(contest, workers=arguments.workers)
        print(
            f"| `{preset}` | {players} | {contest.games:,} | {arguments.rollouts:,} "
            f"| {shown(expert.game_wins, '.1%')} | {shown(expert.round_wins, '.1%')} "
            f"| {shown(expert.points, '.1f')} | {shown(expert.points_over_rivals, '.3f')} |",
            flush=True,
        )
        leads_everywhere &= all(
            expert.game_wins.mean > planner.game_wins.mean and expert.points.mean < planner.points.mean
            for planner in planners
        )
    sys.exit(not leads_everywhere)


if __name__ == "__main__":
    main()
