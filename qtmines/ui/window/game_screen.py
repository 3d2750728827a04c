"""The screen of a game: the board under its bar, and beside its panel."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtmines.ui.base.theme import Looks
from qtmines.ui.board.area import BoardArea
from qtmines.ui.board.model import BoardModel
from qtmines.ui.commands.registry import Commands
from qtmines.ui.game.ticker import Ticker
from qtmines.ui.panel.side_panel import SidePanel
from qtmines.ui.window.game_menu import GameMenu
from qtmines.ui.window.top_bar import TopBar

GAP = 6


class GameScreen(QWidget):
    menu_opening = Signal()

    def __init__(self, model: BoardModel, ticker: Ticker, commands: Commands, looks: Looks) -> None:
        super().__init__()
        self._model, self._looks = model, looks
        self.area = BoardArea(self._model, looks, commands)
        self.view = self.area.view
        self.top_bar = TopBar(model, ticker, self.view.delegate, looks, commands)
        self.panel = SidePanel(model)
        self._content = QWidget()
        column, row = QVBoxLayout(), QHBoxLayout(self._content)
        column.setSpacing(GAP - BoardArea.INSET)
        column.addWidget(self.top_bar)
        column.addWidget(self.area)
        row.setContentsMargins(GAP, GAP, GAP, GAP)
        row.setSpacing(GAP)
        row.addLayout(column, 1)
        row.addWidget(self.panel)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(self._content)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.menu = GameMenu(commands, self)
        self.menu.dismissed.connect(self.close_menu)
        self.panel.refreshed.connect(self._fill_bar)
        self.panel.brief_changed.connect(self._fill_bar)
        ticker.fading.connect(self.view.viewport().update)

    def _fill_bar(self) -> None:
        panel = self.panel
        forms = [panel.page.note.text()] if panel.page.note.text() else panel.page.brief()
        self.top_bar.show_line([] if panel.is_open else forms)

    @property
    def is_menu_open(self) -> bool:
        return not self.menu.isHidden()

    def open_menu(self) -> None:
        self.menu_opening.emit()
        self._model.set_paused(True)
        self.menu.pop_up(self._model.session.is_paused)
        self._content.setEnabled(False)  # Keeps Tab and the arrows off the board.

    def close_menu(self) -> None:
        self._content.setEnabled(True)
        self.view.setFocus()
        self.menu.hide()
        self._model.set_paused(False)

    def set_menu_open(self, is_open: bool) -> None:
        if is_open:
            self.open_menu()
        else:
            self.close_menu()

    def toggle_menu(self) -> None:
        self.set_menu_open(not self.is_menu_open)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.panel.put_tools_last()
        return super().focusNextPrevChild(forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Cover the wallpaper, except around a board that leaves room for it."""
        theme, plain = self._looks.theme, QPainterPath()
        if theme.has("bevel"):  # Its style sheet covers all of it.
            return
        plain.addRect(self.rect())
        if self.area.shows_wallpaper:
            radius = 2 * BoardArea.INSET
            plain.addRoundedRect(QRectF(self.area.geometry()), radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(plain, theme.color("window"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menu.setGeometry(self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Hand the board a press beside it, since the release may come on a cell."""
        self.view.handle_mouse(event, self.view.viewport().mapFrom(self, event.position()))

    mouseDoubleClickEvent = mouseMoveEvent = mouseReleaseEvent = mousePressEvent
