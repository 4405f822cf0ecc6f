"""From a file's bytes to a sheet. Its kind comes from the bytes, never from its name."""

from dataclasses import dataclass

from ...words import Message, all_of, msg
from ..sheet import Sheet
from .errors import FileError, NoScoresError, TooLargeError, located
from .grid import Grid, cell_text
from .guessing import guess
from .plan import Choices, Plan
from .reading import read
from .records import from_record, is_record
from .text import decoded, text_grid
from .workbook import workbook_grids

LARGEST_FILE = 2**20


@dataclass(frozen=True)
class Imported:
    sheet: Sheet
    warnings: tuple[Message, ...] = ()


def import_sheet(data: bytes, choices: Choices | None = None) -> Imported:
    """Raises `FileError`, which has a `question` if one more choice would settle it."""
    return Importer(choices or {}).read(data)


@dataclass
class Importer:
    """Keeps what it finds out, so that a file can be shown even if it is then refused."""

    choices: Choices
    plan: Plan | None = None
    code_page: str | None = None  # Of text that is not Unicode.

    def read(self, data: bytes) -> Imported:
        if len(data) > LARGEST_FILE:
            raise TooLargeError(msg("The file is over 1 MB, which is more than any game needs."))
        if data.startswith((b"%PDF", b"\xd0\xcf\x11\xe0")):
            problem = msg("A PDF, an old xls or a locked workbook cannot be read: save it as xlsx or CSV.")
            raise FileError(problem)
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return self._read_workbook(workbook_grids(data, self.choices.get("worksheet")))
        text, encoding = decoded(data, self.choices.get("encoding"))
        if is_record(text):
            return Imported(from_record(text))
        if not encoding.lower().startswith("utf") and not text.isascii():
            self.code_page = encoding
        return self._read_grid(text_grid(text))

    def _read_grid(self, grid: Grid) -> Imported:
        self.plan = guess(grid, self.choices)
        if self.code_page and "encoding" not in self.choices:
            warning = msg(
                "The file is not Unicode, and was read as {encoding}: check the spelling of the names.",
                encoding=self.code_page,
            )
            self.plan.notes.insert(0, warning)
        sheet = read(self.plan)
        return Imported(sheet, tuple(self.plan.notes))

    def _read_workbook(self, grids: dict[str, Grid]) -> Imported:
        if len(grids) < 2:
            return self._read_grid(next(iter(grids.values()), Grid({})))
        title = _the_game(grids, self.choices)
        quoted = f'"{cell_text(title)}"'
        with located(msg("worksheet {title}", title=quoted)):
            return self._read_grid(grids[title])


def _the_game(grids: dict[str, Grid], choices: Choices) -> str:
    """The title of the one worksheet with scores, faulty or not, or else of a blank form."""
    games: list[str] = []
    forms: list[str] = []
    for title, grid in grids.items():
        try:
            (games if read(guess(grid, choices)).played else forms).append(title)
        except NoScoresError:
            continue
        except FileError:
            games.append(title)
    if len(games) > 1:
        titles = all_of(f'"{cell_text(title)}"' for title in games)
        problem = msg("The worksheets {titles} each have scores.", titles=titles)
        raise FileError(problem, None, "worksheet", games)
    if not games and not forms:
        raise NoScoresError(msg("No worksheet has players' names with scores."))
    return (games or forms)[0]
