"""Score sheets for tables that play with real tiles. Knows no HTTP and no SQL."""

from .errors import SheetError
from .sheet import ABSENT, Player, Row, Sheet, SheetRules

__all__ = ["ABSENT", "Player", "Row", "Sheet", "SheetError", "SheetRules"]
