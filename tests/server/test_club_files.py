"""Whatever club we write, a server reads."""

import json
from datetime import date, timedelta

from mexican_train.club.club import Club, Person, Settings
from mexican_train.club.club_files import write_club
from mexican_train.club.games import Game, Score
from mexican_train.club.limits import LARGEST_FILE, MOST_GAMES, MOST_PEOPLE
from tests.service.club_steps import Organiser


def test_the_largest_lawful_club_fits_the_limit():
    ids = range(10**6, 10**6 + MOST_PEOPLE)
    people = {id: Person("🚂" * 40, False, ("🚂" * 40,) * 10, tuple(ids)) for id in ids}
    nights = [(date(2000, 1, 1) + timedelta(day)).isoformat() for day in range(MOST_GAMES)]
    game = Game(nights[0], tuple(ids[:14]), 5000, (Score(-999_999, None),) * 14, origin="a" * 16)
    games = dict.fromkeys(range(2 * 10**6, 2 * 10**6 + MOST_GAMES), game)
    club = Club(Settings("🚂" * 80), people, dict.fromkeys(nights, tuple(ids))).with_games(games)
    assert len(write_club(club)) <= LARGEST_FILE


def test_a_clubs_file_may_be_larger_than_any_other(door):
    file = Organiser(door).ask("club_file") + b" " * 2**21
    assert json.loads(file) and "token" in door.ask("import_club", file=file)
    copy = {"kind": "club", "key": "k" * 32, "file": file}
    made = door.ask("copy_document", **copy, number=2)
    assert "token" in made and door.ask("update_copy", **copy, number=3) == made
