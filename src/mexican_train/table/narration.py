"""The game in sentences, for the status line, the log and screen readers. `you` is the reader's seat."""

from collections.abc import Sequence

from ..rules import DRAW, MEXICAN, PASS, Deal, Event, EventKind, Game, View
from ..rules.board import OpenDouble
from ..rules.choices import ChickenFoot, Opening
from ..rules.legal import Place, double_to_answer, tiles_needed
from ..rules.words import a_number, both, counted, double_name, sentence, train_name
from .table import Table


def event_text(event: Event, names: Sequence[str], you: int | None) -> str:
    is_yours = event.seat == you
    who = "You" if is_yours else names[event.seat]
    whose = "Your" if is_yours else f"{who}'s"
    match event.kind:
        case EventKind.PLAYED:
            assert event.train is not None
            is_own = event.train == event.seat and not is_yours
            where = "their own train" if is_own else train_name(event.train, names, you)
            return f"{who} played the {event.tile} on {where}."
        case EventKind.DREW:
            return f"{who} drew a tile."
        case EventKind.PASSED:
            return f"{who} passed."
        case EventKind.STOPPED:
            return f"{who} ended the opening turn."
        case EventKind.MARKER_ON:
            return f"{whose} marker went on."
        case EventKind.MARKER_OFF:
            return f"{whose} marker came off."
        case EventKind.DOUBLE_OPENED:
            return f"The {event.tile} is open."
        case EventKind.DOUBLE_CLOSED:
            return f"The {event.tile} is no longer open."
        case EventKind.ONE_TILE_LEFT:
            return f"{who} {'have' if is_yours else 'has'} one tile left!"
        case EventKind.WENT_OUT:
            return f"{who} went out."
        case EventKind.BLOCKED:
            return "The boneyard is empty, and nobody can play."
        case EventKind.ROUND_ENDED:
            return "The round is over."


def set_up_text(deal: Deal, names: Sequence[str], you: int | None) -> str:
    def who(seat: int, yourself: str = "You") -> str:
        return yourself if seat == you else names[seat]

    starter, engine = who(deal.starter), f"{deal.engine}-{deal.engine}"
    start = "You start." if deal.starter == you else f"{starter} starts."
    if deal.starting_tile:
        start = f"{starter} won the draw for the start."
    if deal.hunt is None:
        return start
    if deal.hunt.draws:
        draws, holder = counted(deal.hunt.draws, "draw"), who(deal.hunt.holder, "you")
        return f"Nobody held an engine. After {draws}, {holder} laid the {engine}. {start}"
    return f"{who(deal.hunt.holder)} laid the {engine}. {start}"


def status(table: Table, you: int | None) -> str:
    """Who must act, and why."""
    room, game = table.room, table.game
    if game is None:
        return f"Waiting for {room.member(room.host).name} to start the game."
    if game.round.is_over:
        return _result(game, you)
    if asked := room.take_back:
        reader = None if you is None else room.seats[you].member
        waiting = both(
            "you" if member == reader else room.member(member).name for member in asked.waiting_for
        )
        first, *later = game.round.moves[asked.move_count :]
        since = ", and all since" if any(move.tile for move in later) else ""
        asker = "You ask" if asked.seat == you else f"{game.names[asked.seat]} asks"
        return f"{asker} to take back the {first.tile}{since}. Waiting for {waiting}."
    if game.round.turn == you and room.seats[game.round.turn].bot:
        return "A bot is playing your turn."
    return turn_text(game.round.view(you))


def turn_text(view: View) -> str:
    if view.board.is_over:
        return "That is your last tile: you go out."
    double = double_to_answer(view.board)
    if view.is_on_turn:
        return f"Your turn. {_your_task(view, double)}"
    who = view.names[view.turn]
    if double:
        name = double_name(double, view.names, view.seat)
        if double.train == view.turn:
            name = f"the {double.number}-{double.number}"
        return f"{who} must answer {name}."
    return f"{who}'s turn."


def _your_task(view: View, double: OpenDouble | None) -> str:
    turn, legal = view.board.turn, view.legal_moves()
    can_play = legal[0].tile is not None
    if drawn := view.drawn:
        if not can_play:
            return f"You drew the {drawn}, which cannot be played, so you pass."
        return f"You drew the {drawn}: play it{', or pass' if PASS in legal else ''}."
    if not turn.is_owed:
        return (
            "Add to your chain, or stop here." if can_play else "Nothing more fits, so your chain ends here."
        )
    way_out = "draw a tile" if legal == [DRAW] else "with the boneyard empty, you pass"
    if double:
        return _answering(view, double, None if can_play else way_out)
    if not can_play:
        if turn.is_opening and not view.board.own_train.is_started:
            return f"You need {a_number(view.engine)} to start your train: {way_out}."
        if turn.just_played is not None:
            return f"A double calls for another tile, and you have no play: {way_out}."
        return f"You have no play: {way_out}."
    if turn.just_played is not None:
        return "After a double, play another tile."
    if turn.is_opening:
        more = ", and add as many tiles as you like" if view.rules.opening is Opening.CHAIN else ""
        return f"Start your train with {a_number(view.engine)}{more}."
    if not view.board.mexican.is_started and all(move.train == MEXICAN for move in legal):
        return f"Start the Mexican train with {a_number(view.engine)}."
    return "Play a tile."


def _answering(view: View, double: OpenDouble, way_out: str | None) -> str:
    name, number = double_name(double, view.names, view.seat), a_number(double.number)
    needed = tiles_needed(view.board, Place(double.train, double.number))
    if way_out:
        lack = f"{needed} tiles with {number} at once" if needed > 1 else number
        return sentence(f"{name} needs {lack}, which you do not have: {way_out}")
    if view.rules.chicken_foot is ChickenFoot.OFF:
        return f"Answer {name} with {number}."
    return f"Play {number} on {name}: its foot needs {counted(double.needs, 'more tile')}."


def _result(game: Game, you: int | None) -> str:
    scores = game.finished[-1].scores
    seats = game.winners() or [seat for seat, score in enumerate(scores) if score == min(scores)]
    who = both("you" if seat == you else game.names[seat] for seat in seats)
    verb = "share" if len(seats) > 1 else "win" if seats == [you] else "wins"
    if game.is_over:
        return sentence(f"{who} {verb} the {'win' if len(seats) > 1 else 'game'}")
    blocked = "Nobody can play. " if game.round.is_blocked else ""
    return blocked + sentence(f"{who} {verb} round {game.round_number}")
