"""The translations: one gettext .po file for each language, read as it stands."""

import gettext
from collections.abc import Container
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).parent / "languages"


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.po")))


def language_for(wanted: str | None) -> str:
    """The first language that we have of those in a tag or an Accept-Language header, or else English."""
    tags = (part.split(";")[0].split("-")[0].strip().lower() for part in (wanted or "").split(","))
    return next((tag for tag in tags if tag in languages()), ENGLISH)


@lru_cache(64)
def catalogue(language: str) -> gettext.NullTranslations:
    if language == ENGLISH or language not in languages():
        return gettext.NullTranslations()
    import polib

    return gettext.GNUTranslations(BytesIO(polib.pofile(str(FOLDER / f"{language}.po")).to_binary()))


def messages_in(language: str, files: Container[str]) -> dict[str, str | list[str]]:
    """What those source files say, as `web/js/words/words.js` reads it. Paths start at the package."""
    import polib

    return {
        entry.msgid_with_context: list(entry.msgstr_plural.values()) or entry.msgstr
        for entry in polib.pofile(str(FOLDER / f"{language}.po")).translated_entries()
        if any(file in files for file, _ in entry.occurrences)
    }
