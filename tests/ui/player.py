"""Drives the real window with real events."""

from itertools import islice
from warnings import catch_warnings

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QTableView
from shiboken6 import isValid

from qtmines.engine.rules import PRESETS
from qtmines.engine.visible import COVERED
from qtmines.ui.base.jobs import Jobs
from tests.boards import layout_from
from tests.waiting import wait_in_event_loop

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
MIDDLE, NO_BUTTON = Qt.MouseButton.MiddleButton, Qt.MouseButton.NoButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, context, clock):
        self.context, self.window, self.clock = context, context.window, clock
        self.view = self.window.findChild(QTableView, "board")
        self.held = NO_BUTTON

    @property
    def session(self):
        return self.context.model.session

    @property
    def game(self):
        return self.session.game

    @property
    def activity(self):
        return self.context.activities.top

    def part(self, kind):
        """The one object of a class that a feature has made."""
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        [found] = self.window.findChildren(kind)
        return found

    def start(self, drawing):
        self.context.own_game.start_layout(layout_from(drawing))
        QApplication.processEvents()

    def begin_beginner(self):
        """Open the first cell of a game that can set a best time."""
        self.context.own_game.start(PRESETS["beginner"])
        self.click(4, 4)

    def win(self, after_ms=1000):
        self.wait(after_ms)
        for cell, is_mine in enumerate(self.game.layout.mask):
            if not is_mine:
                self.click(*self.game.rules.size.xy(cell))
        self.settle()

    def clear_board(self, gap_ms, clicks=None):
        """Open covered safe cells along the rows, with a wait before each."""
        layout, cells = self.game.layout, self.game.visible.cells
        covered = (
            n for n, is_mine in enumerate(layout.mask) if not is_mine and cells[n] == COVERED
        )
        for cell in islice(covered, clicks):
            self.wait(gap_ms)
            self.click(*layout.size.xy(cell))
        self.settle()

    def run(self, *commands):
        for command in commands:
            assert self.window.commands[command].isEnabled(), command
            self.window.commands[command].trigger()
            self.settle()

    def lose(self):
        """Open a mine, and do not wait for the verdict."""
        self.click(*self.game.rules.size.xy(self.game.layout.mask.index(1)))

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")
        self.settle()

    def drop(self, path):
        data, copy = QMimeData(), Qt.DropAction.CopyAction
        data.setUrls([QUrl.fromLocalFile(path)])
        with catch_warnings(action="ignore"):  # Qt 6.9 has only the deprecated constructor.
            entering = QDragEnterEvent(QPoint(9, 9), copy, data, LEFT, NO_KEYS)
        QApplication.sendEvent(self.window, entering)
        QApplication.sendEvent(self.window, QDropEvent(QPointF(9, 9), copy, data, LEFT, NO_KEYS))
        self.settle()

    def settle(self):
        """Let all work in the background finish, and its answers arrive."""
        QApplication.processEvents()
        busy = []

        def is_idle():
            # Searching the window is slow, so it waits until those that were found are done.
            if not any(jobs.is_busy and isValid(jobs) for jobs in busy):
                busy[:] = [jobs for jobs in self.window.findChildren(Jobs) if jobs.is_busy]
            return not busy

        wait_in_event_loop(is_idle, lambda: f"the jobs of {[jobs.parent() for jobs in busy]}")
        QApplication.processEvents()

    def wait(self, ms):
        self.clock.ms += ms
        self.context.ticker.tick()

    def sees(self):
        model = self.view.model()
        columns, rows = range(model.columnCount()), range(model.rowCount())
        return ["".join(model.index(y, x).data() for x in columns) for y in rows]

    def pressed(self):
        return sorted(self.game.rules.size.xy(cell) for cell in self.view.delegate.pressed)

    def tile(self, x, y):
        rect = self.view.visualRect(self.view.model().index(y, x))
        return self.view.viewport().grab(rect).toImage()

    def mouse(self, kind, button, x, y, keys=NO_KEYS, target=None):
        """Send an event to the middle of a cell, which may lie off the board."""
        port, side = self.view.viewport(), self.view.cell_size
        offset = QPointF(self.view.horizontalOffset(), self.view.verticalOffset())
        on_screen = port.mapToGlobal(QPointF(x + 0.5, y + 0.5) * side - offset)
        target = target or port
        at = target.mapFromGlobal(on_screen)
        QApplication.sendEvent(target, QMouseEvent(kind, at, on_screen, button, self.held, keys))

    def down(self, button, x, y, kind=QEvent.Type.MouseButtonPress, **more):
        self.held |= button
        self.mouse(kind, button, x, y, **more)

    def up(self, button, x, y, **more):
        self.held &= ~button
        self.mouse(QEvent.Type.MouseButtonRelease, button, x, y, **more)

    def move(self, x, y):
        self.mouse(QEvent.Type.MouseMove, NO_BUTTON, x, y)

    def click(self, x, y, button=LEFT, **more):
        self.down(button, x, y, **more)
        self.up(button, x, y, **more)

    def flag(self, x, y):
        self.click(x, y, RIGHT)

    def keys(self, *names):
        for name in names:
            QApplication.processEvents()
            key = QKeySequence(name)[0]
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, key.key(), key.keyboardModifiers())
        QApplication.processEvents()

    def cursor(self):
        return self.view.currentIndex().column(), self.view.currentIndex().row()

    def buttons(self, parent=None):
        shown = [b for b in (parent or self.window).findChildren(QAbstractButton) if b.isVisible()]
        return {button.text().replace("&", ""): button for button in shown if button.isEnabled()}

    def press(self, text, parent=None):
        QTest.mouseClick(self.buttons(parent)[text], LEFT)
        QApplication.processEvents()

    def reads(self, parent=None):
        labels = (parent or self.window).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def dialog(self):
        self.settle()
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    def close_dialog(self):
        self.dialog().reject()
        self.activate()

    def activate(self):
        """Do a window manager's work: give the focus back to the main window."""
        self.window.activateWindow()
        QApplication.processEvents()


def click_window(window, on_screen, after_ms=1):
    """Click through the window, as the system does. The delay only goes into the timestamp."""
    handle, at = window.windowHandle(), window.mapFromGlobal(on_screen)
    QTest.mousePress(handle, LEFT, NO_KEYS, at, after_ms)
    QTest.mouseRelease(handle, LEFT, NO_KEYS, at, 1)
    QApplication.processEvents()
