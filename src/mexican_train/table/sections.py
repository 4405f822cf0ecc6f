"""The sections of a `state` message, as in docs/protocol.md.

A round is described from a `View`, so no hidden tile can get in. Only a `result` shows hands.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..bots import CAST, OWN
from ..rules import MEXICAN, Game, Round, Train, View
from ..rules.legal import double_to_answer
from ..rules.moves import train_label
from ..rules.switches import Opening
from . import narration, play, returning, seating
from .changes import turn_id
from .chat import ChatLine, Notice
from .formats import fixed_deal_data, last_game_data, options_data
from .lesson.steps import progress
from .lesson.topics import EXPLANATIONS, Topic
from .remarks import remarks
from .status import status, turn_text
from .table import StandIn, Table

Section = dict[str, Any]


def table_section(table: Table, present: Collection[int]) -> Section:
    room, asked = table.room, table.room.take_back
    return {
        "phase": table.phase.value,
        "host": room.host,
        "game": table.games_begun,
        "is_lesson": room.is_lesson,
        "fixed_deal": fixed_deal_data(room.fixed_deal),
        "members": [
            {
                "id": member.id,
                "name": member.name,
                "is_present": member.id in present,
                "is_ready": member.id in room.ready,
                "is_latecomer": member.id in room.latecomers,
            }
            for member in room.members
        ],
        "seats": [{"name": seat.name, "member": seat.member, "bot": seat.bot} for seat in room.seats],
        "own_bots": list(OWN),
        "left_seats": [at for at, seat in enumerate(room.seats) if seat.has_left],
        "rules": {"preset": room.preset, "switches": dict(room.switches)},
        "rules_name": room.rules_name,
        "last_game": last_game_data(room.last_game),
        "is_closed": room.is_closed,
        "rules_problem": None if table.game else play.rules_problem(table),
        "options": options_data(room.options),
        "take_back": {"seat": asked.seat, "waiting_for": asked.waiting_for} if asked else None,
        "waiting_for": table.waiting_for(present),
    }


def game_section(game: Game) -> Section:
    return {
        "rules": game.rules.switches(),
        "rounds": game.rules.round_count,
        "engines": [round.deal.engine for round in game.finished],
        "scores": game.scores(),
        "totals": game.totals(),
        "places": game.places(),
        "winners": game.winners(),
    }


def round_section(game: Game, view: View | None = None) -> Section:
    """The game's round, or a view of it with plays tried out."""
    round = game.round
    board = (view or round.view(None)).board
    must_answer = None if board.is_over else double_to_answer(board)
    seats = (*range(board.rules.players), MEXICAN)
    return {
        "number": game.round_number,
        "engine": board.engine,
        "turn": board.turn.seat,
        "turn_number": board.turn.number,
        "is_opening": board.turn.is_opening,
        "boneyard": board.boneyard_size,
        "hand_sizes": board.hand_sizes,
        "trains": [_train(seat, board.trains[seat]) for seat in seats],
        "doubles": [
            {
                "train": train_label(double.train),
                "number": double.number,
                "at": double.at,
                "needs": double.needs,
            }
            for double in board.open_doubles
        ],
        "must_answer": must_answer.number if must_answer else None,
        "result": result_section(round, game.finished[-1].scores) if round.is_over else None,
    }


def you_section(
    table: Table, member: int | None, present: Collection[int] = (), view: View | None = None
) -> Section:
    """What one member may know and do; with a view, once its plays are tried out."""
    room, seat, game = table.room, table.seat_shown_to(member), table.game
    if view:
        said = turn_text(view)
    else:
        view = game.round.view(seat) if game else None
        said = status(table, member, present, view)
    may_move = bool(view and view.is_on_turn and not table.room.seats[view.turn].bot)
    may_take_back = table.seat_on_turn and not table.room.take_back
    point = play.take_back_point(table, member) if may_take_back else None
    you: Section = {
        "member": member,
        "seats": room.seats_of(member),
        "seat": seat,
        "hand": [tile.notation for tile in view.hand] if view else [],
        "drawn": str(view.drawn) if view and view.drawn else None,
        "moves": [move.notation for move in view.allowed] if view and may_move else [],
        "can_chain": bool(
            view and may_move and view.board.turn.is_opening and view.rules.opening is Opening.CHAIN
        ),
        "can_take_back": point is not None,
        "take_back_seat": point[0] if point else None,
        "turn_id": turn_id(table),
        "status": said,
        "lesson": None,
        "knocks": [],
        "loss": None,
    }
    if member is not None and room.is_disputed:
        asked = (knock for knock in room.knocks if returning.may_answer(room, member, knock, present))
        you["knocks"] = [{"number": it.number, "names": seating.people_at(room, it.member)} for it in asked]
        you["loss"] = returning.loss_text(room, room.member(member).token_hash)
    return you | _lesson(game.round, view) if table.room.is_lesson and game and view else you


