import csv
import gettext
import io
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from mexican_train.rules.switches import Starter, TieBreak
from mexican_train.scorepad import Row, Sheet, SheetError, SheetRules
from mexican_train.scorepad.edits import AddRound, ChangePlayer, ChooseRound, End, Join, WriteScore
from mexican_train.scorepad.exporting import to_csv, to_xlsx
from mexican_train.scorepad.importing import Imported
from mexican_train.words import messages

from .importing.kit import imported, warnings
from .kit import edited, played

AWKWARD = [
    *[
        "=SUM(A1)",
        "+1",
        "-",
        "@home",
        "007",
        "12",
        "1-2",
        "1e3",
        "TRUE",
        "May 5",
        "out",
        "to come",
        "'Tis",
        "'=1",
    ],
    *[
        "Total",
        "Round",
        "Winner",
        "Starter",
        "Player",
        "Score",
        "Double 12",
        "Rule: starter",
        'A "B", C;D',
        "李",
        "Zoë",
        "Ji-won",
        "Al [=]",
        "Al [?]",
    ],
]
texts = st.sampled_from(["Ann", "Bo", "Cy", *AWKWARD]) | st.text(min_size=1, max_size=8)
rules = st.builds(
    SheetRules,
    st.integers(6, 18),
    st.integers(0, 100),
    st.integers(0, 50),
    st.sampled_from(TieBreak),
    st.sampled_from(Starter),
)


@st.composite
def sheets(draw):
    sheet = None
    with suppress(SheetError):
        sheet = Sheet.new(
            draw(st.lists(texts, min_size=2, max_size=6, unique=True)), draw(rules), draw(texts)
        )
    assume(sheet)
    for _ in range(draw(st.integers(0, 12))):
        seats = st.integers(0, len(sheet.players) - 1)
        label = draw(st.sampled_from([row.key for row in sheet.rows]))
        scores = st.integers(-50, 200) | st.sampled_from([0, "-", None])
        whole_round = [WriteScore(round=label, seat=s, score=draw(scores)) for s in range(len(sheet.players))]
        others = st.one_of(
            st.builds(Join, name=texts, start=st.none() | st.integers(-5, 2000)),
            st.builds(ChangePlayer, seat=seats, has_left=st.booleans()),
            st.builds(ChooseRound, round=st.just(label), starter=st.none() | seats),
            st.sampled_from([AddRound(), End()]),
        )
        with suppress(SheetError):
            sheet = edited(sheet, *(whole_round if draw(st.booleans()) else [draw(others)]))
    return sheet


def saved_again(data, separator, encoding):
    """As a spreadsheet writes a CSV: every row as wide as the widest."""
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        row + [""] * (max(map(len, rows)) - len(row)) for row in rows
    )
    return text.getvalue().encode(encoding)


@settings(max_examples=30)
@given(sheets())
def test_export_then_import_gives_the_same_sheet(sheet):
    for data in (
        to_csv(sheet),
        to_xlsx(sheet),
        saved_again(to_csv(sheet), ";", "utf-8"),
        saved_again(to_csv(sheet), "\t", "utf-16"),
    ):
        assert imported(data) == Imported(sheet, ())


@pytest.mark.parametrize("export", [to_csv, to_xlsx])
@pytest.mark.parametrize("first", range(0, len(AWKWARD), 4))
def test_awkward_names_come_back(export, first):
    sheet = played(Sheet.new(AWKWARD[first : first + 4], title=AWKWARD[first]), [0, 1, 2, 3])
    assert imported(export(sheet)) == Imported(sheet, ())


@pytest.fixture
def unknown_words(monkeypatch):
    """A language in which every heading is a word that the importer has never met."""

    class Translations(gettext.NullTranslations):
        def gettext(self, key):
            return key if key.startswith("{") else re.sub(r"(?<![{\w])[A-Za-z]+", r"Zz\g<0>ö", key)

    monkeypatch.setattr(messages, "catalogue", lambda language: Translations())


@pytest.mark.parametrize("export", [to_csv, to_xlsx])
@pytest.mark.parametrize("title", ["", "Friday"])
def test_an_export_in_any_language_comes_back(unknown_words, export, title):
    rules = SheetRules(9, 50, 5, "most_zero_rounds", "last_winner", rounds=4)
    sheet = played(Sheet.new(["Ann", "Bo", "Cy"], rules, title), [-5, 20, 31])
    sheet = edited(sheet, Join(name="Di"), ChangePlayer(seat=2, has_left=True), AddRound())
    sheet = played(edited(sheet, ChooseRound(round="7-7", starter=1)), [3, None, None, 9])
    sheet = replace(sheet, is_ended_early=True)
    assert b"ZzTotal" in to_csv(sheet, "zz")
    assert imported(export(sheet, "zz")) == Imported(sheet, ())


def test_a_double_that_is_played_twice_comes_back():
    sheet = played(Sheet.new(["Ann", "Bo"], SheetRules(6)), [0, 4])
    sheet = replace(sheet, rows=(*sheet.rows, Row("6-6/2", (3, 0))))
    assert imported(to_csv(sheet)) == Imported(sheet, ())


@pytest.mark.parametrize("separator", ",;|\t")
@pytest.mark.parametrize("text", ["x;=1+1", "x,=1+1", "x; +1", 'x;"=1', "x|@a", "x;'=1"])
def test_no_way_of_splitting_the_lines_makes_a_formula(text, separator):
    sheet = Sheet.new(["Ann", text], title=text)
    rows = csv.reader(io.StringIO(to_csv(sheet).decode("utf-8-sig")), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip(' "').startswith(tuple("=+-@"))]
    assert imported(to_csv(sheet)).sheet == imported(to_xlsx(sheet)).sheet == sheet


def test_symbols_in_names_come_back():
    sheet = Sheet.new(["★Cy★", "🚂 Ann", "דוד"])
    assert imported(to_csv(sheet)) == Imported(sheet, ())


def test_no_name_becomes_a_formula():
    sheet = edited(
        Sheet.new(["=SUM(A1)", "@Bo", "+Cy", "-Di"], title="=1+1"), ChooseRound(round="9-9", starter=0)
    )
    cells = [cell for row in csv.reader(io.StringIO(to_csv(sheet).decode("utf-8-sig"))) for cell in row]
    assert "'=SUM(A1)" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+", "-"))]
    page = load_workbook(io.BytesIO(to_xlsx(sheet))).active
    assert page["B3"].value == "=SUM(A1)"
    assert not [cell for row in page.rows for cell in row if cell.data_type == "f"]


def test_a_column_added_in_a_spreadsheet_leaves_the_rules_alone():
    sheet = played(Sheet.new(["Ann", "Bo"], SheetRules(double_blank=50)), [0, 25])
    assert imported(to_csv(sheet).replace(b"counts,", b"counts,agreed,")).sheet == sheet


def test_a_score_corrected_in_a_spreadsheet_counts_and_the_old_total_is_questioned():
    file = to_csv(played(Sheet.new(["Ann", "Bo"]), [0, 25])).replace(b"12,0,25", b"12,0,52")
    assert imported(file).sheet.totals() == [0, 52]
    assert warnings(file) == ["row 17, Bo: The total is written as 25, but the scores add up to 52."]
