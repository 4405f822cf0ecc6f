import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..failing import fail, failing_on
from ..sheet_files import read_bytes

_LARGEST_LIST = 100_000  # Bytes.


def draw(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME...", help="Everyone who is playing, or a pasted list, or a file of one, or -."
        ),
    ],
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
    from ...club.typed_names import names_in
    from ...scorepad import SheetError
    from ...scorepad.importing.text import decoded
    from ...scorepad.names import checked_name

    with failing_on(ClubError, SheetError):
        text = "\n".join(names)
        if len(names) == 1 and (text == "-" or os.path.isfile(text)):  # noqa: PTH113  A list may be too long for a path.
            text, _ = decoded(read_bytes(Path(text), _LARGEST_LIST), None)
        if len(text.encode(errors="replace")) > _LARGEST_LIST:
            fail("That list is too long to be a club's.")
        people, left_out = names_in(text, one_a_line=len(names) > 1)
        people += [name for name in names if not name.strip()]  # Refused: a script has lost a name.
        for line in left_out:
            print(f"Warning: {line!r} was not read as a name.", file=sys.stderr)
        drawn = draw_games([checked_name(name) for name in people], table_size, games, seed=seed)
    if as_json:
        return print(json.dumps({"games": drawn}))
    for number, tables in enumerate(drawn, 1):
        print(f"Game {number}")
        for at, table in enumerate(tables, 1):
            print(f"  Table {at}: {', '.join(table)}")
    if games > 1:
        count = repeats(table for tables in drawn for table in tables)
        print(f"Times that two people meet again: {count}." if count else "No two people meet twice.")
