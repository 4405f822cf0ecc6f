"""The work on a record that is done by a worker. Each job reads the record anew, so nothing is kept."""

from collections.abc import Sequence
from hashlib import sha256

from ...coach.describing import described
from ...coach.luck import Chances, chances
from ...coach.review import Mark
from ...coach.steps import Decision, decisions_of, steps
from ...record import RecordError, read_record
from ...rules import Game
from ...words import msg, plural
from ..requests import Answer
from .frames import frame, frames, tried_out


def replay(record: bytes, number: int | None, seat: int | None, own_names: Sequence[str]) -> Answer:
    """A round's frames: the last round's unless told, as seen from a seat of one's own unless told."""
    game = read_record(record)
    number = game.round_number if number is None else number
    if seat is None:
        seat = next((seat for seat, name in enumerate(game.names) if name in own_names), 0)
    _check(game, number, seat)
    return {
        "names": game.names,
        "rounds": game.round_number,
        "round": number,
        "seat": seat,
        "frames": frames(game, number, seat),
    }


def choices(record: bytes, number: int, seat: int) -> list[Decision]:
    game = read_record(record)
    _check(game, number, seat)
    return decisions_of(game, number, seat)


def chances_and_scores(record: bytes, number: int) -> tuple[bytes, Chances, Sequence[int]]:
    """First comes a digest of the play up to that round's end, which is all that its luck depends on."""
    game = read_record(record)
    _check(game, number, 0)
    if number > len(game.finished):
        raise RecordError(msg("This round is still being played."))
    play = repr((game.rules, game.finished[:number])).encode()
    return sha256(play).digest(), chances(game, number), game.finished[number - 1].scores


def verdict(record: bytes, number: int, seat: int, judged: int, marks: Sequence[Mark]) -> Answer:
    game = read_record(record)
    before = {len(step.before.round.moves): step.before for step in steps(game, number)}
    entries = [
        {
            "at": mark.at,
            "turn": before[mark.at].round.board.turn.number // game.rules.players + 1,
            "points": round(mark.points),
            "played": described(mark.played, before[mark.at].view(seat), beside=mark.better),
            "better": described(mark.better, before[mark.at].view(seat), beside=mark.played),
            "reason": mark.reason,
            "frame": frame(tried_out(before[mark.at], mark.better), seat),
        }
        for mark in marks
    ]
    return {"choices": judged, "marks": entries}


def _check(game: Game, number: int, seat: int) -> None:
    if number > game.round_number:
        raise RecordError(
            plural(
                "There is no round {number}: the record has {count} round.",
                "There is no round {number}: the record has {count} rounds.",
                game.round_number,
                number=number,
            )
        )
    if seat > (last := game.rules.players - 1):
        reason = msg("There is no seat {seat}: the record's seats are 0 to {last}.", seat=seat, last=last)
        raise RecordError(reason)
