"""The window with its bars and the start screen: all that the first picture needs, and no more.

`director.py` adds the game to it, once that picture is on the screen.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QWindowStateChangeEvent
from PySide6.QtWidgets import QMainWindow

from qtmines.ui import options
from qtmines.ui.actions import Actions
from qtmines.ui.language import keep_translated, retranslate
from qtmines.ui.screens.start import StartScreen
from qtmines.ui.screens.status_bar import StatusBar
from qtmines.ui.settings import Settings
from qtmines.ui.theme import Looks
from qtmines.ui.wallpaper import Backdrop

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QKeyEvent


class MainWindow(QMainWindow):
    retranslated = Signal()
    state_changed = Signal(Qt.WindowState)
    """Carries the state before."""
    key_left_over = Signal(object)
    """Carries a key event that no widget and no shortcut has taken."""
    closing = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.looks = Looks(settings[options.THEME], self)
        self.looks.changed.connect(self._apply_looks)
        self._apply_looks()
        self.commands = Actions(self)
        self.commands.fill(self.menuBar())
        self.start = StartScreen(self.commands, settings)
        self.screens = Backdrop(settings)
        self.screens.addWidget(self.start)
        self.setCentralWidget(self.screens)
        self.setStatusBar(StatusBar(settings, self.looks, self.commands.flag_mode))
        self.setWindowTitle("qtmines")
        keep_translated(self.statusBar(), self._make_room_for_menus)
        self.start.present(None)
        if not self.restoreGeometry(QByteArray(settings[options.GEOMETRY])):
            self.resize(self.size_for_start().boundedTo(self.screen().availableSize()))

    def size_for_start(self) -> QSize:
        bars = self.menuBar().sizeHint().height() + self.statusBar().sizeHint().height()
        return self.start.sizeHint() + QSize(0, bars)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _apply_looks(self) -> None:
        self.setStyleSheet(self.looks.theme.style_sheet())

    def _make_room_for_menus(self) -> None:
        """Of the two bars, only the status bar can keep the window wide enough."""
        self.statusBar().setMinimumWidth(self.menuBar().sizeHint().width())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_left_over.emit(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            retranslate(self)
            self.retranslated.emit()
        elif isinstance(event, QWindowStateChangeEvent):
            self.commands.full_screen.setChecked(self.isFullScreen())
            self.state_changed.emit(event.oldState())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings[options.GEOMETRY] = bytes(self.saveGeometry().data())
        self.settings.save()
        self.closing.emit()
        super().closeEvent(event)
