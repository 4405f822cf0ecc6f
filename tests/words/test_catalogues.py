"""After changing a sentence, run scripts/catalogues.py and translate what it reports as missing."""

import ast
import re
from pathlib import Path

import polib
import pytest
from babel.lists import format_list

import mexican_train
from mexican_train.words import all_of, any_of
from mexican_train.words.catalogues import FOLDER
from scripts.catalogues import KEYWORDS, extracted

PACKAGE = Path(mexican_train.__file__).parent
CATALOGUES = sorted(FOLDER.glob("*.po"))
each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def source():
    """The files that say each message, by its context, its text and its plural."""
    return {
        (each.context, *(each.id if each.pluralizable else (each.id, ""))): {
            file for file, _ in each.locations
        }
        for each in extracted()
        if each.id
    }


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_message_in_the_python_is_a_literal_that_is_extracted(source):
    known = {(file, text) for (_, text, _), files in source.items() for file in files}
    for file in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in KEYWORDS:
                key = call.args[name == "msg_in"]
                assert (file.relative_to(PACKAGE).as_posix(), getattr(key, "value", None)) in known, (
                    ast.unparse(call)
                )


def test_every_message_in_the_pages_is_a_literal_that_is_extracted(source):
    known = {(file, text) for (_, text, _), files in source.items() for file in files}
    for file in set((PACKAGE / "web/js").rglob("*.js")) - {PACKAGE / "web/js/words/words.js"}:
        script = file.read_text(encoding="utf-8")
        for call in re.finditer(
            r"""\b(?:msg\(|plural\(|markup\(|msgIn\(\s*"[^"]*",)\s*(".*?(?<!\\)"|'.*?'|.*)""", script
        ):
            key = ast.literal_eval(call[1]) if call[1][0] in "\"'" else None
            assert (file.relative_to(PACKAGE).as_posix(), key) in known, call[0]


def test_the_pages_offer_each_language_that_has_a_catalogue():
    offered = re.search(r"LANGUAGES = \{(.*?)\}", (PACKAGE / "web/js/words/languages.js").read_text("utf-8"))
    assert (
        set(re.findall(r"(\w+):", offered[1]))
        == {"en", *(path.stem for path in CATALOGUES)}
        >= {"es", "fr", "de"}
    )


@each_catalogue
def test_every_message_is_translated_and_sent_to_the_pages_that_say_it(path, source):
    translated = {
        (each.msgctxt, each.msgid, each.msgid_plural): {file for file, _ in each.occurrences}
        for each in polib.pofile(str(path)).translated_entries()
    }
    assert (
        sorted(key[1] for key in source.keys() | translated if source.get(key) != translated.get(key)) == []
    )


@each_catalogue
def test_a_translation_has_the_placeholders_of_its_message(path):
    for entry in polib.pofile(str(path)).translated_entries():
        allowed = placeholders(entry.msgid + entry.msgid_plural) | (
            {"count"} if entry.msgid_plural else set()
        )
        for form, text in (entry.msgstr_plural or {0: entry.msgstr}).items():
            # A singular may say "one", or leave the count out.
            needed = placeholders(entry.msgid_plural if form else entry.msgid)
            if entry.msgid_plural and not form:
                needed -= {"count"}
            assert needed <= placeholders(text) <= allowed, text
            assert not set("{}") & set(re.sub(r"\{\w+\}|\{\{", "", text)), text


@each_catalogue
def test_lists_are_written_as_the_unicode_locale_data_has_them(path):
    for names in (["Ann", "Bo"], ["Ann", "Bo", "Cy", "Di"]):
        assert all_of(names).text(path.stem) == format_list(names, locale=path.stem)
        assert any_of(names).text(path.stem) == format_list(names, "or", locale=path.stem)
