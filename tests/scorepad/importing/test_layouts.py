"""Each kind of sheet that people keep. All of them say that Ann has 12 and Bo has 50."""

import json
from pathlib import Path

import pytest

from .kit import imported, refusal, totals, warnings

CASES = Path(__file__).parents[2] / "cases" / "sheets"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
NOT_UNICODE = "The file is not Unicode, and was read as cp1252: check the spelling of the names."
SAID = {
    "letter-for-digit.csv": 'row 7, Bo: "1O" is not a number. Did you mean 10?',
    "running-totals-last-line-repeated.csv": "The scores hardly ever go down, as in running totals.",
    "semicolons-windows.csv": NOT_UNICODE,
    "czech-windows-1250.csv": NOT_UNICODE,
    "minutes-column.csv": 'row 1, column E: "Minutes" was not read as a player.',
    "same-double-again.csv": "row 4, column A: This double is here twice, and both rounds were counted.",
    "dash-for-going-out.csv": "A dash was read as going out, since no round has a zero.",
}
RIGHT = {"Ann": 12, "Bo": 50}
SCORES = ["0,20", "12,0", "0,30"]


def turned(text):
    rows = [line.split(",") for line in text.split(" / ")]
    width = max(map(len, rows))
    return " / ".join(",".join(row[at] if at < len(row) else "" for row in rows) for at in range(width))


def with_labels(labels, corner="Round"):
    lines = [f"{label},{scores}" for label, scores in zip(labels.split(";"), SCORES, strict=True)]
    return " / ".join([f"{corner},Ann,Bo", *lines])


