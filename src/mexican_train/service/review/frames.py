"""A recorded round as the review page draws it: a frame for each step, with every hand open."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from ...coach.steps import Step, as_dealt, steps
from ...rules import DRAW, PASS, EventKind, Game, Move, Tile
from ...table import narration
from ...table.sections import Section, round_section
from ...words import Message, msg, plural

_UNSAID = (EventKind.STOPPED, EventKind.DOUBLE_CLOSED, EventKind.ROUND_ENDED)


def frames(game: Game, number: int, you: int) -> list[Section]:
    """The first is whole. Each later one has only the trains and hands that changed, keyed by place."""
    dealt, _ = as_dealt(game, number)
    start = _position(dealt) | {"text": narration.set_up_text(dealt.round.deal, dealt.names, you)}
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
        "news": narration.sentences(*news),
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
        "trains": {str(place): train for place, train in enumerate(section.pop("trains"))},
        "hands": {str(place): hand for place, hand in enumerate(hands)},
        "round": section,
        "points": game.round.scores(),
    }


def _changed(before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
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


def _sentences(step: Step, you: int) -> Iterator[Message]:
    """What was done, then what came of it."""
    round = step.before.round
    events = step.after.round.history[len(round.history) :]
    name = None if round.turn == you else round.names[round.turn]
    plays = [move for move in step.moves if move.tile]
    told = set(_UNSAID)
    if len(plays) > 1:
        yield _chain_text(name, len(plays))
        told |= {EventKind.PLAYED, EventKind.DOUBLE_OPENED}
    elif DRAW in step.moves:
        yield _draw_text(name, round.boneyard[0], PASS in step.moves)
        told |= {EventKind.DREW, EventKind.PASSED}
    elif not plays:
        told.remove(EventKind.STOPPED)
    if not step.after.round.hands[round.turn]:
        told.add(EventKind.ONE_TILE_LEFT)
    if step.after.round.is_over:
        told.add(EventKind.DOUBLE_OPENED)
    yield from (narration.event_text(event, round.names, you) for event in events if event.kind not in told)


def _chain_text(name: str | None, count: int) -> Message:
    if name is None:
        return plural("You laid a chain of {count} tile.", "You laid a chain of {count} tiles.", count)
    return plural(
        "{name} laid a chain of {count} tile.", "{name} laid a chain of {count} tiles.", count, name=name
    )


def _draw_text(name: str | None, tile: Tile, has_passed: bool) -> Message:
    if name is None and has_passed:
        return msg("You drew the {tile}, and had to pass.", tile=tile)
    if name is None:
        return msg("You drew the {tile}.", tile=tile)
    if has_passed:
        return msg("{name} drew the {tile}, and had to pass.", name=name, tile=tile)
    return msg("{name} drew the {tile}.", name=name, tile=tile)
