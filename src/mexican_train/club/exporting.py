"""A night's draw, or the standings of a night or the season, as CSV or xlsx in the reader's language."""

import io
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from ..scorepad.exporting import csv_file
from ..scorepad.importing.own import guarded
from ..words import Message, msg, msg_in
from .club import Club
from .standings import Standing, how_ranked
from .tallies import Tallies

Part = Literal["draw", "night", "season"]
Line = list[Message | str | int | None]


def to_csv(club: Club, part: Part, night: str, language: str) -> bytes:
    def field(value: Message | str | int | None) -> str | int | None:
        if isinstance(value, Message):
            return value.text(language)
        return guarded(value) if isinstance(value, str) and value != night else value

    return csv_file(map(field, line) for line in _lines(club, part, night))


def to_xlsx(club: Club, part: Part, night: str, language: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    workbook = Workbook()
    page = workbook.worksheets[0]
    for row, line in enumerate(_lines(club, part, night), 1):
        for column, value in enumerate(line, 1):
            cell = page.cell(row, column, value.text(language) if isinstance(value, Message) else value)
            if isinstance(value, str):
                # Text even if it begins with =, and still text after someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", not value[:1].isalpha()
            if row == 1:
                cell.font = Font(bold=True)
    for letter in "ABCDEF":
        page.column_dimensions[letter].width = 18
    page.freeze_panes = "A2"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _lines(club: Club, part: Part, night: str) -> Iterator[Line]:
    if part == "draw":
        yield from _draw_lines(club, night)
        return
    is_season = part == "season"
    yield from _standings_lines(Tallies().standings(club, None if is_season else night))
    yield []
    yield [club.settings.name] if is_season else [club.settings.name, night]
    for sentence in how_ranked(club.settings.ranking, club.settings.least_games if is_season else 1):
        yield [sentence]


def _draw_lines(club: Club, night: str) -> Iterator[Line]:
    yield [msg("Date"), msg("Game"), msg("Table"), msg("Name"), msg("Total"), msg("Place")]
    tables: Counter[int] = Counter()
    for game in sorted(club.games_on(night).values(), key=lambda game: (not game.draw, game.draw)):
        tables[game.draw] += 1
        for seat, name in enumerate(club.names(game)):
            score = game.scores[seat] if game.scores else ()
            yield [night, game.draw or None, tables[game.draw], name, *score]


def _standings_lines(standings: list[Standing]) -> Iterator[Line]:
    """In whole numbers, which a spreadsheet reads alike whatever its decimal mark."""
    yield [
        msg("Place"),
        msg("Name"),
        msg_in("number of games", "Played"),
        msg_in("number of games", "Won"),
        # Translators: The heading of a column: the share of their table that a player beat, in per cent.
        msg("Beat, per cent of table"),
        msg("Average total"),
    ]
    for each in standings:
        points = (
            None if each.points is None else int(each.points + 0.5 if each.points > 0 else each.points - 0.5)
        )
        yield [each.place, each.name, each.games, each.wins, int(100 * each.beaten + 0.5), points]
