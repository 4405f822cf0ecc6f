from __future__ import annotations

import json
from math import inf
from typing import TYPE_CHECKING, Annotated

import typer

from .. import arena_options
from ..failing import fail
from ..rule_options import PresetOption, RuleOption, chosen_rules

if TYPE_CHECKING:
    from ...arena.comparison import Answer, Comparison


def compare(
    first: Annotated[str, typer.Argument(help=f"A bot: {arena_options.BOTS}.")],
    second: Annotated[str, typer.Argument(help="The bot to compare it with.")],
    against: Annotated[
        str | None,
        typer.Option(metavar="BOT", help="Each plays a table of these. Unless told, the two meet."),
    ] = None,
    players: Annotated[int, typer.Option(metavar="N", help="Seats at the table.")] = 4,
    tolerance: Annotated[
        float, typer.Option(metavar="POINTS", help="A lead of fewer points a round counts as even.")
    ] = 0.5,
    games: Annotated[int, typer.Option(metavar="N", help="Give up after this many games.")] = 100_000,
    seed: arena_options.SeedOption = None,
    preset: PresetOption = "classic",
    rule: RuleOption = None,
    move_seconds: arena_options.MoveSecondsOption = None,
    workers: arena_options.WorkersOption = None,
    cluster: arena_options.ClusterOption = None,
    as_json: arena_options.JsonOption = False,
) -> None:
    """Find the better of two bots. They play the same deals until the answer is clear.

    Example: mexican-train compare planner greedy --seed 1
    """
    if games < 2:
        fail(f"Each deal is played twice, so --games must be 2 or more, not {games}.")
    if not 0 <= tolerance < inf:
        fail(f"--tolerance must be 0 or more, not {tolerance:g}.")
    arena_options.check_options(games, workers, cluster, move_seconds)
    rules = chosen_rules(preset, rule, players)

    from ... import arena

    comparison = arena.Comparison(
        rules, first, second, against, games // 2, arena_options.chosen_seed(seed), tolerance
    )
    with arena_options.progress(None) as on_progress:
        answer = arena.compare(
            comparison,
            workers=workers,
            cluster_address=cluster,
            move_seconds=move_seconds,
            on_progress=on_progress,
        )
    print(json.dumps(_as_data(comparison, answer), indent=2) if as_json else _as_text(comparison, answer))


def _as_data(comparison: Comparison, answer: Answer) -> dict[str, object]:
    return {
        "first": comparison.first,
        "second": comparison.second,
        "against": comparison.rival,
        "verdict": answer.verdict.value,
        "lead": {"mean": answer.lead, "margin": answer.margin},
        "games": 2 * answer.pairs,
        "seed": comparison.seed,
        "rules": comparison.rules.switches(),
    }


def _as_text(comparison: Comparison, answer: Answer) -> str:
    first, second = comparison.first, comparison.second
    verdict = {
        "first": f"{first} is better than {second}.",
        "second": f"{second} is better than {first}.",
        "even": f"{first} and {second} are even, to within {comparison.tolerance:g} points a round.",
        "undecided": "The answer is not clear yet: allow more --games.",
    }[answer.verdict]
    margin = "?" if answer.margin is None else f"{answer.margin:.2f}"
    table = f"each against {comparison.rival}" if comparison.rival else "head to head"
    return (
        f"{verdict}\n"
        f"{first if answer.lead >= 0 else second} leads by {abs(answer.lead):.2f} ± {margin} points a round "
        f"(95% interval).\n{2 * answer.pairs:,} games, {table}, seed {comparison.seed}"
    )
