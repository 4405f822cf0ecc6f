"""Requests about the game itself: dealing, moving and taking back."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..rules import DRAW, EventKind, Game, IllegalMoveError, Move, RulesError, View
from ..words import Message, message_of, msg
from .errors import TableError
from .lesson.deal import lesson_game
from .room import TakeBack
from .table import Phase, StandIn, Table

MOVE_EVENTS = {EventKind.PLAYED, EventKind.DREW, EventKind.PASSED, EventKind.STOPPED}


def deal(table: Table, member: int, seed: int | None = None) -> Table:
    """The host starts the game, its next round or a rematch. Only a game for tests or study has a seed."""
    table.room.require_host(member)
    return dealt(table, seed)


def dealt(table: Table, seed: int | None = None) -> Table:
    if table.phase is Phase.PLAYING:
        raise TableError("illegal", msg("This round is still being played."))
    earlier = (*table.earlier_stand_ins, table.stand_ins) if table.phase is Phase.BETWEEN_ROUNDS else ()
    table = replace(table, stand_ins={}, earlier_stand_ins=earlier).with_room(ready=())
    if table.game and table.phase is Phase.BETWEEN_ROUNDS:
        return replace(table, game=table.game.next_round())
    if problem := rules_problem(table):
        raise TableError("illegal", problem)
    table, rules, names = table.with_result_kept(), table.room.rules(), table.room.names
    if table.game and table.room.fixed_deal:
        game = Game(table.game.round.rewound(table.room.fixed_deal.move_count))
    else:
        game = lesson_game(rules, names) if table.room.is_lesson else Game.new(rules, names, seed)
    return replace(table, game=game, games_begun=table.games_begun + 1).with_room(latecomers=())


def rules_problem(table: Table) -> Message | None:
    if len(table.room.seats) < 2:
        return msg("A game needs at least two players: wait for a friend, or add a bot.")
    try:
        table.room.rules()
    except RulesError as error:
        return message_of(error)
    return None


def ready(table: Table, member: int, present: Collection[int]) -> Table:
    table.room.require_player(member)
    if table.phase not in (Phase.BETWEEN_ROUNDS, Phase.FINISHED):
        raise TableError("illegal", msg("There is no finished round to move on from."))
    if member not in table.room.ready:
        table = table.with_room(ready=(*table.room.ready, member))
    return dealt(table) if all_are_ready(table, present) else table


def all_are_ready(table: Table, present: Collection[int]) -> bool:
    return any(member in present for member in table.room.ready) and not table.waiting_for(present)


def move(table: Table, member: int, moves: Sequence[Move | str]) -> Table:
    game = table.require_playing()
    table.room.require_player(member)
    seat = table.room.seats[game.round.turn]
    if seat.member != member:
        raise TableError("illegal", msg("It is {name}'s turn.", name=seat.name))
    if seat.bot:
        raise TableError("illegal", msg("A bot is playing your seat: take it back first."))
    table = _with_moves(table, moves)
    if (asked := table.room.take_back) is None:
        return table
    kind = "take_back_withdrawn" if asked.seat == game.round.turn else "take_back_lapsed"
    return table.with_room(take_back=None).with_notice(kind, seat.name)


def bot_move(table: Table, moves: Sequence[Move | str]) -> Table:
    """Moves for the seat on turn: a bot's own, a lent one, or one that has no choice or no time left."""
    round, is_forced = table.require_playing().round, table.is_move_forced
    seat, table = table.room.seats[round.turn], _with_moves(table, moves)
    if not seat.is_a_persons:
        return table
    stand_in: StandIn = "bot" if seat.bot else "forced" if is_forced else "timer"
    assert table.game
    made = range(len(round.moves), len(table.game.round.moves))
    return replace(table, stand_ins={**table.stand_ins, **dict.fromkeys(made, stand_in)})


def with_moves_as_a_bots(table: Table, seat: int) -> Table:
    """For a person who takes over from a bot, and did not make that seat's moves so far."""
    events = table.game.round.history if table.game else ()
    movers = [event.seat for event in events if event.kind in MOVE_EVENTS]
    made: dict[int, StandIn] = {at: "bot" for at, mover in enumerate(movers) if mover == seat}
    return replace(table, stand_ins={**table.stand_ins, **made})


def ask_take_back(table: Table, member: int) -> Table:
    table.require_playing()
    table.room.require_player(member)
    if table.room.take_back:
        raise TableError("illegal", msg("A take-back has been asked for already."))
    point = take_back_point(table, member)
    if point is None:
        raise TableError("illegal", msg("You have no play to take back: nothing is undone past a draw."))
    return _once_agreed(table, TakeBack(*point, waiting_for=tuple(sorted(table.room.players - {member}))))


def answer_take_back(table: Table, member: int, agree: bool) -> Table:
    table.room.require_player(member)
    asked = table.room.take_back
    if asked is None:
        raise TableError("illegal", msg("Nobody is asking to take a move back."))
    if not agree:
        table, asker = table.with_room(take_back=None), table.room.seats[asked.seat]
        if asker.member == member:
            return table.with_notice("take_back_withdrawn", asker.name)
        return table.with_notice("take_back_refused", table.room.member(member).name)
    if member not in asked.waiting_for:
        raise TableError("illegal", msg("The take-back is waiting for the others, not for you."))
    return _once_agreed(table, asked._replace(waiting_for=tuple(m for m in asked.waiting_for if m != member)))


def take_back_unanswered(table: Table) -> Table:
    return table.with_room(take_back=None).with_notice("take_back_unanswered", "")


def take_back_point(table: Table, member: int | None) -> tuple[int, int] | None:
    """Which of the member's seats played last, and how many moves came before that run of plays."""
    round, seats = table.require_playing().round, table.room.seats_of(member)
    point, move_count = None, len(round.moves)
    fixed = table.room.fixed_deal
    for kind, seat, tile, _, _ in reversed(round.history):
        if kind not in MOVE_EVENTS:
            continue
        if fixed and move_count == fixed.move_count:
            break
        move_count -= 1
        if tile and seat in (point[:1] if point else seats):
            if table.stand_ins.get(move_count) != "forced":  # That one would only be made again.
                point = seat, move_count
        elif point or kind is EventKind.DREW:
            break
    return point


def _with_moves(table: Table, moves: Sequence[Move | str]) -> Table:
    """All of them or none."""
    game = table.require_playing()
    try:
        if len(moves) > 1:
            _check_run(game.round.view(game.round.turn), [Move.parse(move) for move in moves])
        for move in moves:
            # A chain can block the round part of the way along, which its player could not foresee.
            game = game if game.round.is_over else game.after(move)
    except IllegalMoveError as error:
        raise TableError("illegal", message_of(error)) from None
    return table.but(game=game)


def _check_run(view: View, moves: Sequence[Move]) -> None:
    """Judged on the player's own view, so that a refusal cannot tell them anything about hidden tiles."""
    for move in moves[:-1]:
        if move == DRAW:
            raise TableError("illegal", msg("Look at the tile that you draw before you go on."))
        view = view.supposing(move)
    if not view.board.is_over and (reason := view.refusal(moves[-1])):
        raise IllegalMoveError(reason)


def _once_agreed(table: Table, asked: TakeBack) -> Table:
    if asked.waiting_for:
        return table.with_room(take_back=asked)
    game = table.require_playing()
    stand_ins = {at: stand_in for at, stand_in in table.stand_ins.items() if at < asked.move_count}
    table = replace(
        table, game=replace(game, round=game.round.rewound(asked.move_count)), stand_ins=stand_ins
    )
    return table.with_room(take_back=None).with_notice("took_back", game.names[asked.seat])
