"""A record as a game. Every move is replayed, and every score checked."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from ..rules import Deal, FinishedRound, Game, IllegalMoveError, Round, Rules, RulesError, Tile
from ..rules.deal import Hunt, possible_engines, starter_by_rule
from ..rules.errors import quoted
from ..rules.switches import Starter
from ..words import msg
from .decoding import LARGEST_RECORD, decoded
from .errors import RecordError
from .writing import FORMAT

__all__ = ["LARGEST_RECORD", "deal_from", "load_record", "read_record"]

T = TypeVar("T")
# Translators: kinds of value in a JSON file, as in: "engine" must be a whole number, not 'six'.
_KINDS = {int: msg("a whole number"), str: msg("text"), list: msg("a list"), dict: msg("an object")}
_LONGEST_NAME = 100


def read_record(text: str | bytes) -> Game:
    """The game in a record's JSON text. `RecordError` names the first thing wrong with it."""
    data = decoded(text)
    version = _field(data, "format", int)
    if version > FORMAT:
        raise RecordError(
            msg(
                "The record is in format {version}, newer than this program reads: upgrade to open it.",
                version=version,
            )
        )
    if version < 1:
        raise RecordError(msg("There is no record format {version}.", version=version))
    names = tuple(_list(data, "players", str))
    if not all(0 < len(name) <= _LONGEST_NAME and not any(map(_is_control, name)) for name in names):
        raise RecordError(
            msg("Each player's name must be one line of 1 to {most} characters.", most=_LONGEST_NAME)
        )
    try:
        rules = Rules.from_switches("classic", len(names), _checked(data.get("rules", {}), dict, "rules"))
    except RulesError as error:
        raise RecordError(
            msg("The record's rules cannot be played: {reason}", reason=error.message)
        ) from None

    game = None
    for number, round in enumerate(_list(data, "rounds", dict), start=1):
        if game and not game.round.is_over:
            raise RecordError(
                msg("Round {round} stops before its end, and yet another round follows.", round=number - 1)
            )
        if game and game.is_over:
            raise RecordError(
                msg("The game ends after round {round}, and yet another round follows.", round=number - 1)
            )
        game = _replayed(round, number, rules, names, game.finished if game else ())
    if game is None:
        raise RecordError(msg("The record has no rounds."))
    return game


def load_record(path: Path) -> Game:
    try:
        with path.open("rb") as file:
            return read_record(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        raise RecordError(msg("It cannot be read: {reason}.", reason=error.strerror)) from None


def deal_from(data: Mapping[str, Any]) -> Deal:
    hands = _list(data, "hands", list)
    starting_tile, hunt = data.get("starting_tile"), data.get("hunt")
    if hunt is not None:
        hunt = Hunt(_field(_checked(hunt, dict, "hunt"), "holder", int), _field(hunt, "draws", int))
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
        raise RecordError(msg("Round {round}: {reason}", round=number, reason=error.message)) from None

    game = Game(Round.dealt(rules, deal, names), earlier)
    for count, move in enumerate(moves, start=1):
        try:
            game = game.after(move)
        except IllegalMoveError as error:
            raise RecordError(
                msg(
                    "Round {round}, move {count}, {move} by {name}: {reason}",
                    round=number,
                    count=count,
                    move=quoted(move),
                    name=names[game.round.turn],
                    reason=error.message,
                )
            ) from None
    if scores is not None:
        _check_scores(game.round, scores, number)
    return game


def _check_set_up(deal: Deal, rules: Rules, earlier: Sequence[FinishedRound]) -> None:
    engines = possible_engines(rules, earlier)
    if deal.engine not in engines:
        reason = msg(
            "The engine is {engine}, where {expected} comes next.", engine=deal.engine, expected=engines[0]
        )
        raise RecordError(reason)
    if deal.hunt and not 0 <= deal.hunt.holder < rules.players:
        raise RecordError(msg("There is no seat {seat} to have held the engine.", seat=deal.hunt.holder))
    starter = starter_by_rule(rules, earlier)
    if deal.hunt and rules.starter is Starter.ENGINE_HOLDER:
        starter = deal.hunt.holder
    if starter not in (None, deal.starter):
        raise RecordError(
            msg(
                "Seat {seat} starts, where the rules give the start to seat {expected}.",
                seat=deal.starter,
                expected=starter,
            )
        )


def _check_scores(round: Round, written: list[int], number: int) -> None:
    if not round.is_over:
        raise RecordError(
            msg(
                "Round {round} has scores, but its {moves} moves do not finish it.",
                round=number,
                moves=len(round.moves),
            )
        )
    if len(written) != len(round.names):
        raise RecordError(
            msg(
                "Round {round} has {scores} scores for {players} players.",
                round=number,
                scores=len(written),
                players=len(round.names),
            )
        )
    for name, claimed, actual in zip(round.names, written, round.scores(), strict=True):
        if claimed != actual:
            raise RecordError(
                msg(
                    "Round {round}: {name}'s score is written as {claimed}, but comes to {actual}.",
                    round=number,
                    name=name,
                    claimed=claimed,
                    actual=actual,
                )
            )


def _is_control(character: str) -> bool:
    return character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff"


def _checked(value: object, kind: type[T], key: str) -> T:
    if type(value) is not kind:
        raise RecordError(
            msg('"{key}" must be {kind}, not {value}.', key=key, kind=_KINDS[kind], value=quoted(value))
        )
    return value


def _field(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise RecordError(msg('"{key}" is missing from the record.', key=key))
    return _checked(data[key], kind, key)


def _list(data: Mapping[str, Any], key: str, kind: type[T]) -> list[T]:
    items: list[Any] = _field(data, key, list)
    for item in items:
        if type(item) is not kind:
            reason = msg(
                'Each of "{key}" must be {kind}, not {value}.', key=key, kind=_KINDS[kind], value=quoted(item)
            )
            raise RecordError(reason)
    return items
