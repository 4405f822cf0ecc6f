"""Requests about the game itself: dealing, moving and taking back."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..rules import DRAW, EventKind, Game, IllegalMoveError, Move, Round, RulesError, View
from .errors import TableError
from .room import TakeBack
from .table import Phase, Table

_MOVE_EVENTS = (EventKind.PLAYED, EventKind.DREW, EventKind.PASSED, EventKind.STOPPED)


def deal(table: Table, member: int, seed: int | None = None) -> Table:
    """The host starts the game, its next round or a rematch. Only a game for tests or study has a seed."""
    table.room.require_host(member)
    return dealt(table, seed)


def dealt(table: Table, seed: int | None = None) -> Table:
    if table.phase is Phase.PLAYING:
        raise TableError("illegal", "This round is still being played.")
    table = table.with_room(ready=())
    if table.game and table.phase is Phase.BETWEEN_ROUNDS:
        return replace(table, game=table.game.next_round())
    if problem := rules_problem(table):
        raise TableError("illegal", problem)
    game = Game.new(table.room.rules(), table.room.names, seed)
    return replace(table, game=game, games_begun=table.games_begun + 1).with_room(latecomers=())


def rules_problem(table: Table) -> str | None:
    if len(table.room.seats) < 2:
        return "A game needs at least two players: wait for a friend, or add a bot."
    try:
        table.room.rules()
    except RulesError as error:
        return str(error)
    return None


def ready(table: Table, member: int, present: Collection[int]) -> Table:
    table.room.require_player(member)
    if table.phase not in (Phase.BETWEEN_ROUNDS, Phase.FINISHED):
        raise TableError("illegal", "There is no finished round to move on from.")
    if member not in table.room.ready:
        table = table.with_room(ready=(*table.room.ready, member))
    return dealt(table) if all_are_ready(table, present) else table


def all_are_ready(table: Table, present: Collection[int]) -> bool:
    room = table.room
    if not any(member in present for member in room.ready):
        return False
    # A rematch clears the standings, so it also waits for someone whose phone is locked.
    awaited = room.players if table.phase is Phase.FINISHED else room.players.intersection(present)
    return awaited.issubset(room.ready)


def move(table: Table, member: int, moves: Sequence[Move | str]) -> Table:
    game = table.require_playing()
    table.room.require_player(member)
    seat = table.room.seats[game.round.turn]
    if seat.member != member:
        raise TableError("illegal", f"It is {seat.name}'s turn.")
    if seat.bot:
        raise TableError("illegal", "A bot is playing your seat: take it back first.")
    return moved(table, moves)


def moved(table: Table, moves: Sequence[Move | str]) -> Table:
    """The table after these moves of the seat on turn, all or none."""
    game = table.require_playing()
    try:
        if len(moves) > 1:
            _check_run(game.round.view(game.round.turn), [Move.parse(move) for move in moves])
        for move in moves:
            # A chain can block the round part of the way along, which its player could not foresee.
            game = game if game.round.is_over else game.after(move)
    except IllegalMoveError as error:
        raise TableError("illegal", str(error)) from None
    table = replace(table, game=game)
    return table.with_room(take_back=None) if table.room.take_back else table


def ask_take_back(table: Table, member: int) -> Table:
    game = table.require_playing()
    table.room.require_player(member)
    if table.room.take_back:
        raise TableError("illegal", "A take-back has been asked for already.")
    point = take_back_point(game.round, table.room.seats_of(member))
    if point is None:
        raise TableError("illegal", "You have no play to take back: nothing is undone past a draw.")
    return _once_agreed(table, TakeBack(*point, waiting_for=tuple(sorted(table.room.players - {member}))))


def answer_take_back(table: Table, member: int, agree: bool) -> Table:
    table.room.require_player(member)
    asked = table.room.take_back
    if asked is None:
        raise TableError("illegal", "Nobody is asking to take a move back.")
    if not agree:
        return table.with_room(take_back=None).saying(
            f"{table.room.member(member).name} said that the move stands."
        )
    if member not in asked.waiting_for:
        raise TableError("illegal", "The take-back is waiting for the others, not for you.")
    return _once_agreed(table, asked._replace(waiting_for=tuple(m for m in asked.waiting_for if m != member)))


def take_back_point(round: Round, seats: Collection[int]) -> tuple[int, int] | None:
    """Which of those seats played last, and how many moves came before that run of plays."""
    point, move_count = None, len(round.moves)
    for event in reversed(round.history):
        if event.kind not in _MOVE_EVENTS:
            continue
        move_count -= 1
        if event.kind is EventKind.PLAYED and event.seat in (point[:1] if point else seats):
            point = event.seat, move_count
        elif point or event.kind is EventKind.DREW:
            break
    return point


def _check_run(view: View, moves: Sequence[Move]) -> None:
    """Judged on the player's own view, so that a refusal cannot tell them anything about hidden tiles."""
    for move in moves[:-1]:
        if move == DRAW:
            raise IllegalMoveError("Look at the tile that you draw before you go on.")
        view = view.supposing(move)
    if not view.board.is_over and (reason := view.why_not(moves[-1])):
        raise IllegalMoveError(reason)


def _once_agreed(table: Table, asked: TakeBack) -> Table:
    if asked.waiting_for:
        return table.with_room(take_back=asked)
    game = table.require_playing()
    table = replace(table, game=replace(game, round=game.round.rewound(asked.move_count)))
    return table.with_room(take_back=None).saying(f"{game.names[asked.seat]} took a move back.")
