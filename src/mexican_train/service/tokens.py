"""Secrets. Only their hashes are stored."""

import base64
import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def derived(purpose: str, key: str) -> str:
    """A secret that follows from a client's random key, so that asking twice gets the same one."""
    return base64.urlsafe_b64encode(bytes.fromhex(token_hash(f"{purpose}:{key}"))[:24]).decode()


def id_for(key: str) -> str:
    """Names a table or a sheet in its link. 96 bits, so that only those who were given it can find it."""
    return token_hash(f"id:{key}")[:24]


def suffix_of(id: str) -> str:
    """A restore gives a double its original's id and token, each with a suffix such as "-2"."""
    return "".join(id.partition("-")[1:])


def token_hash(token: str) -> str:
    # A token is 192 unguessable bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def matches(token: str, stored_hash: str) -> bool:
    return secrets.compare_digest(token_hash(token), stored_hash)
