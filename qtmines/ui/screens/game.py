"""The screen of a game: the board between its counter and its footer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.ui.actions import Actions
from qtmines.ui.board.area import BoardArea
from qtmines.ui.controller import Controller
from qtmines.ui.keys import Keymap
from qtmines.ui.projector import Projector
from qtmines.ui.screens.footer import Footer
from qtmines.ui.screens.game_menu import GameMenu
from qtmines.ui.screens.hud import Hud
from qtmines.ui.screens.replay_bar import ReplayBar
from qtmines.ui.theme import Looks


class GameScreen(QWidget):
    def __init__(
        self,
        controller: Controller,
        projector: Projector,
        actions: Actions,
        keymap: Keymap,
        looks: Looks,
    ) -> None:
        super().__init__()
        self._model, self._controller, self._projector = controller.model, controller, projector
        self.area = BoardArea(self._model, looks, keymap)
        self.view = self.area.view
        self.hud = Hud(controller, self.view.delegate, looks, actions.new_game)
        self.footer = Footer(self._model, actions)
        self.replay_bar = ReplayBar(projector, actions, looks)
        self._content = QWidget()
        column = QVBoxLayout(self._content)
        column.setContentsMargins(10, 8, 10, 10)
        column.setSpacing(8)
        column.addWidget(self.hud)
        column.addWidget(self.area)
        column.addWidget(self.replay_bar)
        column.addWidget(self.footer)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(self._content)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.menu = GameMenu(actions, self)
        self.menu.dismissed.connect(self.close_menu)
        controller.noted.connect(self.footer.tell)
        controller.fading.connect(self.view.viewport().update)
        self.view.keyboard.confirmed.connect(self._on_confirmed)
        projector.moved.connect(self._show_replay)

    @property
    def is_menu_open(self) -> bool:
        return not self.menu.isHidden()

    def open_menu(self) -> None:
        self._projector.set_playing(False)
        self._model.set_paused(True)
        self.menu.pop_up(self._model.session.is_paused)
        self._content.setEnabled(False)  # Keeps Tab and the arrows off the board.

    def close_menu(self) -> None:
        self._content.setEnabled(True)
        self.view.setFocus()
        self.menu.hide()
        self._model.set_paused(False)

    def toggle_menu(self) -> None:
        self.close_menu() if self.is_menu_open else self.open_menu()

    def toggle_pause(self) -> None:
        self._projector.toggle() if self._projector.replay else self.toggle_menu()

    def _on_confirmed(self) -> None:
        self._projector.toggle() if self._projector.replay else self._controller.leave_result()

    def _show_replay(self) -> None:
        replay = self._projector.replay
        self.view.show_pointer(replay.pointer() if replay else None)
        if replay:
            self.footer.show_report(self._model.session, self._projector.report)
            if replay.record.rules.hide_after_ms:
                self.view.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menu.setGeometry(self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press beside the board may be released on it."""
        self.view.handle_mouse(event, self.view.viewport().mapFrom(self, event.position()))

    mouseDoubleClickEvent = mouseMoveEvent = mouseReleaseEvent = mousePressEvent
