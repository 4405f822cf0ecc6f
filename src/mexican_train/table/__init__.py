"""One live table: seats, hosting, take-backs and when bots move. It knows no HTTP and no SQL.

A `Table` never changes. Each request is a function from one table to the next, in `play`, `seating`,
`devices` or `hosting`. `changes.change_between` numbers the step and gives its facts; a driver stores those,
and only then shows the new table to anyone. `changes.restored` builds the table again from them.
"""

from .errors import TableError
from .room import Member, Options, Room, Seat
from .table import Phase, Table

__all__ = ["Member", "Options", "Phase", "Room", "Seat", "Table", "TableError"]
