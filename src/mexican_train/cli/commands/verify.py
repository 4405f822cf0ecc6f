from pathlib import Path
from typing import Annotated

import typer

from ...record import RecordError, load_record
from ...words import all_of, plural
from ..failing import fail


def verify(file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")]) -> None:
    """Replay a record, and name the first wrong move or score.

    Example: mexican-train verify game.json
    """
    try:
        game = load_record(file)
    except RecordError as error:
        fail(f"{file}: {error}")
    rounds = plural("{count} round", "{count} rounds", game.rules.round_count)
    print(f"The record is correct: {len(game.finished)} of {rounds} finished.")
    print(
        "Totals:", ", ".join(f"{name} {total}" for name, total in zip(game.names, game.totals(), strict=True))
    )
    if game.is_over:
        print("Won by", all_of(game.names[seat] for seat in game.winners()))
