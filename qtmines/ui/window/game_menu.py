"""The in-game menu, which pops up over the board and is also the pause screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from qtmines.engine.rules import PRESETS
from qtmines.ui.base.language import Text
from qtmines.ui.base.widgets import Panel, button, label
from qtmines.ui.commands.registry import Commands


def difficulty_button(commands: Commands, text: Text) -> QPushButton:
    made = button(text, lambda: None)
    difficulties = QMenu(made)
    difficulties.addActions([commands[name] for name in (*PRESETS, "custom")])
    made.setMenu(difficulties)
    made.setObjectName("with_menu")
    return made


class GameMenu(QFrame):
    dismissed = Signal()

    def __init__(self, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("veil")
        self._is_paused = True
        self._title = label(scale=1.5)
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._continue = button(self._name_way_back, self.dismissed.emit, primary=True)
        card = Panel()
        column = QVBoxLayout(card)
        column.setContentsMargins(20, 14, 20, 20)
        column.setSpacing(8)
        column.addWidget(self._title)
        column.addWidget(self._continue)
        column.addWidget(button(lambda: self.tr("&New game"), commands["new_game"].trigger))
        retry = button(lambda: self.tr("Retry this &board"), commands["retry"].trigger)
        commands["retry"].enabledChanged.connect(retry.setEnabled)
        column.addWidget(retry)
        column.addWidget(difficulty_button(commands, lambda: self.tr("Change &difficulty")))
        column.addWidget(button(lambda: self.tr("S&tatistics"), commands["statistics"].trigger))
        column.addWidget(button(lambda: self.tr("&Start screen"), commands["start_screen"].trigger))
        QGridLayout(self).addWidget(card, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def _name_way_back(self) -> str:
        return self.tr("C&ontinue") if self._is_paused else self.tr("Back t&o the board")

    def pop_up(self, paused: bool) -> None:
        self._is_paused = paused
        self._continue.setText(self._name_way_back())
        self._title.setText(self.tr("Paused") if paused else self.tr("Menu"))
        self.setAccessibleName(self._title.text())
        self.show()
        self.raise_()
        self._continue.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # The board underneath must not get it.
