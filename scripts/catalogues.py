"""Brings the catalogues up to date with the source. Give a language's code, such as `it`, to start one."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import mexican_train
from mexican_train.words.catalogues import FOLDER

KEYWORDS = {"msg": None, "markup": None, "plural": (1, 2), "msg_in": ((1, "c"), 2), "msgIn": ((1, "c"), 2)}
HEADING = "# To correct a translation, edit its msgstr. See docs/languages.md."
SOURCES = [("**.py", "python"), ("web/js/**.js", "javascript")]


def extracted() -> Catalog:
    template = Catalog()
    found = extract_from_dir(
        Path(mexican_train.__file__).parent,
        SOURCES,
        {"**.js": {"parse_template_string": True}},
        KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, line, key, comments, context in found:
        template.add(key, None, [(Path(file).as_posix(), line)], auto_comments=comments, context=context)
    for message in template:
        message.flags.discard("python-format")  # "50% of" is not a placeholder.
    return template


def write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        # With no line numbers, a catalogue changes only when its messages do.
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def update(path: Path, template: Catalog) -> Catalog:
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        nobody = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "none")
        catalogue = Catalog(
            path.stem, header_comment=HEADING, project="mexican-train", version="1", fuzzy=False, **nobody
        )
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    write(catalogue, path)
    return catalogue


if __name__ == "__main__":
    source = extracted()
    FOLDER.mkdir(exist_ok=True)
    for po in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}):
        missing = [each for each in update(po, source) if not (each.string and all(each.string))]
        print(f"{po.name}: {len(missing)} of {len(source)} messages have no translation.")
