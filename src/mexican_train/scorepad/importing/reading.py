"""Reads a grid strictly as its plan says. Whatever does not fit its part is refused."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from ...rules.moves import MOST_PLAYERS
from ...rules.tiles import LARGEST_SET
from ...words import Message, message_of, msg
from ..errors import SheetError
from ..names import LONGEST_TITLE, checked_name, name_key
from ..rows import ABSENT, SCORES, Row
from ..rows import Cell as Score
from ..settings import SheetRules, usual_set
from ..sheet import STARTS, Player, Sheet
from .checks import added, warnings
from .errors import FileError, NoScoresError, placed
from .grid import Cell
from .labels import SETS, is_run
from .own import Settings, is_ticked, is_untitled, unguarded
from .plan import Part, Plan
from .scores import is_dash, is_out, is_to_come, whole_number, why_no_score

_SCORE_SUFFIX = re.compile(r"(['’]s)?[ _-]+\(?(scores?|points|pts|pips)\)?$", re.IGNORECASE)


@dataclass(frozen=True)
class Imported:
    sheet: Sheet
    warnings: tuple[Message, ...]


def read(plan: Plan, settings: Settings) -> Imported:
    if plan.questions:
        raise plan.questions[0]
    names, lines = _names(plan), plan.lines_of(Part.ROUND)
    if not lines:
        raise NoScoresError(msg("There are names, but no rounds with their scores."))
    out = (settings.rules or SheetRules()).hand_score([])
    starts = added([_scores(plan, at, names, STARTS, 0) for at in plan.lines_of(Part.START)], len(names))
    rounds = {line: _round(plan, line, names, out) for line in lines}
    falls = _take_steps(plan, rounds, names, starts) if plan.cells == "running" else []
    for line in [] if plan.is_ours else reversed(lines):  # A form may come with its cells full of zeros.
        if any(score and score != ABSENT for score in rounds[line]):
            break
        rounds[line] = [None] * len(names)
    rows = _rows(plan, rounds, names)
    left = [is_ticked(cell) for line in plan.lines_of(Part.LEFT)[:1] for cell in plan.scores_in(line)]
    if not any(left):
        last = next((row for row in reversed(rows) if row.is_begun), rows[0])
        left = [cell == ABSENT and not plan.is_ours for cell in last.cells]
    try:
        players = tuple(map(Player, names, starts, left))
        rules = settings.rules or SheetRules(_highest(rows, len(names)))
        sheet = Sheet(players, tuple(rows), rules, _title(plan), settings.is_ended_early, is_imported=True)
    except SheetError as error:
        raise FileError(message_of(error)) from None
    return Imported(sheet, (*plan.notes, *falls, *warnings(plan, rounds, sheet)))


def _names(plan: Plan) -> list[str]:
    heads = [plan.heads[column] for column in plan.columns_of(Part.PLAYER)]
    if len(heads) < 2:
        raise NoScoresError(msg("Fewer than two players have scores, and a game needs two."))
    if len(heads) > MOST_PLAYERS:
        raise FileError(
            msg("A sheet is for at most {most} players.", most=MOST_PLAYERS), heads[MOST_PLAYERS].place
        )
    players = plan.columns_of(Part.PLAYER)
    corners = [plan.heads[at].text for at in plan.columns_of(Part.LABELS) if at < players[0]]
    for at, head in plan.heads.items():
        if head.text and head.text in corners and players[0] < at < players[-1]:
            raise FileError(msg("A second table begins here. Keep each game in its own file."), head.place)
    has_suffixes = not plan.is_ours and all(_SCORE_SUFFIX.search(head.text) for head in heads)
    names: list[str] = []
    for head in heads:
        try:
            name = checked_name(unguarded(_SCORE_SUFFIX.sub("", head.text) if has_suffixes else head.text))
        except SheetError as error:
            raise FileError(message_of(error), head.place) from None
        if name_key(name) in map(name_key, names):
            raise FileError(
                msg("{name} is on the sheet twice: add an initial to one of them.", name=name), head.place
            )
        names.append(name)
    return names


def _round(plan: Plan, line: int, names: list[str], out: int) -> list[Score]:
    cells = plan.scores_in(line)
    if all(not cell.text or is_dash(cell.text) for cell in cells):
        return [None] * len(cells)
    scores = _scores(plan, line, names, SCORES, out)
    for cell, name in zip(cells, names, strict=True):
        if not cell.text:
            problem = msg(
                "The score is blank in a round that was played. Write 0, or a dash for being absent."
            )
            raise FileError(problem, plan.grid.score_place(cell, name))
    return scores


def _scores(plan: Plan, line: int, names: list[str], allowed: range, out: int) -> list[Score]:
    def score(cell: Cell, name: str) -> Score:
        if not cell.text or is_to_come(cell.text):
            return None
        if is_out(cell.text) or is_dash(cell.text):
            return out if is_out(cell.text) or plan.dash == "out" else ABSENT
        if (number := whole_number(cell.text)) is None:
            raise FileError(why_no_score(cell), plan.grid.score_place(cell, name))
        if number not in allowed:
            problem = msg(
                "{text} cannot be a score, which is from {least} to {most}.",
                text=cell.text,
                least=allowed[0],
                most=allowed[-1],
            )
            raise FileError(problem, plan.grid.score_place(cell, name))
        return number

    return list(map(score, plan.scores_in(line), names))


def _take_steps(
    plan: Plan, rounds: dict[int, list[Score]], names: list[str], starts: list[int]
) -> list[Message]:
    """Turns running totals into each round's scores. Gives a warning wherever a total goes down by a slip."""
    totals, falls = list(starts), []
    bonus = min([0, *(score for score in next(iter(rounds.values())) if isinstance(score, int))])
    for line, row in rounds.items():
        for seat, (total, cell) in enumerate(zip(row, plan.scores_in(line), strict=True)):
            if isinstance(total, int) and whole_number(cell.text) is not None:
                if total - totals[seat] < bonus:
                    place = plan.grid.score_place(cell, names[seat])
                    falls.append(placed(msg("This running total is lower than the one before it."), place))
                row[seat], totals[seat] = total - totals[seat], total
    return falls


