"""What people write beside a round: 12, 12-12, Double 12, Round 1, and what spreadsheets make of those."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from ...rules.tiles import LARGEST_SET
from .grid import MOST_CELLS
from .scores import whole_number
from .vocabulary import (
    ENGINE_WORDS,
    LONGEST_HEADING,
    ROUND_WORDS,
    folded,
    heading,
    is_placeholder,
    without_note,
)

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_DIGITS = {
    **{word: f"{number}" for number, word in enumerate(_NUMBERS.split())},
    **{f"{word}s": f"{number}s" for number, word in enumerate(_NUMBERS.split())},
    **{word: f"{number}th" for number, word in enumerate(_ORDINALS.split(), 1)},
    "blank": "0",
    "blanks": "0s",
    "zeroes": "0s",
    "sixes": "6s",
}
_MONTHS = (
    *("jan|ene|gen", "feb|fev", "ma[re]|mrz|mrt", "a[pbv]r", "ma[yig]|mei", "jun|juin|giu"),
    *("jul|juil|lug", "aug|ago|aou", "se[pt]", "o[ckut]t", "nov", "d[ei][cz]"),
)
_DOUBLE = rf"(?:(?:{ENGINE_WORDS})s? ?)"
_ENGINES = [
    re.compile(rf"{_DOUBLE}?0?(\d\d?)(?: | ?x ?)0?\1(?: 00(?: [ap]m)?)?"),  # 12-12, or the time 12:12:00
    re.compile(rf"{_DOUBLE}(\d\d?)(?: ?s)?"),  # Double 12
    re.compile(r"(\d\d?) ?s"),  # 12's
    re.compile(r"0?(\d\d?) 0?\1 (?:\d\d|\d{4})(?: 0?0 00(?: 00)?)?"),  # 12/12/2026
    re.compile(r"\d{4} 0?(\d\d?) 0?\1(?:[ t]0?0 00(?: 00)?)?"),  # 2026-12-12
    re.compile(r"0?(\d\d?)月 ?0?\1日"),
]
_SPREADSHEET_EPOCH = date(1899, 12, 30)


@dataclass(frozen=True, slots=True)
class Label:
    number: int
    is_engine: bool = False  # Otherwise the number might be an engine's or a count of the rounds.
    is_sure: bool = True  # Otherwise it is some word with a number, as a name might be.


@lru_cache(MOST_CELLS)
def label(text: str) -> Label | None:
    if (number := whole_number(text)) is not None and not text.startswith("'"):
        if 30_000 < number < 80_000:  # A date whose format was lost.
            day = _SPREADSHEET_EPOCH + timedelta(number)
            return Label(day.day, is_engine=True) if day.day == day.month else None
        return Label(number) if 0 <= number < 100 else None
    if heading(text) or is_placeholder(text) or len(text) > LONGEST_HEADING:
        return None
    words = _in_digits(folded(text))
    if (engine := _engine(words)) is not None:
        return Label(engine, is_engine=True) if engine <= LARGEST_SET else None
    if both := re.fullmatch(rf"(?:(?:{ROUND_WORDS}) ?)?\d\d? (.+)", words):
        engine = _engine(both[1])
        if engine is not None and engine <= LARGEST_SET:
            return Label(engine, is_engine=True)
    rounds = rf"(?:{ROUND_WORDS})(?: no| nr)?"
    if found := re.fullmatch(rf"{rounds} ?(\d\d?)|(\d\d?)(?:st|nd|rd|th)?(?: {rounds})?", words):
        return Label(int(found[1] or found[2]))
    if (bare := without_note(text)) != text:
        return label(bare)
    if found := re.fullmatch(r"\D+?(\d\d?)\D*|(\d\d?) \D+", words):
        return Label(int(found[1] or found[2]), is_sure=False)
    return None


def stem(text: str) -> str:
    """A label without its number."""
    return re.sub(r"\d+", "", folded(text))


def shared_stem(texts: Sequence[str]) -> str | None:
    """The word, in whatever language, with which most of these number their rounds."""
    stems = Counter(stem(text) for text in texts if label(text))
    return next((word for word, count in stems.most_common(1) if count > 1), None)


def is_run(numbers: Sequence[int]) -> bool:
    return {after - before for before, after in pairwise(numbers)} in (set(), {1}, {-1})


def is_there_and_back(numbers: Sequence[int]) -> bool:
    """Down the doubles and up again, or the other way round."""
    return any(
        turn >= 7
        and is_run(numbers[:turn])
        and is_run(numbers[turn:])
        and abs(numbers[turn] - numbers[turn - 1]) <= 1
        and 0 in (numbers[0], numbers[turn - 1])
        and (numbers[-1] - numbers[turn]) * (numbers[1] - numbers[0]) < 0
        for turn in range(1, len(numbers) - 1)
    )


def _in_digits(words: str) -> str:
    return "0 0" if words == "blank" else " ".join(_DIGITS.get(word, word) for word in words.split())


def _engine(words: str) -> int | None:
    for pattern in _ENGINES:
        if found := pattern.fullmatch(words):
            return int(found[1])
    # 12-Dec or Dec-12, which is what a spreadsheet shows for 12-12.
    found = re.fullmatch(r"(?:(\d\d?) (?:de )?([a-z]+)|([a-z]+) (\d\d?))(?: \d{2,4})?", words)
    day = int(found[1] or found[4]) if found else 0
    return day if found and 1 <= day <= 12 and re.match(_MONTHS[day - 1], found[2] or found[3]) else None
