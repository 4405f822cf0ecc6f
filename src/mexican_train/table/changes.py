"""A table as a list of stored facts, and back.

Each change is a JSON object with any of these keys, which apply in this order. The format is kept for ever.

    room      everyone, their seats and the options, whole
    game      {"count", "rules"}: a game begins, or with null rules the lobby opens. It comes with `room` and
              all the kept `chat` and `keys`, so a table can be read from its latest such change alone.
    deal      a round begins, as in a record
    keep      only this many of the round's moves stand
    moves     moves made
    stand_in  "bot", "timer" or "forced", if those moves were made for a person
    bot_made  the places of the round's earlier moves that now count as a bot's, since a person took its seat
    scores    the round ended with these
    ended_at  the game ended at this Unix time
    began_at  over days, the turn timer started again at this Unix time
    announced over days, the turn of which its player has been told: game, round, turn and member
    chat      lines added
    keys      for each member, the keys of requests that are now done
    concerns  the topics that changed, and the member who asked. Without it, everything may have.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ..record.reading import deal_from
from ..record.writing import deal_data
from ..rules import FinishedRound, Game, IllegalMoveError, Move, Round, Rules
from ..words import msg
from .chat import LINES_KEPT
from .errors import TableError
from .formats import line_data, line_from, room_data, room_from
from .over_days import stamped
from .table import Phase, StandIn, Table

Facts = dict[str, Any]
LastMoved = Mapping[int, tuple[int, int]]
Topic = Literal["play", "turn", "seats", "take_back"]
_EVERYTHING = "everything"
_FACTS_OF_A_STEP = {
    "room",
    "keep",
    "moves",
    "stand_in",
    "scores",
    "ended_at",
    "began_at",
    "announced",
    "chat",
    "keys",
    "concerns",
}
_KEYS_KEPT = 20  # For each member. A tab has one request on its way, but other tabs may go on meanwhile.


class Change(NamedTuple):
    table: Table
    facts: Facts


def change_between(before: Table | None, after: Table, by: int | None = None, now: float = 0) -> Change:
    """Gives one request's result the next number, with the facts to store. A new table has no `before`."""
    number = before.number + 1 if before else 1
    after = stamped(before, after, now)
    if before and before.games_begun == after.games_begun and (after.game or not before.game):
        facts = _step_facts(before, after, by)
    else:
        facts, before = _beginning_facts(after), None
    if "scores" in facts and after.phase is Phase.FINISHED:
        facts["ended_at"] = int(now)
    if after.turn_began_at != (before.turn_began_at if before else 0):
        facts["began_at"] = after.turn_began_at
    if after.announced != (before.announced if before else ()):
        facts["announced"] = list(after.announced)
    if by is not None:
        facts["concerns"].append(by)
    changed_at = {**after.changed_at, **dict.fromkeys(facts["concerns"], number)}
    last_moved = _last_moved(after.last_moved, facts, after.game.round_number if after.game else 0)
    return Change(after.but(number=number, changed_at=changed_at, last_moved=last_moved), facts)


def require_fresh(table: Table, member: int, seen: int, topic: Topic | None) -> None:
    """Refuses a request made before something that it depends on, which a doubled one always is.

    Other changes do not count, so that someone's chat does not spoil a move.
    """
    if not _last_change(table, member, topic or _EVERYTHING) <= seen <= table.number:
        raise TableError("stale", msg("The table has moved on since then. Have another look."))


def turn_id(table: Table) -> int:
    """New for each turn and after each take-back. Unlike a turn's number, it never comes round again."""
    return max(table.changed_at.get(_EVERYTHING, 0), table.changed_at.get("turn", 0))


def with_key(table: Table, member: int, key: str) -> Table:
    """Notes that a request is done, so that it can be answered truly if it comes again."""
    keys = (*table.request_keys.get(member, ()), key)[-_KEYS_KEPT:]
    return table.but(request_keys={**table.request_keys, member: keys})


