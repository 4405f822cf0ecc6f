from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from ...rules.moves import MOST_PLAYERS
from ...words import plural
from ..failing import fail
from ..rule_options import PresetOption, RuleOption, chosen_rules

if TYPE_CHECKING:
    from ...arena import Contest, Estimate, Standing

_MOST_GAMES = 10**12
_MOST_WORKERS = 1024


def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,C,D",
            help="One for each seat: random, greedy, planner, expert, or your own as module:Class.",
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", help="How many whole games to play.")] = 100,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same games.")] = None,
    preset: PresetOption = "classic",
    rule: RuleOption = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a record of each game.")] = None,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Cores to use; all unless told.")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Let bots play whole games, each deal once from every seat, and compare them.

    Example: mexican-train simulate --bots planner,greedy,greedy,greedy --games 10000 --seed 1
    """
    entries = tuple(entry.strip() for entry in bots.split(","))
    if not 2 <= len(entries) <= MOST_PLAYERS:
        fail(f"--bots takes 2 to {MOST_PLAYERS} names with commas between them, not {len(entries)}.")
    if not 1 <= games <= _MOST_GAMES:
        fail(f"--games must be from 1 to {_MOST_GAMES:,}, not {games}.")
    if workers is not None and not 1 <= workers <= _MOST_WORKERS:
        fail(f"--workers must be from 1 to {_MOST_WORKERS}, not {workers}.")
    if workers is not None and cluster is not None:
        fail("A cluster has workers of its own: give --workers or --cluster, not both.")
    rules = chosen_rules(preset, rule, len(entries))

    from ...arena import Contest

    contest = Contest(rules, entries, games, SystemRandom().randrange(10**9) if seed is None else seed)
    standings = _run(contest, workers, cluster, records)
    if as_json:
        print(json.dumps(_as_data(contest, standings), indent=2))
    else:
        _print_table(contest, standings)


def _run(contest: Contest, workers: int | None, cluster: str | None, records: Path | None) -> list[Standing]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from ...arena import ArenaError, run

    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("Starting (the first run compiles)", total=contest.games)
    try:
        # What a bot prints must not get into the results.
        with redirect_stdout(sys.stderr), bar:
            return run(
                contest,
                workers=workers,
                cluster_address=cluster,
                records=records,
                on_progress=lambda games: bar.update(task, advance=games, description="Playing"),
            )
    except ArenaError as error:
        fail(error)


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
