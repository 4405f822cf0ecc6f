"""`Game`: rounds strung together, with totals and winners."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom

from ..words import msg
from . import scoring
from .deal import Deal, FinishedRound, next_deal
from .errors import IllegalMoveError
from .frozen import maker
from .moves import Move
from .round import Round, View, seat_names
from .settings import Rules


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A game at one moment. It never changes: `after` and `next_round` give the next one."""

    round: Round  # The one being played, or the one just finished.
    finished: tuple[FinishedRound, ...] = ()
    seed: int | None = None
    # The totals before `round`, if they are known already. Every view has them.
    _totals_before: tuple[int, ...] | None = field(default=None, compare=False)

    @classmethod
    def new(cls, rules: Rules, names: Sequence[str] | None = None, seed: int | None = None) -> Game:
        """A game with its first round dealt. Without a seed, deals come from the system's secure source."""
        deal = next_deal(rules, (), _shuffler(seed, 0))
        return cls(Round.dealt(rules, deal, seat_names(rules, names)), (), seed, (0,) * rules.players)

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def names(self) -> tuple[str, ...]:
        return self.round.names

    @property
    def round_number(self) -> int:
        """Of `round`, from 1."""
        return len(self.finished) + (not self.round.is_over)

    @property
    def is_over(self) -> bool:
        return len(self.finished) >= self.round.board.rules.round_count

    def after(self, move: Move | str) -> Game:
        """The game once the player on turn has made this move."""
        round, finished = self.round.after(move), self.finished
        if round.board.is_over:
            finished = (*finished, FinishedRound(round.deal, round.moves, tuple(round.scores())))
        return _game(round, finished, self.seed, self._totals_before)

    def next_round(self) -> Game:
        """The game with its next round dealt."""
        if self.is_over:
            raise IllegalMoveError(msg("The game is over."))
        if not self.round.is_over:
            raise IllegalMoveError(msg("This round is still being played."))
        return self.with_deal(next_deal(self.rules, self.finished, _shuffler(self.seed, len(self.finished))))

    def with_deal(self, deal: Deal) -> Game:
        return Game(Round.dealt(self.rules, deal, self.names), self.finished, self.seed, tuple(self.totals()))

    def renamed(self, names: Sequence[str]) -> Game:
        return replace(self, round=replace(self.round, names=seat_names(self.rules, names)))

    def scores(self) -> list[list[int]]:
        """A row for each finished round, with one score a seat."""
        return [list(round.scores) for round in self.finished]

    def totals(self) -> list[int]:
        return scoring.totals(self.scores(), self.rules.players)

    def places(self) -> list[int]:
        return scoring.places(self.scores(), self.totals(), self.rules.tie_break)

    def winners(self) -> list[int]:
        """The seats that won, or none while the game goes on."""
        return scoring.winners(self.scores(), self.totals(), self.rules.tie_break) if self.is_over else []

    def view(self, seat: int | None) -> View:
        """What that seat may know of the round, with the state of the game."""
        board = self.round.board
        earlier = len(self.finished) - board.is_over
        totals = self._totals_before or tuple(scoring.totals(self.scores()[:earlier], board.rules.players))
        return self.round.view_in_game(seat, totals, board.rules.round_count - earlier - 1)

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"in round {self.round_number} of {self.rules.round_count}"
        return f"<Game {state}, totals {self.totals()}>"


_game = maker(Game)


def _shuffler(seed: int | None, round_index: int) -> Random:
    # A stream for each round, so that how one round was played cannot change the next deal.
    return SystemRandom() if seed is None else Random(f"deal {seed} {round_index}")
