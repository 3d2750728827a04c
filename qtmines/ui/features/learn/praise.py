"""Shows that a drill was solved, without holding up the next."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel

from qtmines.ui.base.widgets import label
from qtmines.ui.board.area import BoardArea

_GREEN = "#17742f"
"""The green of the mark on a safe cell. White text is readable on it."""
_WIDTH = 7
_SHOWN_MS = 600


def praise_label() -> QLabel:
    made = label(wrap=True)
    made.setStyleSheet(f"background: {_GREEN}; color: white; font-weight: bold; padding: 8px;")
    return made


class GreenFrame(QFrame):
    """A green frame that flashes around the board when a drill is solved."""

    def __init__(self, area: BoardArea) -> None:
        super().__init__(area)
        self._view = area.view
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(f"background: transparent; border: {_WIDTH}px solid {_GREEN};")
        self.timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self.timer.timeout.connect(self.hide)
        area.resized.connect(self._fit)
        area.view.board.modelReset.connect(self.hide)
        self.hide()

    def flash(self) -> None:
        self._fit()
        self.show()
        self.timer.start()

    def _fit(self) -> None:
        inset = BoardArea.INSET
        self.setGeometry(self._view.geometry().adjusted(-inset, -inset, inset, inset))
