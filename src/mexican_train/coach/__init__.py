"""The expert at a player's service: hints during a round, and a review after it. See docs/coach.md."""

from .hints import Hint, hint

__all__ = ["Hint", "hint"]
