"""The screen of a game: the board between its counter and its footer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.ui.actions import Actions
from qtmines.ui.board.area import BoardArea
from qtmines.ui.controller import Controller
from qtmines.ui.screens.footer import Footer
from qtmines.ui.screens.game_menu import GameMenu
from qtmines.ui.screens.hud import Hud
from qtmines.ui.theme import Looks


class GameScreen(QWidget):
    def __init__(self, controller: Controller, actions: Actions, looks: Looks) -> None:
        super().__init__()
        self._model = controller.model
        self.area = BoardArea(self._model, looks, actions.keymap)
        self.view = self.area.view
        self.hud = Hud(controller, self.view.delegate, looks, actions.new_game)
        self.footer = Footer(self._model, actions)
        self._content = QWidget()
        column = QVBoxLayout(self._content)
        column.setContentsMargins(10, 8, 10, 10)
        column.setSpacing(8)
        column.addWidget(self.hud)
        column.addWidget(self.area)
        column.addWidget(self.footer)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(self._content)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.menu = GameMenu(actions, self)
        self.menu.dismissed.connect(self.close_menu)
        controller.noted.connect(self.footer.tell)
        controller.fading.connect(self.view.viewport().update)
        self.view.keyboard.confirmed.connect(controller.leave_result)

    @property
    def is_menu_open(self) -> bool:
        return not self.menu.isHidden()

    def open_menu(self) -> None:
        self._model.set_paused(True)
        self.menu.pop_up(self._model.session.is_paused)
        self._content.setEnabled(False)  # Keeps Tab and the arrows inside the menu.

    def close_menu(self) -> None:
        self._content.setEnabled(True)
        self.view.setFocus()
        self.menu.hide()
        self._model.set_paused(False)

    def toggle_menu(self) -> None:
        self.close_menu() if self.is_menu_open else self.open_menu()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menu.setGeometry(self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press beside the board may be released on it."""
        self.view.handle_mouse(event, self.view.viewport().mapFrom(self, event.position()))

    mouseDoubleClickEvent = mouseMoveEvent = mouseReleaseEvent = mousePressEvent
