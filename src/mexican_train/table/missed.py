"""What has happened since a member's last move, for when they come back."""

from contextlib import suppress

from ..rules import FinishedRound, Game, IllegalMoveError, Round
from ..rules.scoring import totals
from .sections import Section, log_events, result_section
from .table import Table


def since_last_move(table: Table, member: int) -> Section:
    """The rounds that have ended since then, and where in this round's log to read from."""
    if (game := table.game) is None:
        return {"rounds": [], "from": 0}
    last_round, move_count = table.last_moved.get(member, (0, 0))
    stand_ins, you = (*table.earlier_stand_ins, table.stand_ins), table.room.only_seat_of(member)

    def ended(number: int, finished: FinishedRound) -> Section:
        round = replayed(game, finished)
        # Whole rounds that were played for them would be too much to read.
        start = _events_in(round, move_count) if number == last_round else len(round.history)
        return {
            "number": number,
            "events": list(log_events(round, stand_ins[number - 1], start, you)),
            "result": result_section(round, finished.scores),
            "totals": totals(game.scores()[:number], game.rules.players),
        }

    return {
        "rounds": [ended(*each) for each in enumerate(game.finished, start=1) if each[0] >= last_round],
        "from": _events_in(game.round, move_count if last_round == game.round_number else 0),
    }


def _events_in(round: Round, move_count: int) -> int:
    return len(round.rewound(min(move_count, len(round.moves))).history)


def replayed(game: Game, finished: FinishedRound) -> Round:
    round = Round.dealt(game.rules, finished.deal, game.names)
    with suppress(IllegalMoveError):  # A rule may have been corrected since. The scores still hold.
        for move in finished.moves:
            round = round.after(move)
    return round
