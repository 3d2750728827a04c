"""The part of the window that the board is centred in."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks
from qtmines.ui.board.model import BoardModel
from qtmines.ui.board.tiles import MIN_CELL
from qtmines.ui.board.view import BoardView
from qtmines.ui.commands.registry import Commands

_PICTURE_LINES = 4
"""The least room beside the board, in lines of text, in which wallpaper looks like a picture."""
_SLIVER_LINES = 1.5
"""A strip of wallpaper narrower than this, in lines of text, is covered by the board's frame."""


class BoardArea(QWidget):
    """Centres and frames the board's view, and gives it scroll bars if the board does not fit."""

    INSET = 3
    """The width of the frame around the board, in pixels."""

    resized = Signal()

    def __init__(self, model: BoardModel, looks: Looks, commands: Commands) -> None:
        super().__init__()
        self._looks = looks
        self.view = BoardView(model, looks, commands, self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        least = 9 * MIN_CELL + 2 * self.INSET  # Beginner never scrolls.
        self.setMinimumSize(least, least)

    def room(self) -> QSize:
        return self.size() - QSize(2, 2) * self.INSET

    @property
    def shows_wallpaper(self) -> bool:
        """Whether the board leaves enough room for the wallpaper to be more than slivers."""
        return max(self.view.x(), self.view.y()) >= _PICTURE_LINES * plain_line(self)

    def _frame(self) -> QRect:
        view = self.view
        reaches_out = self.shows_wallpaper and not self._looks.theme.has("bevel")
        sliver = _SLIVER_LINES * plain_line(self) if reaches_out else 0
        # One pixel more, for a spare room that does not halve evenly.
        x, y = (gap + 1 if gap < sliver else self.INSET for gap in (view.x(), view.y()))
        return view.geometry().adjusted(-x, -y, x, y).intersected(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, inset, frame = self._looks.theme, self.INSET, QRectF(self._frame())
        with QPainter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            if theme.has("bevel"):
                painter.fillRect(frame, theme.color("seam"))
                painter.setBrush(theme.color("border"))
                inner = QRectF(self.view.geometry())
                upper = (frame.bottomLeft(), frame.topLeft(), frame.topRight())
                painter.drawPolygon(QPolygonF([*upper, inner.topRight(), inner.bottomLeft()]))
            else:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setBrush(theme.color("grid"))
                painter.drawRoundedRect(frame, 2 * inset, 2 * inset)

    def set_cell_size(self, side: int) -> None:
        self.view.set_cell_size(side)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.resized.emit()

    def _arrange(self) -> None:
        view, room = self.view, self.room()
        board, bar = view.board_pixels(), view.verticalScrollBar().sizeHint().width()
        too_tall = board.height() > room.height()
        across = board.width() + bar * too_tall > room.width()
        down = board.height() + bar * across > room.height()
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        view.setHorizontalScrollBarPolicy(on if across else off)
        view.setVerticalScrollBarPolicy(on if down else off)
        size = (board + QSize(bar * down, bar * across)).boundedTo(room)
        spare = self.size() - size
        view.setGeometry(QRect(QPoint(spare.width() // 2, spare.height() // 2), size))
        self.update()
