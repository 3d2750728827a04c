"""A small map of the whole board, with a frame that shows and moves the part in view."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from qtmines.engine.visible import CLOSED, OPEN
from qtmines.ui.base.theme import Looks
from qtmines.ui.board.view import BoardView
from qtmines.ui.commands.key_events import ARROWS

_COLORS = {CLOSED: "covered_shade", OPEN: "open", b"F": "flag", b"*": "mine", b"X!": "danger"}
_LEAST_SIDE = 16
"""The least width and height of the map, so that a thin board can be seen and clicked."""
_LEAST_FRAME = 6
_EDGE = 3
"""The margin around the map, in pixels, that the frame and the focus ring need."""


class BoardMap(QWidget):
    released = Signal()

    def __init__(self, view: BoardView, looks: Looks) -> None:
        super().__init__()
        self.setObjectName("overview")
        self._view, self._looks = view, looks
        self._bars = view.horizontalScrollBar(), view.verticalScrollBar()
        self._picture: QImage | None = None
        self.is_dragged = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the board.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        for bar in self._bars:
            bar.valueChanged.connect(self._on_scrolled)

    def fit(self, room: QSize) -> None:
        size, edges = self._view.board.visible.size, QSize(2, 2) * _EDGE
        fitted = QSize(size.width, size.height).scaled(
            room - edges, Qt.AspectRatioMode.KeepAspectRatio
        )
        self.setFixedSize(fitted.expandedTo(QSize(_LEAST_SIDE, _LEAST_SIDE)) + edges)

    def redraw(self) -> None:
        self._picture = None
        self.update()

    def _drawn(self) -> QImage:
        """Draw the map. Its pixels are the cells' own bytes, so no cell is visited in Python."""
        position, colors = self._view.board.visible, [0] * 256
        for symbols, name in _COLORS.items():
            for symbol in symbols:
                colors[symbol] = self._looks.theme.color(name).rgb()
        cells, size = bytes(position.cells), position.size
        whole = QImage(cells, size.width, size.height, size.width, QImage.Format.Format_Indexed8)
        whole.setColorTable(colors)
        pixels = (self._inner().size() * self.devicePixelRatioF()).toSize()
        # Four samples a pixel look nearly as smooth as a million cells, in a fraction of the time.
        return whole.scaled(pixels * 2).scaled(
            pixels, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )

    def part_in_view(self) -> QRectF:
        inner, board, port = self._inner(), self._view.board_pixels(), self._view.viewport()
        across, down = inner.width() / board.width(), inner.height() / board.height()
        x, y = (bar.value() for bar in self._bars)
        part = QRectF(x * across, y * down, port.width() * across, port.height() * down)
        frame = QRectF(0, 0, max(part.width(), _LEAST_FRAME), max(part.height(), _LEAST_FRAME))
        frame.moveCenter(part.center() + inner.topLeft())
        return frame

    def _inner(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)

    def _on_scrolled(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._looks.theme
        if self._picture is None:
            self._picture = self._drawn()
        with QPainter(self) as painter:
            painter.drawImage(self._inner(), self._picture)
            painter.setPen(theme.color("muted"))
            painter.drawRect(self._inner().adjusted(-1, -1, 0, 0))
            if self.hasFocus():
                painter.setPen(QPen(theme.color("accent"), 2))
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
            # Two colours, so that it shows on covered and on open cells.
            for name, width in (("panel", 4), ("accent", 2)):
                painter.setPen(QPen(theme.color(name), width))
                painter.drawRect(self.part_in_view())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_dragged = bool(event.buttons() & Qt.MouseButton.LeftButton)
        if self.is_dragged:
            self._centre_on(event.position())

    mouseDoubleClickEvent = mouseMoveEvent = mousePressEvent

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.is_dragged = False
        self.released.emit()

    def _centre_on(self, point: QPointF) -> None:
        inner, board, port = self._inner(), self._view.board_pixels(), self._view.viewport()
        at = point - inner.topLeft()
        self._bars[0].setValue(round(at.x() / inner.width() * board.width() - port.width() / 2))
        self._bars[1].setValue(round(at.y() / inner.height() * board.height() - port.height() / 2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            super().keyPressEvent(event)
            return
        for bar, way in zip(self._bars, ARROWS[event.key()], strict=True):
            bar.setValue(bar.value() + way * (bar.pageStep() // 2))
