"""The one check of a request's fields against their declared types and bounds, for every front door."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from ..words import MessageError
from .refusals import RefusedError, malformed
from .requests import S, Within

Check = Callable[[Any], Any]  # Gives the value as its field holds it.
_USUAL = Within()
_DEEPEST = 8
_NAMES = {str: "text", int: "a whole number", bool: "true or false", NoneType: "null", bytes: "a file"}
_NAMES |= {list: "a list", dict: "an object"}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class _MisfitError(Exception):
    def __init__(self, problem: str, *path: object) -> None:
        self.problem, self.path = problem, path


def checked(shape: type[S], data: dict[str, Any]) -> S:
    hint: Any = shape
    try:
        built: S = _check_for(hint, _USUAL)(data)
    except _MisfitError as misfit:
        where = ".".join(ascii(part).strip("'")[:30] for part in misfit.path)
        raise malformed(where or "body", misfit.problem) from None
    except MessageError as error:
        raise RefusedError("malformed", error.message) from None
    return built


def _plain(value: Any, kind: Any, bounds: Within) -> Any:
    if kind is not type(value):
        raise _MisfitError(f"it must be {_NAMES[kind]}")
    if kind is int and not bounds.ge <= value < bounds.lt:
        raise _MisfitError(f"it must be from {bounds.ge} to {bounds.lt - 1}")
    if kind in (str, list, dict) and not bounds.min_length <= len(value) <= bounds.max_length:
        raise _MisfitError(f"its length must be from {bounds.min_length} to {bounds.max_length}")
    if kind is str and bounds.pattern and not re.fullmatch(bounds.pattern, value):
        raise _MisfitError(f"it must match {bounds.pattern}")
    if kind is str and not value.isascii() and _HALF_A_CHARACTER.search(value):
        raise _MisfitError("it holds half a character")
    return value


def _at(key: object, check: Check, value: Any) -> Any:
    try:
        return check(value)
    except _MisfitError as misfit:
        raise _MisfitError(misfit.problem, key, *misfit.path) from None


def _any_json(value: Any, depth: int = 0) -> Any:
    """Whoever takes it checks its meaning. Here it only has to be of a usual size."""
    if depth > _DEEPEST:
        raise _MisfitError("it is nested too deeply")
    if type(value) in _NAMES:
        _plain(value, type(value), _USUAL)
    if isinstance(value, list | dict):
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            _any_json(part, depth + 1)
    return value


def _one_of(values: dict[Any, Any], value: Any) -> Any:
    if type(value) not in (str, int) or value not in values:
        raise _MisfitError(f"it must be one of {', '.join(map(str, values))}")
    return values[value]


def _either(checks: list[Check], value: Any) -> Any:
    """If it is none of them, the complaint is the first one's."""
    for check in checks[1:]:
        with suppress(_MisfitError):
            return check(value)
    return checks[0](value)


def _shape_check(shape: Any) -> Check:
    hints = get_type_hints(shape, include_extras=True)
    checks = {each.name: _check_for(hints[each.name], _USUAL) for each in fields(shape)}
    needed = {each.name for each in fields(shape) if each.default is each.default_factory is MISSING}

    def check(value: Any) -> Any:
        if not _plain(value, dict, _USUAL).keys() <= checks.keys():
            raise _MisfitError("there is no such key", min(value.keys() - checks.keys()))
        if not needed <= value.keys():
            raise _MisfitError("it is missing", min(needed - value.keys()))
        return shape(**{key: _at(key, checks[key], item) for key, item in value.items()})

    return check


@cache
def _check_for(hint: Any, bounds: Within) -> Check:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _check_for(parts[0], parts[-1])
    if origin is Literal or (isinstance(hint, type) and issubclass(hint, Enum)):
        values = {part: part for part in parts} or {each.value: each for each in hint}
        return lambda value: _one_of(values, value)
    checks = [_check_for(part, _USUAL) for part in parts if part is not ...]
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return lambda value: None if value is None else checks[0](value)
    if origin in (Union, UnionType):
        return lambda value: _either(checks, value)
    if origin in (list, tuple):
        return lambda value: origin(
            _at(at, checks[0], it) for at, it in enumerate(_plain(value, list, bounds))
        )
    if origin is dict:
        return lambda value: {
            checks[0](key): _at(key, checks[1], item) for key, item in _plain(value, dict, bounds).items()
        }
    if is_dataclass(hint):
        return _shape_check(hint)
    return _any_json if hint is Any else lambda value: _plain(value, hint, bounds)
