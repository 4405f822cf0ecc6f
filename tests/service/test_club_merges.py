"""Two names turn out to be one person, while a table's sheet is being kept."""

from tests.service.club_steps import NIGHT, Organiser, edit, write_round


def table(door, names, games=1, **settings):
    club = Organiser(door, names, **settings)
    club.draw(table_size=6, games=games)
    [(game, seated)] = club.tables().items()
    return club, game, seated


def merge(club):
    assert "code" not in club.change("merge_people", person=club.id("Bob"), into=club.id("Robert"))


def test_a_table_in_play_is_not_taken_for_a_repeat_of_the_next_one(door):
    club, game, _ = table(door, ["Ann", "Bo", "Robert"], games=2)
    club.change("seat", night=NIGHT, draw=1, person=club.id("Robert"), game=None)
    sheet = club.ask("club_sheet", game=game)
    edit(door, sheet, type="join", name="Bob")
    merge(club)
    write_round(door, sheet, [5, 9, 0])
    assert club.season("wins") == {"Robert": 1, "Ann": 0, "Bo": 0}


def test_of_two_columns_the_one_that_is_played_counts(door):
    club, game, seated = table(door, ["Ann", "Bo", "Robert"])
    sheet = club.ask("club_sheet", game=game)
    edit(door, sheet, type="player", seat=seated.index("Robert"), has_left=True)
    edit(door, sheet, type="join", name="Bob")
    merge(club)
    for seat, score in (seated.index("Ann"), 5), (seated.index("Bo"), 9), (3, 0):
        edit(door, sheet, type="score", round="12-12", seat=seat, score=score)
    assert club.season("wins") == {"Robert": 1, "Ann": 0, "Bo": 0}
    assert club.season() == {"Robert": 1, "Ann": 1, "Bo": 1}


def test_someone_who_has_left_is_not_brought_back(door):
    club, game, seated = table(door, ["Ann", "Bo", "Bob"], rules={"rounds": 2})
    club.change("add_people", names=["Robert"])
    sheet = club.ask("club_sheet", game=game)
    write_round(door, sheet, [0, 5, 9])
    edit(door, sheet, type="player", seat=seated.index("Bob"), has_left=True)
    merge(club)
    assert door.ask("sheet", **sheet)["players"][seated.index("Bob")]["has_left"]