def _rows(plan: Plan, rounds: dict[int, list[Score]], names: list[str]) -> list[Row]:
    """A row for each round, under its engine if the labels give that, or else under its number."""
    labels = [plan.labels.get(line) for line in rounds]
    numbers = [label.number for label in labels if label] or [1]
    # Bare numbers count the rounds if they are 1, 2, 3... in some order, and are engines otherwise.
    is_count = min(numbers) == 1 and numbers[0] not in SETS
    is_extra = any(label and label.is_engine for label in labels) and not is_run(numbers)  # As a play-off is.
    are_engines = not (plan.is_ours or is_count or is_extra or max(numbers) > LARGEST_SET)
    seats = {name_key(name): seat for seat, name in enumerate(names)}
    rows: dict[str, Row] = {}
    times: Counter[int] = Counter()
    for place, (label, (line, scores)) in enumerate(zip(labels, rounds.items(), strict=True), 1):
        if label and (label.is_engine or are_engines):
            times[label.number] += 1
            row = Row.for_engine(label.number, len(names), times[label.number])
        else:
            number = label.number if label else place
            row = Row.numbered(next(n for n in range(number, 200) if str(n) not in rows), len(names))
        starters = [unguarded(plan.grid.cell(line, at).text) for at in plan.columns_of(Part.STARTER)]
        rows[row.key] = replace(row, cells=tuple(scores), starter=seats.get(name_key("".join(starters[:1]))))
    # A countdown that stops short is given the rest of its doubles, so that the game can go on.
    lowest = min(times) if times.total() == len(rows) and not plan.is_ours else 0
    return [*rows.values(), *(Row.for_engine(engine, len(names)) for engine in reversed(range(lowest)))]


def _highest(rows: list[Row], players: int) -> int:
    if engines := [row.engine for row in rows if row.engine is not None]:
        return next(highest for highest in SETS if highest >= max(engines))
    return max(usual_set(players), len(rows) - 1 if len(rows) in (16, 19) else 0)


def _title(plan: Plan) -> str:
    """The file's first row, if it is one cell above the table."""
    cells = sorted((cell for line in plan.grid.lines.values() for cell in line.values()), key=lambda c: c.row)
    first, top = cells[0], min(plan.heads[column].row for column in plan.columns_of(Part.PLAYER))
    is_title = (
        first.row < min(top, cells[1].row)
        and not is_untitled(first.text)
        and not first.text.startswith("```")
    )
    return unguarded(first.text)[:LONGEST_TITLE] if is_title else ""
