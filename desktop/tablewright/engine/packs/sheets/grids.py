"""Reads the cells of an .xlsx or .csv file as text."""

import csv
import io
import re
import warnings as python_warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from msgspec import Struct

from tablewright.engine.errors import Fault
from tablewright.engine.files import limits
from tablewright.engine.files.archives import ArchiveError, opened
from tablewright.engine.packs.yaml_nodes import (
    Allowance,
    Node,
    Scalar,
    Sheet,
    cleaned,
    forbidden_in,
    read_text,
)

_DELIMITERS = ",;\t|"
_KEY_HEADING = re.compile(r"\s*(id|name|setting)\s*", re.IGNORECASE)
# A spreadsheet takes such text for a formula, unless an apostrophe comes first.
FORMULA_LIKE = re.compile(r"'*[=+\-@]")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)"')


class Cell(Scalar, eq=False, gc=False):
    """With a `flaw`, it does not hold what was typed into it."""

    flaw: str = ""


class Grid(Struct):
    """The rows that hold anything, each with its filled cells by column."""

    sheet: Sheet
    rows: list[dict[int, Cell]]


class _Unreadable(Exception):
    pass


def read_grids(
    path: Path, file: str, allowance: Allowance, faults: list[Fault], warnings: list[Fault]
) -> list[Grid]:
    """Each sheet of the file at `path`, which messages call `file`."""
    try:
        if path.suffix.lower() == ".xlsx":
            return _workbook(path, file, allowance)
        text = read_text(path, file, allowance, faults, warnings)
        return [] if text is None else _delimited(text, Sheet(file, ""), allowance, faults)
    except (ArchiveError, _Unreadable) as error:
        faults.append(Fault(file, 0, 0, str(error)))
    except OSError as error:
        faults.append(Fault(file, 0, 0, f"cannot be read: {error.strerror or error}"))
    return []


def _delimited(text: str, sheet: Sheet, allowance: Allowance, faults: list[Fault]) -> list[Grid]:
    def headings(delimiter: str) -> int:
        lines = (line[:10_000] for line in text.split("\n", 50)[:50])
        rows = (next(csv.reader([line], delimiter=delimiter), []) for line in lines)
        return next((len(row) for row in rows if any(map(_KEY_HEADING.fullmatch, row))), 0)

    delimiter = max(_DELIMITERS, key=headings)
    # Strict reading finds a quote that is left open, but would refuse a space after a closed one.
    text = re.sub(f'" +(?=[{delimiter}\n])', '"', text) if '" ' in text else text
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    read = 0

    def counted_rows() -> Iterator[list[str]]:
        nonlocal read
        for row in rows:
            read += 1
            yield row

    try:
        return [_grid(sheet, counted_rows(), allowance)]
    except csv.Error as error:
        advice = 'close its quotes, and write a quote inside them as ""'
        faults.append(
            Node(sheet, read + 1, 1).fault(f"this row cannot be read ({error}); {advice}")
        )
        return []


def _workbook(path: Path, file: str, allowance: Allowance) -> list[Grid]:
    with opened(path, limits.PACK_BYTES) as archive:
        allowance.size -= sum(member.file_size for member in archive.infolist())
    if allowance.spent:
        raise _too_large()
    try:
        with python_warnings.catch_warnings(action="ignore"):
            return list(_sheets(path, file, allowance))
    except (_Unreadable, PermissionError):
        raise
    # What openpyxl raises for a damaged file depends on where the damage is.
    except Exception as error:
        raise _Unreadable("this is damaged, or not a .xlsx file; save it again") from error


def _sheets(path: Path, file: str, allowance: Allowance) -> Iterator[Grid]:
    from openpyxl import load_workbook

    with closing(load_workbook(path, read_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            with sheet._get_source() as source:  # type: ignore[attr-defined]
                markup = source.read()
            rows: Iterable[Iterable[Any]] = _rows(sheet)
            if re.search(rb"<(\w+:)?f[ >]", markup):
                rows = _with_results(rows, path, sheet.title)
            grid = _grid(Sheet(file, sheet.title), (list(map(_value, r)) for r in rows), allowance)
            _fill_merged(grid, markup, allowance)
            yield grid


def _rows(sheet: Any) -> Iterator[Iterable[Any]]:
    # Some programs state a wrong size.
    sheet.reset_dimensions()
    yield from sheet.iter_rows()


def _with_results(rows: Iterable[Iterable[Any]], path: Path, name: str) -> Iterator[list[Any]]:
    """A formula gives its stored result. One that was never worked out stays as it was typed."""
    from openpyxl import load_workbook

    with closing(load_workbook(path, read_only=True, data_only=True, keep_links=False)) as book:
        for typed, results in zip(rows, _rows(book[name]), strict=True):
            yield [
                cell if result.value is None and result.data_type == "n" else result
                for cell, result in zip(typed, results, strict=True)
            ]


def _value(cell: Any) -> Any:
    return ValueError(cell.value) if cell.data_type == "e" else cell.value


def _fill_merged(grid: Grid, markup: bytes, allowance: Allowance) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    from openpyxl.utils import range_boundaries

    rows = {next(iter(row.values())).line: row for row in grid.rows}
    for merged in _MERGED.findall(markup):
        column, top, _, bottom = (edge or 0 for edge in range_boundaries(merged.decode()))
        if first := rows.get(top, {}).get(column):
            allowance.values -= bottom - top
            if allowance.spent:
                raise _too_large()
            for number in rows.keys() & range(top + 1, bottom + 1):
                rows[number][column] = Cell(grid.sheet, number, column, first.text, flaw=first.flaw)


def _grid(sheet: Sheet, rows: Iterable[list[Any]], allowance: Allowance) -> Grid:
    grid = Grid(sheet, [])
    for number, values in enumerate(rows, 1):
        allowance.cells -= len(values) + 10
        cells = {}
        for column, value in enumerate(values, 1):
            if value not in (None, "") and (text := _text(value)):
                cells[column] = Cell(sheet, number, column, text, flaw=_flaw(value, text))
                allowance.values -= 1
                if allowance.values < 0:
                    break
        if allowance.spent:
            raise _too_large()
        if cells:
            grid.rows.append(cells)
    return grid


def _text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    text = cleaned(str(value).replace("_x000D_", "").replace("\r", "")).strip()
    return text[1:] if text.startswith("'") and FORMULA_LIKE.match(text) else text


def _flaw(value: Any, text: str) -> str:
    advice = "type it again with an apostrophe in front"
    if isinstance(value, date | time | timedelta):
        return f"the spreadsheet has turned this into a date or a time; {advice}"
    if isinstance(value, ValueError) or re.fullmatch(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A)", text):
        return f"this holds the formula error {text}; if it is text, {advice}"
    return forbidden_in(text)


def _too_large() -> _Unreadable:
    size = f"{limits.PACK_BYTES // limits.MEGABYTE} MB and {limits.PACK_VALUES:,} values"
    return _Unreadable(f"a pack may hold {size}; delete the unused rows, columns and sheets")
