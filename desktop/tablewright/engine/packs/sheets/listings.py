"""Finds the table on a sheet: its headings, and its rows beneath them."""

import re
from collections.abc import Iterator

from msgspec import Struct

from tablewright.engine.errors import Fault
from tablewright.engine.packs.sheets.grids import Cell, Grid
from tablewright.engine.packs.yaml_nodes import Node, Scalar, as_keyword

ABOUT = "About"
_ALIASES = {"setting": "id"}
_PACK_HEADINGS = ("game", "name", "description")


class Listing(Struct):
    """`headings` and each row are keyed by the heading as a keyword. `name` is the sheet's."""

    name: str
    headings: dict[str, Cell]
    rows: list[dict[str, Cell]]

    @property
    def place(self) -> Cell:
        return next(iter(self.headings.values()))

    def card_words(self) -> Iterator[str]:
        """What may tell its game."""
        yield self.name
        for row in self.rows:
            yield from (as_keyword(row[k].text) for k in ("section", "id", "name") if k in row)


def listings_in(
    grids: list[Grid], faults: list[Fault], warnings: list[Fault]
) -> tuple[list[Listing], list[tuple[Scalar, Node]]]:
    """The tables of a file, and what it says of its game, name and description."""
    listings, said = [], list[tuple[Scalar, Node]]()
    for grid in grids:
        start = _heading_row(grid)
        if as_keyword(grid.sheet.name) == as_keyword(ABOUT):
            pairs = (list(row.values()) for row in grid.rows)
            said += [(p[0], p[1]) for p in pairs if p[1:] and _word(p[0]) in _PACK_HEADINGS]
        elif start is not None:
            listings.append(listing := _listing(grid, start, faults, warnings))
            games = {as_keyword(r["game"].text): r["game"] for r in listing.rows if "game" in r}
            said += [(listing.headings["game"], cell) for cell in games.values()]
        elif grid.rows and len(grids) > 1:
            message = "this sheet was not read, as it has no column headed 'ID' or 'Name'"
            warnings.append(Node(grid.sheet, 0, 0).fault(message))
    return listings, said


def _word(cell: Cell) -> str:
    word = as_keyword(re.sub(r"[.:*()]", " ", cell.text[:200]))
    return _ALIASES.get(word, word)


def _heading_row(grid: Grid) -> int | None:
    """A title or notes may stand above it."""
    for key in ("id", "name"):
        for index, row in enumerate(grid.rows[:50]):
            if key in map(_word, row.values()):
                return index
    return None


def _listing(grid: Grid, start: int, faults: list[Fault], warnings: list[Fault]) -> Listing:
    name = grid.sheet.name or re.split(r"[\\/]", grid.sheet.file)[-1].rpartition(".")[0]
    listing = Listing(as_keyword(name), {}, [])
    words = {column: _word(cell) for column, cell in grid.rows[start].items()}
    for column, cell in grid.rows[start].items():
        if listing.headings.setdefault(words[column], cell) is not cell:
            faults.append(cell.fault(f"two columns are headed '{cell.text[:60]}'; keep only one"))
            break
    unheaded: dict[int, Cell] = {}
    for row in grid.rows[start + 1 :]:
        if len(row) > 1 and all(_word(cell) == words.get(c) for c, cell in row.items()):
            continue
        for column in sorted(row.keys() - words.keys()):
            unheaded.setdefault(column, row[column])
        if cells := {words[c]: cell for c, cell in row.items() if c in words}:
            listing.rows.append(cells)
    for cell in list(unheaded.values())[:5]:
        # In a .csv file it means that the row's cells have slipped out of their columns.
        if grid.sheet.name or cell.column < max(words):
            warnings.append(cell.fault("this column was not read, as it has no heading"))
        else:
            advice = "give it one, or put quotes round the cell of this row that holds a comma"
            faults.append(cell.fault(f"'{cell.text[:60]}' is under no heading; {advice}"))
    return listing
