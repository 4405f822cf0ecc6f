"""The server's edge: JSON is checked on its way in, and messages are put into words on their way out."""

from functools import cache
from typing import Any

import orjson
import pydantic_core
from pydantic import ConfigDict, TypeAdapter, ValidationError
from starlette.requests import HTTPConnection
from starlette.responses import Response

from ..service.refusals import RefusedError, malformed
from ..service.requests import S
from ..words import Message, MessageError, language_for

_STATUS = {
    "malformed": 400,
    "forbidden": 403,
    "not_found": 404,
    "illegal": 409,
    "stale": 409,
    "repeat": 409,
    "too_large": 413,
    "limit": 429,
    "failed": 500,
    "not_saved": 507,
}


def object_in(text: str | bytes) -> dict[str, Any]:
    try:
        data = pydantic_core.from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise malformed("body", str(error)) from None
    if not isinstance(data, dict):
        raise malformed("body", "it must be a JSON object")
    return data


def checked(shape: type[S], data: dict[str, Any]) -> S:
    kind: Any = shape
    try:
        # As JSON again, since strict checking of Python objects would not take a dict for a dataclass.
        built: S = _adapter(kind).validate_json(pydantic_core.to_json([data]))[0]
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        if isinstance(cause := first.get("ctx", {}).get("error"), MessageError):
            raise RefusedError("malformed", cause.message) from None
        where = ".".join(str(part)[:30] for part in first["loc"][1:])
        raise malformed(where or "body", first["msg"][:300].rstrip(".")) from None
    return built


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    # In a list, because pydantic takes no settings for a bare dataclass.
    return TypeAdapter(list[shape], config=ConfigDict(strict=True, extra="forbid"))


def encoded(data: object, language: str) -> bytes:
    def in_words(value: object) -> str:
        if not isinstance(value, Message):
            raise TypeError
        return value.text(language)

    return orjson.dumps(data, in_words)


def language_of(request: HTTPConnection) -> str:
    return language_for(request.headers.get("accept-language", ""))


def json_response(data: object, request: HTTPConnection, status: int = 200) -> Response:
    return Response(encoded(data, language_of(request)), status, media_type="application/json")


def refusal_response(refusal: RefusedError, request: HTTPConnection, status: int | None = None) -> Response:
    return json_response(refusal.data(), request, status or _STATUS.get(refusal.code, 400))
