"""The panel's page for the analysis board, and the keys that edit it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QSpinBox

from qtmines.analysis.coaching import appraise
from qtmines.engine.visible import COVERED, Position
from qtmines.play.sandbox import SetCell, SetTotal
from qtmines.solver.guess import Guess
from qtmines.solver.probability import Contradiction
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.base.widgets import add_row, button, command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.game.mode import Mode
from qtmines.ui.text import reasoning, wording
from qtmines.ui.text.slides import Mark, Slide, place_name
from qtmines.ui.window.page import PanelPage, Rank, side_by_side


class AnalysisPage(PanelPage):
    height_lines = 30

    def __init__(self, context: Context) -> None:
        super().__init__(Rank.VISIT)
        self._context, self._model, commands = context, context.games.model, context.commands
        self._query = SolverQuery(context.solver, self)
        self._slide: Slide | None = None
        self._finding = label(wrap=True)
        self.total = QSpinBox()
        self.total.setKeyboardTracking(False)
        self.total.valueChanged.connect(lambda mines: self._model.play(SetTotal(0, 0, mines)))
        self.total.editingFinished.connect(self._leave_total)
        form = QFormLayout()
        add_row(form, lambda: self.tr("&Mines in all:"), self.total)
        self.body.addLayout(form)
        self.body.addWidget(self._finding)
        self.body.addWidget(
            muted(
                label(
                    lambda: self.tr(
                        "Click a cell, or type 0 to 8, to give it a number. "
                        "Right-click to flag or cover it."
                    ),
                    wrap=True,
                )
            )
        )
        self.foot.addWidget(
            command_button(commands["explain"], lambda: self.tr("E&xplain"), primary=True)
        )
        self.foot.addWidget(command_button(commands["odds"], lambda: self.tr("&Probabilities")))
        undo = command_button(commands["take_back"], lambda: self.tr("&Undo"))
        self.foot.addLayout(
            side_by_side(undo, button(lambda: self.tr("C&lose"), context.games.leave))
        )
        self._query.lost.connect(context.games.noted)
        context.games.presented.connect(self._on_presented)
        context.slides.closed.connect(self._mark)
        self._model.played.connect(self._appraise)
        context.board.installEventFilter(self)
        keep_translated(self, self._appraise)

    def is_wanted(self) -> bool:
        return self._context.games.mode is Mode.ANALYSING

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Here the digits set a cell, and do not choose a difficulty."""
        if not isinstance(event, QKeyEvent) or not self.is_wanted():
            return False
        is_digit = len(event.text()) == 1 and event.text() in "012345678"
        has_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        # A Mac's "delete" is Backspace, which steps back while an explanation is shown.
        covers = event.key() == Qt.Key.Key_Delete or (
            event.key() == Qt.Key.Key_Backspace and not self._context.slides.shown
        )
        if has_command or not (is_digit or covers):
            return False
        if event.type() == QEvent.Type.KeyPress:
            symbol = ord(event.text()) if is_digit else COVERED
            self._model.play(SetCell(*self._context.board.keyboard.at, symbol))
        event.accept()
        return True

    def _on_presented(self) -> None:
        self._query.cancel()
        self._appraise()
        if self.is_wanted() and not self._model.visible.mines:
            self.total.setFocus()
            self.total.selectAll()

    def _leave_total(self) -> None:
        if self.total.hasFocus() and self.total.value():
            self._context.board.setFocus()

    def _appraise(self) -> None:
        if not self.is_wanted():
            return
        position = self._model.session.game.visible.snapshot()
        self.heading.setText(self.tr("Analysis"))
        with QSignalBlocker(self.total):
            self.total.setRange(0 if not position.mines else 1, position.size.cells - 1)
            self.total.setSpecialValueText("" if position.mines else "?")
            self.total.setValue(position.mines)
        self._context.commands.refresh()
        self._slide = None
        self._mark()
        if position.mines:
            self._query.ask(
                partial(appraise, position),
                partial(self._on_appraised, position),
                partial(self._on_failed, position),
            )
        else:
            self._show(
                Slide(
                    self.tr(
                        "This position does not say how many mines the board has. Enter the total."
                    )
                )
            )

    def _on_appraised(self, position: Position, answer: tuple[int, Guess]) -> None:
        safe, guess = answer
        if safe:
            self._show(Slide(self.tr("Logic shows %Ln safe cell(s).", "", safe)))
        elif guess.cell is None:
            self._show(Slide(self.tr("Every covered cell is a mine.")))
        else:
            slide, heading = reasoning.guess_slide(position, guess), reasoning.guess_heading(guess)
            lead = self.tr("{guess} has a star.").format(guess=heading)
            self._show(replace(slide, text=wording.join(lead, slide.legend[0][1])))

    def _on_failed(self, position: Position, error: Exception) -> None:
        if not isinstance(error, Contradiction):
            raise error
        if error.cell is None:
            self._show(Slide(self.tr("The numbers do not fit this total of mines.")))
            return
        text = self.tr("The number at {place} contradicts the cells around it.")
        self._show(
            Slide(
                text.format(place=place_name(position, error.cell)), marks={error.cell: Mark.BROKEN}
            )
        )
        self._context.board.bring_into_view(error.cell)

    def _show(self, slide: Slide) -> None:
        self._slide = slide
        self._finding.setText(slide.text)
        self._mark()
        self.changed.emit()
        self._context.announced.emit(slide.spoken or slide.text)

    def _mark(self) -> None:
        if self.is_wanted() and not self._context.slides.shown:
            self._context.slides.overlay.show(self._slide, self._model.session.game.visible)