def restored(changes: Iterable[tuple[int, Mapping[str, Any]]]) -> Table:
    """The table after these numbered changes, the first of which must have a `game`."""
    number = 0
    room: Facts = {}
    game: Facts = {}
    rounds: list[dict[str, Any]] = []
    chat: list[dict[str, Any]] = []
    keys: dict[int, tuple[str, ...]] = {}
    changed_at: dict[str | int, int] = {}
    last_moved: LastMoved = {}
    began_at, announced = 0, ()
    for number, facts in changes:
        began_at, announced = facts.get("began_at", began_at), facts.get("announced", announced)
        room = facts.get("room", room)
        if "game" in facts:
            game, rounds, chat, changed_at = facts["game"], [], [], {_EVERYTHING: number}
        if "deal" in facts:
            rounds.append({"deal": facts["deal"], "moves": []})
        if "keep" in facts:
            del rounds[-1]["moves"][facts["keep"] :]
        if "moves" in facts:
            rounds[-1]["moves"] += [(move, facts.get("stand_in")) for move in facts["moves"]]
        for at in facts.get("bot_made", ()) if rounds else ():
            rounds[-1]["moves"][at : at + 1] = [(move, "bot") for move, _ in rounds[-1]["moves"][at : at + 1]]
        if "scores" in facts:
            rounds[-1]["scores"] = facts["scores"]
        chat += facts.get("chat", ())
        for member, done in facts.get("keys", {}).items():
            keys[int(member)] = (*keys.get(int(member), ()), *done)[-_KEYS_KEPT:]
        changed_at |= dict.fromkeys(facts.get("concerns", [_EVERYTHING]), number)
        last_moved = _last_moved(last_moved, facts, len(rounds))
    seated = room_from(room)
    played = _game_from(game["rules"], seated.names, rounds) if rounds else None
    moves = rounds[-1]["moves"][: len(played.round.moves)] if played else []
    return Table(
        seated,
        played,
        games_begun=game["count"],
        chat=tuple(map(line_from, chat[-LINES_KEPT:])),
        number=number,
        stand_ins=_stand_ins(moves),
        earlier_stand_ins=tuple(_stand_ins(round["moves"]) for round in rounds[:-1]),
        changed_at=changed_at,
        request_keys=keys,
        last_moved=last_moved,
        turn_began_at=began_at,
        announced=tuple(announced),
    )


def advanced(table: Table, number: int, facts: Mapping[str, Any]) -> Table | None:
    """What `restored` would give with one more change, without the replay. None but for the commonest kinds.

    What did not change stays the same object, as it does for whoever made the change.
    """
    room, game, stand_ins = table.room, table.game, table.stand_ins
    if not facts.keys() <= _FACTS_OF_A_STEP:
        return None
    if "room" in facts:
        if (room := room_from(facts["room"])).seats != table.room.seats:
            return None
        room = replace(room, seats=table.room.seats)
    if "keep" in facts:
        if game is None or "moves" not in facts or facts["keep"] != len(game.round.moves):
            return None
        try:
            for move in facts["moves"]:
                game = game.after(Move.parse(move))
        except IllegalMoveError:
            return None
        if facts.get("scores") != (list(game.finished[-1].scores) if game.round.is_over else None):
            return None  # It was made by another version, whose rules differ.
        if "stand_in" in facts:
            made = range(facts["keep"], len(game.round.moves))
            stand_ins = {**stand_ins, **dict.fromkeys(made, facts["stand_in"])}
    keys = {
        int(member): (*table.request_keys.get(int(member), ()), *done)[-_KEYS_KEPT:]
        for member, done in facts.get("keys", {}).items()
    }
    return replace(
        table,
        room=room,
        game=game,
        chat=(*table.chat, *map(line_from, facts["chat"]))[-LINES_KEPT:] if "chat" in facts else table.chat,
        number=number,
        stand_ins=stand_ins,
        changed_at={**table.changed_at, **dict.fromkeys(facts["concerns"], number)},
        request_keys={**table.request_keys, **keys},
        last_moved=_last_moved(table.last_moved, facts, game.round_number if game else 0),
        turn_began_at=facts.get("began_at", table.turn_began_at),
        announced=tuple(facts.get("announced", table.announced)),
    )