PLAIN = with_labels("12;11;10")
ASKED = {
    "points-and-tiles.csv": ("Ann tiles, Bo tiles and Cy tiles", "E,F,G"),
    "absent-filled-with-zeros.csv": ('"Ed" has zeros', "F"),
    "penalties-column.csv": ('"Penalties" has zeros', "F"),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_sheets(name):
    data, expected = (CASES / name).read_bytes(), EXPECTED[name]
    if "refused" in expected:
        assert refusal(data) == SAID[name]
        return
    choices = {"encoding": "cp1250"} if "1250" in name else {}
    if name in ASKED:
        assert ASKED[name][0] in refusal(data)
        choices = {ASKED[name][1]: "ignored"}
    sheet = imported(data, **choices).sheet
    assert dict(zip(sheet.names, sheet.totals(), strict=True)) == expected["totals"]
    assert [sheet.names[seat] for seat in sheet.leaders()] == expected["winners"]
    assert name in ASKED or " ".join(warnings(data)) == SAID.get(name, "")


@pytest.mark.parametrize("turn", [str, turned])
@pytest.mark.parametrize("corner", ["Round", "", "Player"])
@pytest.mark.parametrize(
    ("labels", "first"),
    [
        ("12;11;10", "12-12"),
        ("12-12;11-11;10-10", "12-12"),
        ("12/12;11/11;10/10", "12-12"),
        ("[12|12];[11|11];[10|10]", "12-12"),
        ("Double 12;Double 11;Double 10", "12-12"),
        ("Dbl-12;Dbl-11;Dbl-10", "12-12"),
        ("D9;D8;D7", "9-9"),
        ("12's;11's;10's", "12-12"),
        ("Double two;Double one;Double blank", "2-2"),
        ("Twos;Ones;Blanks", "2-2"),
        ("2;1;Blank", "2-2"),
        ("0;1;2", "0-0"),
        ("9;12;4", "9-9"),
        ("Round 1 (12-12);Round 2 (11-11);Round 3 (10-10)", "12-12"),
        ("12-Dec;11-Nov;10-Oct", "12-12"),
        ("2. Feb;1. Jan;0-0", "2-2"),
        ("Dec-12;Nov-11;Oct-10", "12-12"),
        ("13-13;12/12/2026;11/11/2026", "13-13"),
        ("2026-12-12;2026-11-11;2026-10-10", "12-12"),
        ("46368;46337;46305", "12-12"),
        ("12:12:00;11:11:00;10:10:00", "12-12"),
        ("1;2;3", "Round 1"),
        ("1.0;2.0;3.0", "Round 1"),
        ("Round 1;Round 2;Round 3", "Round 1"),
        ("R1;R2;R3", "Round 1"),
        ("#1;#2;#3", "Round 1"),
        ("1st;2nd;3rd", "Round 1"),
        ("First;Second;Third", "Round 1"),
        ("Round one;Round two;Round three", "Round 1"),
        ("Kierros 1;Kierros 2;Kierros 3", "Round 1"),
    ],
)
def test_round_labels(labels, first, corner, turn):
    file = turn(with_labels(labels, corner))
    assert totals(file) == RIGHT
    assert imported(file).sheet.rows[0].key == first.removeprefix("Round ")
    assert warnings(file) == []


TABLES = {
    "no labels": "Ann,Bo / 0,20 / 12,0 / 0,30",
    "no labels but Total": ",Ann,Bo / ,0,20 / ,12,0 / ,0,30 / Total,12,50",
    "labels last": "Ann,Bo,Round / 0,20,12 / 12,0,11 / 0,30,10",
    "two labels": "Round,Engine,Ann,Bo / 1,12,0,20 / 2,11,12,0 / 3,10,0,30",
    "out": "Round,Ann,Bo / 12,out,20 / 11,12,OUT / 10,Out!,30",
    "numbers dressed up": "Round,Ann,Bo / 12,0.0,2.0E+01 / 11,１２,0 / 10,+0,30 pts",
    "rounds to come": f"{PLAIN} / 9,, / 8,-,– / 7 / Total,12,50",
    "a form of zeros": f"{PLAIN} / 9,0,0 / 8,0,0",
    "a gap": "Round,Ann,Bo / 12,0,20 / 11,, / 10,12,0 / 9,0,30",
    "summary lines": f"{PLAIN} / TOTAL:,12,50 / Wins,2,1 / Place,1,2 / Average,4,16.7 / Winner,Ann",
    "total first": "Round,Ann,Bo / Total,12,50 / 12,0,20 / 11,12,0 / 10,0,30",
    "total without a label": f"{PLAIN} / ,12,50",
    "total in another language": f"{PLAIN} / Yhteensä,12,50",
    "subtotals of halves": "Round,Ann,Bo / 12,0,20 / Subtotal,0,20 / 11,12,0 / 10,0,30 / Subtotal,12,30",
    "running lines": "Round,Ann,Bo / 12,0,20 / Total,0,20 / 11,12,0 / Total,12,20 / 10,0,30 / Total,12,50",
    "running lines unlabelled": "Round,Ann,Bo / 12,0,20 / 11,12,0 / ,12,20 / 10,0,30 / ,12,50",
    "running columns": "Round,Ann,Ann total,Bo,Bo total / 12,0,0,20,20 / 11,12,12,0,20 / 10,0,12,30,50",
    "running columns unheaded": "Round,Ann,,Bo, / 12,0,0,20,20 / 11,12,12,0,20 / 10,0,12,30,50",
    "split names": ",Ann,,Bo, / Round,Score,Total,Score,Total / 12,0,0,20,20 / 11,12,12,0,20 / 10,0,12,30,50",
    "split names, total first": "Round,Ann,Ann,Bo,Bo / ,Total,Pips,Total,Pips / 1,0,0,20,20 / 2,12,12,50,30",
    "a sum of each round": "Round,Ann,Bo,Total / 12,0,20,20 / 11,12,0,12 / 10,0,30,30",
    "notes": "Round,Ann,Bo,Notes,Date / 12,0,20,blocked,2026-01-02 / 11,12,0,,2026-01-02 / 10,0,30,5 left,",
    "spare columns": "Round,Ann,Bo,Player 3,Player 4 / 12,0,20,, / 11,12,0,, / 10,0,30,, / Total,12,50,0,0",
    "names again": "Round,Ann,Bo / 12,0,20 / 11,12,0 / Round,Ann,Bo / 10,0,30",
    "a break": "Round,Ann,Bo / 12,0,20 / Dinner / 11,12,0 /  / 10,0,30",
    "winners first": "Winner,Bo,Ann,Round / Ann,20,0,12 / Bo,0,12,11 / Ann,30,0,10",
    "a game's number": "Round,Game,Ann,Bo / 1,1,0,20 / 2,1,12,0 / 3,1,0,30",
    "engines under any head": "Round,Lead,Ann,Bo / 1,12-12,0,20 / 2,11-11,12,0 / 3,10-10,0,30",
    "bare engines under any head": "Round,Center,Ann,Bo / 1,9,0,9 / 2,8,5,0 / 3,7,0,21 / 4,6,7,0 / 5,5,0,20",
    "a title in the corner": with_labels("12;11;10", "Mexican Train"),
    "another language in the corner": "Kolo,Ann,Bo / 9,0,9 / 8,5,0 / 7,0,21 / 6,7,0 / 5,0,20",
    "a corner that is also a name": with_labels("1;2;3", "Ronda"),
    "a round that is half a total by chance": "Ann,Bo / 0,9 / 2,0 / 0,8 / 4,0 / 0,7 / 6,2 / 0,24",
    "notes in the labels": with_labels("Double 12;Double 11 (blocked);Double 10"),
    "more summary lines": f"{PLAIN} / # of wins,2,1 / Max,12,30 / Rounds 1-3,12,50 / Round 4 average,4,17",
    "extremes": "Round,Ann,Bo,Min,Max,Winning score / 12,0,20,0,20,0 / 11,12,0,0,12,0 / 10,0,30,0,30,0",
    "heads with suffixes": "Round,Ann (score),Ann (total),Bo score,Bo wins / 1,0,0,20,0 / 2,12,12,30,1",
    "seats over the names": f",Player 1,Player 2,Player 3 / {PLAIN}",
    "surnames": "First name,Ann,Bo / Last name,Lee,Lee / 12,0,20 / 11,12,30",
    "a starting total": "Round,Ann,Bo / Carried forward,2,10 / 12,0,40 / 11,10,0 / Total,12,50",
}


@pytest.mark.parametrize("above", ["", "Friday night /  / ", "# Exported / Date:,2026-01-02 / "])
@pytest.mark.parametrize("turn", [str, turned])
@pytest.mark.parametrize("kind", TABLES)
def test_tables_either_way_round_and_under_a_title(kind, turn, above):
    file = above + turn(TABLES[kind])
    assert totals(file) == RIGHT
    assert warnings(file) == []


@pytest.mark.parametrize("turn", [str, turned])
def test_numbers_in_the_title_are_not_scores(turn):
    assert totals(f"Mexican Train,2026 / Players,2 / {turn(PLAIN)}") == RIGHT


@pytest.mark.parametrize("standings", ["Standings / 1,Ann,12 / 2,Bo,50", "Player,Total / Ann,12 / Bo,50"])
def test_standings_under_the_table(standings):
    assert totals(f"{PLAIN} /  / {standings}") == RIGHT


def test_a_list_with_one_score_to_a_row():
    file = "Round,Player,Score / 1,Ann,0 / 1,Bo,20 / 2,Bo,30 / ,Ann,12"
    assert totals(file) == RIGHT
    assert totals(file.replace("Score", "Score / (no.),,(pips)")) == RIGHT
    assert refusal(f"{file} / 2,Ann,3") == "row 6, column C: Ann has a second score for this round."
    assert refusal(f"{file} / 3,Ann,3").startswith("row 6, Bo: The score is blank")


@pytest.mark.parametrize("turn", [str, turned])
@pytest.mark.parametrize(
    "names", ["Max,Min", "Ronda,Mano", "7,Bo", "Player 1,Player 2", "R2D2,May", "Ann,Ann 2", "A,B", "李,Юля"]
)
def test_names_that_look_like_something_else(names, turn):
    file = turn(PLAIN.replace("Ann,Bo", names))
    assert totals(file) == dict(zip(names.split(","), [12, 50], strict=True))


def test_with_numbers_for_names_the_corner_says_which_way_the_rounds_run():
    assert totals("Round,7,42 / 1,0,20 / 2,12,30") == {"7": 12, "42": 50}
    assert totals("Team,1,2 / 7,0,12 / 42,20,30") == {"7": 12, "42": 50}


def test_down_the_doubles_and_up_again():
    lines = [f"{n},{n % 2},{1 - n % 2}" for n in (*range(6, -1, -1), *range(1, 7))]
    assert totals(" / ".join(["Round,Ann,Bo", *lines])) == {"Ann": 6, "Bo": 7}


def test_a_countdown_that_stops_short_can_be_played_on():
    sheet = imported(f"Friday / {PLAIN}").sheet
    assert (sheet.title, sheet.next_row.key, len(sheet.rows)) == ("Friday", "9-9", 13)


def test_a_blank_form_has_no_winner():
    sheet = imported("Round,Ann,Bo / 12 / 11 / 10 / Total,0,0").sheet
    assert (sheet.names, sheet.leaders()) == (("Ann", "Bo"), [])


def test_a_dash_is_an_absence():
    found = imported("Round,Ann,Bo,Cy / 12,0,20,- / 11,12,0,9 / 10,-,30,0")
    assert found.sheet.totals() == [12, 50, 9]
    assert found.sheet.places() == [None, 2, 1]
    assert list(map(str, found.warnings)) == [
        "Ann was absent at the end, and so has left and cannot win.",
        "Cy missed 1 round, which adds nothing to their total.",
    ]


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        (f"{PLAIN} / Total,12,51", "row 5, Bo: The total is written as 51, but the scores add up to 50."),
        (turned(f"{PLAIN} / Total,13,50"), "row 2, column E, Ann: The total is written as 13"),
        (f"{PLAIN} / Total,12,#REF!", 'row 5, Bo: The total is written as "#REF!"'),
        (f"{PLAIN} / Winner,Bo", "row 5: The winner is written as Bo, but by the scores it is Ann."),
        ("Ann,Bo / 0,20 / 12,0 / 0,30 / 12,50", "row 5: This adds up the rounds before it"),
        (
            "Round,Ann,Total,Bo / 1,5,5,20 / 2,0,5,30 / 3,7,13,0",
            "row 4, column C: The total is written as 13",
        ),
        ("Round,Ann,Cy,Bo / 12,0,,20 / 11,12,,30", 'row 1, column C: "Cy" has no scores, and was left out.'),
        (
            "Round,Ann,Domino,Bo / 1,0,40,20 / 2,12,7,30",
            'row 1, column C: "Domino" was not read as a player.',
        ),
        ("Round,Sum,Ann,Bo / 1,40,0,20 / 2,7,12,30", 'row 1, column B: "Sum" was not read as a player.'),
        ("Round,Ann,Winner,Bo / 1,0,4,20 / 2,12,7,30", 'row 1, column C: "Winner" was not read as a player.'),
        (
            "Round,Ann,Bo,Kesto / 1,0,20,9 / 2,12,30,7 / Total,12,50,",
            'row 1, column D: "Kesto" was not read as',
        ),
        (f"{PLAIN} / Blocked,25,31", "row 5, column A: These numbers were not read as a round."),
        ("Round,Ann,Bo / 1,0,20 / 2,12,20 / 3,12,50 / Total,12,50", "The cells are running totals"),
        ("Running totals / Round,Ann,Bo / 1,0,20 / 2,12,20 / 3,12,50", "The cells are running totals"),
    ],
)
def test_warnings(file, warning):
    assert totals(file) == RIGHT
    (found,) = warnings(file)
    assert found.startswith(warning)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (f"{PLAIN} / 9,5,", "row 5, Bo: The score is blank in a round that was played."),
        ("Round,Ann,Bo,Cy / 12,0,,5", "row 2, Bo: The score is blank"),
        (turned(f"{PLAIN} / 9,,5"), "row 2, column E, Ann: The score is blank"),
        ("Ann,Bo / 0,20 / 12", "row 3, Bo: The score is blank"),
        ("Ann,Bo / 0,20 / ten,none", 'row 3, Ann: "ten" is not a number'),
        (f"{PLAIN} / 9,x,5", 'row 5, Ann: "x" is not a number'),
        (f"{PLAIN} / 9,nan,5", '"nan" is not a number'),
        (f"{PLAIN} / 9,1²,5", '"1²" is not a number'),
        (f"{PLAIN} / 9,(5),5", "Did you mean -5?"),
        (f"{PLAIN} / 9,1.5,5", '"1.5" is not a whole number'),
        (f"{PLAIN} / 9,1.000,5", "reads only one way"),
        (f"{PLAIN} / 9,46368,5", "46368 cannot be a score"),
        (f"{PLAIN} / 9,12,5,0", "row 5, column D: This number has no name"),
        (f"{PLAIN} / 11,12,0", "row 5, column A: This round is on the sheet twice"),
        (f"{PLAIN} / 12,1,0 / 11,0,7", "row 5, column A: This round is on the sheet twice"),
        ("Round,Ann,Bo / 1,0,5 / 2,7,0 / 2,0,3", "row 4, column A: This round is on the sheet twice"),
        (f"{PLAIN} / Penalty,0,10", 'row 5, column A: "Penalty" is neither a round nor a total'),
        (f"{PLAIN} / ,0,10", "row 5: These numbers are neither"),
        (f"{PLAIN} / Round,Cy,Di / 9,0,1", "row 5, column A: The names change here"),
        ("Round,Ann,Bo,ann / 12,0,1,2", "row 1, column D: ann is on the sheet twice"),
        ("Ann,0,1 / Bo,3,0 / Ann,4,5", "row 3, column A: Ann is on the sheet twice"),
        ("Round,Ann,,Cy / 12,0,5,2 / 11,4,0,9", "row 2, column C: This number has no name"),
        (",Bo,Cy / 37,0,4 / 0,5,6 / 21,9,0", "row 2, column A: This number has no name"),
        ("Ann,Bo / 0,20 / 0,5 / 0,25", "row 4: This could be a round, or the total"),
        ("Round,Ann,Bo / 1,0,20 / 2,12,20 / 3,12,50", "as in running totals"),
        (with_labels("12;11;10", "Cy"), 'row 1, column A: "Cy" could be a player, or the rounds'),
        ("Ann,Bo / 0,20 / 12,0 / 9,30 / 22,51", "row 5: This could be a round, or the total"),
        ("Round,Ann,Bo,Cy / 12,0,ten,5 / 11,4,nil,0", 'row 2, Bo: "ten" is not a number'),
        ("Round,Ann,Bo,Winner / 12,0,20,Ann / 11,12,5,0,Bo", "row 3, column D: This number has no name"),
        ("Round,Ann,Bo,,Round,Cy,Di / 12,0,5,,12,3,0", "row 1, column E: A second table begins here"),
        ("Round,Ann / 12,5 / 11,0", "a game needs two"),
        (
            "Round," + ",".join("ABCDEFGHIJKLMNO") + " / 1" + ",0" * 15,
            "row 1, column P: A sheet is for at most 14",
        ),
        ("Ann,Bo" + " / 0,5 / 7,0" * 31, "row 62: A sheet has at most 60 rounds"),
        ("Round,Ann,Bo", "no line of players' names with scores"),
        ("0,20 / 12,0", "no line of players' names"),
        ("Player,Total / Ann,12 / Bo,50", "no rounds"),
        ('Round,Ann,Bo / 12,0,"20 / 11,12,0', "row 2: A quotation mark opens here"),
        (" / ,,, / ", "The file is empty."),
    ],
)
def test_what_is_wrong_or_could_be_read_two_ways_is_refused(file, reason):
    assert reason in refusal(file)
