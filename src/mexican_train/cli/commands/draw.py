import json
from typing import Annotated

import typer

from ..failing import fail


def draw(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Everyone who is playing.")],
    table_size: Annotated[int, typer.Option(metavar="N", help="The most players at one table.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to draw.")] = 1,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same draw.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the draw as JSON.")] = False,
) -> None:
    """Seat a club night at tables, so that the fewest pairs meet again.

    Example: mexican-train draw Ann Bo Cy Di Ed Flo Gus --table-size 4 --games 2
    """
    from ...club.drawing import draw_games, repeats
    from ...club.limits import ClubError
    from ...scorepad import SheetError
    from ...scorepad.names import checked_name

    try:
        drawn = draw_games([checked_name(name) for name in names], table_size, games, seed=seed)
    except (ClubError, SheetError) as error:
        fail(error)
    if as_json:
        return print(json.dumps({"games": drawn}))
    for number, tables in enumerate(drawn, 1):
        print(f"Game {number}")
        for at, table in enumerate(tables, 1):
            print(f"  Table {at}: {', '.join(table)}")
    if games > 1:
        count = repeats(table for tables in drawn for table in tables)
        print(f"Times that two people meet again: {count}." if count else "No two people meet twice.")
