"""What deserves a second look: whatever the file says that the scores do not bear out."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from ...words import Message, all_of, msg
from ..describing import missed_rounds_warning
from ..names import name_key
from ..rows import Cell as Score
from ..sheet import Sheet
from .errors import placed
from .plan import Part, Plan
from .scores import amount, is_dash, number

Rounds = Sequence[Sequence[Score]]


def added(rounds: Rounds, players: int) -> list[int]:
    return [sum(_points(row[seat]) for row in rounds) for seat in range(players)]


def agreement(written: Sequence[int | None], sums: Sequence[int]) -> int:
    return sum(a == b for a, b in zip(written, sums, strict=True))


def mostly_agree(written: Sequence[int | None], sums: Sequence[int]) -> bool:
    """Zeros agree too easily to count, unless all the rest does."""
    return written == sums or agreement([each or None for each in written], sums) > len(sums) / 2


def closest_sums(written: Sequence[int | None], rounds: Rounds, starts: Sequence[int] = ()) -> list[int]:
    """A column of totals holds each round's sum, or one player's running total."""
    readings = [[sum(map(_points, row)) for row in rounds]]
    for seat, scores in enumerate(zip(*rounds, strict=True)):
        readings.append(list(accumulate(map(_points, scores), initial=starts[seat] if starts else 0))[1:])
    return max(readings, key=partial(agreement, written))


def warnings(plan: Plan, rounds: dict[int, list[Score]], sheet: Sheet) -> Iterator[Message]:
    """`rounds` has the scores that were read, by line."""
    yield from _total_lines(plan, rounds, sheet)
    played = {line: row for line, row in rounds.items() if any(row)}
    for column in plan.columns_of(Part.TOTAL):
        cells = [plan.grid.cell(line, column) for line in played]
        written = [amount(cell.text) for cell in cells]
        sums = closest_sums(written, list(played.values()), [player.start for player in sheet.players])
        wrong = [each for each in zip(cells, written, sums, strict=True) if each[1] not in (None, each[2])]
        yield from (_disagreement(cell.place, read, right) for cell, read, right in wrong[:1])
    yield from _lines_left_out(plan, sheet)
    leaders = [sheet.names[seat] for seat in sheet.leaders()]
    for line in plan.lines_of(Part.WINNER):
        texts = {name_key(cell.text) for cell in plan.grid.lines[line].values()}
        named = [name for name in sheet.names if name_key(name) in texts]
        if len(named) == 1 and leaders and named[0] not in leaders:
            problem = msg(
                "The winner is written as {name}, but by the scores it is {names}.",
                name=named[0],
                names=all_of(leaders),
            )
            yield placed(problem, plan.grid.line_place(line))
    if not plan.is_ours:
        yield from _doubtful_players(sheet)


def _total_lines(plan: Plan, rounds: dict[int, list[Score]], sheet: Sheet) -> Iterator[Message]:
    since, starts = 0, [player.start for player in sheet.players]
    for line in plan.lines_of(Part.TOTAL):
        # One above the rounds is for them all. A subtotal counts from the top, or from the one before.
        above = [row for at, row in rounds.items() if at < line] or list(rounds.values())
        latest = [row for at, row in rounds.items() if since < at < line]
        cells = plan.scores_in(line)
        written = plan.amounts_in(line)
        readings = [added([starts, *above], len(cells))]
        readings += (
            [added(latest, len(cells))] if since and (any(written) or not any(map(any, latest))) else []
        )
        for cell, name, read, right in zip(
            cells, sheet.names, written, max(readings, key=partial(agreement, written)), strict=True
        ):
            if read != right and cell.text and not is_dash(cell.text) and not cell.text.startswith("="):
                yield _disagreement(
                    plan.grid.score_place(cell, name), cell.quoted if read is None else read, right
                )
        since = line


def _lines_left_out(plan: Plan, sheet: Sheet) -> Iterator[Message]:
    """Those with a number for everyone, unless they are counts or places, or follow from the scores."""
    columns = [[row.cells[seat] for row in sheet.played] for seat in range(len(sheet.names))]
    scores = [[each for each in column if isinstance(each, int)] or [0] for column in columns]
    totals = sheet.totals()
    figures = [[*map(pick, scores)] for pick in (min, max, lambda own: sum(own) / len(own))]
    figures += [totals, [total - min(totals) for total in totals]]
    for line in plan.lines_of(Part.IGNORED):
        cells = plan.scores_in(line)
        numbers = [float(found) for cell in cells if (found := number(cell.text)) is not None]
        if (
            len(numbers) < len(cells)
            or line in plan.chosen_lines
            or max(numbers) <= max(len(cells), len(sheet.played))
        ):
            continue
        if not any(all(abs(a - b) < 1 for a, b in zip(numbers, each, strict=True)) for each in figures):
            yield placed(msg("These numbers were not read as a round."), plan.place_of(line))


def _doubtful_players(sheet: Sheet) -> Iterator[Message]:
    for seat, player in enumerate(sheet.players):
        name, absence = player.name, missed_rounds_warning(sheet, seat)
        others_went_out = all(seat not in row.winners and 0 in row.cells for row in sheet.played)
        if player.has_left:
            yield msg("{name} was absent at the end, and so has left and cannot win.", name=name)
        elif seat in sheet.leaders() and absence:
            yield absence
        elif seat in sheet.leaders() and others_went_out and len(sheet.played) > 2:
            yield msg(
                "{name} has the lowest total, but never went out. Check that this is a player.", name=name
            )


def _points(score: Score) -> int:
    return score if isinstance(score, int) else 0


def _disagreement(place: Message, written: object, right: int) -> Message:
    problem = msg(
        "The total is written as {written}, but the scores add up to {sum}.", written=written, sum=right
    )
    return placed(problem, place)
