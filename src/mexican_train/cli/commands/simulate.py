from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...rules.moves import MOST_PLAYERS
from ...words import plural
from .. import arena_options
from ..failing import fail
from ..rule_options import PresetOption, RuleOption, chosen_rules

if TYPE_CHECKING:
    from ...arena import Contest, Estimate, Standing


def simulate(
    bots: Annotated[str, typer.Option(metavar="A,B,C,D", help=f"One for each seat: {arena_options.BOTS}.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many whole games to play.")] = 100,
    seed: arena_options.SeedOption = None,
    preset: PresetOption = "classic",
    rule: RuleOption = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a record of each game.")] = None,
    move_seconds: arena_options.MoveSecondsOption = None,
    workers: arena_options.WorkersOption = None,
    cluster: arena_options.ClusterOption = None,
    as_json: arena_options.JsonOption = False,
) -> None:
    """Let bots play whole games, each deal once from every seat, and compare them.

    Example: mexican-train simulate --bots planner,greedy,greedy,greedy --games 10000 --seed 1
    """
    entries = tuple(entry.strip() for entry in bots.split(","))
    if not 2 <= len(entries) <= MOST_PLAYERS:
        fail(f"--bots takes 2 to {MOST_PLAYERS} names with commas between them, not {len(entries)}.")
    arena_options.check_options(games, workers, cluster, move_seconds)
    rules = chosen_rules(preset, rule, len(entries))

    from ...arena import Contest, run

    contest = Contest(rules, entries, games, arena_options.chosen_seed(seed))
    with arena_options.progress(games) as on_progress:
        standings = run(
            contest,
            workers=workers,
            cluster_address=cluster,
            move_seconds=move_seconds,
            records=records,
            on_progress=on_progress,
        )
    if as_json:
        print(json.dumps(_as_data(contest, standings), indent=2))
    else:
        _print_table(contest, standings)


def _as_data(contest: Contest, standings: list[Standing]) -> dict[str, object]:
    def figure(estimate: Estimate | None) -> dict[str, float | None] | None:
        return estimate._asdict() if estimate else None

    return {
        "games": contest.games,
        "rounds": contest.games * contest.rules.round_count,
        "seed": contest.seed,
        "rules": contest.rules.switches(),
        "bots": [
            {
                "name": entry,
                "game_wins": figure(standing.game_wins),
                "round_wins": figure(standing.round_wins),
                "points": figure(standing.points),
                "points_over_rivals": figure(standing.points_over_rivals),
            }
            for entry, standing in zip(contest.bots, standings, strict=True)
        ],
    }


def _print_table(contest: Contest, standings: list[Standing]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    table.add_column("Bot", overflow="fold")
    for heading in ("Games won", "Rounds won", "Points a round", "Over rivals'"):
        table.add_column(heading, justify="right", no_wrap=True)
    for standing in standings:
        table.add_row(
            standing.name,
            _shown(standing.game_wins, ".1%"),
            _shown(standing.round_wins, ".1%"),
            _shown(standing.points, ".2f"),
            _shown(standing.points_over_rivals, ".3f"),
        )
    console = Console(markup=False, highlight=False, emoji=False)
    games = f"{contest.games:,} {'game' if contest.games == 1 else 'games'}"
    rounds = plural("{count} round", "{count} rounds", contest.rules.round_count)
    console.print(f"{games} of {rounds}, seed {contest.seed}\n")
    console.print(table)
    if contest.games > len(contest.bots):
        console.print("\n± gives a 95% interval, by deal. Fewer points are better.")
        if any(str(cell).endswith("?") for column in table.columns for cell in column.cells):
            console.print("? is an interval too wide to say anything: play more games.")
    else:
        console.print(f"\nOne deal gives no intervals: play more than {len(contest.bots)} games.")


def _shown(estimate: Estimate | None, style: str) -> str:
    if estimate is None:
        return "-"
    mean, margin = estimate
    if margin is None:
        return f"{mean:{style}}"
    says_nothing = margin > (0.5 if style.endswith("%") else abs(mean))
    return f"{mean:{style}} ± " + ("?" if says_nothing else f"{margin:{style}}".removesuffix("%"))
