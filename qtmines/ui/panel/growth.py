"""Makes the panel and its text larger in a maximised window."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLabel, QWidget

from qtmines.ui.board.model import BoardModel
from qtmines.ui.panel.side_panel import SidePanel

_MOST_GROWTH = 1.75
_LINES_IN_VIEW = 32
"""The panel grows only as far as leaves it this many lines of text."""
_FAIR_SHARE = 1 / 6
"""The share of the window's width that the panel may take even where the board could use it."""
_WITH_TEXT = (QLabel, QAbstractButton, QAbstractSpinBox, QComboBox)
_USUAL_POINTS = "usual_points"


class PanelGrowth(QObject):
    def __init__(self, panel: SidePanel, model: BoardModel) -> None:
        super().__init__(panel)
        self._panel, self._model = panel, model
        panel.window().installEventFilter(self)
        panel.refreshed.connect(self._follow_window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.WindowStateChange):
            self._follow_window()
        return False

    def _follow_window(self) -> None:
        panel, growth = self._panel, self._growth()
        if growth == panel.growth == 1:
            return
        panel.growth = growth
        panel.updateGeometry()
        texts = [each for each in panel.findChildren(QWidget) if isinstance(each, _WITH_TEXT)]
        for text in texts:
            if text.property(_USUAL_POINTS) is None:
                text.setProperty(_USUAL_POINTS, text.font().pointSizeF())
        for text in texts:
            font, points = text.font(), growth * text.property(_USUAL_POINTS)
            if font.pointSizeF() != points:
                font.setPointSizeF(points)
                text.setFont(font)

    def _growth(self) -> float:
        window, board = self._panel.window(), self._model.visible.size
        if not (window.isMaximized() or window.isFullScreen()):
            return 1
        beside_board = window.width() - window.height() * board.width / board.height
        width = max(beside_board, _FAIR_SHARE * window.width())
        by_width = width / self._panel.usual_size().width()
        by_height = window.height() / (_LINES_IN_VIEW * self._panel.fontMetrics().height())
        return max(1, min(by_width, by_height, _MOST_GROWTH))
