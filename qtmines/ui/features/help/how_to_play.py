"""The rules in brief, with the keys as they are bound now."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from qtmines.ui.base.dialogs import resize_in_lines
from qtmines.ui.commands.registry import Commands


class HowToPlayDialog(QDialog):
    def __init__(self, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("How to Play"))
        self.text = QTextBrowser()
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(self.windowTitle())
        # Orca reads a line when the caret moves to it, which leaves out the first.
        self.setAccessibleDescription(self._rules()[0])
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        keys = {
            name: commands.keymap.describe(command) for command, name in commands.names().items()
        }
        # A tab lines the keys up. In a table, a screen reader would read name and key apart.
        bindings = "<br>".join(f"{escape(n)}\t<b>{escape(k)}</b>" for n, k in keys.items() if k)
        self.text.setTabStopDistance(
            max(self.fontMetrics().horizontalAdvance(f"{n}   ") for n in keys)
        )
        rules = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in self._rules())
        heading = escape(self._keys_heading())
        self.text.setHtml(
            f'{rules}<h3>{heading}</h3><p style="white-space: pre-wrap">{bindings}</p>'
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self.text)
        column.addWidget(buttons)
        resize_in_lines(self, 36, 40)

    def _keys_heading(self) -> str:
        return self.tr("Keys")

    def _rules(self) -> list[str]:
        return [
            self.tr("Mines lie under some of the cells. Open all the other cells, and you win."),
            self.tr(
                "Click a cell to open it. Its number says how many of the eight cells around it "
                "are mines. When you know that a cell is a mine, right-click to put a flag on it."
            ),
            self.tr(
                "When a number has that many flags around it, click the number to open all its "
                "other neighbours at once. This is called a chord."
            ),
            self.tr(
                "If you are stuck, press Explain. Each press tells you a little more. "
                "Turn on No guessing for boards that never need luck."
            ),
            self.tr(
                "With only one button, press the flag above the board: a click then "
                "places a flag. On a touch screen, a long press places one too."
            ),
        ]
