"""The space that the board is centred in."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtmines.ui.base.theme import Looks
from qtmines.ui.board.model import BoardModel
from qtmines.ui.board.tiles import MIN_CELL
from qtmines.ui.board.view import BoardView
from qtmines.ui.commands.registry import Commands


class BoardArea(QWidget):
    """Gives the view exactly the board's size, or all the room and scroll bars."""

    resized = Signal()

    def __init__(self, model: BoardModel, looks: Looks, commands: Commands) -> None:
        super().__init__()
        self.view = BoardView(model, looks, commands, self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(9 * MIN_CELL, 9 * MIN_CELL)  # Beginner never scrolls.

    def set_cell_size(self, side: int) -> None:
        self.view.set_cell_size(side)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.resized.emit()

    def _arrange(self) -> None:
        view, room = self.view, self.size()
        board, bar = view.board_pixels(), view.verticalScrollBar().sizeHint().width()
        too_tall = board.height() > room.height()
        across = board.width() + bar * too_tall > room.width()
        down = board.height() + bar * across > room.height()
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        view.setHorizontalScrollBarPolicy(on if across else off)
        view.setVerticalScrollBarPolicy(on if down else off)
        size = (board + QSize(bar * down, bar * across)).boundedTo(room)
        spare = room - size
        view.setGeometry(QRect(QPoint(spare.width() // 2, spare.height() // 2), size))
