"""Makes Orca 43, which ignores announcements, speak the game's messages."""

from PySide6.QtCore import QMetaObject, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QMessageBox, QTabBar, QWidget
from shiboken6 import isValid

from qtmines.ui.context import Context

_ARRIVAL_MS = 400


def _dialog_is_coming() -> bool:
    dialog = QApplication.activeModalWidget()
    return dialog is not None and not dialog.isActiveWindow()


class OlderOrca(QObject):
    """Speaks a message by making it the description of the focused control, which Orca reads."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._view = context.board
        self._last = ""
        self._borrowed: tuple[QWidget, str] | None = None
        """A control whose description carries a message, and the description that it had."""
        self._choosing: QMetaObject.Connection | None = None
        self._held: list[str] = []
        self._is_back = False
        self._introduced: QWidget | None = None
        self.arrival = QTimer(self, singleShot=True, interval=_ARRIVAL_MS)
        """Holds messages back after the focus has moved, when Orca would say them twice."""
        self.arrival.timeout.connect(self._on_arrived)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._restore_description)
            app.focusChanged.connect(self._follow_combo_box)
            app.focusChanged.connect(self._on_focus_changed)
        context.model.modelReset.connect(self._on_new_board)
        context.window.activated.connect(self._on_activated)

    def say(self, text: str) -> None:
        if self._view.hasFocus() and self._view.spoken.is_arriving:
            self._view.spoken.describe(text)
        elif self.arrival.isActive() or _dialog_is_coming():
            self._held.append(text)
        else:
            self._describe(text)

    def _describe(self, text: str) -> None:
        focused, is_again = QApplication.focusWidget(), text == self._last
        self._last = f"{text} " if is_again else text  # Qt reports only a change.
        if self._view.hasFocus():
            self._view.spoken.describe(self._last)
        elif focused and (is_again or focused.accessibleName() != text):  # Orca says a new name.
            self._borrowed = self._borrowed or (focused, focused.accessibleDescription())
            focused.setAccessibleDescription(self._last)

    def _on_focus_changed(self, old: QWidget | None, new: QWidget | None) -> None:
        if not (new and QAccessible.isActive()):
            return
        self.arrival.start()
        window = new.window()
        if window is self._introduced:
            return
        if isinstance(window, QMessageBox):  # Orca names its title and its button, and no more.
            self._introduced = window
            self._held.insert(0, " ".join(window.text().split()))
        elif isinstance(window, QDialog) and window.findChild(QTabBar):
            # Its first tab reports a focus before the dialog is up, and Orca then skips the title.
            self._introduced = window
            self._held.insert(0, f"{window.windowTitle()}.")

    def _on_new_board(self) -> None:
        self._held.clear()
        if QAccessible.isActive():
            self.arrival.start()

    def _on_activated(self) -> None:
        self._is_back, self._introduced = QAccessible.isActive(), None

    def _on_arrived(self) -> None:
        held, self._held = self._held, []
        is_back, self._is_back = self._is_back, False
        focused = QApplication.focusWidget()
        if held:
            self._describe(" ".join(dict.fromkeys(held)))
        elif is_back and focused and focused is not self._view:
            # After a dialog, Orca has named the window alone.
            QAccessible.updateAccessibility(QAccessibleEvent(focused, QAccessible.Event.Focus))

    def _follow_combo_box(self, old: QWidget | None, new: QWidget | None) -> None:
        """Speak a focused combo box's new values, which Orca 43 misses while the box is closed."""
        if self._choosing:
            QObject.disconnect(self._choosing)
        self._choosing = None
        if isinstance(new, QComboBox) and QAccessible.isActive():
            self._choosing = new.activated.connect(lambda: self._describe(new.currentText()))

    def _restore_description(self) -> None:
        """Give a control its own description back, so that a message is not read at each visit."""
        borrowed, self._borrowed = self._borrowed, None
        if borrowed and isValid(borrowed[0]):
            # Only once the focus has been reported elsewhere is a new description not spoken.
            control, description = borrowed
            QTimer.singleShot(0, control, lambda: control.setAccessibleDescription(description))
