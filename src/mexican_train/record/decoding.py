"""From a file's bytes to a JSON object, however an editor saved it."""

import json
from typing import Any

from ..rules.errors import quoted
from ..words import msg
from .errors import RecordError

LARGEST_RECORD = 1_000_000  # Bytes. The longest game, for fourteen players, comes to about a fifth of it.


def decoded(source: str | bytes) -> dict[str, Any]:
    if len(source) > LARGEST_RECORD:
        raise RecordError(msg("The record is over 1 MB, which is more than any game needs."))
    text = (_text(source) if isinstance(source, bytes) else source).lstrip("\ufeff").rstrip("\x1a \t\r\n")
    if not text.strip():
        raise RecordError(msg("The record is empty."))
    if not text.lstrip().startswith("{"):
        raise RecordError(msg("This is not a game record: a record is JSON, and begins with {{."))
    try:
        return dict(json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number))
    except json.JSONDecodeError as error:
        if text.count("{") > text.count("}") and not text[error.pos :].count("}"):
            raise RecordError(msg("The record is cut off at line {line}.", line=error.lineno)) from None
        problem = error.msg.removesuffix(" at").lower()
        raise RecordError(
            msg(
                "The record is damaged at line {line}, column {column}: {problem}.",
                line=error.lineno,
                column=error.colno,
                problem=problem,
            )
        ) from None
    except RecursionError:
        raise RecordError(msg("The record is nested too deeply to be a game.")) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(msg("The record holds a number that is far too long.")) from None


def _text(source: bytes) -> str:
    try:
        return source.decode(json.detect_encoding(source))
    except UnicodeDecodeError as error:
        # Guessing a code page could misspell a name without anyone noticing.
        if error.end >= len(source):
            raise RecordError(msg("The record is cut off in the middle of a letter.")) from None
        line = source.count(b"\n", 0, error.start) + 1
        raise RecordError(
            msg("Line {line} of the record is not UTF-8 text: save the file again as UTF-8.", line=line)
        ) from None


def _number(text: str) -> float:
    """Some tools write every number with a point."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(msg("The record gives {key} twice in one place.", key=quoted(key)))
        found[key] = value
    return found
