"""The table, a hand, the log and the scores, as lines that fit the screen."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from ...manual.lanes import Lane, lanes
from ...rules import MEXICAN, Event, EventKind, Game, Round, Tile, View
from ...table.narration import event_text
from .screen import Screen

LONGEST_NAME = 12
# The table shows these, or the result follows at once.
_UNSAID = (EventKind.DOUBLE_OPENED, EventKind.DOUBLE_CLOSED, EventKind.STOPPED, EventKind.ROUND_ENDED)


def show_trains(screen: Screen, view: View, whole: bool = False) -> None:
    """A line a train, with as many of its latest tiles as fit. `whole` shows every tile and branch."""
    names = _column([*view.names, "Mexican"])
    screen.say(f"  {'Train':{names[0].cell_len}} Holds Marker  Tiles, and the open end", "dim")
    for seat, name in zip([*range(len(view.names)), MEXICAN], names, strict=True):
        train = view.trains[seat]
        has_marker = train.is_started if seat == MEXICAN else train.has_marker
        label = Text.assemble(
            "> " if seat == view.seat else "  ",
            (name.plain, "bold" if seat == view.seat else ""),
            " " * 7 if seat == MEXICAN else f" {view.hand_sizes[seat]:5} ",
            ("on      ", "bold green") if has_marker else " " * 8,
        )
        if whole:
            for lane in lanes(train):
                screen.flow(label, _lane(screen, lane))
                label = Text(" " * label.cell_len)
        else:
            ends = _ends(screen, view, seat)
            room = screen.width - 1 - label.cell_len - sum(end.cell_len + 1 for end in ends)
            latest = max(lanes(train), key=lambda lane: train.tiles[-1:] == tuple(lane.tiles[-1:]))
            screen.flow(label, [*_last_tiles(screen, latest.tiles, len(train.laid), room), *ends])


def show_hand(screen: Screen, view: View) -> None:
    hand = sorted((tile.joining(tile.high) for tile in view.hand), key=lambda tile: (-tile.high, -tile.low))
    screen.flow(Text("Your tiles  ", "bold"), map(screen.tile, hand))


def show_events(screen: Screen, events: Sequence[Event], names: Sequence[str], you: int | None) -> None:
    """A paragraph for each turn."""
    for _, turn in groupby(
        (event for event in events if event.kind not in _UNSAID), lambda event: event.seat
    ):
        screen.say(" ".join(_sentences(list(turn), names, you)))


def show_leftovers(screen: Screen, round: Round) -> None:
    for name, hand, score in zip(_column(round.names), round.hands, round.scores(), strict=True):
        screen.flow(
            Text.assemble("  ", name, f" {score:4}  "), map(screen.tile, hand) if hand else [Text("went out")]
        )


def show_scores(screen: Screen, game: Game) -> None:
    """A row a player, leader first, and a column an engine. What is too wide goes in a second block."""
    if not game.finished:
        screen.say("No round has been scored yet.")
    names, totals, places = _column([*game.names, "Engine"]), game.totals(), game.places()
    across = max(1, (screen.width - names[0].cell_len - 13) // 4)
    for first in range(0, len(game.finished), across):
        rounds, is_last = game.finished[first : first + across], first + across >= len(game.finished)
        engines = "".join(f"{round.deal.engine:4}" for round in rounds)
        screen.say(f"     {names[-1]}{engines}{'  Total' if is_last else ''}", "dim")
        for seat in sorted(range(len(totals)), key=places.__getitem__):
            scores = "".join(f"{round.scores[seat]:4}" for round in rounds)
            total = f"{totals[seat]:7}" if is_last else ""
            screen.say(Text.assemble(f" {places[seat]:2}. ", names[seat], scores, (total, "bold")))


def _column(names: Sequence[str]) -> list[Text]:
    width = min(LONGEST_NAME, max(map(cell_len, names)))
    texts = [Text(name) for name in names]
    for text in texts:
        text.truncate(width, overflow="ellipsis", pad=True)
    return texts


def _ends(screen: Screen, view: View, seat: int) -> list[Text]:
    ends = [Text("->", "dim")]
    doubles = {double.number: double for double in view.open_doubles if double.train == seat}
    for number in view.trains[seat].ends:
        if double := doubles.get(number):
            ends.append(Text(f"{number} (needs {double.needs} tile{'s' * (double.needs > 1)})", "bold red"))
        else:
            ends.append(screen.number(number))
    return ends


def _last_tiles(screen: Screen, tiles: Sequence[Tile], out_of: int, room: int) -> list[Text]:
    shown = [screen.tile(tile) for tile in tiles]
    while True:
        pieces = shown if len(shown) == out_of else [Text(f"+{out_of - len(shown)}", "dim"), *shown]
        if not shown or sum(piece.cell_len + 1 for piece in pieces) <= room:
            return pieces
        shown = shown[1:]


def _lane(screen: Screen, lane: Lane) -> Iterator[Text]:
    if lane.forks_from:
        yield Text(f"from {lane.forks_from}:", "dim")
    yield from map(screen.tile, lane.tiles)
    if lane.end is not None:
        yield Text.assemble(("-> ", "dim"), screen.number(lane.end))


def _sentences(turn: list[Event], names: Sequence[str], you: int | None) -> Iterator[str]:
    for _, group in groupby(turn, lambda event: (event.kind, event.train)):
        first, *more = group
        said = str(event_text(first, names, you))
        if first.kind is EventKind.PLAYED and more:
            yield f"{said[:-1]}, then {' '.join(str(event.tile) for event in more)}."
        elif first.kind is EventKind.DREW and more:
            yield f"{said[:-1]}, then {len(more)} more."
        else:
            yield said
