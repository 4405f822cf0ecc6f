import json
import shlex
import sys
from collections.abc import Hashable, Iterator
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...scorepad.names import may_be_one, name_key
from ..failing import fail, failing_on
from ..sheet_files import read_bytes

if TYPE_CHECKING:
    from ...club.results import Result
    from ...club.standings import Standing
    from ...scorepad.importing import FileError

Readings = dict[str, dict[str, str]]  # For each file, the answers to the importer's questions.


def standings(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Score sheets and game records.")],
    same: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NAME", help="These two are one person, called the first."),
    ] = None,
    different: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NAME", help="These two are different people.")
    ] = None,
    read: Annotated[
        list[str] | None, typer.Option(metavar="FILE:WHAT=HOW", help="Answers a question about one file.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the standings as JSON.")] = False,
) -> None:
    """Rank the players of several games, by the share of their table that they beat.

    Example: mexican-train standings season/*.csv game.json
    """
    from ...club.limits import ClubError, check_games
    from ...club.standings import Ranking, how_ranked, rank

    readings: Readings = {}
    for flag in read or ():
        source, _, choice = flag.rpartition(":")
        if "=" not in choice or not any(source.startswith(str(file)) for file in files):
            fail(f"--read takes one of the files and an answer, such as friday.csv:F=ignored, not {flag}.")
        readings.setdefault(source, {}).update([choice.partition("=")[::2]])
    with failing_on(ClubError):
        check_games(len(set(files)))
        results = list(_results(files, readings, {name_key(other): name for name, other in _pairs(same)}))
        ranked = rank(results)
    _ask_about_names([each.name for each in ranked], results, _pairs(different))
    if as_json:
        rows = [{"name": s.name, "games": s.games, "wins": s.wins, "beaten": s.beaten} for s in ranked]
        print(json.dumps({"standings": rows}))
    elif ranked:
        print(*_table(ranked), *how_ranked(Ranking.BEATEN), sep="\n")
    else:
        print("No round has been played.")


def _pairs(flags: list[str] | None) -> list[tuple[str, str]]:
    pairs = [flag.partition("=") for flag in flags or ()]
    if not all(name.strip() and other.strip() for name, _, other in pairs):
        fail("Give two names with = between them, such as Renée=Renee.")
    return [(name.strip(), other.strip()) for name, _, other in pairs]


def _ask_about_names(names: list[str], results: list["Result"], different: list[tuple[str, str]]) -> None:
    """Two who have sat at one table are two people, whatever their names."""
    apart = [{*map(name_key, pair)} for pair in different]
    apart += [{name_key(finish.name) for finish in result.finishes} for result in results]
    for name, other in combinations(sorted(names, reverse=True), 2):
        if may_be_one(name, other) and not any({name_key(name), name_key(other)} <= each for each in apart):
            pair = shlex.quote(f"{name}={other}")
            fail(f"Are {name} and {other} one person? Say so with --same {pair} or --different {pair}.")


def _results(files: list[Path], readings: Readings, spellings: dict[str, str]) -> Iterator["Result"]:
    sources: dict[Hashable, str] = {}
    for file in files:
        for source, result, is_over in _games_in(file, readings):
            result = result.renamed(spellings)
            if len(result.finishes) < 2:
                _warn(source, "No round has been played, so it was left out.")
            elif result.key in sources:
                _warn(source, f"This is the same game as {sources[result.key]}, and counts once.")
            elif not is_over:
                _warn(source, "The game is not finished, and counts as it stands.")
            sources.setdefault(result.key, source)
            yield result


def _games_in(file: Path, readings: Readings) -> Iterator[tuple[str, "Result", bool]]:
    from ...club.results import Result
    from ...record import LARGEST_RECORD, RecordError, read_record
    from ...scorepad.importing import LARGEST_FILE

    data = read_bytes(file, max(LARGEST_FILE, LARGEST_RECORD))
    if file.suffix.lower() != ".json" and not data.lstrip().startswith(b"{"):
        yield from _sheets_in(str(file), data, readings, {})
        return
    with failing_on(RecordError, about=file):
        game = read_record(data)
    yield str(file), Result.of_game(game), game.is_over


def _sheets_in(
    source: str, data: bytes, readings: Readings, choices: dict[str, str]
) -> Iterator[tuple[str, "Result", bool]]:
    """Each worksheet with scores is a game."""
    from ...club.results import Result
    from ...scorepad.importing import FileError, import_sheet

    try:
        imported = import_sheet(data, choices | readings.get(source, {}))
    except FileError as error:
        if error.question != "worksheet":
            fail(error.in_file(source) + _advice(source, error))
        for title in error.answers:
            yield from _sheets_in(f"{source}, worksheet {title!r}", data, readings, {"worksheet": title})
        return
    for warning in imported.warnings:
        _warn(source, warning)
    yield source, Result.of_sheet(imported.sheet), imported.sheet.is_over


def _advice(source: str, error: "FileError") -> str:
    flags = [shlex.quote(f"{source}:{error.question}={answer}") for answer in error.answers or ["NAME"]]
    return f" Say how to read it with --read {' or --read '.join(flags)}." if error.question else ""


def _warn(source: str, warning: object) -> None:
    print(f"Warning: {source}: {warning}", file=sys.stderr)


def _table(ranked: list["Standing"]) -> Iterator[str]:
    from rich.cells import cell_len, set_cell_size

    width = max(cell_len(each.name) for each in ranked)
    yield f"{'':{width + 5}}  Games  Wins    Beat"
    for each in ranked:
        name = set_cell_size(each.name, width)
        yield f"{each.place:>3}  {name}  {each.games:5}  {each.wins:4}  {each.beaten:6.0%}"
