"""What people write beside a round: 12, 12-12, Double 12, Round 1, and what spreadsheets make of those."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...rules.tiles import LARGEST_SET
from .grid import MOST_CELLS
from .headings import (
    ENGINE_WORDS,
    LONGEST_HEADING,
    ROUND_WORDS,
    folded,
    heading,
    is_placeholder,
    mark,
    without_note,
)
from .scores import whole_number

SETS = (6, 9, 12, 15, 18)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_DIGITS = (
    {
        f"{word}{ending}": f"{number}{ending}"
        for number, word in [*enumerate(f"{_NUMBERS} sixteen seventeen eighteen".split()), (0, "blank")]
        for ending in ("", "s")
    }
    | {"zeroes": "0s", "sixes": "6s"}
    | {word: f"{at}th" for at, word in enumerate(_ORDINALS.split(), 1)}
)
_MONTHS = (
    "jan|ene|gen fe[bv] ma[re]|mr[zt] a[pbv]r ma[yig]|mei jui?n|giu "
    "jui?l|lug aug|ago|aou se[pt] o[ckut]t nov d[ei][cz]"
)
_DOUBLE = rf"(?:(?:{ENGINE_WORDS})s? ?)"
_ROUND = rf"(?:{ROUND_WORDS})(?: no| nr)?"
_YEAR, _TIME = r"(?: \d{2,4})?", r"(?:[ t]0?0 00(?: 00)?| [ap]m)?"
_ENGINES = [
    # 12-12, which a spreadsheet may have made into 12/12/2026, 2026-12-12 or the time 12:12:00.
    rf"(?:{_DOUBLE}|\d{{4}} )?0?(\d\d?)(?: | ?x ?|月 ?)0?\1日?{_YEAR}{_TIME}",
    rf"{_DOUBLE}(\d\d?)(?: ?s)?",  # Double 12
    r"(\d\d?) ?s",  # 12's
    *(
        rf"(?:0?({day}) (?:de )?(?:{month})[a-z]*|(?:{month})[a-z]* 0?({day})){_YEAR}"  # 12-Dec or Dec-12
        for day, month in enumerate(_MONTHS.split(), 1)
    ),
]
_ENGINE = re.compile("|".join(_ENGINES))


class Label(NamedTuple):
    number: int
    is_engine: bool = False  # Otherwise the number might be an engine's or a count of the rounds.
    word: str = ""  # One that we do not know. It might be a name, unless other rounds have it too.


@lru_cache(MOST_CELLS)
def label(text: str) -> Label | None:
    if (number := whole_number(text)) is not None and not text.startswith("'"):
        if 30_000 < number < 80_000:  # A date whose format was lost: spreadsheets count the days.
            day = date(1899, 12, 30) + timedelta(number)
            return Label(day.day, is_engine=True) if day.day == day.month else None
        return Label(number) if 0 <= number < 100 else None
    if marked := label(mark(text) or "") if text else None:
        return marked
    if heading(text) or is_placeholder(text) or len(text) > LONGEST_HEADING:
        return None
    words = "0 0" if folded(text) == "blank" else " ".join(_DIGITS.get(w, w) for w in folded(text).split())
    for part in (words, re.sub(rf"^(?:{_ROUND} ?)?\d\d? ", "", words)):  # Also of "Round 1 (12-12)".
        if found := _ENGINE.fullmatch(part):
            engine = int(next(filter(None, found.groups())))
            return Label(engine, is_engine=True) if engine <= LARGEST_SET else None
    if found := re.fullmatch(rf"{_ROUND} ?(\d\d?)|(\d\d?)(?:st|nd|rd|th)?(?: {_ROUND})?", words):
        return Label(int(found[1] or found[2]))
    if without_note(text) != text:
        return label(without_note(text))
    if found := re.fullmatch(r"\D+?(\d\d?)\D*|(\d\d?) \D+", words):
        return Label(int(found[1] or found[2]), word=re.sub(r"\d", "", words))
    return None


def is_label(text: str) -> bool:
    """Surely, and not just as some word with a number."""
    found = label(text)
    return found is not None and not found.word


def is_run(numbers: Sequence[int]) -> bool:
    return {after - before for before, after in pairwise(numbers)} in (set(), {1}, {-1})


def is_there_and_back(numbers: Sequence[int]) -> bool:
    """Down the doubles and up again, or the other way round."""
    turn = next((at for at in range(len(numbers)) if not is_run(numbers[: at + 1])), 0)
    return turn >= 7 and is_run(numbers[turn:]) and abs(numbers[turn] - numbers[turn - 1]) <= 1
