"""The large buttons of the start screen."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from qtmines.engine.grid import Size
from qtmines.ui.base.language import without_mnemonic
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import label, restyle
from qtmines.ui.commands.key_events import ARROWS


class Thumbnail(QWidget):
    """A small picture of a board's shape, with a square for each block of three by three cells."""

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks = looks
        self.board = Size(9, 9)
        self.setFixedSize(QSize(40, 26) * plain_line(self) / 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        columns, rows = (max(1, round(n / 3)) for n in (self.board.width, self.board.height))
        shrink = max(1, columns / 10, rows / 6)
        columns, rows = max(1, round(columns / shrink)), max(1, round(rows / shrink))
        side = min(self.width() // max(columns, 6), self.height() // max(rows, 4))
        left, top = (self.width() - columns * side) // 2, (self.height() - rows * side) // 2
        is_primary = self.parent().property("primary")  # type: ignore[union-attr]
        color = self._looks.theme.color("on_accent" if is_primary else "accent")
        with QPainter(self) as painter:
            for column in range(columns):
                for row in range(rows):
                    square = QRectF(left + column * side, top + row * side, side - 1, side - 1)
                    painter.fillRect(square, color)


class ProgressDots(QWidget):
    """A row of dots, one for each lesson. Those of the finished lessons are filled."""

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks = looks
        self._done: Sequence[bool] = ()

    def show_done(self, done: Sequence[bool]) -> None:
        self._done = done
        self.setFixedSize(QSize(len(done), 1) * plain_line(self))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        color, side = self._looks.theme.color, self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, is_done in enumerate(self._done):
                painter.setPen(QPen(color("accent" if is_done else "muted"), 1))
                painter.setBrush(color("accent" if is_done else "panel"))
                painter.drawEllipse(QPointF(place + 0.5, 0.5) * side, 0.3 * side, 0.3 * side)


class Card(QPushButton):
    """A large button with a picture, a title, a line of detail, and a line for a best time."""

    def __init__(self, picture: QWidget | None = None, has_record: bool = False) -> None:
        super().__init__()
        self.setAutoDefault(True)
        self.setObjectName("card")  # The style sheet hides the button's text; labels show it.
        self._title, self._detail, self._record = label(scale=1.25), label(), label()
        self._title.setBuddy(self)
        self._row, lines = QHBoxLayout(self), QVBoxLayout()
        self._row.setContentsMargins(12, 10, 12, 10)
        self._row.setSpacing(10)
        lines.setSpacing(2)
        self._top = QHBoxLayout()
        self._top.addWidget(self._title, 1)
        lines.addLayout(self._top)
        lines.addWidget(self._detail)
        if has_record:
            lines.addWidget(self._record)
        if picture:
            self._row.addWidget(picture)
        self._row.addLayout(lines, 1)

    def add_beside_title(self, widget: QWidget) -> None:
        self._top.addWidget(widget)

    def describe(self, title: str, detail: str, record: str = "") -> None:
        self.setText(without_mnemonic(title))  # The title's label has the mnemonic.
        self.setAccessibleDescription(". ".join(filter(None, [detail, record.strip("★ ")])))
        self._title.setText(title)
        self._detail.setText(detail)
        self._record.setText(record)

    def set_primary(self, primary: bool) -> None:
        for widget in (self, self._title, self._detail, self._record):
            restyle(widget, "primary", primary)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    minimumSizeHint = sizeHint

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the focus the way that an arrow key points. Qt would follow the order of Tab."""
        if (direction := ARROWS.get(event.key())) is None:
            super().keyPressEvent(event)
        elif neighbour := self._neighbour(*direction):
            neighbour.setFocus(Qt.FocusReason.TabFocusReason)

    def _neighbour(self, right: int, down: int) -> "Card | None":
        own, parent = self.geometry(), self.parentWidget()
        assert parent
        ahead = own.translated(right * (own.width() + 20), down * (own.height() + 20))
        cards = (card for card in parent.findChildren(Card) if card.isVisible())
        return next((c for c in cards if c is not self and c.geometry().intersects(ahead)), None)
