"""Encodings, separators, workbooks and limits."""

import io
import struct
import zipfile
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mexican_train.scorepad.importing import FileError

from .kit import imported, refusal, totals, warnings, xlsx

ROWS = [["Round", "Ann", "Bo"], [12, 0, 20], [11, 12, 30]]
RIGHT = {"Ann": 12, "Bo": 50}


def with_part(workbook, name, change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part.endswith(name) else old.read(part))
    return file.getvalue()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", " | ", ":", "    "])
def test_separators_and_line_ends(separator, end):
    rows = [
        ["Friday, at home"],
        ["Round", "Mary Ann", "Bo"],
        ["Double 12", "0", "20"],
        ["Double 11", "12", "30"],
    ]
    text = end.join(separator.join(row) for row in rows)
    assert totals(text.encode()) == {"Mary Ann": 12, "Bo": 50}
    assert refusal(text.replace("30", "3O").encode()).startswith("row 4")


@pytest.mark.parametrize(
    "file",
    [
        "Ann Bo / 0 20 / 12 30",
        "sep=~ / Round~Ann~Bo / 1~0~20 / 2~12~30",
        "Round;Ann;Bo / 1;0,0;20,0 / 2;12,0;30,0",
        "| Round | Ann | Bo | / |---|---:|---:| / | 1 | 0 | 20 | / | 2 | 12 | 30 |",
        '"Round","Ann","Bo" / "1","0","20" / "2","12","30"\n\x1a',
    ],
)
def test_other_ways_of_writing_a_table(file):
    assert totals(file) == RIGHT


def in_encoding(names, encoding):
    return f"Round,{names}\r\n12,0,20\r\n11,12,30\r\n".encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("names", ["José,李", "Zoë,Bo"])
def test_unicode_is_read_without_a_word(encoding, names):
    found = imported(in_encoding(names, encoding))
    assert (",".join(found.sheet.names), found.warnings) == (names, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_symbols_are_not_taken_for_a_code_page(encoding):
    assert list(totals(in_encoding("Ann 👩‍🔬 ✅,★Юля★", encoding))) == ["Ann 👩‍🔬 ✅", "★Юля★"]


WESTERN = "Zoë,O’Neil Søren,Émile Iñaki,Begoña João,Inês Thérèse,Ann Jürgen,Weiß Seán,Siobhán Nuño,Bo"


@pytest.mark.parametrize("names", WESTERN.split())
def test_western_names_are_read_right_and_their_code_page_is_named(names):
    file = in_encoding(names, "cp1252")
    assert ",".join(totals(file)) == names
    assert "read as cp1252" in warnings(file)[0]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("mac_roman", "José,Zoë"),
        ("cp1251", "Наташа,Дмитрий"),
        ("cp1250", "Łukasz,Jiří"),
        ("cp1254", "Ayşe,Çağrı"),
    ],
)
def test_another_code_page_keeps_its_scores_and_can_be_chosen(encoding, names):
    file = in_encoding(names, encoding)
    assert list(totals(file).values()) == [12, 50]
    assert "is not Unicode" in warnings(file)[0]
    assert (",".join(totals(file, encoding=encoding)), warnings(file, encoding=encoding)) == (names, [])


def test_text_that_fits_no_candidate_can_be_read_once_its_code_page_is_chosen():
    file = in_encoding("José,Jürgen", "cp850")
    assert "another code page" in refusal(file)
    assert totals(file, encoding="cp850") == {"José": 12, "Jürgen": 50}


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "zlib", "a\0"])
def test_a_chosen_encoding_that_does_not_fit(encoding):
    assert "another code page" in refusal(in_encoding("José,Bo", "cp1252"), encoding=encoding)


def test_a_workbook_whose_labels_became_dates():
    rows = [ROWS[0], [datetime(2026, 12, 12), 0, 20.0], [datetime(2026, 11, 11), "12", 30]]
    assert totals(xlsx(Scores=rows)) == RIGHT
    assert imported(xlsx(Scores=rows)).sheet.next_row.key == "10-10"


@pytest.mark.parametrize("value", [datetime(1900, 1, 20), True, "#DIV/0!"])
def test_a_cell_of_another_type_is_no_score(value):
    assert refusal(xlsx(Scores=[*ROWS, [10, value, 0]])).startswith("row 4, Ann: ")


