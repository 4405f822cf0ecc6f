import json
import sys
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..failing import fail
from ..sheet_files import read_bytes

if TYPE_CHECKING:
    from ...club.results import Result
    from ...club.standings import Standing


def standings(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Score sheets and game records.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the standings as JSON.")] = False,
) -> None:
    """Rank the players of several games, by the share of their table that they beat.

    Example: mexican-train standings season/*.csv game.json
    """
    from ...club.limits import ClubError, check_games
    from ...club.standings import Ranking, how_ranked, rank

    try:
        check_games(len(set(files)))
        ranked = rank(_results(files))
    except ClubError as error:
        fail(error)
    if as_json:
        rows = [{"name": s.name, "games": s.games, "wins": s.wins, "beaten": s.beaten} for s in ranked]
        print(json.dumps({"standings": rows}))
    elif ranked:
        print(*_table(ranked), *how_ranked(Ranking.BEATEN), sep="\n")
    else:
        print("No round has been played.")


def _results(files: list[Path]) -> Iterator["Result"]:
    sources: dict[Hashable, str] = {}
    for file in files:
        for source, result, is_over in _games_in(file):
            if len(result.finishes) < 2:
                _warn(source, "No round has been played, so it was left out.")
            elif result.key in sources:
                _warn(source, f"This is the same game as {sources[result.key]}, and counts once.")
            elif not is_over:
                _warn(source, "The game is not finished, and counts as it stands.")
            sources.setdefault(result.key, source)
            yield result


def _games_in(file: Path) -> Iterator[tuple[str, "Result", bool]]:
    from ...club.results import Result
    from ...record import LARGEST_RECORD, RecordError, read_record
    from ...scorepad.importing import LARGEST_FILE

    data = read_bytes(file, max(LARGEST_FILE, LARGEST_RECORD))
    if file.suffix.lower() != ".json" and not data.lstrip().startswith(b"{"):
        yield from _sheets_in(str(file), data, {})
        return
    try:
        game = read_record(data)
    except RecordError as error:
        fail(f"{file}: {error}")
    yield str(file), Result.of_game(game), game.is_over


def _sheets_in(source: str, data: bytes, choices: dict[str, str]) -> Iterator[tuple[str, "Result", bool]]:
    """Each worksheet with scores is a game."""
    from ...club.results import Result
    from ...scorepad.importing import FileError, import_sheet

    try:
        imported = import_sheet(data, choices)
    except FileError as error:
        if error.question != "worksheet":
            advice = " Make that plain in the file, and check it with mexican-train score."
            fail(error.in_file(source) + advice * bool(error.question))
        for title in error.answers:
            yield from _sheets_in(f"{source}, worksheet {title!r}", data, {"worksheet": title})
        return
    for warning in imported.warnings:
        _warn(source, warning)
    yield source, Result.of_sheet(imported.sheet), imported.sheet.is_over


def _warn(source: str, warning: object) -> None:
    print(f"Warning: {source}: {warning}", file=sys.stderr)


def _table(ranked: list["Standing"]) -> Iterator[str]:
    from rich.cells import cell_len, set_cell_size

    width = max(cell_len(each.name) for each in ranked)
    yield f"{'':{width + 5}}  Games  Wins    Beat"
    for each in ranked:
        name = set_cell_size(each.name, width)
        yield f"{each.place:>3}  {name}  {each.games:5}  {each.wins:4}  {each.beaten:6.0%}"
