"""`tablewright check`."""

import json
import tempfile
from pathlib import Path
from typing import Any

import click
from msgspec import Struct, structs

from tablewright.cli.arguments import show_warnings
from tablewright.engine.components import Components
from tablewright.engine.errors import DataError
from tablewright.engine.packs.changes import changes_between, summary
from tablewright.engine.packs.files import Pack, read_pack
from tablewright.engine.packs.loading import (
    built_in_folder,
    check_pack,
    component_type,
    load_components,
)
from tablewright.engine.packs.plain_values import written, written_field
from tablewright.engine.packs.yaml_nodes import as_keyword
from tablewright.engine.schema import fields_of
from tablewright.engine.title import Title
from tablewright.engine.wording import counted
from tablewright.games import TITLES


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--json", "as_json", is_flag=True, help="Print each pack as it was read.")
@click.option("--changes", is_flag=True, help="List what each pack changes in the built-in cards.")
def command(paths: tuple[Path, ...], as_json: bool, changes: bool) -> None:
    """Check card packs, spreadsheets and zips, or with no path the built-in cards."""
    packs, faults = [], []
    for path in paths or map(built_in_folder, TITLES):
        with tempfile.TemporaryDirectory() as scratch:
            pack = read_pack(path, decoder=_decodes_whole, unpack_in=Path(scratch))
            try:
                title, components = check_pack(pack, TITLES)
            except DataError as error:
                faults += error.faults
                continue
            finally:
                show_warnings(pack.warnings)
        packs.append(_as_read(pack, title, components))
        if not as_json:
            entries = sum(len(pack.ids(section)) for section in fields_of(type(components)))
            line = f"{path}: no fault in {counted(entries, 'component')} of {title.name}"
            click.echo(
                line + f", but {counted(len(pack.warnings), 'warning')}" * bool(pack.warnings)
            )
        if changes and not as_json:
            found = changes_between(load_components(title), components)
            click.echo("\n  ".join([summary(found), *map(str, found)]))
    if faults:
        raise DataError(faults)
    if as_json:
        click.echo(json.dumps(packs, indent=2))


def _decodes_whole(image: Path) -> bool:
    """Qt is loaded only for a pack that has pictures."""
    from PySide6.QtCore import QLoggingCategory

    from tablewright.ui.painting.picture_check import decodes_whole

    QLoggingCategory.setFilterRules("qt.gui.imageio*=false")
    return decodes_whole(image)


def _as_read(pack: Pack, title: Title, components: Components) -> dict[str, Any]:
    """Everything that the pack touches, with the values that a game would get."""

    def locate(image: str) -> str:
        return Path(image).relative_to(pack.folder.resolve()).as_posix()

    def in_full(value: Any) -> Any:
        if not isinstance(value, Struct):
            return written(value, locate)
        return {key: written_field(value, key, locate) for key in fields_of(type(value))}

    read: dict[str, Any] = {"game": title.id, "name": pack.name, "description": pack.description}
    read["warnings"] = [structs.asdict(warning) for warning in pack.warnings]
    touched = {as_keyword(key.text) for key, _ in pack.sections}
    for key, section in fields_of(type(components)).items():
        value = getattr(components, section.name)
        if key in touched and component_type(section):
            read[key] = [
                in_full(value[id_]) if id_ in value else {"id": id_, "remove": True}
                for id_ in pack.ids(key)
            ]
        elif key in touched:
            read[key] = in_full(value)
    return read
