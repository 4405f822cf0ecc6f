import pytest

from mexican_train.club.limits import ClubError
from mexican_train.club.results import Result
from mexican_train.club.standings import Ranking, how_ranked, rank
from mexican_train.scorepad.edits import ChangePlayer, Join
from tests.scorepad.kit import edited, sheet_of


def games(*totals):
    return [Result.of_totals(key, each.items()) for key, each in enumerate(totals)]


def shown(standings, *fields):
    return [(each.name, *(getattr(each, field) for field in fields)) for each in standings]


SEASON = games({"Ann": 10, "Bo": 20, "Cy": 30}, {"Ann": 500, "Bo": 90, "Cy": 80, "Di": 85, "Ed": 90})


def test_the_share_of_the_table_beaten_is_averaged_and_a_tie_counts_half():
    assert shown(rank(SEASON), "place", "games", "wins", "beaten") == [
        ("Di", 1, 1, 0, 0.75),
        ("Ann", 2, 2, 1, 0.5),
        ("Cy", 2, 2, 1, 0.5),
        ("Bo", 4, 2, 0, 0.4375),
        ("Ed", 5, 1, 0, 0.375),
    ]


def test_with_too_few_games_one_is_listed_last_without_a_place():
    places = shown(rank(SEASON, least_games=2), "place")
    assert places == [("Ann", 1), ("Cy", 1), ("Bo", 3), ("Di", None), ("Ed", None)]
    assert str(how_ranked(Ranking.BEATEN, 2)[1]) == "It takes 2 games to be ranked."


def test_by_points_or_by_wins():
    by_points = shown(rank(SEASON, Ranking.POINTS), "points")
    assert by_points == [("Bo", 55), ("Cy", 55), ("Di", 85), ("Ed", 90), ("Ann", 255)]
    assert [each.name for each in rank(SEASON, Ranking.WINS)] == ["Ann", "Cy", "Di", "Bo", "Ed"]


def test_a_shared_win_counts_for_each_and_a_name_is_one_person_in_any_case():
    standings = rank(games({"Ann": 5, "Bo": 5}, {"ANN": 0, "bo": 9}))
    assert shown(standings, "games", "wins") == [("Ann", 2, 2), ("Bo", 2, 1)]


def test_no_game_counts_twice_in_any_order_of_seats():
    sheets = [
        sheet_of("Ann Bo", [0, 7], [9, 0]),
        sheet_of("Bo Ann", [7, 0], [0, 9]),
        sheet_of("Ann Bo", [9, 0], [0, 7]),
    ]
    assert shown(rank(map(Result.of_sheet, sheets)), "games") == [("Bo", 2), ("Ann", 2)]


def test_leaving_early_comes_last_and_who_never_played_is_not_there():
    sheet = edited(
        sheet_of("Ann Bo Cy", [0, 7, 9]), ChangePlayer(seat=0, has_left=True), Join(name="Di", start=0)
    )
    standings = rank([Result.of_sheet(sheet)], Ranking.POINTS)
    assert shown(standings, "beaten", "points") == [("Bo", 1, 7), ("Cy", 0.5, 9), ("Ann", 0, None)]


@pytest.mark.parametrize(
    ("totals", "reason"),
    [
        ([{"Ann": 0, "Bo": 1}] * 5001, "at most 5000 games"),
        ([{"Ann": 0, f"Guest {number}": 1} for number in range(300)], "at most 300 people"),
        ([{"Ann": 0, "ann": 1}], "two seats in one game"),
    ],
    ids=["games", "people", "seats"],
)
def test_refusals(totals, reason):
    with pytest.raises(ClubError, match=reason):
        rank(games(*totals))
