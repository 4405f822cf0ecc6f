"""What a cell under a player's name may hold."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from ..errors import FileError
from ..rows import ABSENT
from ..rows import Cell as Score
from .grid import MOST_CELLS, Cell
from .vocabulary import TO_COME, folded

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_NUMBER = re.compile(
    r"([+-]?) ?(\d{1,15}(?:[.,]\d{1,15})?(?:e[+-]?\d{1,2})?)(?: ?(?:pts?|points?|pips?)\.?)?"
)
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(?:[., ']\d{3})+")
_LOOKALIKES = str.maketrans("OoIlSB", "001158")


@lru_cache(MOST_CELLS)
def number(text: str) -> Decimal | None:
    found = _NUMBER.fullmatch(_plain(text).lower())
    return Decimal(found[1] + found[2].replace(",", ".")) if found else None


def whole_number(text: str) -> int | None:
    """None for 1.000 too, which is one or a thousand."""
    value = number(text)
    return None if value is None or value != int(value) or _GROUPED.fullmatch(_plain(text)) else int(value)


def written_total(text: str) -> int | None:
    """A total may be in the thousands, and have them marked."""
    if _GROUPED.fullmatch(_plain(text)):
        return int(re.sub(r"[., ']", "", _plain(text)))
    return 0 if is_out(text) else whole_number(text)


def is_dash(text: str) -> bool:
    return bool(re.fullmatch(r":?-+:?", _plain(text)))


def is_out(text: str) -> bool:
    return folded(text) in ("out", "went out")


def is_score(text: str) -> bool:
    return number(text) is not None or is_dash(text) or is_out(text) or text == TO_COME


def is_meant_as_score(cell: Cell) -> bool:
    """A score, or what is likelier a slip of the finger than a note."""
    text = cell.text
    is_slip = len(text) <= 5 and any(letter.isdigit() for letter in text)
    return is_score(text) or is_slip or cell.is_unworked or bool(re.fullmatch(r"#[A-Z/0]+[!?]?", text))


def read_score(cell: Cell, place: str, allowed: range, out: int = 0) -> Score:
    text = cell.text
    if not text or text == TO_COME:
        return None
    if is_dash(text):
        return ABSENT
    if is_out(text):
        return out
    score = whole_number(text)
    if score is None:
        raise FileError(_why_not(cell), place)
    if score not in allowed:
        raise FileError(f"{text} cannot be a score, which is from {allowed[0]} to {allowed[-1]}.", place)
    return score


def shown(text: str) -> str:
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def _why_not(cell: Cell) -> str:
    text = shown(cell.text)
    if cell.is_unworked:
        return f"{text} is a formula that was saved without its value. Open the file and save it again."
    if _GROUPED.fullmatch(_plain(cell.text)):
        return f"{text} is not a number that reads only one way. Write it in digits alone."
    if number(cell.text) is not None:
        return f"{text} is not a whole number."
    meant = whole_number(cell.text.translate(_LOOKALIKES))
    if bracketed := re.fullmatch(r"\((\d+)\)|(\d+)-", cell.text):
        meant = -int(bracketed[1] or bracketed[2])
    if meant is not None:
        return f"{text} is not a number. Did you mean {meant}?"
    return f"{text} is not a number. Write a score, out for zero, or a dash for a player who was absent."


def _plain(text: str) -> str:
    # Wide digits are digits, but 1² is not twelve.
    wide = (unicodedata.normalize("NFKC", letter) if letter >= "\uff00" else letter for letter in text)
    return "".join(wide).translate(_DASHES).removeprefix("'")
