"""Secrets. Only their hashes are stored."""

import hashlib
import secrets

from starlette.requests import HTTPConnection


def new_id() -> str:
    """Names a table or a sheet in its link. 96 bits, so that only those who were given it can find it."""
    return secrets.token_hex(12)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    # A token is 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def matches(token: str, stored_hash: str) -> bool:
    return secrets.compare_digest(token_hash(token), stored_hash)


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
