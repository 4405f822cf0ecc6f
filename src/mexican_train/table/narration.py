"""What has happened in a round, in sentences. `you` is the reader's seat."""

from collections.abc import Sequence

from ..rules import MEXICAN, Deal, Event, EventKind, Round, Tile
from ..rules.scoring import hand_score, tile_score
from ..words import Message, msg, plural
from .table import StandIn


def sentences(*parts: Message | None) -> Message:
    """Whole sentences, one after another."""
    values = {f"part{at}": part for at, part in enumerate(parts) if part}
    return Message(" ".join(f"{{{name}}}" for name in values), values)


def event_text(event: Event, names: Sequence[str], you: int | None) -> Message:
    is_yours, name, tile = event.seat == you, names[event.seat], event.tile
    match event.kind:
        case EventKind.PLAYED if is_yours:
            # Translators: {where} is "on your train" or the like, here and in the other plays.
            return msg("You played the {tile} {where}.", tile=tile, where=_where(event, names, you))
        case EventKind.PLAYED:
            where = msg("on their own train") if event.train == event.seat else _where(event, names, you)
            return msg("{name} played the {tile} {where}.", name=name, tile=tile, where=where)
        case EventKind.DREW:
            return msg("You drew a tile.") if is_yours else msg("{name} drew a tile.", name=name)
        case EventKind.PASSED:
            return msg("You passed.") if is_yours else msg("{name} passed.", name=name)
        case EventKind.STOPPED if is_yours:
            return msg("You ended the opening turn.")
        case EventKind.STOPPED:
            return msg("{name} ended the opening turn.", name=name)
        case EventKind.MARKER_ON:
            return msg("Your marker went on.") if is_yours else msg("{name}'s marker went on.", name=name)
        case EventKind.MARKER_OFF:
            return msg("Your marker came off.") if is_yours else msg("{name}'s marker came off.", name=name)
        case EventKind.DOUBLE_OPENED:
            return msg("The {tile} is open.", tile=tile)
        case EventKind.DOUBLE_CLOSED:
            return msg("The {tile} is no longer open.", tile=tile)
        case EventKind.ONE_TILE_LEFT:
            return msg("You have one tile left!") if is_yours else msg("{name} has one tile left!", name=name)
        case EventKind.WENT_OUT:
            return msg("You went out.") if is_yours else msg("{name} went out.", name=name)
        case EventKind.BLOCKED:
            return msg("The boneyard is empty, and nobody can play.")
        case EventKind.ROUND_ENDED:
            return msg("The round is over.")


def log_text(
    event: Event, names: Sequence[str], you: int | None, by: StandIn | None, is_first: bool
) -> Message:
    """The first of a run of moves that were made for a person also says why they were."""
    text = (stand_in_text if by in ("bot", "timer") else event_text)(event, names, you)
    if is_first and by == "timer":
        return sentences(msg("Time ran out."), text)
    if is_first and by == "forced" and event.seat == you:
        return sentences(msg("You had no choice, so your move was made for you."), text)
    if is_first and by == "forced":
        return sentences(
            msg("{name} had no choice, so the move was made for them.", name=names[event.seat]), text
        )
    return text


def stand_in_text(event: Event, names: Sequence[str], you: int | None) -> Message:
    """As `event_text`, of a move that a bot made in a person's seat."""
    is_yours, name, tile = event.seat == you, names[event.seat], event.tile
    match event.kind:
        case EventKind.PLAYED if is_yours:
            return msg("A bot played the {tile} {where} for you.", tile=tile, where=_where(event, names, you))
        case EventKind.PLAYED:
            where = _where(event, names, you)
            return msg("A bot played the {tile} {where} for {name}.", name=name, tile=tile, where=where)
        case EventKind.DREW if is_yours:
            return msg("A bot drew a tile for you.")
        case EventKind.DREW:
            return msg("A bot drew a tile for {name}.", name=name)
        case EventKind.PASSED | EventKind.STOPPED:
            return msg("A bot passed for you.") if is_yours else msg("A bot passed for {name}.", name=name)
    return event_text(event, names, you)


def set_up_text(deal: Deal, names: Sequence[str], you: int | None) -> Message:
    is_yours, name = deal.starter == you, names[deal.starter]
    if not deal.starting_tile:
        start = msg("You start.") if is_yours else msg("{name} starts.", name=name)
    elif is_yours:
        start = msg("You won the draw for the start.")
    else:
        start = msg("{name} won the draw for the start.", name=name)
    return sentences(_hunt_text(deal, names, you), start)


def score_notes(round: Round, seat: int, score: int) -> list[Message]:
    """Why a finished hand's score is not the sum of its pips."""
    hand, rules = round.hands[seat], round.rules
    if hand and score == 0 < hand_score(hand, rules):
        return [msg("The lowest hand in a blocked round scores 0.")]
    return [
        msg("The {tile} counts {points}.", tile=tile, points=tile_score(tile, rules))
        for tile in hand
        if tile_score(tile, rules) != tile.pips
    ]


def _where(event: Event, names: Sequence[str], you: int | None) -> Message:
    assert event.train is not None
    if event.train == MEXICAN:
        return msg("on the Mexican train")
    return msg("on your train") if event.train == you else msg("on {name}'s train", name=names[event.train])


def _hunt_text(deal: Deal, names: Sequence[str], you: int | None) -> Message | None:
    if (hunt := deal.hunt) is None:
        return None
    name, tile = names[hunt.holder], Tile(deal.engine, deal.engine)
    if not hunt.draws and hunt.holder == you:
        return msg("You laid the {tile}.", tile=tile)
    if not hunt.draws:
        return msg("{name} laid the {tile}.", name=name, tile=tile)
    if hunt.holder == you:
        return plural(
            "Nobody held an engine. After {count} draw, you laid the {tile}.",
            "Nobody held an engine. After {count} draws, you laid the {tile}.",
            hunt.draws,
            tile=tile,
        )
    return plural(
        "Nobody held an engine. After {count} draw, {name} laid the {tile}.",
        "Nobody held an engine. After {count} draws, {name} laid the {tile}.",
        hunt.draws,
        name=name,
        tile=tile,
    )
