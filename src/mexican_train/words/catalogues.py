"""Finds the translations of a language."""

import gettext
from functools import lru_cache
from pathlib import Path

ENGLISH = "en"
_FOLDER = Path(__file__).parent / "catalogues"


@lru_cache(maxsize=32)
def catalogue(language: str) -> gettext.NullTranslations:
    """A language that has no catalogue reads English."""
    return gettext.translation("python", _FOLDER, [language], fallback=True)
