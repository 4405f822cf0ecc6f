"""How the server says no: a code for programs, and a sentence for people."""

from pydantic import ValidationError
from starlette.responses import JSONResponse

_STATUS = {
    "malformed": 400,
    "forbidden": 403,
    "not_found": 404,
    "illegal": 409,
    "stale": 409,
    "too_large": 413,
    "limit": 429,
    "failed": 500,
    "not_saved": 507,
}


class RefusedError(Exception):
    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


def refusal_response(code: str, reason: object, status: int | None = None) -> JSONResponse:
    return JSONResponse({"code": code, "reason": str(reason)}, status or _STATUS.get(code, 400))


def malformed_reason(location: tuple[int | str, ...], problem: str) -> str:
    where = ".".join(str(part)[:30] for part in location if part != "body")
    text = f"The request is malformed{f' at {where}' if where else ''}: {problem[:300].rstrip('.')}."
    return text.encode(errors="replace").decode()  # It may quote half of a surrogate pair.


def malformed(error: ValidationError) -> RefusedError:
    first = error.errors(include_input=False)[0]
    return RefusedError("malformed", malformed_reason(first["loc"], first["msg"]))
