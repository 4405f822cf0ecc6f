"""Tiles as a graph: numbers are vertices, tiles are edges, doubles are loops.

A set of numbers is a bit mask. Some tiles form a train exactly when they are connected, and at most two
numbers, its ends, are on an odd count of them.
"""

from collections.abc import Iterator
from functools import lru_cache

# For each number, the numbers that it shares a tile with. Doubles are kept apart, as one mask.
Links = list[int]


@lru_cache(maxsize=8192)
def members(numbers: int) -> tuple[int, ...]:
    """The numbers in a mask, lowest first."""
    found = []
    while numbers:
        lowest = numbers & -numbers
        found.append(lowest.bit_length() - 1)
        numbers ^= lowest
    return tuple(found)


def toggle(links: Links, one: int, other: int) -> None:
    """Add the tile if it is absent, and remove it if it is there."""
    links[one] ^= 1 << other
    links[other] ^= 1 << one


def reach(links: Links, origin: int, avoiding: int = 0) -> int:
    reached = fresh = 1 << origin
    while fresh:
        beside = 0
        for number in members(fresh):
            beside |= links[number]
        fresh = beside & ~(reached | avoiding)
        reached |= fresh
    return reached


def pieces(links: Links, numbers: int) -> Iterator[int]:
    """The connected pieces that these numbers fall into."""
    while numbers:
        piece = reach(links, numbers.bit_length() - 1)
        yield piece
        numbers &= ~piece


def odd_numbers(links: Links, numbers: int) -> list[int]:
    return [number for number in members(numbers) if links[number].bit_count() & 1]


def walk(links: Links, doubles: int, start: int) -> list[int]:
    """The numbers along a train that uses every tile that `start` reaches, by Hierholzer's method."""
    unused, trail, backwards = links.copy(), [start], []
    while trail:
        number = trail[-1]
        if unused[number]:
            trail.append(unused[number].bit_length() - 1)
            toggle(unused, number, trail[-1])
        else:
            backwards.append(trail.pop())
    numbers = []
    for number in reversed(backwards):
        numbers.append(number)
        # At its first chance, so that a double comes last only when it has no other place.
        if doubles >> number & 1:
            numbers.append(number)
            doubles ^= 1 << number
    return numbers
