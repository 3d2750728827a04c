"""The analysis board as an activity: its edits, and what the solver finds after each."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from qtmines.analysis.coaching import appraise
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Odds, Outcome
from qtmines.engine.visible import COVERED, Position
from qtmines.play.sandbox import Revert, Sandbox, SetCell, SetTotal
from qtmines.solver.guess import Guess
from qtmines.solver.probability import Contradiction
from qtmines.ui.base.language import keep_translated
from qtmines.ui.context import Context
from qtmines.ui.explain import reasoning
from qtmines.ui.explain.slides import Mark, Slide, place_name
from qtmines.ui.features.analysis.brush import Brush
from qtmines.ui.features.analysis.page import AnalysisPage
from qtmines.ui.game.activity import Activity, Handlers
from qtmines.ui.text import formatting


class Analysis(Activity):
    session: Sandbox
    page: AnalysisPage
    shows_chances = True
    shows_clock = False

    def __init__(self, context: Context, position: Position, layout: Layout | None) -> None:
        super().__init__(context.activities)
        self._context, self._query = context, context.solver_query(self)
        self.session, self.page = Sandbox(position), AnalysisPage(context, layout)
        self._brush = Brush(context.board, self.session, self)
        self._finding: Slide | None = None
        self.page.total.valueChanged.connect(lambda mines: self.play(SetTotal(0, 0, mines)))
        keep_translated(self, self._appraise)

    @property
    def can_be_coached(self) -> bool:
        return self.position.mines > 0

    def title(self) -> str:
        return self.tr("Analysis")

    def enter(self) -> None:
        self._context.board.installEventFilter(self)
        self._context.board.viewport().installEventFilter(self._brush)
        self._note_help()
        self._appraise()
        if not self.position.mines:
            self.page.total.setFocus()
            self.page.total.selectAll()

    def leave(self) -> None:
        self._context.board.removeEventFilter(self)
        self._context.board.viewport().removeEventFilter(self._brush)
        self.page.show_total(self.position)  # A total that was only half typed is dropped.

    def handlers(self) -> Handlers:
        return {"take_back": partial(self.play, Revert(0, 0)) if self.session.can_undo else None}

    def marks(self) -> Slide | None:
        return self._finding

    def on_played(self, outcome: Outcome) -> None:
        if isinstance(outcome.move, SetTotal):
            self._note_help()
        self._appraise()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the digits set a cell, where they would otherwise choose a difficulty."""
        if not isinstance(event, QKeyEvent):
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
            self.play(SetCell(*self._context.board.keyboard.at, symbol))
        event.accept()
        return True

    def _note_help(self) -> None:
        if self._context.own_game.note_help(Odds(0, 0), self.session):
            self._context.noted.emit(self.tr("This is help, so your game sets no best time."))

    def _appraise(self) -> None:
        """Clear the solver's old advice, and ask it about the position that is now on the board."""
        if self.stack.top is not self:
            return
        position = self.position.snapshot()
        self._query.cancel()
        self.page.show_total(position)
        if position.mines:
            self._show(None)
            done, failed = partial(self._on_appraised, position), partial(self._on_failed, position)
            self._query.ask(partial(appraise, position), done, failed)
        else:
            ask = self.tr(
                "This position does not say how many mines the board has. Enter the total."
            )
            self._show(Slide(ask))

    def _on_appraised(self, position: Position, answer: tuple[int, Guess]) -> None:
        safe, guess = answer
        if safe:
            self._show(Slide(self.tr("Logic shows %Ln safe cell(s).", "", safe)))
        elif guess.cell is None:
            self._show(Slide(self.tr("Every covered cell is a mine.")))
        else:
            slide, heading = reasoning.guess_slide(position, guess), reasoning.guess_heading(guess)
            lead = self.tr("{guess} has a star.").format(guess=heading)
            self._show(replace(slide, text=formatting.join(lead, slide.legend[0][1])))

    def _on_failed(self, position: Position, error: Exception) -> None:
        if not isinstance(error, Contradiction):
            raise error
        if error.cell is None:
            self._show(Slide(self.tr("The numbers do not fit this total of mines.")))
            return
        text = self.tr("The number at {place} contradicts the cells around it.")
        text = text.format(place=place_name(position, error.cell))
        self._show(Slide(text, marks={error.cell: Mark.BROKEN}))
        self._context.board.bring_into_view(error.cell)

    def _show(self, finding: Slide | None) -> None:
        self._finding = finding
        self.page.show_finding(finding.text if finding else "")
        self.changed.emit()
        if finding:
            self._context.announced.emit(finding.spoken or finding.text)
