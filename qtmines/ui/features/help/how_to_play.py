"""The How to Play dialog, with the rules in brief and the keys as they are bound now."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser, QWidget

from qtmines.ui.base.dialogs import Button, Dialog, resize_in_lines
from qtmines.ui.commands.registry import Commands


class HowToPlayDialog(Dialog):
    def __init__(self, commands: Commands, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("How to Play"), parent)
        self.text = QTextBrowser()
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(self.windowTitle())
        # Orca reads a line only when the caret moves to it, so it would miss the first.
        self.setAccessibleDescription(self._rules()[0])
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        # A tab lines the keys up. In a table, a screen reader would read name and key apart.
        names = [name for each, name in commands.names().items() if commands.keymap.keys(each)]
        widths = (self.fontMetrics().horizontalAdvance(f"{name}     ") for name in names)
        self.text.setTabStopDistance(max(widths, default=1))
        rules = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in self._rules())
        heading = self.tr("Keys")
        self.text.setHtml(f"{rules}<h3>{escape(heading)}</h3>{_keys(commands)}")
        self.body.addWidget(self.text)
        self.add_buttons(Button.Close)
        resize_in_lines(self, 38, 40)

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


def _keys(commands: Commands) -> str:
    parts = []
    for heading, names in commands.groups().items():
        lines = "<br>".join(
            f"{escape(name)}\t<b>{escape(keys)}</b>"
            for command, name in names.items()
            if (keys := commands.keymap.describe(command))
        )
        if lines:
            parts.append(f'<h4>{escape(heading)}</h4><p style="white-space: pre-wrap">{lines}</p>')
    return "".join(parts)
