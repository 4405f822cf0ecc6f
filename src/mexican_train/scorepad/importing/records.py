"""A game's record as a sheet. Its moves say what the scores are, so there is nothing to guess."""

from dataclasses import replace

from ...record import read_record
from ..rows import Row
from ..settings import SWITCHES, SheetRules
from ..sheet import Sheet
from .errors import located


def is_record(text: str) -> bool:
    return text.lstrip().startswith("{") and '"rounds"' in text


@located(None)
def from_record(text: str) -> Sheet:
    game = read_record(text)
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
