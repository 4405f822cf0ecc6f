"""Score sheets for tables that play with real tiles. Knows no HTTP and no SQL."""

from .errors import SheetError
from .rows import ABSENT, Row
from .settings import SheetRules
from .sheet import Player, Sheet

__all__ = ["ABSENT", "Player", "Row", "Sheet", "SheetError", "SheetRules"]
