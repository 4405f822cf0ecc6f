"""Tables whose deal is not a fresh shuffle: today's deal, and a recorded position to try again."""

from dataclasses import replace
from datetime import date

from .. import bots
from ..record import RecordError
from ..rules import FinishedRound, Game, Round, Rules
from ..rules.switches import Engine
from ..words import msg
from . import seating
from .room import FixedDeal, Options, Pace
from .table import Table
from .typed_text import LONGEST_NAME

_DAILY_PLAYERS = 4
_DAILY_RIVAL = "planner"  # It leaves nothing to chance, so the same moves get the same answers everywhere.


def daily_round(day: date) -> Round:
    return Game.new(Rules.classic(_DAILY_PLAYERS, rounds=1), seed=day.toordinal()).round


def daily_table(day: date, name: str | None, pace: Pace, token_hash: str) -> Table:
    seats = [(name, None), *[(None, _DAILY_RIVAL)] * (_DAILY_PLAYERS - 1)]
    return _begun(seating.new_table(seats, token_hash), daily_round(day), pace, FixedDeal(day.isoformat(), 0))


def experts_score(day: date) -> int:
    """On that day's deal, from the player's seat, against the same rivals."""
    round, expert, rival = daily_round(day), bots.make("expert", seed=0), bots.make(_DAILY_RIVAL)
    while not round.is_over:
        round = round.after((rival if round.turn else expert).choose(round.view(round.turn)))
    return round.scores()[0]


def position_in(game: Game, number: int, at: int) -> tuple[Round, int | None]:
    """That round after `at` moves, as a game of one round, and what it went on to cost the seat on turn."""
    rounds: list[FinishedRound | Round] = [*game.finished[: game.round_number - 1], game.round]
    if number > len(rounds) or at >= len((played := rounds[number - 1]).moves):
        raise RecordError(msg("The record has no such position."))
    first_engine = None if game.rules.engine is Engine.HIGHEST_HELD else played.deal.engine
    switches = game.rules.switches() | {"rounds": 1, "first_engine": first_engine, "engine_order": "down"}
    round = Round.dealt(Rules.from_switches("classic", len(game.names), switches), played.deal, game.names)
    for move in played.moves[:at]:
        round = round.after(move)
    return round, game.finished[number - 1].scores[round.turn] if number <= len(game.finished) else None


def table_to_try_again(
    position: Round, first_score: int | None, bot: str, pace: Pace, token_hash: str
) -> Table:
    """The person has the seat that is on turn, and bots have the others, under the same names."""
    seats = [
        (name[:LONGEST_NAME], None if at == position.turn else bot) for at, name in enumerate(position.names)
    ]
    return _begun(
        seating.new_table(seats, token_hash),
        position,
        pace,
        FixedDeal(None, len(position.moves), first_score),
    )


def _begun(table: Table, round: Round, pace: Pace, fixed_deal: FixedDeal) -> Table:
    table = replace(table, game=Game(round).renamed(table.room.names), games_begun=1)
    return table.with_room(
        switches=round.rules.differences(),
        options=Options(is_private=True, pace=pace),
        fixed_deal=fixed_deal,
    )
