"""`Round`, one deal played to its end, and `View`, what one seat knows of it. Each makes the other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..words import Message, msg
from .board import Board, OpenDouble
from .deal import Deal
from .effects import board_after
from .errors import IllegalMoveError, RulesError, quoted
from .events import Event, EventKind
from .frozen import maker
from .legal import is_blocked, legal_moves
from .moves import DRAW, Move
from .notebook import Pictured
from .refusals import Referee
from .sampling import Seen, sampled
from .scoring import blocked_scores, hand_score
from .settings import Rules
from .tiles import Tile
from .trains import Train


class _OnBoard(Pictured):
    __slots__ = ()
    board: Board

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def engine(self) -> int:
        return self.board.engine

    @property
    def turn(self) -> int:
        return self.board.turn.seat

    @property
    def trains(self) -> tuple[Train, ...]:
        """One a seat, then the Mexican train."""
        return self.board.trains


@dataclass(frozen=True, slots=True, repr=False)
class Round(_OnBoard):
    """A position with every tile known. It never changes: `after` gives the next one."""

    deal: Deal
    names: tuple[str, ...]
    board: Board
    hands: tuple[tuple[Tile, ...], ...]
    moves: tuple[Move, ...] = ()
    history: tuple[Event, ...] = ()
    allowed: tuple[Move, ...] = field(init=False, compare=False)  # The legal moves.

    def __post_init__(self) -> None:
        object.__setattr__(self, "allowed", legal_moves(self.board, self.hands[self.board.turn.seat]))

    @classmethod
    def from_deal(
        cls,
        rules: Rules,
        engine: int,
        starter: int,
        hands: Iterable[Iterable[Tile | str]],
        boneyard: Iterable[Tile | str],
        names: Sequence[str] | None = None,
    ) -> Round:
        """The round that begins with these tiles, which with the engine must be exactly the set."""
        dealt = tuple(tuple(map(Tile.parse, hand)) for hand in hands)
        deal = Deal(engine, starter, dealt, tuple(map(Tile.parse, boneyard)))
        deal.check(rules)
        return cls.dealt(rules, deal, seat_names(rules, names))

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal, names: tuple[str, ...]) -> Round:
        hand_sizes = tuple(map(len, deal.hands))
        board = Board.opening(rules, deal.engine, deal.starter, hand_sizes, len(deal.boneyard))
        return cls(deal, names, board, deal.hands)

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        return self.deal.boneyard[len(self.deal.boneyard) - self.board.boneyard_size :]

    @property
    def is_over(self) -> bool:
        return self.board.is_over

    @property
    def is_blocked(self) -> bool:
        return self.is_over and all(self.hands)

    def legal_moves(self) -> list[Move]:
        return list(self.allowed)

    def after(self, move: Move | str) -> Round:
        """The round once the player on turn has made this move."""
        move, seat = Move.parse(move), self.board.turn.seat
        hand = self.hands[seat]
        if move not in self.allowed:
            raise IllegalMoveError(self.view(seat).refusal(move))
        if move.tile is not None:
            at = hand.index(move.tile)
            hand = hand[:at] + hand[at + 1 :]
        elif move.notation == DRAW.notation:
            hand += (self.deal.boneyard[-self.board.boneyard_size],)
        hands = list(self.hands)
        hands[seat] = hand
        board, events = board_after(self.board, move)
        allowed = legal_moves(board, hands[board.turn.seat])
        if not board.boneyard_size and allowed and not allowed[0].tile and is_blocked(board, hands):
            board, allowed = replace(board, is_over=True), ()
            events += (Event(EventKind.BLOCKED, seat), Event(EventKind.ROUND_ENDED, seat))
        moves, history = self.moves + (move,), self.history + events  # noqa: RUF005 (It copies only once.)
        return _round(self.deal, self.names, board, tuple(hands), moves, history, allowed)

    def rewound(self, move_count: int) -> Round:
        """The round as it stood after that many moves."""
        round = Round.dealt(self.rules, self.deal, self.names)
        for move in self.moves[:move_count]:
            round = round.after(move)
        return round

    def scores(self) -> list[int]:
        """What each hand costs, one score a seat. Final once the round is over."""
        scores = [hand_score(hand, self.rules) for hand in self.hands]
        return blocked_scores(scores, self.rules) if self.is_blocked else scores

    def view(self, seat: int | None) -> View:
        """What that seat may know. A spectator is None."""
        return self.view_in_game(seat, totals=(0,) * len(self.hands), rounds_left=None)

    def view_in_game(self, seat: int | None, totals: tuple[int, ...], rounds_left: int | None) -> View:
        if seat is not None and not 0 <= seat < len(self.hands):
            reason = msg(
                "There is no seat {seat}: seats are 0 to {last}.", seat=quoted(seat), last=len(self.hands) - 1
            )
            raise RulesError(reason)
        hand = () if seat is None else self.hands[seat]
        allowed = self.allowed if seat == self.board.turn.seat else ()
        return _view(seat, hand, allowed, self.board, self.history, self.names, totals, rounds_left)

    def __repr__(self) -> str:
        state = f"over, scores {self.scores()}" if self.is_over else f"seat {self.turn} on turn"
        moves = "1 move" if len(self.moves) == 1 else f"{len(self.moves)} moves"
        return f"<Round on {self.engine}-{self.engine} after {moves}, {state}>"


@dataclass(frozen=True, slots=True, repr=False)
class View(_OnBoard):
    """Built from a list of what the seat may know, so there is nothing in it to filter out."""

    seat: int | None  # None for a spectator.
    hand: tuple[Tile, ...]
    allowed: tuple[Move, ...]  # Its legal moves.
    board: Board
    history: tuple[Event, ...]
    names: tuple[str, ...]
    totals: tuple[int, ...]  # Before this round.
    rounds_left: int | None = None  # After this one; None for a round that is part of no game.

    @property
    def open_doubles(self) -> tuple[OpenDouble, ...]:
        return self.board.open_doubles

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.board.hand_sizes

    @property
    def boneyard_size(self) -> int:
        return self.board.boneyard_size

    @property
    def is_on_turn(self) -> bool:
        return self.seat == self.turn and not self.board.is_over

    @property
    def drawn(self) -> Tile | None:
        """The tile that this seat has just drawn, and may still play."""
        return self.hand[-1] if self.is_on_turn and self.board.turn.has_drawn else None

    def legal_moves(self) -> list[Move]:
        """Empty unless this seat is on turn."""
        return list(self.allowed)

    def why_not(
        self, move: Move | None = None, *, tile: Tile | None = None, train: int | None = None
    ) -> str | None:
        """`refusal`, in English."""
        reason = self.refusal(move, tile=tile, train=train)
        return None if reason is None else str(reason)

    def refusal(
        self, move: Move | None = None, *, tile: Tile | None = None, train: int | None = None
    ) -> Message | None:
        """The rule against a move, or against using a tile, a train or both. None if there is none."""
        if self.board.is_over:
            return msg("The round is over.")
        if not self.is_on_turn:
            return msg("It is {name}'s turn.", name=self.names[self.turn])
        referee = Referee(self.board, self.hand, self.names)
        if move is not None:
            return referee.against_move(move)
        if tile is not None:
            return referee.against_tile(tile, train)
        return None if train is None else referee.against_train(train)

    def supposing(self, play: Move | str) -> View:
        """The view if this seat made that play. It cannot foresee a block, which other hands decide."""
        move = Move.parse(play)
        if move not in self.allowed:
            raise IllegalMoveError(self.refusal(move))
        if move.tile is None:
            raise IllegalMoveError(msg("Only the play of a tile can be tried out."))
        board, events = board_after(self.board, move)
        hand = tuple(tile for tile in self.hand if tile != move.tile)
        allowed = legal_moves(board, hand) if board.turn.seat == self.seat else ()
        return replace(self, hand=hand, allowed=allowed, board=board, history=(*self.history, *events))

    def sample(self, seed: int | None = None) -> Round:
        """A round that this seat cannot tell from the real one, with the hidden tiles dealt at random."""
        deal, hands, moves = sampled(Seen(*(getattr(self, name) for name in Seen._fields)), seed)
        return Round(deal, self.names, self.board, hands, moves, self.history)

    def __repr__(self) -> str:
        hand = " ".join(map(str, self.hand))
        who = "a spectator" if self.seat is None else f"seat {self.seat}, holding {hand}"
        return f"<View of {who}; engine {self.engine}-{self.engine}, seat {self.turn} on turn>"


_round, _view = maker(Round), maker(View)


def seat_names(rules: Rules, names: Sequence[str] | None) -> tuple[str, ...]:
    if names is None:
        return tuple(f"Seat {seat}" for seat in range(rules.players))
    if len(names) != rules.players:
        raise RulesError(
            msg(
                "The rules are for {players} players, but there are {count} names.",
                players=rules.players,
                count=len(names),
            )
        )
    return tuple(names)
