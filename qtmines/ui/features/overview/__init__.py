"""The overview of a board that scrolls: when it shows, where, and how much is cleared."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QVBoxLayout

from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.widgets import Panel, label, muted
from qtmines.ui.context import Context
from qtmines.ui.features.overview.board_map import BoardMap
from qtmines.ui.text import formatting

_REDRAW_MS = 250
_DOCKED_LINES, _FLOATING_LINES = 9, 6
"""The map's greatest height in lines of text: in the panel, and over the board."""
_MARGIN = 6
_CELLS_A_STEP = 100
"""The most cells that can be opened without a change in the percentage."""


def install(context: Context) -> None:
    Overview(context)


class Overview(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._view, self._panel, self._model = context.board, context.panel, context.model
        self._area = context.screens.game.area
        self._bars = self._view.horizontalScrollBar(), self._view.verticalScrollBar()
        self.map = BoardMap(self._view, context.looks)
        self._cleared = muted(label())
        self._cleared.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        column.setSpacing(2)
        column.addWidget(self.map, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self._cleared)
        self._panel.add_below_pages(self)
        self.hide()
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._refresh)
        self._model.dataChanged.connect(self._refresh_soon)
        for bar in self._bars:
            bar.rangeChanged.connect(self._arrange)
            bar.valueChanged.connect(self._float)
        for signal in (self._model.modelReset, self._panel.toggled, context.looks.changed):
            signal.connect(self._arrange)
        self._model.paused_changed.connect(self._refresh)
        self._view.selectionModel().currentChanged.connect(self._float)
        self._area.resized.connect(self._float)
        self.map.released.connect(self._float)
        keep_translated(self, self._arrange)

    def _arrange(self) -> None:
        is_needed = any(bar.maximum() for bar in self._bars)
        home = self._panel if self._panel.is_open else self._area
        if self.map.hasFocus() and (not is_needed or self.parent() is not home):
            self._view.setFocus()
        if self.parent() is not home:
            if self._panel.is_open:
                self._panel.add_below_pages(self)
            else:
                self.setParent(self._area)
        self.setVisible(is_needed)
        line = self.fontMetrics().height()
        if self._panel.is_open:
            height = min(_DOCKED_LINES * line, self._area.height() // 4)
            self.map.fit(QSize(self._panel.sizeHint().width() - 8 * _MARGIN, height))
        else:
            self.map.fit(QSize(_DOCKED_LINES, _FLOATING_LINES) * line)
        self._refresh()

    def _refresh_soon(self) -> None:
        if not self.isHidden() and not self._redraw.isActive():
            self._redraw.start()

    def _refresh(self) -> None:
        self._redraw.stop()
        if self.isHidden():
            return
        session = self._model.session
        if session.is_paused or not session.game.opened:
            self._cleared.clear()
            self.map.setAccessibleName(self.tr("Overview map"))
        else:
            rules = session.game.rules
            share = _share(session.game.opened, rules.size.cells - rules.mines)
            self._cleared.setText(self.tr("{share} cleared").format(share=share))
            self.map.setAccessibleName(self.tr("Overview map, {share} cleared").format(share=share))
        self.map.setAccessibleDescription(self.tr("The arrow keys move the view."))
        self.map.redraw()
        self._float()

    def _float(self) -> None:
        """Place the map over the board, clear of the cursor and of cells at its far edge."""
        if self.isHidden() or self._panel.is_open or self.map.is_dragged:
            return
        view, port = self._view, self._view.viewport()
        origin = port.mapTo(self._area, port.rect().topLeft())
        room = port.rect().translated(origin) - QMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        first = QRect(room.topLeft(), self.sizeHint())
        last = QRect(first)
        last.moveBottomRight(room.bottomRight())
        is_at_end = all(
            bar.maximum() - bar.value() <= min(side + _MARGIN, bar.maximum() // 2)
            for bar, side in zip(self._bars, (last.width(), last.height()), strict=True)
        )
        place, other = (first, last) if is_at_end else (last, first)
        cursor = view.visualRect(view.currentIndex()).translated(origin)
        hides_cursor = view.delegate.cursor is not None and place.intersects(cursor)
        self.setGeometry(other if hides_cursor else place)


def _share(opened: int, safe: int) -> str:
    """Format a percentage with enough decimals to move on a huge board, and never to read 0.

    It is rounded down, so that 100% means all.
    """
    places = 0
    while (steps := 100 * 10**places) * min(opened, _CELLS_A_STEP) < safe:
        places += 1
    return formatting.percent(steps * opened // safe / steps, places)
