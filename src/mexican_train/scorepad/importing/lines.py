"""What each line is: a round, a total, or something beside the point."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import FileError
from ..names import name_key
from ..rows import ABSENT, SCORES
from ..rows import Cell as Score
from ..sheet import STARTS
from .columns import Columns
from .grid import Cell
from .guard import unguarded
from .labels import Label, label, shared_stem, stem
from .layout import Layout, is_name
from .scores import is_dash, is_meant_as_score, is_score, number, read_score, shown, written_total
from .vocabulary import LABELS, TO_COME, TOTALS, Heading, folded, heading

_MAY_LIST_NAMES = (Heading.WINNER, Heading.STARTER, Heading.ASIDE, Heading.LEFT)


@dataclass(frozen=True)
class RoundLine:
    line: int
    label: Label | None
    place: str
    scores: tuple[Score, ...]

    @property
    def points(self) -> list[int]:
        return [score if isinstance(score, int) else 0 for score in self.scores]

    @property
    def is_played(self) -> bool:
        return any(score is not None for score in self.scores)


@dataclass(frozen=True)
class TotalLine:
    cells: list[Cell]
    rounds_before: int
    is_subtotal: bool


@dataclass
class Lines:
    starts: list[int]
    rounds: list[RoundLine] = field(default_factory=list)
    totals: list[TotalLine] = field(default_factory=list)
    left: list[int] = field(default_factory=list)
    winner_line: int | None = None
    warnings: list[str] = field(default_factory=list)

    def sums(self, first: int = 0, last: int | None = None) -> list[int]:
        """Of these rounds. From the first round, that includes what each player started with."""
        rows = [
            [0] * len(self.starts) if first else self.starts,
            *(r.points for r in self.rounds[first:last]),
        ]
        return [sum(column) for column in zip(*rows, strict=True)]

    @property
    def played(self) -> int:
        return sum(round.is_played for round in self.rounds)

    def adds_up_to(self, written: list[int | None]) -> bool:
        """From the top, or over the two or more rounds since the last total."""
        since = self.totals[-1].rounds_before if self.totals else 0
        return any(written) and (
            written == self.sums() or (len(self.rounds) - since > 1 and written == self.sums(since))
        )

    def is_near(self, written: list[int | None]) -> bool:
        """A total with a slip in it: most of it is right, which no round would be by chance."""
        agreeing = sum(a == b != 0 for a, b in zip(written, self.sums(), strict=True))
        return self.played >= 3 and agreeing > len(written) / 2

    def is_the_size_of_a_total(self, written: list[int | None]) -> bool:
        """Each is within a quarter of its sum, and together they are more than in any round."""
        is_close = all(
            n is not None and abs(n - total) <= max(10, total / 4)
            for n, total in zip(written, self.sums(), strict=True)
        )
        heaviest = max((sum(round.points) for round in self.rounds), default=0)
        return self.played >= 3 and is_close and sum(n or 0 for n in written) > heaviest


class LineReader:
    def __init__(self, layout: Layout, columns: Columns, out: int) -> None:
        self._grid, self._columns, self._out = layout.grid, columns, out
        self._names = list(columns.players.values())
        self._found = Lines([0] * len(self._names))
        self._other_names: Cell | None = None
        texts = [self._grid.cell(line, column).text for line in columns.body for column in columns.labels]
        self._stem = shared_stem([text for text in texts if (found := label(text)) and not found.is_sure])
        self._is_labelled = any(self._label(text) for text in texts)
        scored = (at for at in columns.body for c in columns.players if number(self._grid.cell(at, c).text))
        self._last_scored = max(scored, default=None)

    def read(self) -> Lines:
        for line in self._columns.body:
            self._read_line(line)
        return self._found

    def _read_line(self, line: int) -> None:
        cells = [self._grid.cell(line, column) for column in self._columns.players]
        heads = [cell for c in self._columns.labels if (cell := self._grid.cell(line, c)).text]
        heads = [cell for cell in heads if not is_dash(cell.text)]
        if not heads and not self._columns.labels:
            heads = [cell for cell in self._grid.lines[line].values() if heading(cell.text)][:1]
            heads = [cell for cell in heads if cell not in cells or not any(map(is_meant_as_score, cells))]
        kind = next((kind for cell in heads if (kind := heading(cell.text))), None)
        if not kind and self._is_beside_the_point(line, heads, cells):
            return
        if found := self._line_label(line):
            self._add_round(line, *found, cells)
        elif self._is_names(cells) and kind not in _MAY_LIST_NAMES:
            if [name_key(unguarded(cell.text)) for cell in cells] != [name_key(name) for name in self._names]:
                self._other_names = next(cell for cell in cells if cell.text)
        elif kind and kind not in LABELS:
            self._read_headed(line, kind, cells)
        elif any(is_meant_as_score(cell) and not is_dash(cell.text) for cell in cells):
            self._read_unlabelled(line, heads, cells)
        elif not self._is_labelled and not heads and all(cell.text for cell in cells):
            self._add_round(line, None, self._grid.line_place(line), cells)

    def _is_beside_the_point(self, line: int, heads: list[Cell], cells: list[Cell]) -> bool:
        """A line for each player's Max or Min, or one of the standings that are set apart under the table."""
        if self._is_labelled and any(folded(cell.text) in ("min", "max") for cell in heads):
            return True
        rounds = self._found.rounds
        is_apart = bool(rounds) and any(at not in self._grid.lines for at in range(rounds[-1].line, line))
        keys = {name_key(name) for name in self._names if not is_score(name)}
        return is_apart and sum(name_key(cell.text) in keys for cell in (*heads, *cells)) == 1

    def _label(self, text: str) -> Label | None:
        found = label(text)
        return found if found and (found.is_sure or stem(text) == self._stem) else None

    def _line_label(self, line: int) -> tuple[Label, str] | None:
        """Of two labels, as under Round and Engine, the engine's says more."""
        labels = []
        for column in self._columns.labels:
            cell = self._grid.cell(line, column)
            if heading(cell.text) in TOTALS:
                return None
            if found := self._label(cell.text):
                labels.append((found.is_engine, column, found, cell.place))
        return max(labels, key=lambda each: each[:2])[2:] if labels else None

    def _is_names(self, cells: Sequence[Cell]) -> bool:
        return sum(is_name(cell) for cell in cells if cell.text) >= 2 and not any(
            map(is_meant_as_score, cells)
        )

    def _read_headed(self, line: int, kind: Heading, cells: list[Cell]) -> None:
        found = self._found
        if kind in (*TOTALS, Heading.SCORE):
            if any(map(is_meant_as_score, cells)):
                found.totals.append(TotalLine(cells, len(found.rounds), kind is Heading.SUBTOTAL))
        elif kind is Heading.START and any(map(is_meant_as_score, cells)):
            for seat, cell in enumerate(cells):
                start = read_score(cell, self._grid.score_place(cell, self._names[seat]), STARTS)
                found.starts[seat] += start if isinstance(start, int) else 0
        elif kind is Heading.LEFT:
            found.left = [seat for seat, cell in enumerate(cells) if folded(cell.text) not in ("", "no", "-")]
        elif kind is Heading.WINNER:
            found.winner_line = line

    def _read_unlabelled(self, line: int, heads: list[Cell], cells: list[Cell]) -> None:
        """A line of numbers that does not say what it is: a round, or the sum of those above."""
        found = self._found
        place = heads[0].place if heads else self._grid.line_place(line)
        written = [written_total(cell.text) for cell in cells]
        total = TotalLine(cells, len(found.rounds), is_subtotal=True)
        if self._is_labelled or heads:
            if found.adds_up_to(written) or found.is_near(written) or all(c.is_unworked for c in cells):
                return found.totals.append(total)
            if not heads:
                raise FileError("These numbers have no label. Write the round's, or Total, there.", place)
            problem = f"{shown(heads[0].text)} is neither a round nor the total of those before it."
            raise FileError(f"{problem} Label it like Round 3, Double 9 or Total, or take it out.", place)
        is_last = line == self._last_scored
        if found.played >= 2 and (found.adds_up_to(written) or (is_last and found.is_near(written))):
            if 0 in written and not (is_last and found.played > 2):
                problem = "This could be a round, or the total of those before it."
                raise FileError(f"{problem} Label the rounds.", place)
            if not found.totals:
                found.warnings.append(
                    f"{place}: This adds up the rounds before it, so it was read as a total."
                )
            return found.totals.append(total)
        if is_last and found.is_the_size_of_a_total(written):
            problem = "This looks like a total, but is not the sum of the rounds before it."
            raise FileError(f"{problem} Label the rounds, and any total.", place)
        return self._add_round(line, None, place, cells)

    def _add_round(self, line: int, label: Label | None, place: str, cells: list[Cell]) -> None:
        if self._other_names:
            problem = "The names change here, as if another game began. Keep each game in a file of its own."
            raise FileError(problem, self._other_names.place)
        places = [self._grid.score_place(cell, name) for cell, name in zip(cells, self._names, strict=True)]
        scores = [read_score(cell, at, SCORES, self._out) for cell, at in zip(cells, places, strict=True)]
        if all(score in (None, ABSENT) for score in scores) and not any(
            cell.text == TO_COME for cell in cells
        ):
            scores = [None] * len(scores)
        else:
            for cell, at in zip(cells, places, strict=True):
                if not cell.text:
                    problem = "The score is blank in a round that was played."
                    raise FileError(f"{problem} Write 0 for going out, or a dash for being absent.", at)
        self._found.rounds.append(RoundLine(line, label, place, tuple(scores)))
