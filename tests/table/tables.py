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
