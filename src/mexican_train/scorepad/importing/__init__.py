"""Reads the score sheets that people already keep: guess, show, confirm.

A file becomes a grid of text (`text`, `workbook`). `guessing` makes a `Plan`, which gives each column and
each row its part, and a person's `Choices` overrule it. `reading` follows the plan strictly, and `checks`
says what deserves a second look.
"""

from .errors import FileError, TooLargeError
from .files import LARGEST_FILE, Imported, import_sheet
from .plan import Choices
from .previews import preview

__all__ = ["LARGEST_FILE", "Choices", "FileError", "Imported", "TooLargeError", "import_sheet", "preview"]
