"""A game's result as one word, for a link in a QR code. It is how a result travels with no server."""

import base64
import hashlib
import json
import re
from typing import NamedTuple

from ..scorepad import Sheet
from ..scorepad.names import name_key
from ..scorepad.sheet import OnRoster
from ..words import msg
from .counting import check_finishes
from .limits import ClubError
from .results import Finish, Result

_VERSION = 1
_ORIGIN_LENGTH = 16


class HandedIn(NamedTuple):
    origin: str
    is_over: bool
    finishes: tuple[Finish, ...]


def origin_of(source: str) -> str:
    """Hashed, since a sheet's id would let anyone read it. A restore's double is the same game."""
    return hashlib.sha256(re.sub(r"(-\d+)+$", "", source).encode()).hexdigest()[:_ORIGIN_LENGTH]


def code_for(sheet: Sheet, id: str | None = None) -> str:
    """A sheet with no id, which came in a file, is known by its scores."""
    finishes = Result.of_sheet(sheet).finishes
    if not finishes:
        raise ClubError(msg("No round has been played yet."))
    content = [[*map(name_key, sheet.names)], [*map(sheet.counted, sheet.played)]]
    rows = [[*each[:3], *(each.person or ())] for each in finishes]
    data = [_VERSION, origin_of(id or json.dumps(content)), sheet.is_over, rows]
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def read_code(code: str) -> HandedIn:
    try:
        version, origin, is_over, rows = json.loads(base64.urlsafe_b64decode(code + "=="))
        handed_in = HandedIn(origin, bool(is_over), tuple(_finish(*row) for row in rows))
        if version != _VERSION or not (
            origin.isascii() and origin.isalnum() and len(origin) == _ORIGIN_LENGTH
        ):
            raise ValueError
        check_finishes(handed_in.finishes)
    except (AttributeError, RecursionError, TypeError, ValueError):
        raise ClubError(msg("That is not a whole code of a game. Scan it or copy it again.")) from None
    return handed_in


def _finish(name: str, total: int, place: int | None, id: int = 0, name_in_club: str = "") -> Finish:
    if type(id) is not int or type(name_in_club) is not str:
        raise ValueError
    return Finish(name, total, place, OnRoster(id, name_in_club) if id else None)
