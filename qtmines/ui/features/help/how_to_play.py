"""The How to Play dialog: the rules in three pictures, and the keys as they are bound now."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QTextBrowser, QWidget

from qtmines.ui.base.dialogs import SPACING, Button, Dialog, resize_in_lines
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Theme
from qtmines.ui.base.widgets import label
from qtmines.ui.board.tiles import Tiles
from qtmines.ui.commands.registry import Commands
from qtmines.ui.features.help.pictures import draw_cells
from qtmines.ui.text import formatting

_CELL_LINES = 2.6


class _Rule(NamedTuple):
    text: str
    picture: QPixmap
    picture_in_words: str


class HowToPlayDialog(Dialog):
    def __init__(self, commands: Commands, theme: Theme, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("How to Play"), parent)
        side = round(_CELL_LINES * plain_line(self))
        rules = self._rules(Tiles(theme, side, self.devicePixelRatioF()))
        self.body.addLayout(_side_by_side(rules))
        # The rules take no focus, so a screen reader says them as the dialog opens.
        self.setAccessibleDescription(formatting.join(*(rule.text for rule in rules)))
        self.text = QTextBrowser()
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        # A tab lines the keys up. In a table, a screen reader would read name and key apart.
        names = [name for each, name in commands.names().items() if commands.keymap.keys(each)]
        widths = (self.fontMetrics().horizontalAdvance(f"{name}     ") for name in names)
        self.text.setTabStopDistance(max(widths, default=1))
        tips = "".join(f"<p>{escape(tip)}</p>" for tip in self._tips())
        heading = self.tr("Keys")
        self.text.setHtml(f"{tips}<h3>{escape(heading)}</h3>{_keys(commands)}")
        self.body.addWidget(self.text, 1)
        self.add_buttons(Button.Close)
        resize_in_lines(self, 44, 46)

    def _rules(self, tiles: Tiles) -> list[_Rule]:
        return [
            _Rule(
                self.tr("Click a cell to open it. Open every cell that is not a mine to win."),
                draw_cells(tiles, "01. 12. ...", pointed_at=(2, 1)),
                self.tr("Four open cells, and the pointer on a covered one."),
            ),
            _Rule(
                self.tr("A number says how many mines are in the eight cells around it."),
                draw_cells(tiles, "*10 121 01*", ringed=(1, 1)),
                self.tr("A 2, with two mines among the eight cells around it."),
            ),
            _Rule(
                self.tr("Found a mine? Right-click to put a flag on it."),
                draw_cells(tiles, "111 1F1 111", pointed_at=(1, 1)),
                self.tr("A flag on the only covered cell, with a 1 on every side."),
            ),
        ]

    def _tips(self) -> list[str]:
        return [
            self.tr("When a number has all its flags, click it to open the other cells around it."),
            self.tr("If you are stuck, press Explain."),
            self.tr("No right button? Press the flag above the board, and a click places a flag."),
        ]


def _side_by_side(rules: list[_Rule]) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, SPACING // 2)
    grid.setHorizontalSpacing(2 * SPACING)
    for column, rule in enumerate(rules):
        picture, caption = QLabel(), label(wrap=True)
        picture.setPixmap(rule.picture)
        picture.setAccessibleName(rule.picture_in_words)
        caption.setText(rule.text)
        for row, widget in enumerate((picture, caption)):
            widget.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(widget, row, column)
        grid.setColumnStretch(column, 1)
    return grid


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
