"""The registry of requests. To add one, subclass `Request` with its name, its fields and an `answer`.

class TypedHand(Request, name="typed_hand", costs=("thinking",)):
    text: str

    async def answer(self, caller: Caller) -> Answer: ...
"""

from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from .caller import Caller
from .refusals import malformed

# What a front door that serves strangers should ration.
Cost = Literal["creation", "thinking", "guess"]
REQUESTS: dict[str, type["Shape"]] = {}
S = TypeVar("S", bound="Shape")


class Within:
    """Bounds on a field, which the server checks: `Annotated[str, Within(max_length=20)]`."""

    def __init__(self, **bounds: object) -> None:
        self.bounds = bounds

    def __get_pydantic_core_schema__(self, source: object, handler: Callable[[object], Any]) -> Any:
        return handler(source) | self.bounds


Text = Annotated[str, Within(max_length=2000)]
Whole = Annotated[int, Within(ge=0, lt=2**53)]
Key = Annotated[str, Within(min_length=22, max_length=64)]  # It makes a repeat harmless. Tokens come from it.


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Shape:
    """Each subclass is a frozen dataclass. One that is given a name is a request."""

    costs: ClassVar[tuple[Cost, ...]] = ()

    def __init_subclass__(cls, name: str = "", costs: tuple[Cost, ...] = ()) -> None:
        dataclass(frozen=True, kw_only=True)(cls)
        cls.costs = costs
        if name and REQUESTS.setdefault(name, cls) is not cls:
            raise TypeError(f"Two requests are called {name}.")


class File(NamedTuple):
    data: bytes
    media_type: str
    name: str | None = None  # Given if it is for saving, and not for showing.


Answer = dict[str, Any]


class Request(Shape):
    """Asked and answered on its own. One that comes with an upload has the field `file`."""

    async def answer(self, caller: Caller) -> Answer | File | None:
        raise NotImplementedError


def request_named(name: object, family: type[S]) -> type[S]:
    shape = REQUESTS.get(name) if isinstance(name, str) else None
    if shape is None or not issubclass(shape, family):
        raise malformed("type", "there is no such request")
    return shape


def from_json(shape: type[S], data: dict[str, Any]) -> S:
    """For a front door whose only client is our own page. It checks keys, but not the values' types."""
    try:
        built: S = _built(shape, data)
    except (TypeError, ValueError) as error:
        raise malformed(shape.__name__, str(error).rstrip(".")) from None
    return built


_hints = cache(get_type_hints)


def _built(hint: Any, value: Any) -> Any:
    if isinstance(value, list) and get_origin(hint) in (list, tuple):
        return get_origin(hint)(_built(get_args(hint)[0], item) for item in value)
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    shapes = [option for option in options if isinstance(option, type) and is_dataclass(option)]
    if not shapes or not isinstance(value, dict):
        return value
    return shapes[0](**{key: _built(_hints(shapes[0]).get(key), item) for key, item in value.items()})
