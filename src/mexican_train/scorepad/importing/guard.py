"""The apostrophe that keeps a name from being taken for a formula, a number, a date or a heading."""

from .scores import is_score
from .vocabulary import heading, is_placeholder


def guarded_for_csv(text: str) -> str:
    return f"'{text}" if _needs_guard(text) else text


def guarded_for_xlsx(text: str) -> str:
    """There a cell is text because it says so, and only our own reading needs help."""
    is_mistakable = text.startswith("'") or heading(text)
    return guarded_for_csv(text) if is_mistakable else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text


def _needs_guard(text: str) -> bool:
    if text.startswith("'"):
        return _needs_guard(text[1:])
    if not text or is_placeholder(text):
        return False
    is_plain = text[0].isalpha() and not any(letter.isdigit() or letter == "=" for letter in text)
    return not is_plain or is_score(text) or heading(text) is not None or text.lower() in ("true", "false")
