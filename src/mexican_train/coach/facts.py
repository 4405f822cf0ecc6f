"""What a choice does, in players' words. Each fact is checked by playing the choice on the seat's `View`.

Each is a sentence whose unspoken subject is the move that the coach suggests.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from ..rules import MEXICAN, Event, EventKind, Move, Tile, View
from ..rules.legal import double_to_answer
from ..rules.scoring import hand_score
from ..rules.tiles import a_number
from ..words import Message, msg, plural
from .prospects import end_left_by, later_plays, run_length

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
    sentence: Message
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
    tiles = [play.tile for play in plays if play.tile]
    if EventKind.WENT_OUT in happened:
        # Translators: a hint. Here and in the other hints, the unspoken subject is the suggested move.
        said = plural(
            "Plays your last tile, so you go out.", "Plays your whole hand, so you go out.", len(tiles)
        )
        yield Fact(Merit.GOES_OUT, said)
    if len(tiles) > 1:
        yield Fact(Merit.LAYS_A_CHAIN, _chain(view, len(tiles)), len(tiles))
    # A double that is not followed up would put the marker straight back.
    if EventKind.MARKER_OFF in happened and not _is_stuck(after):
        yield Fact(Merit.TAKES_MARKER_OFF, msg("Takes your marker off."))
    yield Fact(Merit.SHEDS, _shedding(view, tiles), hand_score(tiles, view.rules))
    if len(tiles) == 1 and len(after.hand) > 1 and _is_alone(tiles[0], after.hand):
        yield Fact(Merit.DROPS_A_LONER, msg("Uses a tile that matches no other in your hand."))
    yield from _of_the_run(view, plays[-1], after)
    yield from _of_doubles(after)
    yield from _of_the_train(view, plays[-1], after)
    yield from _of_the_new_end(view, plays[-1], after)


def _chain(view: View, count: int) -> Message:
    if view.trains[view.turn].is_started:  # Part of the chain is lined up already, and is not counted.
        return plural(
            "Adds {count} more tile to your chain.", "Adds {count} more tiles to your chain.", count
        )
    return plural("Lays {count} tile at once.", "Lays {count} tiles at once.", count)


def _shedding(view: View, tiles: Sequence[Tile]) -> Message:
    pips, points = sum(tile.pips for tile in tiles), hand_score(tiles, view.rules)
    if points != pips:
        # Translators: under a house rule, the 0-0 or another double counts more than its pips.
        return plural(
            "Sheds {count} point, by this table's scoring.",
            "Sheds {count} points, by this table's scoring.",
            points,
        )
    if not pips:
        return msg("Gets rid of the 0-0.")
    left, rival = min((size, seat) for seat, size in enumerate(view.hand_sizes) if seat != view.turn)
    if not 0 < left <= _NEARLY_OUT:
        return plural("Sheds {count} pip.", "Sheds {count} pips.", pips)
    return plural(
        "Sheds {count} pip while {name} is nearly out.",
        "Sheds {count} pips while {name} is nearly out.",
        pips,
        name=view.names[rival],
    )


def _of_the_run(view: View, last: Move, after: View) -> Iterator[Fact]:
    if last.train == view.turn:
        end = end_left_by(last, after)
        run = 0 if end is None else run_length(after, end)
        said = plural(
            "Leaves you a tile to follow it.", "Leaves you a run of {count} tiles to follow it.", run
        )
    elif (run := run_length(after)) == run_length(view):
        said = plural("Keeps a tile for your own train.", "Keeps your run of {count} tiles.", run)
    else:
        said = plural(
            "Leaves you a tile for your own train.",
            "Leaves you a run of {count} tiles for your own train.",
            run,
        )
    if run:
        yield Fact(Merit.KEEPS_A_RUN, said, run)


def _of_doubles(after: View) -> Iterator[Fact]:
    if after.is_on_turn:
        if after.board.turn.just_played is not None and not _is_stuck(after):
            yield Fact(Merit.PLAYS_AGAIN, msg("The double lets you play another tile."))
        return
    # With the boneyard empty the round may be blocked instead, which one seat cannot foresee.
    if after.board.is_over or not after.boneyard_size or not (double := double_to_answer(after.board)):
        return
    tile, name = str(Tile(double.number, double.number)), after.names[after.turn]
    if double.number in _lacked_lately(after.history, after.turn):
        said = msg(
            "Leaves the {tile} to {name}, who lacked {number} when last stuck.",
            tile=tile,
            name=name,
            number=a_number(double.number),
        )
        yield Fact(Merit.PASSES_A_DOUBLE_ON, said, 2)
    else:
        yield Fact(
            Merit.PASSES_A_DOUBLE_ON, msg("Leaves the {tile} for {name} to answer.", tile=tile, name=name)
        )


def _of_the_train(view: View, last: Move, after: View) -> Iterator[Fact]:
    assert last.train is not None
    if last.train == MEXICAN:
        if not view.trains[MEXICAN].is_started:
            yield Fact(Merit.STARTS_A_TRAIN, msg("Starts the Mexican train."))
        return
    if after.trains[MEXICAN].is_started and (fitting := later_plays(after, MEXICAN)):
        held = next(tile for tile in after.hand if tile == fitting[0].tile)
        yield Fact(
            Merit.KEEPS_A_WAY_OUT, msg("Keeps the {tile}, which fits the Mexican train.", tile=str(held))
        )
    # Where every train is public, a marker opens nothing.
    if last.train != view.turn and view.trains[last.train].has_marker and view.rules.trains != "public":
        said = msg("Uses {name}'s train while its marker is on.", name=view.names[last.train])
        yield Fact(Merit.USES_A_MARKER, said)


def _of_the_new_end(view: View, last: Move, after: View) -> Iterator[Fact]:
    """Of a play on a train that is open to everyone."""
    assert last.tile is not None and last.train is not None
    end = end_left_by(last, after)
    is_open = after.trains[last.train].has_marker or view.rules.trains == "public"
    if last.train == view.turn or not is_open or last.tile.is_double or end is None:
        return
    if matching := sum(play.tile.near == end for play in later_plays(after, last.train) if play.tile):
        said = plural(
            "Leaves {number} showing, which you can match.",
            "Leaves {number} showing, which {count} of your tiles match.",
            matching,
            number=a_number(end),
        )
        yield Fact(Merit.CAN_FOLLOW, said, matching)
    elif after.turn != view.turn and end in _lacked_lately(after.history, after.turn):
        said = msg(
            "Leaves {number} showing, which {name} lacked when last stuck.",
            number=a_number(end),
            name=after.names[after.turn],
        )
        yield Fact(Merit.LEAVES_A_LACKED_END, said)


def _of_holding_back(view: View) -> Iterator[Fact]:
    """Of a pass, when a tile could have been played."""
    plays = [move for move in view.legal_moves() if move.tile]
    if all(_is_stuck(view.supposing(play)) for play in plays):
        yield Fact(Merit.AVOIDS_A_DOUBLE, msg("Avoids a double that you could not follow."))
    run = run_length(view)
    if run > 1 and not view.drawn:
        said = plural("Keeps a tile for your own train.", "Keeps your run of {count} tiles.", run)
    elif run > 1 and run > run_length(replace(view, hand=view.hand[:-1])):
        said = plural(
            "Keeps the {tile}, which gives you a run of {count} tile.",
            "Keeps the {tile}, which gives you a run of {count} tiles.",
            run,
            tile=str(view.drawn),
        )
    else:
        said = msg("Keeps the {tile} for later.", tile=str(view.drawn or plays[0].tile))
    yield Fact(Merit.HOLDS_BACK, said)


def _is_alone(tile: Tile, hand: Sequence[Tile]) -> bool:
    return not any(other.has(tile.near) or other.has(tile.far) for other in hand)


def _is_stuck(view: View) -> bool:
    """Whether the seat owes a play that it does not have."""
    return view.is_on_turn and view.board.turn.is_owed and view.legal_moves()[0].tile is None


def _lacked_lately(history: Sequence[Event], seat: int) -> tuple[int, ...]:
    stuck = (event for event in reversed(history) if event.lacks or event.kind is EventKind.DREW)
    return next((event.lacks for event in stuck if event.seat == seat), ())
