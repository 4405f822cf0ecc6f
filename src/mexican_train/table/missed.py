"""What has happened since a member's last move, for when they come back."""

from contextlib import suppress

from ..rules import FinishedRound, Game, IllegalMoveError, Round
from ..rules.scoring import totals
from .sections import Section, result_section
from .table import Table


def since_last_move(table: Table, member: int) -> Section:
    """The results of the rounds that have ended since then, and where in this round's log to read from."""
    if (game := table.game) is None:
        return {"rounds": [], "from": 0}
    last_round, move_count = table.last_moved.get(member, (0, 0))
    seen = move_count if last_round == game.round_number else 0
    return {
        "rounds": [
            {
                "number": number,
                "result": result_section(_replayed(game, finished), finished.scores),
                "totals": totals(game.scores()[:number], game.rules.players),
            }
            for number, finished in enumerate(game.finished, start=1)
            if number >= last_round
        ],
        "from": len(game.round.rewound(min(seen, len(game.round.moves))).history),
    }


def _replayed(game: Game, finished: FinishedRound) -> Round:
    round = Round.dealt(game.rules, finished.deal, game.names)
    with suppress(IllegalMoveError):  # A rule may have been corrected since. The scores still hold.
        for move in finished.moves:
            round = round.after(move)
    return round
