"""Making the frozen values that every move needs anew."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def maker(frozen: type[T]) -> Callable[..., T]:
    """Makes a frozen dataclass with slots from the values of all its fields, in a third of the usual time.

    A frozen class's own `__init__` has to get past its `__setattr__` for each field. This fills in a class
    that has the same slots and is not frozen, and then changes the value's class.
    """
    names = [field.name for field in fields(frozen)]  # type: ignore[arg-type]
    scope: dict[str, Any] = {"frozen": frozen, "Open": type("Open", frozen.__bases__, {"__slots__": names})}
    steps = ["it = Open()", *(f"it.{name} = {name}" for name in names), "it.__class__ = frozen", "return it"]
    exec(f"def make({', '.join(names)}): {'; '.join(steps)}", scope)  # As `dataclass` writes its methods.
    return scope["make"]  # type: ignore[no-any-return]
