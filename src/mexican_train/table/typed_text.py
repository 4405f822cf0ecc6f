"""Names and chat, as they are kept: any script, on one line, with nothing that could disguise other text."""

import unicodedata
from collections.abc import Collection
from itertools import count

from ..scorepad.names import name_key
from ..words import Message, msg
from .errors import TableError

LONGEST_NAME = 20
LONGEST_TITLE = 40
LONGEST_CHAT = 300

# These reorder the text around them. Joiners stay, since Persian and emoji need them.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy_name(text: str) -> str:
    too_long = msg("A name can have up to {most} characters, and this one has {length}.")
    return _tidied(text, LONGEST_NAME, msg("A name cannot be empty."), too_long)


def tidy_title(text: str) -> str:
    """It may be empty."""
    too_long = msg("A name can have up to {most} characters, and this one has {length}.")
    return text.strip() and _tidied(text, LONGEST_TITLE, msg("A name cannot be empty."), too_long)


def tidy_chat(text: str) -> str:
    too_long = msg("A message can have up to {most} characters, and this one has {length}.")
    return _tidied(text, LONGEST_CHAT, msg("A message cannot be empty."), too_long)


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name itself, or "Ann 2" at a table that has an Ann."""
    folded = {*map(name_key, taken)}
    numbered = (name if n == 1 else f"{name[: LONGEST_NAME - 3]} {n}" for n in count(1))
    return next(candidate for candidate in numbered if name_key(candidate) not in folded)


def _tidied(text: str, longest: int, empty: Message, too_long: Message) -> str:
    kept = "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs") and character not in _DIRECTION_OVERRIDES
    )
    kept = unicodedata.normalize("NFC", kept).strip()
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in kept):
        raise TableError("malformed", empty)
    if len(kept) > longest:
        raise TableError("limit", Message(too_long.key, {"most": longest, "length": len(kept)}))
    return kept
