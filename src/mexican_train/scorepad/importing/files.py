"""From a file's bytes to a sheet. Its kind comes from the bytes, never from its name."""

from dataclasses import dataclass

from ...words import all_of, msg
from .errors import FileError, NoScoresError, TooLargeError
from .grid import Grid, cell_text
from .guessing import guess
from .own import take_settings
from .plan import Choices, Plan
from .reading import Imported, read
from .records import from_record, is_record
from .text import decoded, text_grid
from .workbook import workbook_grids

LARGEST_FILE = 2**20
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"%PDF")  # The first is an old xls workbook, or one with a password.


@dataclass
class Attempt:
    """What is known of a file, also when it is refused."""

    outcome: Imported | FileError
    plan: Plan | None = None
    code_page: str | None = None  # Of text that is not Unicode.


def import_sheet(data: bytes, choices: Choices | None = None) -> Imported:
    """Raises `FileError`, which has a `question` if one more choice would settle it."""
    outcome = attempt(data, choices or {}).outcome
    if isinstance(outcome, FileError):
        raise outcome
    return outcome


def attempt(data: bytes, choices: Choices) -> Attempt:
    try:
        if len(data) > LARGEST_FILE:
            raise TooLargeError(msg("The file is over 1 MB, which is more than any game needs."))
        if data.startswith(_OTHER_KINDS):
            raise FileError(
                msg("A PDF, an old xls or a locked workbook cannot be read: save it as xlsx or CSV.")
            )
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return _from_workbook(workbook_grids(data, choices.get("worksheet")), choices)
        text, encoding = decoded(data, choices.get("encoding"))
        if is_record(text):
            return Attempt(from_record(text))
        found = _from_grid(text_grid(text), choices)
    except FileError as error:
        return Attempt(error)
    if not encoding.lower().startswith("utf") and not text.isascii():
        found.code_page = encoding
        if isinstance(found.outcome, Imported) and "encoding" not in choices:
            warning = msg(
                "The file is not Unicode, and was read as {encoding}: check the spelling of the names.",
                encoding=encoding,
            )
            found.outcome = Imported(found.outcome.sheet, (warning, *found.outcome.warnings))
    return found


def _from_grid(grid: Grid, choices: Choices) -> Attempt:
    plan = None
    try:
        if not grid.lines:
            raise NoScoresError(msg("The file is empty."))
        settings, grid = take_settings(grid)
        plan = guess(grid, choices, is_ours=settings.rules is not None)
        return Attempt(read(plan, settings), plan)
    except FileError as error:
        return Attempt(error, plan)


def _from_workbook(grids: dict[str, Grid], choices: Choices) -> Attempt:
    found = {title: _from_grid(grid, choices) for title, grid in grids.items() if grid.lines}
    if len(found) < 2:
        return next(iter(found.values()), None) or _from_grid(Grid({}), choices)
    sheets = {title: each for title, each in found.items() if not isinstance(each.outcome, NoScoresError)}
    games = [
        t for t, each in sheets.items() if isinstance(each.outcome, FileError) or each.outcome.sheet.played
    ]
    if len(games) > 1:
        problem = msg(
            "The worksheets {titles} each have scores.", titles=all_of(f'"{cell_text(t)}"' for t in games)
        )
        return Attempt(FileError(problem, None, "worksheet", games))
    if not sheets:
        return Attempt(NoScoresError(msg("No worksheet has players' names with scores.")))
    title = next(iter(games or sheets))
    if isinstance(error := sheets[title].outcome, FileError):
        quoted = f'"{cell_text(title)}"'
        place = msg("worksheet {title}", title=quoted)
        sheets[title].outcome = FileError(error.message, place, error.question, error.answers)
    return sheets[title]
