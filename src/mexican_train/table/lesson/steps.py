"""Where a learner is. It follows from the moves alone, so it keeps step with a reload or a take-back."""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules import DRAW, MEXICAN, Move, Round, View
from ...rules.legal import double_to_answer
from ...rules.moves import train_label
from ...words import Message, msg, plural
from .deal import LEARNER
from .topics import Topic


class Step(NamedTuple):
    topic: Topic
    points_at: str  # "engine", "boneyard" or a train's id.
    move: Move | None = None  # The one that shows the topic, while it is the learner's turn.


class Progress(NamedTuple):
    step: Step
    topics_met: int
    task: Message


def progress(round: Round, view: View) -> Progress:
    """`view` is the learner's, and may be ahead of the round by a chain that is lined up."""
    met: set[Topic] = set()
    step = Step(Topic.MATCHING, "engine")
    for seen in (*_earlier_views(round), view):
        if seen.is_on_turn:
            step = _step(seen)
            met.add(step.topic)
    if round.is_over:
        return Progress(Step(Topic.SCORING, ""), len(met) + 1, msg("Now you know the rules. Well played!"))
    if not view.is_on_turn or step.move is None:
        waiting = msg("Now watch {name} play.", name=view.names[view.turn])
        return Progress(Step(step.topic, ""), len(met), waiting)
    lined_up = len(round.hands[LEARNER]) - len(view.hand)
    return Progress(step, len(met), _task(view, step.move, lined_up))


def _earlier_views(round: Round) -> Iterator[View]:
    earlier = round.rewound(0)
    for move in round.moves:
        yield earlier.view(LEARNER)
        earlier = earlier.after(move)
    yield earlier.view(LEARNER)


def _step(view: View) -> Step:
    """The deal leaves one thing to teach in each turn."""
    turn, own = view.board.turn, view.trains[LEARNER]
    move = max(view.legal_moves(), key=lambda move: bool(move.tile and move.tile.is_double))
    train = train_label(LEARNER if move.train is None else move.train)
    if not own.is_started:
        return Step(Topic.MATCHING, "engine", move)
    if move == DRAW:
        return Step(Topic.DRAWING, "boneyard", move)
    topics = (
        (turn.is_opening, Topic.CHAIN),
        (view.drawn, Topic.OWN_MARKER),
        (turn.just_played is not None or (move.tile and move.tile.is_double), Topic.DOUBLE),
        (double_to_answer(view.board), Topic.OPEN_DOUBLE),
        (move.train == MEXICAN, Topic.MEXICAN_TRAIN),
        (move.train != LEARNER, Topic.RIVAL_MARKER),
        (own.has_marker, Topic.MARKER_OFF),
    )
    return Step(next((topic for applies, topic in topics if applies), Topic.MATCHING), train, move)


def _task(view: View, move: Move, lined_up: int) -> Message:
    if move == DRAW:
        return msg("You have no tile to play. Tap “{button}”.", button=msg("Draw a tile"))
    if move.tile is None or move.train is None:
        if view.drawn:
            return msg(
                "The {tile} that you drew does not fit your train. Tap “{button}”.",
                tile=view.drawn,
                button=msg("Pass"),
            )
        lay = plural("Lay {count} tile", "Lay {count} tiles", lined_up)
        return msg("Nothing more fits. Tap “{button}”.", button=lay if lined_up else msg("Pass"))
    tile = view.hand[view.hand.index(move.tile)]  # The way round that it lies in the hand.
    if move.train == MEXICAN:
        return msg("Tap your {tile} to play it on the Mexican train.", tile=tile)
    if move.train == LEARNER:
        return msg("Tap your {tile} to play it on your train.", tile=tile)
    return msg("Tap your {tile} to play it on {name}'s train.", tile=tile, name=view.names[move.train])
