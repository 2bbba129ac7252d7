"""Lays pages of cards out as a workbook that is pleasant to type into."""

import io
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from tablewright.engine.packs.sheets.columns import heading
from tablewright.engine.packs.sheets.export import Page
from tablewright.engine.packs.sheets.grids import FORMULA_LIKE
from tablewright.engine.packs.sheets.listings import ABOUT
from tablewright.engine.packs.sheets.short_form import sole_option
from tablewright.engine.schema import Choice, Flag, Shape, Text, Whole, spelled

_HELP = (
    ("Change a card", "Type over its values. An empty cell means 0, no or none."),
    ("Add a card", "Fill an empty row. The ID may stay empty: it is made from the name."),
    ("Remove a card", "Put yes under Remove. Deleting a row or a column changes nothing."),
    ("Effects", "Write them as the other cards have them, one ability to a line."),
    ("Source", "Choose printed once a row agrees with the card in your box."),
    ("Image", "A picture for the emblem's place, in this file's folder: art/aurora.jpg."),
    ("Scan", "A picture of the whole card, in this file's folder: scans/aurora.jpg."),
    ("When you are done", "Save as .xlsx, and import the file in Tablewright's card browser."),
)
_WIDEST, _SPARE_ROWS = 60, 100
_HEAD_FILL = PatternFill("solid", fgColor="2F4B3F")
_RULE = Border(bottom=Side("thin", color="D9D9D9"))
_TEXT = Alignment(vertical="center", wrap_text=True)
_NUMBER = Alignment(horizontal="center", vertical="center", wrap_text=True)


def as_workbook(game: str, pages: list[Page]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for page in pages:
        _fill(book.create_sheet(heading(page.section)), page)
    about = book.create_sheet(ABOUT)
    for row in (("Game", game), ("Name", None), ("Description", None), (), *_HELP):
        about.append(row)
    for (cell,) in about.iter_rows(max_col=1):
        cell.font = Font("Calibri", 11, bold=True)
    about.column_dimensions["A"].width, about.column_dimensions["B"].width = 20, 75
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def _fill(sheet: Any, page: Page) -> None:
    for number, key in enumerate(page.keys, 1):
        column, letter = page.columns.get(key), get_column_letter(number)
        shape = sole_option(column.field.shape) if column else Flag() if key == "remove" else Text()
        alignment = _NUMBER if isinstance(shape, Whole | Flag) else _TEXT
        head = sheet.cell(1, number, "Setting" if key == "id" and not column else heading(key))
        head.font, head.fill = Font("Calibri", 11, bold=True, color="FFFFFF"), _HEAD_FILL
        head.alignment = alignment
        values = [row.get(key, "") for row in page.rows]
        for line, value in enumerate(values, 2):
            cell = sheet.cell(line, number)
            cell.alignment, cell.border = alignment, _RULE
            if not column:
                cell.alignment = Alignment(horizontal="left", vertical="center", wrap_text=True)
            _put(cell, value, is_text=bool(column) and isinstance(shape, Text))
        lengths = [len(line) for value in values for line in str(value).split("\n")]
        least = 24 if alignment is _TEXT and not any(lengths) else 7
        width = min(_WIDEST, max(least, *lengths, *map(len, head.value.split())) + 2)
        sheet.column_dimensions[letter].width = width
        if column and isinstance(shape, Text):
            sheet.column_dimensions[letter].number_format = "@"
        if validation := _validation(shape):
            validation.add(f"{letter}2:{letter}{len(values) + _SPARE_ROWS}")
            sheet.add_data_validation(validation)
    sheet.row_dimensions[1].height = 32
    sheet.freeze_panes = "C2" if page.columns else "A2"


def _put(cell: Any, value: str | int, is_text: bool) -> None:
    if is_text:
        cell.number_format = "@"
    if isinstance(value, int):
        cell.value = value
    elif value:
        # Reading drops one apostrophe from before a formula's sign.
        cell.value = f"'{value}" if value[0] == "'" and FORMULA_LIKE.match(value) else value
        cell.data_type = "s"
        cell.quotePrefix = bool(FORMULA_LIKE.match(value))


def _validation(shape: Shape) -> DataValidation | None:
    if isinstance(shape, Whole):
        return DataValidation(
            "whole",
            formula1=str(shape.least),
            formula2=str(shape.most),
            allow_blank=True,
            showErrorMessage=True,
            error=f"Give a whole number from {shape.least} to {shape.most}.",
        )
    if isinstance(shape, Choice | Flag):
        words = ",".join(map(spelled, shape.values)) if isinstance(shape, Choice) else "yes,no"
        # Excel refuses a file with a longer list.
        if len(words) < 250:
            return DataValidation("list", formula1=f'"{words}"', allow_blank=True)
    return None
