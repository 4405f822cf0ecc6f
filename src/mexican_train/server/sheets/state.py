"""Sheets as the page gets them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ...scorepad.stored import sheet_from_data
from ...scorepad.view import sheet_view, summaries_view
from ...words import ENGLISH, in_words
from .drawer import Kept


def state_of(kept: Kept) -> dict[str, Any]:
    view = in_words(sheet_view(kept.history), ENGLISH)
    return {"type": "state", "number": kept.number, "created_at": kept.created_at, **view}


def summaries_of(stored: Sequence[tuple[str, int, str]]) -> dict[str, Any]:
    sheets = []
    for id, created_at, text in stored:
        with suppress(ValueError):  # One damaged sheet must not hide the rest.
            sheets.append((id, created_at, sheet_from_data(json.loads(text))))
    return summaries_view(sheets)
