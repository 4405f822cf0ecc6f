"""Random numbers (SplitMix64). The state carries its own, so that a seed gives the same games anywhere."""

import numpy as np

from .compiling import jitted
from .layout import Array
from .state import State

_STEP, _FIRST, _SECOND = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))
_27, _30, _31, _32 = map(np.uint64, (27, 30, 31, 32))
SPAN = 1 << 32


@jitted
def scrambled(number: np.uint64) -> np.uint64:
    number = (number ^ number >> _30) * _FIRST
    number = (number ^ number >> _27) * _SECOND
    return number ^ number >> _31


@jitted
def reseed(s: State, seed: int, stream: int) -> None:
    s.chance = scrambled(scrambled(np.uint64(seed)) + np.uint64(stream) * _STEP)


@jitted
def below(s: State, limit: int) -> int:
    s.chance += _STEP
    return int(np.int64(scrambled(s.chance) >> _32) * limit >> 32)


@jitted
def shuffle(s: State, tiles: Array, size: int) -> None:
    for last in range(size - 1, 0, -1):
        other = below(s, last + 1)
        tiles[last], tiles[other] = tiles[other], tiles[last]
