"""A value in one cell: as in a YAML file, without the brackets that the column makes plain."""

import re
from typing import Any

from msgspec import structs

from tablewright.engine.errors import Fault
from tablewright.engine.packs.plain_values import terse
from tablewright.engine.packs.sheets.grids import Cell
from tablewright.engine.packs.yaml_nodes import Allowance, Items, Node, Pairs, Scalar, parse_text
from tablewright.engine.schema import (
    Choice,
    Either,
    Flag,
    Group,
    Many,
    Nothing,
    Row,
    Shape,
    Table,
    Text,
    Whole,
)

# Ticks, and what spreadsheets in other languages write for TRUE and FALSE.
_FLAGS = dict.fromkeys(("1", "x", "y", "✓", "wahr", "vrai", "verdadero", "vero", "waar"), "yes")
_FLAGS |= dict.fromkeys(("0", "n", "falsch", "faux", "falso", "onwaar"), "no")


def sole_option(shape: Shape) -> Shape:
    """An empty cell says 'nothing', so a filled one is of the other option."""
    options = shape.options if isinstance(shape, Either) else (shape,)
    others = [option for option in options if not isinstance(option, Nothing)]
    return others[0] if len(others) == 1 else shape


def cell_value(plain: Any, shape: Shape, line_breaks: bool) -> str | int:
    """What a cell holds for a value that is given as plain data."""
    shape = sole_option(shape)
    if isinstance(plain, bool):
        return "yes" if plain else "no"
    if isinstance(plain, int) or (isinstance(plain, str) and isinstance(shape, Text | Choice)):
        return plain
    if plain and isinstance(shape, Group | Table):
        return terse(plain)[1:-1]
    if not plain or not isinstance(shape, Many | Row) or isinstance(plain[0], list):
        return terse(plain)
    if _holds_groups(shape) and all(plain) and (line_breaks or len(plain) == 1):
        return "\n".join(terse(item)[1:-1] for item in plain)
    if _holds_groups(shape):
        return ", ".join(map(terse, plain))
    return terse(plain)[1:-1]


def _holds_groups(shape: Shape) -> bool:
    return isinstance(shape, Many) and isinstance(shape.item, Group | Table)


def cell_node(cell: Cell, shape: Shape, allowance: Allowance, faults: list[Fault]) -> Node | None:
    """What a cell says, all of it placed at that cell; None after a fault."""
    shape, text = sole_option(shape), cell.text
    if cell.flaw:
        faults.append(cell.fault(cell.flaw))
        return None
    if isinstance(shape, Flag):
        text = _FLAGS.get(text.lower(), text)
    elif isinstance(shape, Whole):
        text = re.sub(r"^([-+]?\d+),00?$", r"\1", text)
        text = f"{float(text):g}" if re.fullmatch(r"\d(\.\d+)?E\+0\d", text) else text
    if isinstance(shape, Whole | Text | Choice | Flag):
        return Scalar(cell.file, cell.line, cell.column, text, quoted=True)
    found: list[Fault] = []
    documents = parse_text(_bracketed(text, shape), "", allowance, found)
    if len(documents) != 1:
        cause = found[0].message if found else "it holds several documents"
        cause = cause.replace("this is not valid YAML: ", "").replace("indentation", "brackets")
        faults.append(cell.fault(f"'{' '.join(text.split())[:60]}' cannot be read: {cause}"))
        return None
    node = documents[0]
    if isinstance(node, Items) and len(node.items) == 1:
        lone = node.items[0]
        node = lone if isinstance(lone, Items) or not isinstance(shape, Many | Row) else node
    elif isinstance(node, Items) and not _takes_list(shape):
        pairs = [item.pairs for item in node.items if isinstance(item, Pairs)]
        if len(pairs) == len(node.items):
            node = Pairs("", 0, 0, [pair for some in pairs for pair in some])
    return _placed(node, cell)


def _takes_list(shape: Shape) -> bool:
    options = shape.options if isinstance(shape, Either) else (shape,)
    return any(isinstance(option, Many | Row) for option in options)


def _bracketed(text: str, shape: Shape) -> str:
    """The cell as a YAML list. A line break outside brackets starts another item."""
    text = text.translate(str.maketrans("“”‘’", "\"\"''")) if re.search("[ {[][“‘]", text) else text
    if text.startswith("- "):
        return text
    lines, depth = list[str](), 0
    for line in filter(None, map(str.strip, text.split("\n"))):
        if depth > 0:
            lines[-1] += f" {line}"
        else:
            lines.append(line)
        depth += line.count("[") + line.count("{") - line.count("]") - line.count("}")
    lines = [line.rstrip(",;") for line in lines]
    if _holds_groups(shape):
        lines = [line if line.startswith(("{", "[")) else f"{{{line}}}" for line in lines]
    return f"[{', '.join(lines)}]"


def _placed(node: Node, cell: Cell) -> Node:
    place = cell.file, cell.line, cell.column
    if isinstance(node, Items):
        return Items(*place, [_placed(item, cell) for item in node.items])
    if isinstance(node, Pairs):
        return Pairs(*place, [(Scalar(*place, k.text), _placed(v, cell)) for k, v in node.pairs])
    return structs.replace(node, file=cell.file, line=cell.line, column=cell.column)
