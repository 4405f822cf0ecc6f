"""A game's record as a sheet. Its moves say what the scores are, so there is nothing to guess."""

from dataclasses import replace

from ...record import RecordError, read_record
from ...rules import Game
from ..errors import SheetError
from ..rows import Row
from ..settings import SWITCHES, SheetRules
from ..sheet import Sheet
from .errors import FileError
from .reading import Imported


def is_record(text: str) -> bool:
    return text.lstrip().startswith("{") and '"rounds"' in text


def from_record(text: str) -> Imported:
    try:
        return Imported(_sheet_of(read_record(text)), ())
    except (RecordError, SheetError) as error:
        raise FileError(error.message) from None


def _sheet_of(game: Game) -> Sheet:
    switches, players = game.rules.switches(), len(game.names)
    rules = SheetRules().changed({name: switches[name] for name in SWITCHES})
    engines = [round.deal.engine for round in game.finished]
    played = [
        replace(Row.for_engine(engine, players, engines[: at + 1].count(engine)), cells=round.scores)
        for at, (engine, round) in enumerate(zip(engines, game.finished, strict=True))
    ]
    keys = {row.key for row in played}
    left = [row for row in replace(rules, rounds=None).blank_rows(players) if row.key not in keys]
    rows = (*played, *left[: game.rules.round_count - len(played)])
    return replace(Sheet.new(game.names, rules), rows=rows, is_imported=True)
