"""Reads the score sheets that people already keep. What could be read two ways is refused, never guessed.

A file becomes grids of text (`text`, `workbook`). In a grid the names are found (`layout`), then what
each column is (`heads`, `label_columns`, `columns`) and each line (`lines`).
`reading` puts the sheet together.
"""

from .files import LARGEST_FILE, import_sheet
from .reading import Imported

__all__ = ["LARGEST_FILE", "Imported", "import_sheet"]
