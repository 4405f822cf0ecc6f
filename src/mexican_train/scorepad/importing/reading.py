"""From one grid to a sheet."""

from dataclasses import dataclass, replace

from ...rules.tiles import LARGEST_SET
from ...rules.words import both, counted
from ..errors import FileError, NoScoresError
from ..names import LONGEST_TITLE, name_key
from ..rows import ABSENT, Row
from ..settings import SheetRules, usual_set
from ..sheet import MOST_ROUNDS, Player, Sheet
from .columns import Columns, find_columns
from .grid import Grid
from .guard import unguarded
from .labels import is_run, is_there_and_back
from .layout import Layout, find_layout
from .lines import LineReader, Lines, RoundLine
from .listed import tabled
from .settings import UNTITLED, take_settings
from .totals import column_disagreements, disagreements, undo_running_totals
from .vocabulary import Heading, folded, heading


@dataclass(frozen=True)
class Imported:
    sheet: Sheet
    warnings: tuple[str, ...]


def read_grid(grid: Grid) -> Imported:
    settings, grid = take_settings(grid)
    is_ours = settings.rules is not None
    listed = tabled(grid)
    layout = Layout(listed, min(listed.lines)) if listed else find_layout(grid, is_ours)
    columns = find_columns(layout, is_ours)
    lines = LineReader(layout, columns, (settings.rules or SheetRules()).hand_score([])).read()
    if not lines.rounds:
        raise NoScoresError("There are names, but no rounds with their scores.")
    if len(lines.rounds) > MOST_ROUNDS:
        raise FileError(f"A sheet has at most {MOST_ROUNDS} rounds.", lines.rounds[MOST_ROUNDS].place)
    title = _title(grid, layout, columns)
    if not is_ours:
        undo_running_totals(lines, is_said=any(word in folded(title) for word in ("running", "cumulative")))
    warnings = [
        *columns.warnings,
        *lines.warnings,
        *disagreements(layout, columns, lines),
        *column_disagreements(layout, columns, lines),
    ]
    rows = _rows(layout, columns, lines, is_ours)
    rules = settings.rules or SheetRules(_highest(rows, len(columns.players)))
    if not is_ours:
        rows = _with_rounds_to_come(rows)
    players = _players(columns, lines, rows, is_ours)
    sheet = Sheet(players, tuple(rows), rules, title, settings.is_ended_early, is_imported=True)
    return Imported(
        sheet, (*warnings, *([] if is_ours else _absences(sheet)), *_other_winner(layout, lines, sheet))
    )


def _title(grid: Grid, layout: Layout, columns: Columns) -> str:
    """The first row, if it is one cell above the table."""
    row, cells = next(iter(grid.lines.items()))
    top = min(columns.players) if layout.grid.is_turned else layout.header
    first, *others = cells.values()
    if others or row >= top or first.text == UNTITLED or first.text.startswith("```"):
        return ""
    return unguarded(first.text)[:LONGEST_TITLE]


def _rows(layout: Layout, columns: Columns, lines: Lines, is_ours: bool) -> list[Row]:
    seats = {name_key(name): seat for seat, name in enumerate(columns.players.values())}
    rows = []
    for round, blank in zip(lines.rounds, _blank_rows(lines.rounds, len(seats), is_ours), strict=True):
        starter = "" if columns.starter is None else layout.grid.cell(round.line, columns.starter).text
        rows.append(replace(blank, cells=round.scores, starter=seats.get(name_key(unguarded(starter)))))
    # A form may come with its cells full of zeros.
    for index in reversed(range(0 if is_ours else len(rows))):
        if any(rows[index].scores):
            break
        rows[index] = replace(rows[index], cells=(None,) * len(seats))
    return rows


def _blank_rows(rounds: list[RoundLine], players: int, is_ours: bool) -> list[Row]:
    """A row for each round, under its engine if the labels give that, or else under its number."""
    labels = [round.label for round in rounds if round.label]
    numbers = [label.number for label in labels]
    if len(labels) < len(rounds) or is_there_and_back(numbers):
        return [Row.numbered(index + 1, players) for index in range(len(rounds))]
    # Bare numbers count the rounds if they are 1, 2, 3... in some order, and are engines otherwise.
    is_count = min(numbers) == 1 and (numbers[0] == 1 or numbers[0] not in (6, 9, 12, 15, 18))
    is_extra = any(label.is_engine for label in labels) and not is_run(numbers)  # As a play-off is.
    are_engines = not (is_ours or is_count or is_extra or max(numbers) > LARGEST_SET)
    rows: dict[str, Row] = {}
    for round, label in zip(rounds, labels, strict=True):
        row = (Row.for_engine if label.is_engine or are_engines else Row.numbered)(label.number, players)
        if row.key in rows:
            problem = (
                "This round is on the sheet twice. Correct its label, or keep each game in its own file."
            )
            raise FileError(problem, round.place)
        rows[row.key] = row
    return list(rows.values())


def _highest(rows: list[Row], players: int) -> int:
    engines = [row.engine for row in rows if row.engine is not None]
    if engines:
        return next(highest for highest in (6, 9, 12, 15, 18) if highest >= max(engines))
    return max(usual_set(players), len(rows) - 1) if len(rows) in (16, 19) else usual_set(players)


def _with_rounds_to_come(rows: list[Row]) -> list[Row]:
    """A countdown that stops short is given the rest of its doubles, so that the game can go on."""
    engines = [row.engine for row in rows if row.engine is not None]
    lowest = min(engines, default=0) if len(engines) == len(rows) else 0
    return rows + [Row.for_engine(engine, len(rows[0].cells)) for engine in reversed(range(lowest))]


def _players(columns: Columns, lines: Lines, rows: list[Row], is_ours: bool) -> tuple[Player, ...]:
    last = next((row for row in reversed(rows) if row.is_begun), None)
    left = lines.left
    if last and not is_ours and not left:
        left = [seat for seat, cell in enumerate(last.cells) if cell == ABSENT]
    names = columns.players.values()
    return tuple(Player(name, lines.starts[seat], seat in left) for seat, name in enumerate(names))


def _absences(sheet: Sheet) -> list[str]:
    warnings = []
    for seat, player in enumerate(sheet.players):
        missed = sum(row.cells[seat] == ABSENT for row in sheet.rows)
        if player.has_left:
            warnings.append(f"{player.name} was absent at the end, and so has left and cannot win.")
        elif missed and not player.start and seat in sheet.leaders():
            warnings.append(
                f"{player.name} has the lowest total, but was absent for {counted(missed, 'round')}."
            )
    return warnings


def _other_winner(layout: Layout, lines: Lines, sheet: Sheet) -> list[str]:
    if lines.winner_line is None:
        return []
    cells = layout.grid.lines[lines.winner_line].values()
    written = {name_key(cell.text) for cell in cells if heading(cell.text) is not Heading.WINNER}
    leaders = [sheet.names[seat] for seat in sheet.leaders()]
    named = [name for name in sheet.names if name_key(name) in written]
    if len(named) != 1 or named[0] in leaders or not leaders:
        return []
    place = layout.grid.line_place(lines.winner_line)
    return [f"{place}: The winner is written as {named[0]}, but by the scores it is {both(leaders)}."]
