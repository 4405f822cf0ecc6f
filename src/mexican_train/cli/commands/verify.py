from pathlib import Path
from typing import Annotated

import typer

from ...record import RecordError, load_record
from ...words import all_of, plural
from ..failing import failing_on


def verify(file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")]) -> None:
    """Replay a record, and name the first wrong move or score.

    Example: mexican-train verify game.json
    """
    with failing_on(RecordError, about=file):
        game = load_record(file)
    rounds = plural("{count} round", "{count} rounds", game.rules.round_count)
    print(f"The record is correct: {len(game.finished)} of {rounds} finished.")
    print(
        "Totals:", ", ".join(f"{name} {total}" for name, total in zip(game.names, game.totals(), strict=True))
    )
    if game.is_over:
        print("Won by", all_of(game.names[seat] for seat in game.winners()))
