import pytest

from tests.service.client import PLAIN, Client, join, new_table

BONEYARD = {"en": "boneyard", "es": "pozo", "fr": "pioche", "de": "Talon"}


def test_four_people_at_one_table_each_read_their_own_language(door):
    table, host = new_table(door, rules=PLAIN)
    tokens = [host, *(join(door, table, name) for name in ("Bo", "Cy", "Di"))]
    people = [Client(door, table, token, language=each) for token, each in zip(tokens, BONEYARD, strict=True)]
    people[0].do("deal")
    heard = [person.caught_up() for person in people]
    assert len({person["chat"][0]["text"] for person in heard}) == 4
    assert len({person.refusal("move", moves=["0-0@9"])[1] for person in heard}) == 4
    sheets = {each: str(door.ask("rule_sheet", language=each)) for each in BONEYARD}
    for language, sheet in sheets.items():
        assert [each for each, word in BONEYARD.items() if word in sheet.replace("'boneyard'", "")] == [
            language
        ]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_a_sheet_exported_in_one_language_imports_in_another(door, language, kind):
    made = door.ask("new_sheet", names=["Ann", "Bo"], rules={"highest": 9, "double_blank": 50})
    for seat, score in enumerate((0, 31)):
        edit = {"type": "score", "round": "9-9", "seat": seat, "score": score}
        original = door.ask("edit_sheet", **made, id=str(seat), edit=edit)
    file = door.ask("export_sheet", **made, kind=kind, language=language)
    copy = door.ask("sheet", sheet=door.ask("import_sheet", file=file)["sheet"])
    assert [player["total"] for player in copy["players"]] == [0, 31]
    assert (copy["rules"], copy["rows"]) == (original["rules"], original["rows"])