def _stand_ins(moves: Iterable[tuple[str, StandIn | None]]) -> dict[int, StandIn]:
    return {at: stand_in for at, (_, stand_in) in enumerate(moves) if stand_in}


def _last_change(table: Table, *concerns: str | int) -> int:
    return max(table.changed_at.get(concern, 0) for concern in (_EVERYTHING, *concerns))


def _last_moved(before: LastMoved, facts: Mapping[str, Any], round: int) -> LastMoved:
    if "game" in facts:
        return {}
    if "keep" not in facts:
        return before
    if "moves" not in facts:  # A take-back.
        return {member: min(moved, (round, facts["keep"])) for member, moved in before.items()}
    movers = [concern for concern in facts.get("concerns", ()) if isinstance(concern, int)]
    return {**before, **dict.fromkeys(movers, (round, facts["keep"] + len(facts["moves"])))}


def _beginning_facts(table: Table) -> Facts:
    room, game = table.room, table.game
    return {
        "room": room_data(room),
        "game": {"count": table.games_begun, "rules": game.rules.switches() if game else None},
        **_play_facts(None, table),
        "chat": [line_data(line) for line in table.chat],
        "keys": {str(member.id): list(table.request_keys.get(member.id, ())) for member in room.members},
        "concerns": ["play", "turn", "seats"],
    }


def _step_facts(before: Table, after: Table, by: int | None) -> Facts:
    facts = _play_facts(before.game, after)
    concerns = facts["concerns"] = ["play"] if facts else []
    if concerns and not ("moves" in facts and _turn_number(before) == _turn_number(after)):
        concerns.append("turn")
    if not concerns and before.stand_ins != after.stand_ins:
        facts["bot_made"] = sorted(at for at, _ in after.stand_ins.items() - before.stand_ins.items())
    if before.room != after.room:
        facts["room"] = room_data(after.room)
    if before.room.seats != after.room.seats:
        concerns.append("seats")
    if after.room.take_back and not before.room.take_back:
        concerns.append("take_back")
    if before.chat is not after.chat:
        facts["chat"] = [line_data(line) for line in after.chat if line.number > before.number]
    if by is not None and before.request_keys is not after.request_keys:
        facts["keys"] = {str(by): [after.request_keys[by][-1]]}
    return facts


def _turn_number(table: Table) -> int | None:
    return table.game.round.board.turn.number if table.game else None


def _play_facts(before: Game | None, table: Table) -> Facts:
    facts: Facts = {}
    if (after := table.game) is None:
        return facts
    moves, earlier = after.round.moves, before.round.moves if before else ()
    if before is None or before.round.deal is not after.round.deal:
        facts["deal"], earlier = deal_data(after.round.deal), ()
    if len(moves) < len(earlier):
        facts["keep"] = len(moves)
    elif len(moves) > len(earlier):
        facts["keep"] = len(earlier)  # Fewer than were stored, if a corrected rule cut the replay short.
        facts["moves"] = [str(move) for move in moves[len(earlier) :]]
        if stand_in := table.stand_ins.get(len(earlier)):
            facts["stand_in"] = stand_in
        if after.round.is_over:
            facts["scores"] = list(after.finished[-1].scores)
    return facts


def _game_from(
    switches: Mapping[str, Any], names: tuple[str, ...], rounds: Sequence[Mapping[str, Any]]
) -> Game:
    """Only the last round is replayed. The others keep the scores that they were given."""
    rules = Rules.from_switches("classic", len(names), switches)
    played = [
        (deal_from(round["deal"]), tuple(Move.parse(move) for move, _ in round["moves"])) for round in rounds
    ]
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
