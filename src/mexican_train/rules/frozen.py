"""Making the frozen values that every move needs anew."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from typing import Any, TypeVar

T = TypeVar("T")


def maker(frozen: type[T]) -> Callable[..., T]:
    """Makes a frozen dataclass with slots from the values of all its fields, in under half the usual time.

    A frozen class's own `__init__` has to get past its `__setattr__` for each field. This fills in a class
    that has the same slots and is not frozen, and then changes the value's class.
    """

    def freeze(value: Any) -> None:
        value.__class__ = frozen

    names = [field.name for field in fields(frozen)]  # type: ignore[arg-type]
    members = {"__post_init__": freeze}
    return make_dataclass(
        "Unfrozen", names, bases=frozen.__bases__, namespace=members, slots=True, eq=False, repr=False
    )
