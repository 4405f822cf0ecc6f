"""A table as a list of stored facts, and back.

Each change is a JSON object with any of these keys, which apply in this order. The format is kept for ever.

    room    everyone, their seats and the options, whole
    game    {"count", "rules"}: a game begins, or with null rules the lobby opens. It comes with `room` and
            all the kept `chat`, so a table can be read from its latest such change alone.
    deal    a round begins, as in a record
    keep    only this many of the round's moves stand
    moves   moves made
    scores  the round ended with these
    chat    lines said
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ..record.reading import deal_from
from ..record.writing import deal_data
from ..rules import FinishedRound, Game, IllegalMoveError, Move, Round, Rules
from .errors import TableError
from .room import Member, Options, Room, Seat, TakeBack
from .table import CHAT_LINES_KEPT, Line, Table

Facts = dict[str, Any]
Topic = Literal["play", "seats", "take_back"]
_EVERYTHING = "everything"


class Change(NamedTuple):
    table: Table
    facts: Facts


def change_between(before: Table | None, after: Table, by: int | None = None) -> Change:
    """Gives one request's result the next number, with the facts to store. A new table has no `before`."""
    number = before.number + 1 if before else 1
    begins = not before or before.games_begun != after.games_begun or bool(before.game and not after.game)
    facts: Facts = {}
    changed: list[str | int] = [] if by is None else [by]
    if begins:
        facts["game"] = {
            "count": after.games_begun,
            "rules": after.game.rules.switches() if after.game else None,
        }
    if after.game:
        facts |= _play_facts(before.game if before and not begins else None, after.game)
    if facts:
        changed.append("play")
    if begins or (before and before.room != after.room):
        facts["room"] = _room_data(after.room)
    if before and before.room.seats != after.room.seats:
        changed.append("seats")
    if before and after.room.take_back and not before.room.take_back:
        changed.append("take_back")
    if begins or (before and before.chat is not after.chat):
        facts["chat"] = [line._asdict() for line in after.chat if begins or line.number == number]
    changed_at = {**after.changed_at, **dict.fromkeys(changed, number)}
    return Change(replace(after, number=number, changed_at=changed_at), facts)


def require_fresh(table: Table, member: int, seen: int, topic: Topic | None) -> None:
    """Refuses a request made before something that it depends on, which a doubled one always is.

    Other changes do not count, so that someone's chat does not spoil a move.
    """
    concerns: tuple[str | int, ...] = (_EVERYTHING, member, topic or _EVERYTHING)
    if not max(table.changed_at.get(key, 0) for key in concerns) <= seen <= table.number:
        raise TableError("stale", "The table has moved on since then. Have another look.")


def restored(changes: Iterable[tuple[int, Mapping[str, Any]]]) -> Table:
    """The table after these numbered changes, the first of which must have a `game`."""
    number = 0
    room: Facts = {}
    game: Facts = {}
    rounds: list[dict[str, Any]] = []
    chat: list[dict[str, Any]] = []
    for number, facts in changes:  # noqa: B007
        room = facts.get("room", room)
        if "game" in facts:
            game, rounds, chat = facts["game"], [], []
        if "deal" in facts:
            rounds.append({"deal": facts["deal"], "moves": []})
        if "keep" in facts:
            del rounds[-1]["moves"][facts["keep"] :]
        if "moves" in facts:
            rounds[-1]["moves"] += facts["moves"]
        if "scores" in facts:
            rounds[-1]["scores"] = facts["scores"]
        chat += facts.get("chat", ())
    seated = _room_from(room)
    return Table(
        seated,
        _game_from(game["rules"], seated.names, rounds) if rounds else None,
        game["count"],
        tuple(Line(**line) for line in chat[-CHAT_LINES_KEPT:]),
        number,
        {_EVERYTHING: number},
    )


def _play_facts(before: Game | None, after: Game) -> Facts:
    facts: Facts = {}
    moves, earlier = after.round.moves, before.round.moves if before else ()
    if before is None or before.round.deal is not after.round.deal:
        facts["deal"], earlier = deal_data(after.round.deal), ()
    if len(moves) < len(earlier):
        facts["keep"] = len(moves)
    elif len(moves) > len(earlier):
        facts["keep"] = len(earlier)  # Fewer than were stored, if a corrected rule cut the replay short.
        facts["moves"] = [str(move) for move in moves[len(earlier) :]]
        if after.round.is_over:
            facts["scores"] = list(after.finished[-1].scores)
    return facts


def _game_from(
    switches: Mapping[str, Any], names: tuple[str, ...], rounds: Sequence[Mapping[str, Any]]
) -> Game:
    """Only the last round is replayed. The others keep the scores that they were given."""
    rules = Rules.from_switches("classic", len(names), switches)
    played = [(deal_from(round["deal"]), tuple(map(Move.parse, round["moves"]))) for round in rounds]
    finished = tuple(
        FinishedRound(deal, moves, tuple(round["scores"]))
        for (deal, moves), round in zip(played, rounds, strict=True)
        if "scores" in round
    )
    deal, moves = played[-1]
    # A rule may have been corrected since. Then a round goes on from its last legal move, or stays finished.
    game = Game(Round.dealt(rules, deal, names))
    with suppress(IllegalMoveError):
        for move in moves:
            game = game.after(move)
    if len(finished) < len(rounds):
        return Game(game.round, finished + game.finished)
    return Game(replace(game.round, board=replace(game.round.board, is_over=True)), finished)


def _room_data(room: Room) -> Facts:
    return {
        "members": [member._asdict() for member in room.members],
        "seats": [seat._asdict() for seat in room.seats],
        "host": room.host,
        "members_ever": room.members_ever,
        "preset": room.preset,
        "switches": dict(room.switches),
        "options": room.options._asdict(),
        "ready": list(room.ready),
        "stepped_out": list(room.stepped_out),
        "latecomers": list(room.latecomers),
        "take_back": room.take_back._asdict() if room.take_back else None,
    }


def _room_from(data: Mapping[str, Any]) -> Room:
    asked = data["take_back"]
    return Room(
        members=tuple(Member(**member) for member in data["members"]),
        seats=tuple(Seat(**seat) for seat in data["seats"]),
        host=data["host"],
        members_ever=data["members_ever"],
        preset=data["preset"],
        switches=data["switches"],
        options=Options(**data["options"]),
        ready=tuple(data["ready"]),
        stepped_out=tuple(data["stepped_out"]),
        latecomers=tuple(data.get("latecomers", ())),
        take_back=TakeBack(asked["seat"], asked["move_count"], tuple(asked["waiting_for"]))
        if asked
        else None,
    )