def log_section(table: Table, start: int, member: int | None) -> Section:
    if table.game is None:
        return {"from": 0, "events": []}
    round, you = table.game.round, table.room.only_seat_of(member)
    events = list(log_events(round, table.stand_ins, start, you))
    cast = {at: s.bot for at, s in enumerate(table.room.seats) if s.bot in CAST and not s.is_a_persons}
    for at, (seat, text) in remarks(round.history, cast, round.engine, start).items() if cast else ():
        events[at - start]["remark"] = {"seat": seat, "text": text}
    log = {"from": start, "events": events}
    return log if start else log | {"set_up": narration.set_up_text(round.deal, round.names, you)}


def log_sections(table: Table, start: int, members: Iterable[int | None]) -> Iterator[Section]:
    """`log_section` for each. All those whom the new events do not name share one."""
    events = table.game.round.history[start:] if table.game else ()
    named, for_others = {seat for event in events for seat in (event.seat, event.train)} - {None}, None
    for member in members:
        if not start or table.room.only_seat_of(member) in named:
            yield log_section(table, start, member)
        else:
            yield (for_others := for_others or log_section(table, start, None))


def chat_section(table: Table) -> list[Section]:
    def said(line: ChatLine) -> Section:
        if isinstance(line, Notice):
            return {"member": None, "name": "", "text": line.text, "kind": line.kind}
        return {"member": line.member, "name": line.name, "text": line.text, "kind": None}

    return [{"number": line.number, **said(line)} for line in table.chat]


def summary(table: Table, member: int | None) -> Section:
    room, game, on_turn = table.room, table.game, table.seat_on_turn
    return {
        "phase": "finished" if room.is_closed else table.phase.value,
        "players": room.names,
        "host": room.member(room.host).name,
        "game": table.games_begun,
        "is_shared": len(room.members) > 1,
        "round": game.round_number if game else 0,
        "rounds": game.rules.round_count if game else 0,
        "is_private": room.options.is_private,
        "is_lesson": room.is_lesson,
        "fixed_deal": fixed_deal_data(room.fixed_deal),
        "your_seats": room.seats_of(member),
        "is_over_days": room.options.is_over_days,
        "is_your_turn": member is not None and on_turn is not None and on_turn.member == member,
    }


def _lesson(round: Round, view: View) -> Section:
    step, topics_met, task = progress(round, view)
    title, text = EXPLANATIONS[step.topic]
    lesson = {"topic": step.topic.value, "title": title, "text": text, "points_at": step.points_at}
    return {"status": task, "lesson": lesson | {"topics_met": topics_met, "topics": len(Topic)}}


def _train(seat: int, train: Train) -> Section:
    return {
        "id": train_label(seat),
        "tiles": [laid.tile.notation for laid in train.laid],
        "joins": [laid.joins for laid in train.laid],
        "ends": [{"number": end.number, "at": end.at} for end in train.tips],
        "has_marker": train.has_marker,
    }


def result_section(round: Round, scores: Sequence[int]) -> Section:
    return {
        "hands": [[str(tile) for tile in hand] for hand in round.hands],
        "scores": scores,
        "winners": [seat for seat, score in enumerate(scores) if score == min(scores)],
        "is_blocked": round.is_blocked,
        "notes": [narration.score_notes(round, seat, score) for seat, score in enumerate(scores)],
    }


def log_events(
    round: Round, stand_ins: Mapping[int, StandIn], start: int, you: int | None
) -> Iterator[Section]:
    events = round.history
    move = len(round.moves) - 1 - sum(event.kind in play.MOVE_EVENTS for event in events[start:])
    mover = next((event.seat for event in reversed(events[:start]) if event.kind in play.MOVE_EVENTS), None)
    for event in events[start:]:
        move += (is_move := event.kind in play.MOVE_EVENTS)
        by = stand_ins.get(move)
        is_first = is_move and (stand_ins.get(move - 1), mover) != (by, event.seat)
        mover = event.seat if is_move else mover
        text = narration.log_text(event, round.names, you, by, is_first)
        yield {
            "kind": event.kind.value,
            "seat": event.seat,
            "tile": str(event.tile) if event.tile else None,
            "train": None if event.train is None else train_label(event.train),
            "by": by,
            "text": text,
        }
