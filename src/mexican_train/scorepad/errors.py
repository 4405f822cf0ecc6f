"""What the score pad refuses. Each message is a sentence that can be shown to a player."""

from ..words import MessageError


class SheetError(MessageError, ValueError):
    """A sheet, an edit or a file that cannot be scored."""


class MalformedEditError(SheetError):
    """An edit whose keys or types are not those of any edit."""


class OverwriteError(SheetError):
    """A score that would replace one which its writer has not seen."""
