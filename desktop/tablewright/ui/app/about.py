"""The About box: the version, the credits, and the licence of everything that ships with us."""

import platform
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QPlainTextEdit, QWidget

import tablewright
from tablewright.engine.files.bundled import bundled
from tablewright.ui.app.desktop import app_icon
from tablewright.ui.widgets.basic import column, label, row

_SUMMARY = (
    "An unofficial table for Ra, Res Arcana, Mystic Vale and Argent: The Consortium. The games "
    "belong to their designers and publishers, who have no part in it, and none of their art is "
    "used. Icons by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0)."
)


def licences() -> dict[str, str]:
    """Each part's name, and the text of its licence."""
    found = dict(_of_distribution("tablewright", "Tablewright"))
    # The first line of each file is its title. The installers add their Python's files here.
    for path in sorted(bundled("resources/licences").glob("*.txt")):
        title, _, text = path.read_text("utf-8").partition("\n")
        found[title] = text.strip("\n")
    for path in sorted(bundled("resources/fonts").glob("*-OFL.txt")):
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", path.stem[:-4])
        found[f"Font: {words}"] = path.read_text("utf-8")
    with suppress(metadata.PackageNotFoundError):
        for name in libraries():
            found.update(_of_distribution(name, f"Library: {name}"))
    return found


def libraries(of: str = "tablewright") -> list[str]:
    """The installed libraries that the app needs, and those that they need."""
    found: set[str] = set()
    for requirement in metadata.requires(of) or ():
        name = re.split(r"[^\w.-]", requirement)[0]
        # Qt's wheels hold no LGPL text, so it has a file of its own.
        if not (name.lower().startswith("pyside6") or "extra ==" in requirement):
            with suppress(metadata.PackageNotFoundError):
                found |= {name, *libraries(name)}
    return sorted(found, key=str.lower)


def _of_distribution(name: str, title: str) -> Iterator[tuple[str, str]]:
    with suppress(metadata.PackageNotFoundError):
        files = [file for file in metadata.files(name) or () if ".dist-info" in file.parts[0]]
        files = [file for file in files if "licenses" in file.parts or file.name[:5] == "LICEN"]
        # The library's own comes before those of the code inside it.
        texts = [file.read_text("utf-8") for file in sorted(files, key=lambda it: len(it.parts))]
        if texts:
            yield title, "\n\n".join(texts)


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("About Tablewright")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._licences = licences()
        self.parts, self.text = QListWidget(), QPlainTextEdit()
        self.parts.setAccessibleName("Parts of the program")
        self.parts.addItems(list(self._licences))
        self.parts.setFixedWidth(250)
        self.parts.setWordWrap(True)
        self.parts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text.setAccessibleName("Licence")
        self.text.setReadOnly(True)
        self.parts.currentTextChanged.connect(self._show_licence)
        self.parts.setCurrentRow(0)
        emblem = label()
        emblem.setPixmap(app_icon().pixmap(96, 96))
        python, ours = platform.python_version(), tablewright.__version__
        self.version = label(f"Version {ours}, with Python {python} and Qt {qVersion()}", "quiet")
        self.version.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words = column(label("Tablewright", "brand"), self.version, spacing=0)
        words.addWidget(label(_SUMMARY, wrap=True))
        heading = row(emblem, words, spacing=18)
        heading.setStretch(1, 1)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.accept)
        texts = row(self.parts, self.text)
        layout = column(heading, label("Credits and licences", "heading"), texts, buttons)
        layout.setContentsMargins(20, 16, 20, 14)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.resize(920, 580)

    def _show_licence(self, part: str) -> None:
        self.text.setPlainText(self._licences.get(part, ""))
