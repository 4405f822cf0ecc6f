"""A spare copy of a browser's tokens, in a cookie. These routes are internal, and the server keeps nothing.

Safari clears a site's storage after a week away, and storage belongs to one port. A cookie that the
server set outlasts both. It names no path, so browsers send it to this folder of routes and no other.
"""

import re
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ..tables.requests import Strict

router = APIRouter(prefix="/api/spare")

_LONGEST_COOKIE_LIFE = 400 * 86_400
_MOST_KEPT = 30  # A cookie holds 4 KB.
_WORD = r"[A-Za-z0-9._-]{1,60}"
Kind = Literal["tables", "sheets"]
Word = Annotated[str, Field(pattern=f"^{_WORD}$")]


class Entry(Strict):
    id: Word
    token: Word | None  # None forgets it.


@router.post("/{kind}", status_code=204)
async def keep_spare(kind: Kind, body: Entry, request: Request, response: Response) -> None:
    others = [(id, token) for id, token in _kept(kind, request) if id != body.id]
    pairs = [(body.id, body.token), *others] if body.token else others
    response.set_cookie(
        f"mexican_train_{kind}",
        "|".join("~".join(pair) for pair in pairs[:_MOST_KEPT]),
        max_age=_LONGEST_COOKIE_LIFE,
        path=None,
        secure=request.url.is_secure,
        httponly=True,
        samesite="strict",
    )


@router.get("/{kind}")
async def spares(kind: Kind, request: Request) -> list[dict[str, str]]:
    return [{"id": id, "token": token} for id, token in _kept(kind, request)]


def _kept(kind: Kind, request: Request) -> list[tuple[str, str]]:
    return re.findall(f"({_WORD})~({_WORD})", request.cookies.get(f"mexican_train_{kind}", ""))
