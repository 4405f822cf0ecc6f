"""What a choice does, in players' words. Each fact is checked by playing the choice on the seat's `View`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from ..rules import MEXICAN, Event, EventKind, Move, Tile, View
from ..rules.legal import double_to_answer
from ..rules.words import a_number, counted, double_name
from ..solver import best_train

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NEARLY_OUT = 2  # Tiles.


class Merit(IntEnum):
    """Weightiest first, which is also the order in which they are said."""

    GOES_OUT = auto()
    LAYS_A_CHAIN = auto()
    TAKES_MARKER_OFF = auto()
    KEEPS_A_RUN = auto()
    PLAYS_AGAIN = auto()
    PASSES_A_DOUBLE_ON = auto()
    AVOIDS_A_DOUBLE = auto()
    SHEDS = auto()
    DROPS_A_LONER = auto()
    CAN_FOLLOW = auto()
    LEAVES_A_LACKED_END = auto()
    KEEPS_A_WAY_OUT = auto()
    USES_A_MARKER = auto()
    STARTS_A_TRAIN = auto()
    HOLDS_BACK = auto()


class Fact(NamedTuple):
    merit: Merit
    clause: str
    size: int = 1  # Of two choices with the same merit, the larger has more of it.


Facts = dict[Merit, Fact]


def facts(view: View, choice: Sequence[Move]) -> Facts:
    """Never empty. The seat must have a tile that it could play."""
    plays = [move for move in choice if move.tile]
    after = view
    for play in plays:
        after = after.supposing(play)
    found = _of_plays(view, plays, after) if plays else _of_holding_back(view)
    return {fact.merit: fact for fact in found}


def _of_plays(view: View, plays: Sequence[Move], after: View) -> Iterator[Fact]:
    happened = {event.kind for event in after.history[len(view.history) :]}
    if EventKind.WENT_OUT in happened:
        what = "your last tile" if len(plays) == 1 else "your whole hand"
        yield Fact(Merit.GOES_OUT, f"plays {what}, so you go out")
    if len(plays) > 1:
        yield Fact(Merit.LAYS_A_CHAIN, f"lays {_spelled(len(plays))} tiles at once", len(plays))
    # A double that is not followed up would put the marker straight back.
    if EventKind.MARKER_OFF in happened and not _is_stuck(after):
        yield Fact(Merit.TAKES_MARKER_OFF, "takes your marker off")
    yield _shedding(view, [play.tile for play in plays if play.tile])
    if len(plays) == 1 and len(after.hand) > 1 and (tile := plays[0].tile) and _is_alone(tile, after.hand):
        yield Fact(Merit.DROPS_A_LONER, "uses a tile that matches no other in your hand")
    yield from _of_the_run(view, plays[-1], after)
    yield from _of_doubles(after)
    yield from _of_the_train(view, plays[-1], after)


def _shedding(view: View, tiles: Sequence[Tile]) -> Fact:
    pips, blank = sum(tile.pips for tile in tiles), view.rules.double_blank
    if blank and Tile(0, 0) in tiles:
        return Fact(
            Merit.SHEDS, f"sheds {counted(pips + blank, 'point')}, with the 0-0 at {blank}", pips + blank
        )
    clause = f"sheds {counted(pips, 'pip')}" if pips else "gets rid of the 0-0"
    rivals = [seat for seat in range(view.rules.players) if seat != view.turn]
    nearest = min(rivals, key=lambda seat: view.hand_sizes[seat])
    if pips and 0 < (left := view.hand_sizes[nearest]) <= _NEARLY_OUT:
        clause += f" while {view.names[nearest]} is down to {_spelled(left)} tile{'s' * (left > 1)}"
    return Fact(Merit.SHEDS, clause, pips)


def _of_the_run(view: View, last: Move, after: View) -> Iterator[Fact]:
    run = _run(after, view.turn)
    if last.train == view.turn:
        if run:
            yield Fact(Merit.KEEPS_A_RUN, f"leaves you {_a_run(run)} to follow it", run)
    elif run and run == _run(view, view.turn):
        kept = "a tile for your own train" if run == 1 else f"your run of {_spelled(run)}"
        yield Fact(Merit.KEEPS_A_RUN, f"keeps {kept}", run)
    elif run:
        yield Fact(Merit.KEEPS_A_RUN, f"still leaves you {_a_run(run)} for your own train", run)


def _of_doubles(after: View) -> Iterator[Fact]:
    if after.is_on_turn:
        if after.board.turn.just_played is not None and not _is_stuck(after):
            yield Fact(Merit.PLAYS_AGAIN, "the double lets you play another tile")
        return
    # With the boneyard empty the round may be blocked instead, which one seat cannot foresee.
    if after.board.is_over or not after.boneyard_size or not (double := double_to_answer(after.board)):
        return
    name, who = double_name(double, after.names, after.seat), after.names[after.turn]
    if double.train == after.turn:
        name = f"the {double.number}-{double.number}"
    if double.number in _lacked_lately(after.history, after.turn):
        clause = f"leaves {name} to {who}, who lacked {a_number(double.number)} when last stuck"
        yield Fact(Merit.PASSES_A_DOUBLE_ON, clause, 2)
    else:
        yield Fact(Merit.PASSES_A_DOUBLE_ON, f"leaves {name} for {who} to answer")


def _of_the_train(view: View, last: Move, after: View) -> Iterator[Fact]:
    assert last.tile is not None and last.train is not None
    train, end = view.trains[last.train], last.tile.far
    if last.train == MEXICAN and not train.is_started:
        yield Fact(Merit.STARTS_A_TRAIN, "starts a new train")
    fitting = [tile for tile in after.hand if any(map(tile.has, after.trains[MEXICAN].ends))]
    if last.train != MEXICAN and fitting:
        yield Fact(Merit.KEEPS_A_WAY_OUT, f"keeps the {fitting[0]}, which fits the Mexican train")
    if last.train not in (view.turn, MEXICAN) and train.has_marker:
        yield Fact(Merit.USES_A_MARKER, f"uses {view.names[last.train]}'s train while its marker is on")
    is_open_to_all = last.train != view.turn and after.trains[last.train].has_marker
    shows_it = end in after.trains[last.train].ends and not last.tile.is_double
    if not (is_open_to_all and shows_it):
        return
    showing = f"leaves {a_number(end)} showing"
    if matching := sum(tile.has(end) for tile in after.hand):
        how = "you can match" if matching == 1 else f"{_spelled(matching)} of your tiles match"
        yield Fact(Merit.CAN_FOLLOW, f"{showing}, which {how}", matching)
    elif after.turn != view.turn and end in _lacked_lately(after.history, after.turn):
        who = after.names[after.turn]
        yield Fact(Merit.LEAVES_A_LACKED_END, f"{showing}, which {who} lacked when last stuck")


def _of_holding_back(view: View) -> Iterator[Fact]:
    """Of a pass, when a tile could have been played."""
    plays = [move for move in view.legal_moves() if move.tile]
    if all(_is_stuck(view.supposing(play)) for play in plays):
        yield Fact(Merit.AVOIDS_A_DOUBLE, "avoids a double that you could not follow")
    run = _run(view, view.turn)
    if not view.drawn:
        yield Fact(Merit.HOLDS_BACK, f"keeps {_a_run(run)} for later turns")
    elif run > max(1, _run(replace(view, hand=view.hand[:-1]), view.turn)):
        yield Fact(Merit.HOLDS_BACK, f"keeps the {view.drawn}, which gives you {_a_run(run)}")
    else:
        yield Fact(Merit.HOLDS_BACK, f"keeps the {view.drawn} for later")


def _run(view: View, seat: int) -> int:
    """The most tiles in the hand that join up from an end of its own train."""
    return max(len(best_train(view.hand, end, goal="tiles")) for end in view.trains[seat].ends)


def _a_run(tiles: int) -> str:
    return "a tile" if tiles == 1 else f"a run of {_spelled(tiles)}"


def _is_alone(tile: Tile, hand: Sequence[Tile]) -> bool:
    return not any(other.has(tile.near) or other.has(tile.far) for other in hand)


def _is_stuck(view: View) -> bool:
    """Whether the seat owes a play that it does not have."""
    return view.is_on_turn and view.board.turn.is_owed and view.legal_moves()[0].tile is None


def _lacked_lately(history: Sequence[Event], seat: int) -> tuple[int, ...]:
    stuck = (event for event in reversed(history) if event.lacks or event.kind is EventKind.DREW)
    return next((event.lacks for event in stuck if event.seat == seat), ())


def _spelled(count: int) -> str:
    return _WORDS[count] if count < len(_WORDS) else str(count)
