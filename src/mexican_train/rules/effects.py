"""What a legal move does to the board. None of it depends on a hidden tile."""

from functools import lru_cache

from .board import TOES, Board, OpenDouble, Turn
from .events import Event, EventKind
from .frozen import maker
from .legal import numbers_lacked
from .moves import DRAW, MEXICAN, Move
from .switches import ChickenFoot, LastDouble, Marker, OpenDoubles, Opening
from .tiles import Tile, tile_of

# The same few come up again and again, and finding one is quicker than making it.
_event, _turn = lru_cache(4096)(Event), lru_cache(4096)(Turn)
_board = maker(Board)


@lru_cache(4096)
def _played(seat: int, notation: str, train: int) -> Event:
    """Found by its notation, since a tile equals itself turned round."""
    return Event(EventKind.PLAYED, seat, Tile.parse(notation), train)


def board_after(board: Board, move: Move) -> tuple[Board, tuple[Event, ...]]:
    step = _Step(board)
    if move.tile is not None and move.train is not None:
        step.play(move.tile, move.train)
    elif move.notation == DRAW.notation:
        step.draw()
    else:
        step.pass_()
    return step.board(), tuple(step.events)


class _Step:
    """A scratch copy of the board, for the length of one move."""

    def __init__(self, before: Board) -> None:
        self.before = before
        self.rules = before.rules
        self.seat = before.turn.seat
        self.turn = before.turn
        self.trains = list(before.trains)
        self.doubles = (
            {double.number: double for double in before.open_doubles} if before.open_doubles else {}
        )
        self.unplayed = before.unplayed
        self.hand_sizes = list(before.hand_sizes)
        self.boneyard_size = before.boneyard_size
        self.is_over = False
        self.events: list[Event] = []

    def board(self) -> Board:
        return _board(
            self.rules,
            self.before.engine,
            tuple(self.trains),
            tuple(self.doubles.values()) if self.doubles else (),
            self.unplayed,
            tuple(self.hand_sizes),
            self.boneyard_size,
            self.turn,
            self.is_over,
        )

    def draw(self) -> None:
        self.events.append(_event(EventKind.DREW, self.seat, None, None, numbers_lacked(self.before)))
        self.boneyard_size -= 1
        self.hand_sizes[self.seat] += 1
        self._go_on(has_drawn=True, bound_to=self.turn.bound_to, just_played=self.turn.just_played)
        if self.rules.marker is Marker.ON_DRAW:
            self._set_marker(True)

    def pass_(self) -> None:
        if self.turn.is_owed:
            lacks = () if self.turn.has_drawn else numbers_lacked(self.before)
            self.events.append(_event(EventKind.PASSED, self.seat, None, None, lacks))
            self._set_marker(True)
        else:
            self._tell(EventKind.STOPPED)
        self._end_turn()

    def play(self, tile: Tile, train: int) -> None:
        answered = self.before.open_double_on(train, tile.near) if self.doubles else None
        self._lay(tile, train, answered)
        if self.hand_sizes[self.seat] == 0 and not self._must_answer_last(tile):
            self._go_out()
        elif tile.is_double:
            self._go_on(just_played=tile.near)
        elif answered and answered.number in self.doubles and self.before.feet_are_laid_together:
            self._go_on(bound_to=answered.number)
        elif self.turn.is_opening and self.rules.opening is Opening.CHAIN:
            self._go_on(is_owed=False)
        else:
            self._end_turn()

    def _lay(self, tile: Tile, train: int, answered: OpenDouble | None) -> None:
        self.events.append(_played(self.seat, tile.notation, train))
        self.hand_sizes[self.seat] -= 1
        unplayed = list(self.unplayed)
        for number in tile.numbers:
            unplayed[number] -= 1
        self.unplayed = tuple(unplayed)
        if answered:
            self.trains[train] = self.trains[train].with_answer(tile, answered.at)
            self.doubles[answered.number] = OpenDouble(
                train, answered.number, answered.at, answered.needs - 1
            )
        else:
            self.trains[train] = self.trains[train].extended(tile)
        if train == self.seat:
            self._set_marker(False)
        elif train == MEXICAN and not self.trains[train].has_marker:
            self.trains[train] = self.trains[train].marked(True)
        if tile.is_double and self.unplayed[tile.near]:
            needs = 1 if self.rules.chicken_foot is ChickenFoot.OFF else TOES
            self.doubles[tile.near] = OpenDouble(train, tile.near, len(self.trains[train].laid) - 1, needs)
            self._tell(EventKind.DOUBLE_OPENED, tile, train)
        if self.doubles:
            self._close_answered_and_dead_doubles()
        if self.hand_sizes[self.seat] == 1:
            self._tell(EventKind.ONE_TILE_LEFT)

    def _close_answered_and_dead_doubles(self) -> None:
        for number, double in list(self.doubles.items()):
            if 0 < self.unplayed[number] < double.needs:
                self.doubles[number] = double._replace(needs=self.unplayed[number])
            elif not (double.needs and self.unplayed[number]):
                del self.doubles[number]
                self.trains[double.train] = self.trains[double.train].with_double_closed(double.at)
                self._tell(EventKind.DOUBLE_CLOSED, tile_of(number, number), double.train)

    def _must_answer_last(self, tile: Tile) -> bool:
        is_open_double = tile.is_double and tile.near in self.doubles
        must_answer = self.rules.last_double is LastDouble.MUST_ANSWER and self.boneyard_size > 0
        return is_open_double and must_answer

    def _go_out(self) -> None:
        self._tell(EventKind.WENT_OUT)
        if self.turn.is_opening and self.rules.finish_opening:
            self._end_turn()
        else:
            self._end_round()

    def _go_on(
        self,
        is_owed: bool = True,
        has_drawn: bool = False,
        bound_to: int | None = None,
        just_played: int | None = None,
    ) -> None:
        self.turn = _turn(
            self.seat, self.turn.number, self.turn.is_opening, is_owed, has_drawn, bound_to, just_played
        )

    def _end_turn(self) -> None:
        number = self.turn.number + 1
        is_opening = self.turn.is_opening and number < self.rules.players
        if 0 in self.hand_sizes and not is_opening:
            self._end_round()
            return
        if self.doubles and self.rules.open_doubles is OpenDoubles.OPTIONAL:
            self.doubles.clear()
        bound_to = self._binding_double() if self.doubles and not is_opening else None
        self.turn = _turn((self.seat + 1) % self.rules.players, number, is_opening, True, False, bound_to)

    def _binding_double(self) -> int | None:
        newest_first = self.rules.open_doubles is OpenDoubles.NEWEST_FIRST
        return next(reversed(self.doubles) if newest_first else iter(self.doubles), None)

    def _end_round(self) -> None:
        self.is_over = True
        self._tell(EventKind.ROUND_ENDED)

    def _set_marker(self, is_on: bool) -> None:
        if self.trains[self.seat].has_marker != is_on:
            self.trains[self.seat] = self.trains[self.seat].marked(is_on)
            self._tell(EventKind.MARKER_ON if is_on else EventKind.MARKER_OFF, train=self.seat)

    def _tell(self, kind: EventKind, tile: Tile | None = None, train: int | None = None) -> None:
        self.events.append(_event(kind, self.seat, tile, train))
