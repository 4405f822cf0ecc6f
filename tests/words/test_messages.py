import pickle

import pytest

from mexican_train.words import (
    MessageError,
    all_of,
    any_of,
    catalogues,
    in_words,
    language_for,
    message_of,
    msg,
    msg_in,
    plural,
)

FRENCH = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=2; plural=(n > 1);\n"

#: web/js/one.js
msgid "{name} joined."
msgstr "Voilà {name}."

#: web/js/two.js
msgid "{count} tile"
msgid_plural "{count} tiles"
msgstr[0] "{count} domino"
msgstr[1] "{count} dominos"

#: web/js/two.js
msgctxt "a tie"
msgid "Draw"
msgstr "Égalité"

msgid "{firsts} and {last}"
msgstr "{firsts} et {last}"
"""


@pytest.fixture
def french(tmp_path, monkeypatch):
    (tmp_path / "fr.po").write_text(FRENCH, encoding="utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "languages", catalogues.languages.__wrapped__)
    catalogues.catalogue.cache_clear()
    yield
    catalogues.catalogue.cache_clear()


def test_one_message_is_read_in_each_language(french):
    joined = msg("{name} joined.", name=all_of(["Ann", "Bo", "Cy"]))
    assert str(joined) == joined.text("../xx") == "Ann, Bo and Cy joined."
    assert in_words({"log": [joined, 3]}, "fr") == {"log": ["Voilà Ann, Bo et Cy.", 3]}


def test_each_language_has_its_own_plurals(french):
    counts = [plural("{count} tile", "{count} tiles", count) for count in (0, 1, 2)]
    assert in_words(counts, "en") == ["0 tiles", "1 tile", "2 tiles"]
    assert in_words(counts, "fr") == ["0 domino", "1 domino", "2 dominos"]


def test_a_context_tells_two_meanings_apart(french):
    assert in_words([msg_in("a tie", "Draw"), msg("Draw")], "fr") == ["Égalité", "Draw"]


def test_a_script_gets_only_its_own_messages(french):
    assert catalogues.messages_in("fr", {"web/js/two.js"}) == {
        "{count} tile": ["{count} domino", "{count} dominos"],
        "a tie\x04Draw": "Égalité",
    }


@pytest.mark.parametrize(
    ("wanted", "language"),
    [(None, "en"), ("FR-ca", "fr"), ("xx, fr;q=0.8, en;q=0.5", "fr"), ("en-GB,fr", "en"), ("../fr", "en")],
)
def test_the_first_language_that_we_have_is_chosen(french, wanted, language):
    assert language_for(wanted) == language


def test_a_name_with_braces_stays_a_name():
    assert str(msg("{name} joined.", name=any_of(["{name}", "{0}", "}"]))) == "{name}, {0} or } joined."


def test_an_error_keeps_its_message_between_processes(french):
    error = pickle.loads(pickle.dumps(MessageError(msg("{name} joined.", name="Bo"))))
    assert (str(error), error.args) == ("Bo joined.", ("Bo joined.",))
    assert message_of(error).text("fr") == "Voilà Bo."


def test_an_empty_message_is_empty_in_every_language():
    assert [msg("").text(language) for language in ("en", "es", "fr", "de")] == [""] * 4
