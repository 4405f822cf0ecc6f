"""From a file's bytes to a sheet. What kind of file it is comes from the bytes, never from its name."""

from ...rules.words import both
from ..errors import FileError, NoScoresError, SheetError, TooLargeError, WhichWorksheetError
from .encodings import decoded
from .grid import Grid, cell_text
from .reading import Imported, read_grid
from .scores import shown
from .text import text_grid
from .workbook import workbook_grids

LARGEST_FILE = 2**20
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "This is an old xls workbook, or one with a password: save it as xlsx or CSV.",
    b"%PDF": "This is a PDF, which cannot be read: save the scores as xlsx or CSV.",
}


def import_sheet(data: bytes, worksheet: str | None = None) -> Imported:
    """Raises `FileError`, or `WhichWorksheetError` if a workbook has several games and none is named."""
    if len(data) > LARGEST_FILE:
        raise TooLargeError("The file is over 1 MB, which is more than any game needs.")
    for mark, problem in _OTHER_KINDS.items():
        if data.startswith(mark):
            raise FileError(problem)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _from_workbook(workbook_grids(data, worksheet))
    text, warnings = decoded(data)
    imported = _from_grid(text_grid(text))
    return Imported(imported.sheet, (*warnings, *imported.warnings))


def _from_grid(grid: Grid) -> Imported:
    if not grid.lines:
        raise NoScoresError("The file is empty.")
    try:
        return read_grid(grid)
    except FileError:
        raise
    except SheetError as error:
        raise FileError(str(error)) from None


def _from_workbook(grids: dict[str, Grid]) -> Imported:
    grids = {title: grid for title, grid in grids.items() if grid.lines}
    if len(grids) < 2:
        return _from_grid(next(iter(grids.values()), Grid({})))
    games: dict[str, Imported | FileError] = {}
    blanks = []
    for title, grid in grids.items():
        try:
            imported = _from_grid(grid)
        except NoScoresError:
            continue
        except FileError as error:
            place = ", ".join(filter(None, [f"worksheet {shown(cell_text(title))}", error.place]))
            games[title] = FileError(error.reason, place)
        else:
            if imported.sheet.played:
                games[title] = imported
            else:
                blanks.append(imported)
    if len(games) > 1:
        titles = both(shown(cell_text(title)) for title in games)
        raise WhichWorksheetError(f"The worksheets {titles} each have scores.", list(games))
    found = next(
        iter([*games.values(), *blanks]), NoScoresError("No worksheet has players' names with scores.")
    )
    if isinstance(found, FileError):
        raise found
    return found
