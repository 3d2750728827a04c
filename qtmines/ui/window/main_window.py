"""The window with its menu bar and the start screen: all that the first picture needs, and no more.

`assembly.py` adds the game and the features, once that picture is on the screen.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QWindowStateChangeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from qtmines import system
from qtmines.ui.base.language import retranslate
from qtmines.ui.base.theme import Looks
from qtmines.ui.commands.menus import Menu
from qtmines.ui.commands.registry import Commands
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings
from qtmines.ui.window.placement import largest_size
from qtmines.ui.window.start_screen import StartScreen
from qtmines.ui.window.wallpaper import Backdrop

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QKeyEvent


class MainWindow(QMainWindow):
    retranslated = Signal()
    state_changed = Signal(Qt.WindowState)
    """The window has been minimised, maximised or restored. It carries the state before."""
    activated = Signal()
    continued = Signal()
    closing = Signal()

    def __init__(self, settings: Settings, at_start: bool = True) -> None:
        """Make the window. Without `at_start`, the start screen is made only when it is needed."""
        super().__init__()
        self.settings = settings
        self.is_closed = False
        self.looks = Looks(settings[options.THEME], self)
        self.looks.changed.connect(self._apply_looks)
        self._apply_looks()
        self.commands = Commands(self, settings)
        self._add_commands()
        self.screens = Backdrop(settings)
        self.setCentralWidget(self.screens)
        self.setWindowTitle("qtmines")
        if at_start:
            self.start.present(None)
        if not self.restoreGeometry(QByteArray(settings[options.GEOMETRY])):
            room = self.screen().availableGeometry()
            size = self.size_for_start() if at_start else self.size()
            place = QRect(QPoint(), size.boundedTo(largest_size(self)))
            place.moveCenter(room.center())
            self.setGeometry(place)

    @cached_property
    def start(self) -> StartScreen:
        made = StartScreen(self.commands, self.settings, self.looks)
        made.continued.connect(self.continued)
        self.screens.addWidget(made)
        return made

    def is_at_start(self) -> bool:
        return isinstance(self.screens.currentWidget(), StartScreen)

    def size_for_start(self) -> QSize:
        return self.start.sizeHint() + QSize(0, self.menuBar().sizeHint().height())

    def _add_commands(self) -> None:
        self.commands.add(
            "quit",
            lambda: self.tr("&Quit (Your Game Is Saved)"),
            self.close,
            keys=["Ctrl+Q"],
            menu=Menu.FILE_QUIT,
            role=QAction.MenuRole.QuitRole,
        )
        self.commands.add(
            "full_screen",
            lambda: self.tr("&Full Screen"),
            self._toggle_full_screen,
            keys=["Ctrl+Meta+F" if system.is_macos() else "F11"],
            menu=Menu.VIEW_WINDOW,
            checked=self.isFullScreen,
        )
        if system.is_macos():
            add = self.commands.add
            add(
                "minimize",
                lambda: self.tr("Minimize"),
                self.showMinimized,
                keys=["Ctrl+M"],
                menu=Menu.VIEW_WINDOW,
            )
            add(
                "close",
                lambda: self.tr("Close Window"),
                self.close,
                keys=["Ctrl+W"],
                menu=Menu.FILE_QUIT,
            )

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _apply_looks(self) -> None:
        self.setStyleSheet(self.looks.theme.style_sheet())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Run a key's command, unless the key was meant for the menus and they ignored it."""
        if not (QApplication.activePopupWidget() or self.menuBar().hasFocus()):
            self.commands.serve(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            retranslate(self)
            self.retranslated.emit()
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()
        elif isinstance(event, QWindowStateChangeEvent):
            self.commands.refresh()
            self.state_changed.emit(event.oldState())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_closed = True
        self.settings[options.GEOMETRY] = bytes(self.saveGeometry().data())
        self.settings.save()
        self.closing.emit()
        super().closeEvent(event)
