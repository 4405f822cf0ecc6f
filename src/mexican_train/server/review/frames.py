"""A recorded round as the review page draws it: a frame for each step, with every hand open."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from ...coach.steps import Step, as_dealt, steps
from ...rules import DRAW, PASS, EventKind, Game, Move
from ...rules.words import counted
from ...table import narration
from ...table.sections import Section, round_section

_UNSAID = (EventKind.STOPPED, EventKind.DOUBLE_CLOSED, EventKind.ROUND_ENDED)


def frames(game: Game, number: int, you: int) -> list[Section]:
    """The first is whole. Each later one has only the trains and hands that changed, keyed by place."""
    dealt, _ = as_dealt(game, number)
    start = _position(dealt) | {"text": str(narration.set_up_text(dealt.round.deal, dealt.names, you))}
    return [start, *(frame(step, you) for step in _with_forced_passes(steps(game, number)))]


def frame(step: Step, you: int) -> Section:
    before, now = _position(step.before), _position(step.after)
    drawn = step.before.round.boneyard[:1] if DRAW in step.moves else ()
    text, *news = _sentences(step, you)
    return now | {
        **{key: _changed(before[key], now[key]) for key in ("trains", "hands")},
        "mover": step.before.round.turn,
        "played": [str(move.tile) for move in step.moves if move.tile],
        "drawn": [str(tile) for tile in drawn],
        "text": text,
        "news": " ".join(news),
    }


def tried_out(before: Game, moves: Sequence[Move]) -> Step:
    """The step that these moves would have made. A block may cut a chain short."""
    after, made = before, 0
    while made < len(moves) and not after.round.is_over:
        after, made = after.after(moves[made]), made + 1
    return Step(before, tuple(moves[:made]), after)


def _position(game: Game) -> Section:
    section = round_section(game)
    hands = [[str(tile) for tile in hand] for hand in game.round.hands]
    return {
        "moves": len(game.round.moves),
        "trains": dict(enumerate(section.pop("trains"))),
        "hands": dict(enumerate(hands)),
        "round": section,
        "points": game.round.scores(),
    }


def _changed(before: dict[int, Any], now: dict[int, Any]) -> dict[int, Any]:
    return {place: value for place, value in now.items() if value != before[place]}


def _with_forced_passes(each: Iterable[Step]) -> Iterator[Step]:
    """A draw and the pass that had to follow it are one step to watch."""
    held = None
    for step in chain(each, [None]):
        if held and step and held.moves == (DRAW,) and step.before.round.legal_moves() == [PASS]:
            held = Step(held.before, (DRAW, PASS), step.after)
            continue
        if held:
            yield held
        held = step


def _sentences(step: Step, you: int) -> Iterator[str]:
    """What was done, then what came of it."""
    round = step.before.round
    events = step.after.round.history[len(round.history) :]
    who = "You" if round.turn == you else round.names[round.turn]
    plays = [move for move in step.moves if move.tile]
    told = set(_UNSAID)
    if len(plays) > 1:
        yield f"{who} laid a chain of {counted(len(plays), 'tile')}."
        told |= {EventKind.PLAYED, EventKind.DOUBLE_OPENED}
    elif DRAW in step.moves:
        yield f"{who} drew the {round.boneyard[0]}{', and had to pass' if PASS in step.moves else ''}."
        told |= {EventKind.DREW, EventKind.PASSED}
    elif not plays:
        told.remove(EventKind.STOPPED)
    if not step.after.round.hands[round.turn]:
        told.add(EventKind.ONE_TILE_LEFT)
    if step.after.round.is_over:
        told.add(EventKind.DOUBLE_OPENED)
    yield from (
        str(narration.event_text(event, round.names, you)) for event in events if event.kind not in told
    )