def test_formulas_count_by_their_saved_values():
    unworked = xlsx(Scores=[*ROWS[:2], [11, "=5+7", 30], ["Total", "=SUM(B2:B3)", "=SUM(C2:C3)"]])
    assert refusal(unworked).startswith('row 3, Ann: "=5+7" is a formula that was saved without its value.')
    worked = with_part(unworked, "sheet1.xml", lambda xml: xml.replace(b"5+7</f>", b"5+7</f><v>12</v>"))
    assert totals(worked) == RIGHT
    assert imported(worked).warnings == ()


def test_a_worksheet_that_understates_its_size_is_read_whole():
    assert totals(with_part(xlsx(A=ROWS), "sheet1.xml", lambda xml: xml.replace(b"A1:C3", b"A1:C2"))) == RIGHT


def test_the_one_worksheet_with_a_game_is_found():
    blank = [ROWS[0], [12], [11]]
    assert totals(xlsx(Notes=[["Bring snacks"]], Form=blank, Friday=ROWS, Empty=[])) == RIGHT
    faulty = xlsx(Notes=[["Bring snacks"]], Friday=[*ROWS, [10, "l5", 0]])
    assert refusal(faulty).startswith('worksheet "Friday": row 4, Ann: ')


def test_of_two_games_one_must_be_chosen():
    workbook = xlsx(May=[ROWS[0], [12, 1, 0]], June=ROWS)
    with pytest.raises(FileError) as caught:
        imported(workbook)
    assert caught.value.answers == ["May", "June"]
    assert totals(workbook, worksheet="june") == RIGHT
    assert refusal(workbook, worksheet="July") == "There is no such worksheet. Choose May or June."


def test_limits():
    assert "too many cells" in refusal(b"Ann," * 101 + b"\n" + b"1," * 101)
    assert "over 1 MB" in refusal(b"," * (2**20 + 1))
    assert "too many cells" in refusal(b"1,2\n" * 200_000)
    assert "unpacks to over 20 MB" in refusal(
        with_part(xlsx(A=ROWS), "sheet1.xml", lambda _: b" " * 21 * 2**20)
    )


def test_empty_cells_with_a_style_are_passed_over_or_else_refused():
    def padded(cell):
        rows = (f'<row r="{row}">{cell.format(row) * 100}</row>' for row in range(4, 2000))
        more = "".join(rows).encode() + b"</sheetData>"
        return with_part(xlsx(A=ROWS), "sheet1.xml", lambda xml: xml.replace(b"</sheetData>", more))

    assert totals(padded('<c r="Z{}" s="0"/>')) == RIGHT
    assert "too many cells" in refusal(padded('<c s="0"/>'))


def test_a_part_that_is_larger_than_it_says():
    size = 21 * 2**20
    bomb = with_part(xlsx(A=ROWS), "sheet1.xml", lambda _: b" " * size)
    assert "damaged" in refusal(bomb.replace(struct.pack("<I", size), struct.pack("<I", 500)))


def test_xml_entities_are_not_expanded():
    def with_entity(xml):
        return b'<!DOCTYPE a [<!ENTITY n "20">]>' + xml.replace(b"<v>20</v>", b"<v>&n;</v>")

    assert "damaged" in refusal(with_part(xlsx(A=ROWS), "sheet1.xml", with_entity))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (xlsx(A=ROWS)[:2000], "damaged or cut off"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old xls"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a CSV, TSV or xlsx"),
        ("Ann,Bo\n1,20".encode("utf-16")[:-1], "cut off"),
    ],
    ids=range(6),
)
def test_other_files(data, reason):
    assert reason in refusal(data)


WORDS = [
    "",
    "",
    "Ann",
    "Bo",
    "Round",
    "Total",
    "Score",
    "Player",
    "Start",
    "Winner",
    "-",
    "0",
    "1",
    "12",
    "out",
]


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=5), max_size=6))
def test_any_jumble_gives_a_sheet_or_a_message(rows):
    try:
        assert len(imported(" / ".join(map(",".join, rows))).sheet.players) >= 2
    except FileError as error:
        assert str(error).endswith((".", "?"))
