"""Flat records, declared as classes. Numba passes one as a single pointer, and counts no references."""

from functools import cache
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Array = NDArray[Any]


def array(kind: str, *shape: int) -> Array:
    """Declares a field that is an array of that numpy type."""
    return cast(Array, np.dtype((kind, shape)))


def floats(*names: str) -> Any:
    """Declares a field that is a record of float32, with those names. Spaces part the names too."""
    fields = [(name, "f4") for name in " ".join(names).split()]
    assert len(fields) % 2 == 0, "numpy does not align a nested record, so each must fill whole words."
    return np.dtype((np.record, fields))


def nested(record: type[T]) -> T:
    """Declares a field that is a record itself."""
    return cast(T, layout(cast(type, record)))


@cache
def layout(record: type) -> np.dtype[np.void]:
    """A base class's fields come first."""
    fields = [
        (name, vars(part).get(name, kind))
        for part in reversed(record.__mro__[:-1])
        for name, kind in part.__annotations__.items()
    ]
    return np.dtype((np.record, np.dtype(fields, align=True)))


def blank(record: type[T]) -> T:
    """A new record, all zeros."""
    return cast(T, np.zeros(1, layout(cast(type, record)))[0])
