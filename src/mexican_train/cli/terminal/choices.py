"""What the player on turn may choose by number, and what a typed line means."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...rules import DRAW, MEXICAN, PASS, IllegalMoveError, Move, RulesError, Tile, View
from ...rules.errors import quoted
from ...solver.typed import parse_tiles
from ...table.advice import arranged
from ...words import any_of

_MOVE_WORDS = {"draw": DRAW, "d": DRAW, "pass": PASS, "p": PASS, "stop": PASS}
_OWN_TRAIN = ("me", "mine", "my", "own", "your")
_NOTATION = re.compile(r"\d+-\d+@(\d+|m)")


class Choice(NamedTuple):
    moves: list[Move]
    words: str  # Said after its tiles.


def train_name(train: int, names: Sequence[str], you: int | None) -> str:
    if train == MEXICAN:
        return "the Mexican train"
    return "your train" if train == you else f"{names[train]}'s train"


def choices(view: View) -> list[Choice]:
    """In an opening turn the best chain, then every legal move: own train first, and heaviest first."""
    plays = [
        (move.tile, move.train, move) for move in view.legal_moves() if move.tile and move.train is not None
    ]
    plays.sort(key=lambda play: (play[1] != view.seat, play[1], -play[0].pips))
    found = [Choice([move], f"on {train_name(train, view.names, view.seat)}") for _, train, move in plays]
    if view.board.turn.is_opening and len(chain := arranged(view)[1]) > 1:
        pips = sum(move.tile.pips for move in chain if move.tile)
        found.insert(0, Choice(chain, f"(your best chain: {pips} pips)"))
    if DRAW in view.legal_moves():
        found.append(Choice([DRAW], "Draw a tile"))
    if PASS in view.legal_moves():
        found.append(Choice([PASS], "Pass" if view.board.turn.is_owed else "Stop here"))
    return found


def moves_meant(typed: str, view: View, offered: Sequence[Choice]) -> list[Move]:
    """Raises `IllegalMoveError` or `RulesError` with the reason, if the line is no move that can be made."""
    typed = typed.casefold()
    if not typed and len(offered) == 1:
        return offered[0].moves
    if not typed or typed.isdecimal():
        if typed not in map(str, range(1, len(offered) + 1)):
            numbers = "1" if len(offered) == 1 else f"a number from 1 to {len(offered)}"
            raise IllegalMoveError(f"Type {numbers}, a tile such as 12-5, or help.")
        return offered[int(typed) - 1].moves
    if typed in _MOVE_WORDS:
        return [_MOVE_WORDS[typed]]
    if all(_NOTATION.fullmatch(word) for word in typed.split()):
        return [Move.parse(word) for word in typed.split()]
    tiles, train = _tiles_and_train(typed.removeprefix("play "), view)
    moves: list[Move] = []
    for tile in tiles:
        if not view.is_on_turn:
            raise IllegalMoveError(f"Your turn would be over before the {tile}.")
        moves.append(_play(tile, train, view))
        view = view.supposing(moves[-1])
    return moves


def _tiles_and_train(typed: str, view: View) -> tuple[list[Tile], int | None]:
    # A name may hold digits and spaces, so each word in turn is tried as the start of one.
    for word in re.finditer(r"(?<=[ @])\S", typed):
        if trains := _trains_called(typed[word.start() :], view):
            try:
                tiles = parse_tiles(typed[: word.start()].strip(" @").removesuffix(" on"), view.rules.highest)
            except RulesError:
                continue
            if len(trains) > 1:
                raise IllegalMoveError(
                    f"Which train: {any_of(train_name(t, view.names, view.seat) for t in trains)}?"
                )
            if tiles:
                return tiles, trains[0]
    try:
        if tiles := parse_tiles(typed, view.rules.highest):
            return tiles, None
    except RulesError:
        if any(map(str.isdigit, typed)):
            raise
    raise IllegalMoveError(f"{quoted(typed)} is not a move or a command: type help to see them.")


def _trains_called(text: str, view: View) -> list[int]:
    """A whole name wins over the start of one."""
    called = re.sub(r"^the |(['’]s)?( train)?$", "", text)
    names = {seat: name.casefold() for seat, name in enumerate(view.names)} | {MEXICAN: "mexican"}
    if called == "m":
        return [MEXICAN]
    if whole := [train for train, name in names.items() if name == called]:
        return whole
    if called in _OWN_TRAIN:
        return [view.turn]
    return [train for train, name in names.items() if called[:1].isalpha() and name.startswith(called)]


def _play(tile: Tile, train: int | None, view: View) -> Move:
    if reason := view.why_not(tile=tile, train=train):
        raise IllegalMoveError(reason)
    fitting = [move for move in view.legal_moves() if move.tile == tile and train in (None, move.train)]
    trains = dict.fromkeys(move.train for move in fitting if move.train is not None)
    if len(trains) > 1:
        names = [train_name(each, view.names, view.seat) for each in trains]
        raise IllegalMoveError(f"The {tile} fits {any_of(names)}: say which, as in {tile} {names[0]}.")
    # A branched train may show both of its numbers, and then the one typed first joins.
    return max(fitting, key=lambda move: move.tile is not None and move.tile.near == tile.near)
