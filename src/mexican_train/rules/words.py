"""Phrases that every sentence about a position is made from. `you` is the reader's seat, if any."""

from collections.abc import Iterable, Sequence

from .board import OpenDouble
from .moves import MEXICAN


def sentence(text: str) -> str:
    # Only our own words are capitalised: a name stays as its owner typed it.
    if text.startswith(("your ", "you ", "the ")):
        text = text[0].upper() + text[1:]
    return f"{text}."


def a_number(number: int) -> str:
    if number == 0:
        return "a blank"
    return f"an {number}" if number in (8, 11, 18) else f"a {number}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def either(choices: Iterable[str]) -> str:
    return _listed(list(choices), "or")


def both(items: Iterable[str]) -> str:
    return _listed(list(items), "and")


def train_name(train: int, names: Sequence[str], you: int | None) -> str:
    if train == MEXICAN:
        return "the Mexican train"
    return "your train" if train == you else f"{names[train]}'s train"


def double_name(double: OpenDouble, names: Sequence[str], you: int | None) -> str:
    tile = f"{double.number}-{double.number}"
    if double.train == MEXICAN:
        return f"the {tile} on the Mexican train"
    return f"your {tile}" if double.train == you else f"{names[double.train]}'s {tile}"


def _listed(items: list[str], word: str) -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)
