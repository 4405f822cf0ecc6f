from dataclasses import replace

from mexican_train import Game
from mexican_train.table import seating
from tests.kit import NAMES, position


def lobby(people=2):
    """Member n holds seat n, and Ann is the host."""
    table = seating.new_table([("Ann", None)])
    for name in NAMES[1:people]:
        table = seating.join(table, name, "")
    return table


def table_at(*hands, **keywords):
    return replace(lobby(len(hands)), game=Game(position(*hands, **keywords)), games_begun=1)


def shared_tablet(moves=""):
    """Ann, member 0, has a phone. Gran and Kid, in seats 1 and 2, share member 1."""
    table = seating.add_seat(seating.join(lobby(1), "Gran", "tablet"), 1, "Kid")
    game = Game(position("6-5 5-1 0-0", "6-4 4-2 1-1", "6-3 3-2 2-2", moves=moves))
    return replace(table, game=game.renamed(table.room.names), games_begun=1)


def notices(table, since):
    return [str(line.text) for line in table.chat[len(since.chat) :]]
