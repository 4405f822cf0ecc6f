"""A record as a game. Every move is replayed, and every score checked."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from ..rules import Deal, FinishedRound, Game, IllegalMoveError, Round, Rules, RulesError, Tile
from ..rules.deal import Hunt, possible_engines, starter_by_rule
from ..rules.errors import quoted
from ..rules.switches import Starter
from .decoding import LARGEST_RECORD, decoded
from .errors import RecordError
from .writing import FORMAT

__all__ = ["LARGEST_RECORD", "deal_from", "load_record", "read_record"]

T = TypeVar("T")
_KINDS: dict[type, str] = {int: "a whole number", str: "text", list: "a list", dict: "an object"}
_LONGEST_NAME = 100


def read_record(text: str | bytes) -> Game:
    """The game in a record's JSON text. `RecordError` names the first thing wrong with it."""
    data = _checked(decoded(text), dict, "The record")
    version = _field(data, "format", int)
    if version > FORMAT:
        raise RecordError(
            f"The record is in format {version}, newer than this program reads: upgrade to open it."
        )
    if version < 1:
        raise RecordError(f"There is no record format {version}.")
    names = tuple(_list(data, "players", str))
    if not all(0 < len(name) <= _LONGEST_NAME and not any(map(_is_control, name)) for name in names):
        raise RecordError(f"Each player's name must be one line of 1 to {_LONGEST_NAME} characters.")
    try:
        rules = Rules.from_switches("classic", len(names), _checked(data.get("rules", {}), dict, '"rules"'))
    except RulesError as error:
        raise RecordError(f"The record's rules cannot be played: {error}") from None

    game = None
    for number, round in enumerate(_list(data, "rounds", dict), start=1):
        if game and not game.round.is_over:
            raise RecordError(f"Round {number - 1} stops before its end, and yet another round follows.")
        if game and game.is_over:
            raise RecordError(f"The game ends after round {number - 1}, and yet another round follows.")
        game = _replayed(round, number, rules, names, game.finished if game else ())
    if game is None:
        raise RecordError("The record has no rounds.")
    return game


def load_record(path: Path) -> Game:
    try:
        with path.open("rb") as file:
            return read_record(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        raise RecordError(f"It cannot be read: {error.strerror}.") from None


def deal_from(data: Mapping[str, Any]) -> Deal:
    hands = [[_checked(tile, str, "A tile") for tile in hand] for hand in _list(data, "hands", list)]
    starting_tile, hunt = data.get("starting_tile"), data.get("hunt")
    if hunt is not None:
        hunt = Hunt(_field(_checked(hunt, dict, '"hunt"'), "holder", int), _field(hunt, "draws", int))
    return Deal(
        _field(data, "engine", int),
        _field(data, "starter", int),
        tuple(tuple(map(Tile.parse, hand)) for hand in hands),
        tuple(map(Tile.parse, _list(data, "boneyard", str))),
        None if starting_tile is None else Tile.parse(starting_tile),
        hunt,
    )


def _replayed(
    data: Mapping[str, Any],
    number: int,
    rules: Rules,
    names: tuple[str, ...],
    earlier: tuple[FinishedRound, ...],
) -> Game:
    try:
        deal = deal_from(data)
        deal.check(rules)
        _check_set_up(deal, rules, earlier)
        moves = _list(data, "moves", str)
        scores = None if data.get("scores") is None else _list(data, "scores", int)
    except (RulesError, RecordError) as error:
        raise RecordError(f"Round {number}: {error}") from None

    game = Game(Round.dealt(rules, deal, names), earlier)
    for count, move in enumerate(moves, start=1):
        try:
            game = game.after(move)
        except IllegalMoveError as error:
            raise RecordError(
                f"Round {number}, move {count}, {quoted(move)} by {names[game.round.turn]}: {error}"
            ) from None
    if scores is not None:
        _check_scores(game.round, scores, number)
    return game


def _check_set_up(deal: Deal, rules: Rules, earlier: Sequence[FinishedRound]) -> None:
    engines = possible_engines(rules, earlier)
    if deal.engine not in engines:
        raise RecordError(f"The engine is {deal.engine}, where {engines[0]} comes next.")
    if deal.hunt and not 0 <= deal.hunt.holder < rules.players:
        raise RecordError(f"There is no seat {deal.hunt.holder} to have held the engine.")
    starter = starter_by_rule(rules, earlier)
    if deal.hunt and rules.starter is Starter.ENGINE_HOLDER:
        starter = deal.hunt.holder
    if starter not in (None, deal.starter):
        raise RecordError(f"Seat {deal.starter} starts, where the rules give the start to seat {starter}.")


def _check_scores(round: Round, written: list[int], number: int) -> None:
    if not round.is_over:
        raise RecordError(f"Round {number} has scores, but its {len(round.moves)} moves do not finish it.")
    if len(written) != len(round.names):
        raise RecordError(f"Round {number} has {len(written)} scores for {len(round.names)} players.")
    for name, claimed, actual in zip(round.names, written, round.scores(), strict=True):
        if claimed != actual:
            raise RecordError(
                f"Round {number}: {name}'s score is written as {claimed}, but comes to {actual}."
            )


def _is_control(character: str) -> bool:
    return character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff"


def _checked(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RecordError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value


def _field(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise RecordError(f'"{key}" is missing from the record.')
    return _checked(data[key], kind, f'"{key}"')


def _list(data: Mapping[str, Any], key: str, kind: type[T]) -> list[T]:
    return [_checked(item, kind, f'Each of "{key}"') for item in _field(data, key, list)]
