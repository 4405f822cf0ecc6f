"""Tables whose deal is not a fresh shuffle: today's deal, and a recorded position to try again."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from .. import bots
from ..record import RecordError
from ..rules import FinishedRound, Game, Round, Rules
from ..rules.switches import Engine
from ..words import msg
from . import seating
from .errors import TableError
from .room import FixedDeal, Options, Pace
from .table import Table
from .typed_text import LONGEST_NAME

_DAILY_PLAYERS = 4
# They leave nothing to chance, so the same moves get the same answers everywhere.
_RIVALS = {False: ("planner",) * 3, True: ("rosa", "felix", "edith")}


def daily_round(day: date) -> Round:
    return Game.new(Rules.classic(_DAILY_PLAYERS, rounds=1), seed=day.toordinal()).round


def daily_table(day: date, name: str | None, pace: Pace, with_cast: bool, token_hash: str) -> Table:
    seats = [(name, None), *((None, rival) for rival in _RIVALS[with_cast])]
    return _begun(seating.new_table(seats, token_hash), daily_round(day), pace, FixedDeal(day.isoformat(), 0))


def experts_score(day: date, with_cast: bool) -> int:
    """On that day's deal, from the player's seat, against the same rivals."""
    round, seated = daily_round(day), [bots.make(name, seed=0) for name in ("expert", *_RIVALS[with_cast])]
    while not round.is_over:
        round = round.after(seated[round.turn].choose(round.view(round.turn)))
    return round.scores()[0]


def position_in(game: Game, number: int, at: int) -> tuple[Round, Sequence[int] | None]:
    """That round after `at` moves, as a game of one round, and the scores that it went on to."""
    rounds: list[FinishedRound | Round] = [*game.finished[: game.round_number - 1], game.round]
    if number > len(rounds) or at >= len((played := rounds[number - 1]).moves):
        raise RecordError(msg("The record has no such position."))
    first_engine = None if game.rules.engine is Engine.HIGHEST_HELD else played.deal.engine
    switches = game.rules.switches() | {"rounds": 1, "first_engine": first_engine, "engine_order": "down"}
    round = Round.dealt(Rules.from_switches("classic", len(game.names), switches), played.deal, game.names)
    for move in played.moves[:at]:
        round = round.after(move)
    return round, game.finished[number - 1].scores if number <= len(game.finished) else None


def table_to_try_again(
    position: Round,
    scores: Sequence[int] | None,
    levels: Sequence[str],
    swap: Sequence[int] | None,
    pace: Pace,
    token_hash: str,
) -> Table:
    """The person has the seat on turn, or leaves the first seat of `swap` for the second. Names go along."""
    seats: list[tuple[str, str | None]] = [
        *zip((name[:LONGEST_NAME] for name in position.names), levels, strict=False)
    ]
    was, seat = swap or (position.turn, position.turn)
    if max(was, seat) >= len(seats) or (swap and (was == seat or not scores)):
        raise TableError("malformed", msg("The record has no such position."))
    seats[was], seats[seat] = seats[seat], (seats[was][0], None)
    first = (was, scores[was]) if swap and scores else None
    fixed = FixedDeal(None, len(position.moves), scores[seat] if scores else None, first)
    return _begun(seating.new_table(seats, token_hash), position, pace, fixed)


def _begun(table: Table, round: Round, pace: Pace, fixed_deal: FixedDeal) -> Table:
    table = replace(table, game=Game(round).renamed(table.room.names), games_begun=1)
    return table.with_room(
        switches=round.rules.differences(),
        options=Options(is_private=True, pace=pace),
        fixed_deal=fixed_deal,
    )
