"""What the score pad refuses. Each message is a sentence that can be shown to a player."""

from ..words import MessageError


class SheetError(MessageError, ValueError):
    """A sheet, an edit or a file that cannot be scored."""


class MalformedEditError(SheetError):
    """An edit whose keys or types are not those of any edit."""


class OverwriteError(SheetError):
    """A score that would replace one which its writer has not seen."""


class FileError(SheetError):
    """A file that cannot be read as a score sheet. `place` is like "row 7, Bo"."""

    def __init__(self, reason: str, place: str = "") -> None:
        super().__init__(reason, place)
        self.reason = reason
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}" if self.place else self.reason

    def in_file(self, name: str) -> str:
        return f"{name}, {self}" if self.place else f"{name}: {self}"


class NoScoresError(FileError):
    """A file or worksheet that holds something other than scores."""


class TooLargeError(FileError):
    """A file past the stated limits."""


class WhichWorksheetError(SheetError):
    """A workbook with more than one game in it."""

    def __init__(self, reason: str, worksheets: list[str]) -> None:
        super().__init__(reason, worksheets)
        self.reason = reason
        self.worksheets = worksheets

    def __str__(self) -> str:
        return self.reason
