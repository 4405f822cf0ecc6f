import pytest
from hypothesis import given
from hypothesis import strategies as st

from mexican_train.rules import RulesError
from mexican_train.rules.tiles import tile_set
from mexican_train.solver import best_train
from mexican_train.solver.typed import MOST_CHARACTERS, parse_tiles
from tests.kit import cases


def read(text, **options):
    return " ".join(map(str, parse_tiles(text, **options)))


@pytest.mark.parametrize("case", cases("typed-hands.json"), ids=lambda case: case["typed"])
def test_the_sample_hands(case):
    if "refused" in case:
        with pytest.raises(RulesError, match=case["refused"]):
            parse_tiles(case["typed"])
    else:
        hand = parse_tiles(case["typed"])
        train = best_train(hand, case["start"])
        assert [str(tile) for tile in train] == case["train"]
        assert [str(tile) for tile in hand if tile not in train] == case["left"]


@pytest.mark.parametrize(
    "typed",
    [
        "12:5;5:0;3:3",
        "12 - 5   5 - 0   3 - 3",
        "12 X 5, 5×0 and 3*3.",
        "12-5/5-0/3-3",
        "12|5 - 5|0 - 3|3",
        "[12|5][5|0][3|3]",
        "[[12, 5], [5, 0], [3, 3]]",
        '["12-5", "5-0", "3-3"]',
        "12\n5\n5\n0\n3\n3\n",
        "12\n5\n\n5\n0\n\n3\n3",
        "12 5 5 0 3 3",
        "12,5 5,0 3,3",
        "12 5, 5 0, 3 3",
        "12\t5\r5\t0\r3\t3",
        "12-5 5 0 dbl-3",
        "12-05 05-00 Double 3-3",
        "Twelve-five, five blank, double three",
        "12—5 5−0 3‑3",
        "\ufeff１２－５\u00a05-0\u200b 3-3",
        "1. 12-5\n2. 5-0\n3) 3-3",
        "- 12-5\n- 5-0\n• 3-3",
        "```text\n# round 2\n12-5 5-0 3-3\n```",
        "My hand: 12-5 5-0 d3",
        'left;right\n"12";"5"\n"5";"0"\n;\n"3";"3"\n',
        "12-5 🁔 🁻",
    ],
)
def test_one_hand_typed_in_many_ways(typed):
    assert read(typed) == "12-5 5-0 3-3"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("12 5\n4\n3 3\n6", "4 is half a tile"),
        ("12,5 4 3,3 6", "4 is half a tile"),
        ("(12, 5) (4) (3, 3) (6)", "4 is half a tile"),
        ("4 12-5 6", "4 is half a tile"),
        ("12- ", "12 is half a tile"),
        ("12-5-3", "'12-5-3' has 3 numbers"),
        ("12-5-5-3", "has 4 numbers"),
        ("12/5/2026", "has 3 numbers"),
        ("5-Dec 3-3", "'5-dec' is not a tile"),
        ("1O-5", "'1o-5' is not a tile"),
        ("12.0 5.0", "'12.0' is not a tile"),
        ("12-5 double", "'double' is not a tile"),
        ("someone 4", "'someone' is not a tile"),
        ("50 31", "could be 5-0"),
        ("05 12", "05 could be 0-5"),
        ("1210", "1210 could be 12-10"),
        ("19 2", "19 is above the largest set"),
        ("3-3 double 3", "3-3 is there twice"),
        pytest.param("9" * 5000 + "-1", "is not a tile", id="a huge number"),
        pytest.param(" " * (MOST_CHARACTERS + 1), "too long", id="a huge text"),
    ],
)
def test_what_is_wrong_is_named(typed, reason):
    with pytest.raises(RulesError, match=reason):
        parse_tiles(typed)


def test_a_number_beyond_the_tables_set_is_named():
    with pytest.raises(RulesError, match="12 is not in a double-9 set"):
        parse_tiles("12-5", highest=9)


def test_nothing_typed_is_no_tiles():
    assert parse_tiles(" \n") == parse_tiles("[]") == []


@given(
    st.lists(st.sampled_from(tile_set(18)), unique=True, max_size=20),
    st.sampled_from(["{}-{}", "{} / {}", "{}x{}", "{}:{}", "[{}|{}]", "({}, {})", "{} {}", "{},{}"]),
    st.sampled_from([" ", ",", ", ", "; ", "\n", "\r\n", "\t"]),
)
def test_any_hand_in_any_style_reads_back(hand, style, between):
    assert read(between.join(style.format(tile.near, tile.far) for tile in hand)) == " ".join(map(str, hand))


@given(st.text() | st.text("0123456789 ,-x/[]()\nd.²٣"))
def test_any_text_gives_tiles_or_one_sentence(text):
    try:
        assert set(parse_tiles(text)) <= set(tile_set(18))
    except RulesError as error:
        assert "\n" not in str(error)
