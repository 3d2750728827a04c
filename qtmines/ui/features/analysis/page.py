"""The page beside the analysis board, with the total of mines and the solver's advice."""

from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFormLayout, QSpinBox

from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.ui.base.widgets import add_row, button, command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.panel.page import PanelPage, side_by_side


class _TotalBox(QSpinBox):
    """A spin box that leaves Paste to the window, unless the clipboard holds a number."""

    def event(self, event: QEvent) -> bool:
        is_paste = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
        if is_paste and not QGuiApplication.clipboard().text().strip().isdecimal():
            return False
        return super().event(event)


class AnalysisPage(PanelPage):
    height_lines = 30

    def __init__(self, context: Context, layout: Layout | None) -> None:
        super().__init__()
        self._board, commands = context.board, context.commands
        self._finding = label(wrap=True)
        self.total = _TotalBox()
        self.total.setKeyboardTracking(False)
        self.total.editingFinished.connect(self._leave_total)
        form = QFormLayout()
        add_row(form, lambda: self.tr("&Mines in all:"), self.total)
        self.body.addLayout(form)
        self.body.addWidget(self._finding)
        self.body.addWidget(muted(label(self._how_to_edit, wrap=True)))
        explain = command_button(commands["explain"], lambda: self.tr("E&xplain"), primary=True)
        self.foot.addWidget(explain)
        self.foot.addWidget(command_button(commands["odds"], lambda: self.tr("&Probabilities")))
        if layout:
            play = partial(context.own_game.start_layout, layout)
            self.foot.addWidget(button(lambda: self.tr("Play &this board"), play))
        undo = command_button(commands["take_back"], lambda: self.tr("&Undo"))
        close = button(lambda: self.tr("C&lose"), context.activities.pop)
        self.foot.addLayout(side_by_side(undo, close))

    def show_total(self, position: Position) -> None:
        self.heading.setText(self.tr("Analysis"))
        with QSignalBlocker(self.total):
            self.total.setRange(1 if position.mines else 0, position.size.cells - 1)
            self.total.setSpecialValueText("" if position.mines else "?")
            self.total.setValue(position.mines)

    def show_finding(self, text: str) -> None:
        """Show what the solver has found. An empty text keeps its room, so that nothing jumps."""
        self._finding.setMinimumHeight(self._finding.height() * (self.isVisible() and not text))
        self._finding.setText(text)

    def _how_to_edit(self) -> str:
        return self.tr(
            "Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. "
            "Drag to fill many."
        )

    def _leave_total(self) -> None:
        if self.total.hasFocus() and self.total.value():
            self._board.setFocus()
