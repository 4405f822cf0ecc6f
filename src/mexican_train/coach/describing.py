"""A choice as a phrase, for the review to set beside another."""

from collections.abc import Sequence

from ..rules import MEXICAN, Move, View
from ..words import Message, msg


def described(moves: Sequence[Move], view: View, beside: Sequence[Move] = ()) -> Message:
    """`view` is the chooser's, from before the moves. The phrase tells them apart from those `beside`."""
    tiles = [str(move.tile) for move in moves if move.tile]
    others = [str(move.tile) for move in beside if move.tile]
    if not tiles:
        # Translators: this and the phrases below follow "You chose".
        return msg("a pass")
    if len(tiles) == 1:
        play = _play(moves[0], view)
        return play if len(moves) == 1 else msg("{play}, and no more", play=play)
    if len(others) == len(tiles) and (others[0], others[-1]) == (tiles[0], tiles[-1]):
        return msg("the chain {tiles}", tiles=" ".join(tiles))
    return msg(
        "a chain of {size}, from the {first} to the {last}", size=len(tiles), first=tiles[0], last=tiles[-1]
    )


def _play(move: Move, view: View) -> Message:
    assert move.tile is not None and move.train is not None
    tile = str(move.tile)
    if move.train == MEXICAN:
        play = msg("the {tile} on the Mexican train", tile=tile)
    elif move.train == view.seat:
        play = msg("the {tile} on your train", tile=tile)
    else:
        play = msg("the {tile} on {name}'s train", tile=tile, name=view.names[move.train])
    if len(view.trains[move.train].ends) == 1:
        return play
    # Translators: a branched train has several ends. "the 3-11 on your train, at the end that shows 3"
    return msg("{play}, at the end that shows {number}", play=play, number=move.tile.near)
