"""When a bot moves, and what it plays."""

from typing import NamedTuple

from .. import bots
from ..rules import DRAW, Move, View
from .lesson.deal import LESSON_BOT, lesson_bot_move
from .room import Pace
from .seating import STAND_IN
from .table import Table

_PAUSE_SECONDS: dict[Pace, float] = {"slow": 2.2, "normal": 1.2, "fast": 0.5, "instant": 0.0}
_WITHIN_A_TURN = 0.6
_IN_A_LESSON = 1.25


class BotTurn(NamedTuple):
    level: str
    view: View
    wait_seconds: float


def bot_turn(table: Table, waited_seconds: float | None = 0.0) -> BotTurn | None:
    """The bot that is to move next, if nobody else acts first.

    `waited_seconds` is the age of this turn, or None while the timer is stopped.
    """
    seat, options = table.seat_on_turn, table.room.options
    if table.game is None or seat is None or table.room.take_back:
        return None
    if not seat.bot and not (options.timer_seconds and options.timer_moves and waited_seconds is not None):
        return None
    round = table.game.round
    has_begun = bool(round.history) and round.history[-1].seat == round.turn
    share = _IN_A_LESSON if table.room.is_lesson else _WITHIN_A_TURN if has_begun else 1
    pause = _PAUSE_SECONDS[options.pace] * share
    wait = pause if seat.bot else max(options.timer_seconds - (waited_seconds or 0), pause)
    return BotTurn(seat.bot or STAND_IN, table.game.view(round.turn), wait)


def bot_moves(level: str, view: View, effort: float = 1.0) -> list[Move]:
    """A bot's next move, or its whole opening chain. Its random numbers are apart from the deal's."""
    if level == LESSON_BOT:
        return [lesson_bot_move(view)]
    if level == "expert":
        from ..bots.expert import DEFAULT_ROLLOUTS, Expert

        return Expert(rollouts=max(1, round(DEFAULT_ROLLOUTS * effort))).plan(view)
    bot = bots.make(level)
    moves = [bot.choose(view)]
    while moves[-1].tile and view.board.turn.is_opening:
        view = view.supposing(moves[-1])
        if not view.is_on_turn or view.legal_moves() == [DRAW]:
            break
        moves.append(bot.choose(view))
    return moves


def warm_up_expert() -> None:
    from ..bots.expert import warm_up

    warm_up()
