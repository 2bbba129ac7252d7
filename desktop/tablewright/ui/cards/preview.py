"""Paints components as their game does, and shows one large with its full text."""

from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from tablewright.engine.components import Components
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.cards.pack_editor import Entry
from tablewright.ui.painting.felt import felt
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.pixmaps import BLEED, pixmap_of
from tablewright.ui.table.board import Board, Picture, caveat
from tablewright.ui.widgets.basic import column, face_pixmap, label, scrolling
from tablewright.ui.widgets.event_errors import reports_errors


class CardPainter:
    """One game's faces and symbols, for whichever set of components an entry belongs to."""

    def __init__(self, game: str, built_in: Components) -> None:
        self.game, self.theme = game, THEMES[game]
        self._plain = self._latest = board_for(game, built_in)
        self._symbols: dict[str, QPixmap | None] = {}

    def picture(self, entry: Entry, variant: str = "") -> Picture:
        board, card = self._board(entry.components), entry.component
        return board.face_of_variant(card, variant) if variant else board.face_of(card)

    def symbol(self, word: str) -> QPixmap | None:
        if word not in self._symbols:
            face = self._plain.symbol(word)
            self._symbols[word] = face_pixmap(face, 24, self.theme) if face else None
        return self._symbols[word]

    def draw(self, painter: QPainter, picture: Picture, room: Box, dim: bool = False) -> Box:
        """Paint as large as the room allows, and return the part of it that was used."""
        scale = min(room.w / picture.w, room.h / picture.h)
        box = room.centred(picture.w * scale, picture.h * scale)
        pixmap = pixmap_of(picture, self.theme, scale * painter.device().devicePixelRatioF(), dim)
        ratio = painter.device().devicePixelRatioF()
        corner = box.moved(-BLEED * scale, -BLEED * scale)
        place = Box(
            round(corner.x), round(corner.y), pixmap.width() / ratio, pixmap.height() / ratio
        )
        painter.drawPixmap(place.rect, pixmap, pixmap.rect().toRectF())
        return box

    def _board(self, box: Components) -> Board:
        if box is self._plain.components:
            return self._plain
        if box is not self._latest.components:
            self._latest = board_for(self.game, box)
        return self._latest


@reports_errors
class _FaceView(QWidget):
    """A face on a patch of the game's table."""

    def __init__(self, card_painter: CardPainter) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self._card_painter, self._felt = card_painter, QImage()
        self.setMinimumHeight(120)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._felt.deviceIndependentSize().toSize() != self.size():
            self._felt = felt(self._card_painter.theme, self.size(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._felt)
            if picture := self.picture:
                room = Box(0, 0, self.width(), self.height()).inset(16)
                room = room.centred(min(room.w, picture.w * 1.7), min(room.h, picture.h * 1.7))
                self._card_painter.draw(painter, picture, room)


class Preview(QFrame):
    """The face large, and below it the full text."""

    def __init__(self, card_painter: CardPainter) -> None:
        super().__init__()
        self.setProperty("role", "showcase")
        self._card_painter, self.face_view = card_painter, _FaceView(card_painter)
        self.name, self.text = label(role="heading", wrap=True), label(wrap=True)
        self.caveat = label(role="caution", wrap=True)
        words = QWidget()
        words.setLayout(layout := column(self.name, self.text, self.caveat, None, spacing=4))
        layout.setContentsMargins(14, 8, 12, 4)
        self.setLayout(layout := column(self.face_view, scrolling(words), spacing=0))
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)

    def present(self, entry: Entry | None, variant: str = "") -> None:
        self.face_view.picture = self._card_painter.picture(entry, variant) if entry else None
        self.face_view.update()
        self.name.setText(entry.component.name if entry else "")
        self.text.setText("\n".join(entry.components.describe(entry.component)) if entry else "")
        removed = "This pack takes it out of the game."
        self.caveat.setText(
            "" if not entry else removed if entry.removed else caveat(entry.component)
        )
        self.face_view.setAccessibleName(self.name.text())
