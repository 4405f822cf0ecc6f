"""A sheet as CSV or xlsx, laid out for people in their language, and with all that is needed to read it back.

Importing knows the headings' English. Where it would not know a translation, a mark follows it: "Summe [=]".
"""

import io
import re
from collections.abc import Callable, Iterable, Iterator

from ..words import ENGLISH, Message, msg
from .importing.headings import Heading, heading, mark
from .importing.labels import Label, label
from .importing.own import ENDED_EARLY, guarded, is_untitled, setting, unguarded
from .importing.scores import TO_COME, is_to_come
from .rows import Row
from .settings import SheetRules
from .sheet import Sheet

Line = list[str | int | None]
_TICK = "x"


def to_csv(sheet: Sheet, language: str = ENGLISH) -> bytes:
    return csv_file(_lines(sheet, guarded, language))


def csv_file(lines: Iterable[Iterable[str | int | None]]) -> bytes:
    def field(value: str | int | None) -> str:
        # The csv module would quote for the comma alone, but spreadsheets in many countries split at ";".
        text = "" if value is None else str(value)
        return '"{}"'.format(text.replace('"', '""')) if re.search('[",;|]', text) else text

    # Without the byte order mark, Excel reads it as a local code page.
    return "".join(",".join(map(field, line)) + "\r\n" for line in lines).encode("utf-8-sig")


def to_xlsx(sheet: Sheet, language: str = ENGLISH) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Border, Font, Side
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    page = workbook.worksheets[0]
    page.title = msg("Scores").text(language)
    lines = list(_lines(sheet, _guarded_for_xlsx, language))
    for row, line in enumerate(lines, 1):
        for column, value in enumerate(line, 1):
            cell = page.cell(row, column, value)
            if isinstance(value, str):
                # Text even if it begins with =, and still text after someone edits the cell.
                cell.data_type = "s"
                cell.quotePrefix = not value[:1].isalpha() and len(value) > 1
            if column > 1:
                cell.alignment = Alignment(horizontal="right")
            if row == 1:
                cell.font = Font(bold=True, size=14)
            elif heading(str(line[0])) in (Heading.ROUND, Heading.TOTAL):
                cell.font = Font(bold=True)
                cell.border = Border(top=Side("thin"), bottom=Side("thin"))
    widest = max(len(str(line[0])) for line in lines[1:] if line)
    for column, width in enumerate([widest, *(max(11, len(name) + 3) for name in sheet.names)], 1):
        page.column_dimensions[get_column_letter(column)].width = width
    page.freeze_panes = "B4"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _guarded_for_xlsx(text: str) -> str:
    """There a cell is text because it says so, and only our own reading needs help."""
    is_mistakable = text.startswith("'") or heading(text) or mark(text) or unguarded(text) != text
    return guarded(text) if is_mistakable else text


def _lines(sheet: Sheet, guard: Callable[[str], str], language: str) -> Iterator[Line]:
    def marked(words: Message, sign: str, reader: Callable[[str], object], meant: object = True) -> str:
        text = words.text(language)
        return text if reader(text) == meant else f"{text} [{sign}]"

    def headed(words: Message, kind: Heading) -> str:
        return marked(words, kind.value, heading, kind)

    def labelled(row: Row) -> str:
        if row.engine is None:
            return marked(row.label, f"#{row.key}", label, Label(int(row.key)))
        # Not 12-12, which a spreadsheet would turn into the twelfth of December.
        words, meant = msg("Double {number}", number=row.engine), Label(row.engine, is_engine=True)
        return marked(words, f"{row.engine}-{row.engine}", label, meant)

    names = [guard(name) for name in sheet.names]
    # Translators: in an exported sheet, in place of a score that has not been written down yet.
    to_come = marked(msg("to come"), TO_COME, is_to_come)
    has_starters = any(row.starter is not None for row in sheet.rows)
    yield [guard(sheet.title) or marked(msg("Mexican Train score sheet"), Heading.ASIDE.value, is_untitled)]
    yield []
    # Translators: "Starter" heads the column that says who started each round.
    yield [
        headed(msg("Round"), Heading.ROUND),
        *names,
        *[headed(msg("Starter"), Heading.STARTER)] * has_starters,
    ]
    if any(player.start for player in sheet.players):
        yield [
            headed(msg("Starting total"), Heading.START),
            *(player.start or None for player in sheet.players),
        ]
    for row in sheet.rows:
        written = [
            cell if points is None else points
            for cell, points in zip(row.cells, sheet.counted(row), strict=True)
        ]
        cells = [to_come if cell is None and row.is_begun else cell for cell in written]
        yield [labelled(row), *cells, *([] if row.starter is None else [names[row.starter]])]
    yield [headed(msg("Total"), Heading.TOTAL), *sheet.totals()]
    yield [headed(msg("Place"), Heading.ASIDE), *sheet.places()]
    if any(player.has_left for player in sheet.players):
        yield [
            headed(msg("Left early"), Heading.LEFT),
            *(_TICK if p.has_left else None for p in sheet.players),
        ]
    yield []
    for words, name, value in _settings(sheet):
        yield [marked(words, name, setting, name), value]


def _settings(sheet: Sheet) -> Iterator[tuple[Message, str, str | int]]:
    always = {
        "highest": msg("Rule: highest double"),
        "double_blank": msg("Rule: double blank counts"),
        "going_out_bonus": msg("Rule: going-out bonus"),
        "tie_break": msg("Rule: tie-break"),
        "starter": msg("Rule: starter"),
    }
    usual = SheetRules().switches()
    for name, value in sheet.rules.switches().items():
        if name in always or value != usual[name]:
            words = always.get(name, msg("Rule"))
            yield words, name, value.replace("_", " ") if isinstance(value, str) else value
    if sheet.is_ended_early:
        yield msg("Game ended early"), ENDED_EARLY, _TICK
