import json
import sys
from enum import StrEnum
from typing import Annotated

import typer

from ...rules import RulesError
from ...solver import Goal
from ...solver.solution import Solution, goals_differ, pips_left, solutions, why_no_train
from ...solver.typed import MOST_CHARACTERS, parse_tiles
from ...words import plural
from ..failing import fail, failing_on

GoalOption = StrEnum("GoalOption", ["pips", "tiles"])


def solve(
    hand: Annotated[
        list[str] | None,
        typer.Argument(metavar="[HAND]...", help="Tiles, such as 12-5 or 12/5. With none, standard input."),
    ] = None,
    start: Annotated[
        int | None, typer.Option(metavar="N", help="The number to start from. Without it, the best of all.")
    ] = None,
    goal: Annotated[
        GoalOption, typer.Option(case_sensitive=False, help="What to have most of.")
    ] = GoalOption.pips,
    no_final_double: Annotated[
        bool, typer.Option("--no-final-double", help="Do not end on a double, unless that goes out.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the train as JSON.")] = False,
) -> None:
    """Find the best train in a hand.

    Example: mexican-train solve --start 12 12-5 5-0 10-0 3-3
    """
    with failing_on(RulesError):
        tiles = parse_tiles(" ".join(hand) if hand and hand != ["-"] else _standard_input())
        if not tiles:
            fail("There are no tiles to solve. Give a hand, as in: mexican-train solve --start 12 12-5 5-0")
        found = solutions(tiles, start, not no_final_double)
    goals: list[Goal] = ["pips", "tiles"] if goal is GoalOption.pips else ["tiles", "pips"]
    if as_json:
        print(json.dumps(found[goals[0]]))
    elif goals_differ(found):
        print("\n\n".join(_described(f"Most {each}", found[each]) for each in goals))
    elif found[goals[0]]["train"]:
        print(_described("Best train", found[goals[0]]))
    else:
        print(why_no_train(tiles, start), _left(found["pips"]), sep="\n")


def _standard_input() -> str:
    if sys.stdin is None:
        return ""
    if sys.stdin.isatty():
        print("Type your tiles, as in 12-5 5-0, and then an empty line.", file=sys.stderr)
        return "".join(iter(lambda: sys.stdin.readline().lstrip("\r\n"), ""))
    # No character takes more than four bytes, so whatever is cut short here is refused as too long.
    typed = sys.stdin.buffer.read(4 * MOST_CHARACTERS + 8).removesuffix(b"\x1a")
    try:
        return typed.decode(json.detect_encoding(typed))
    except UnicodeDecodeError:
        return typed.decode("cp1252", errors="replace")  # As older Windows programs save a dash.


def _described(title: str, solution: Solution) -> str:
    size = _size(solution["tiles"], solution["pips"])
    return f"{title} ({size}): {' '.join(solution['train'])}\n{_left(solution)}"


def _left(solution: Solution) -> str:
    if not solution["left"]:
        return "Nothing is left over: it goes out."
    size = _size(len(solution["left"]), pips_left(solution))
    return f"Left over ({size}): {' '.join(solution['left'])}"


def _size(tiles: int, pips: int) -> str:
    counts = plural("{count} tile", "{count} tiles", tiles), plural("{count} pip", "{count} pips", pips)
    return ", ".join(map(str, counts))
