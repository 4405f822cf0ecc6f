from pathlib import Path
from typing import Annotated

import typer

from ...record import RecordError, load_record
from ...rules.words import both, counted
from ..failing import fail


def verify(file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")]) -> None:
    """Replay a record, and name the first wrong move or score.

    Example: mexican-train verify game.json
    """
    try:
        game = load_record(file)
    except RecordError as error:
        fail(f"{file}: {error}")
    print(
        f"The record is correct: {len(game.finished)} of {counted(game.rules.round_count, 'round')} finished."
    )
    print(
        "Totals:", ", ".join(f"{name} {total}" for name, total in zip(game.names, game.totals(), strict=True))
    )
    if game.is_over:
        print("Won by", both(game.names[seat] for seat in game.winners()))
