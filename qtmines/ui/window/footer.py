"""The panel under the board: the game in hand, and then its result."""

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QProgressBar,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from qtmines.analysis.report import Loss, Report
from qtmines.analysis.verdict import VerdictKind
from qtmines.engine.moves import Consult, Outcome
from qtmines.play.session import Session
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.widgets import Panel, button, label, scrolling
from qtmines.ui.board.model import BoardModel
from qtmines.ui.commands.registry import Commands
from qtmines.ui.text import reasoning, summary

_PLAYING, _OVER, _REPLAY, _WAITING = range(4)
"""The rows of buttons."""
_NARROWEST, _SPACING = 376, 32
_FRAME = 4
_WIDE_BOARD = 24
"""From this many columns, the text needs fewer lines."""


class Footer(Panel):
    """It never moves the board: a long text makes the window grow downward, or else scrolls."""

    cancelled = Signal()
    height_wanted = Signal(int)
    """A change of height, for a long text. Whoever can make the room calls `add_height`."""
    announced = Signal(str)
    judged = Signal(Loss)
    """The verdict on a loss has come on show."""

    def __init__(self, model: BoardModel, commands: Commands) -> None:
        super().__init__()
        self._model = model
        self._note = ""
        self._report: Report | None = None
        self._is_best = False
        self.headline = label(scale=1.2)
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.detail = label(wrap=True)
        text = QWidget()
        lines = QVBoxLayout(text)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.addWidget(self.detail)
        lines.addStretch()
        self._details = scrolling(text)
        self._details.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._take_back = button(lambda: self.tr("&Take it back"), commands["take_back"].trigger)
        self._take_back.setObjectName("small")
        self._take_back.hide()
        top = QHBoxLayout()
        for widget in (self.headline, self._take_back):  # Or a fallback font would change it.
            widget.setFixedHeight(self.headline.fontMetrics().height() + 7)
        top.addWidget(self.headline, 1)
        top.addWidget(self._take_back)
        self._is_waiting = False
        self._added_height = 0
        self.progress = QProgressBar(textVisible=False)

        self._buttons = QStackedLayout()
        self._add_row(
            button(lambda: self.tr("&Menu"), commands["game_menu"].trigger),
            None,
            button(lambda: self.tr("E&xplain"), commands["explain"].trigger),
            button(lambda: self.tr("Reveal &a mine"), commands["hint"].trigger),
        )
        self._add_row(
            button(lambda: self.tr("&Play again"), commands["new_game"].trigger, primary=True),
            button(lambda: self.tr("Retry this &board"), commands["retry"].trigger),
            button(lambda: self.tr("&Start screen"), commands["start_screen"].trigger),
        )
        self._add_row(
            button(lambda: self.tr("&Play from here"), commands["play_from_here"].trigger),
            None,
            button(lambda: self.tr("C&lose the replay"), commands["close_replay"].trigger),
        )
        self._add_row(self.progress, button(lambda: self.tr("C&ancel"), self.cancelled.emit))
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 5, 12, 8)
        column.setSpacing(3)
        column.addLayout(top)
        column.addWidget(self._details)
        column.addLayout(self._buttons)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._on_new_board()
        keep_translated(self._take_back, self._retranslate)  # After that button's own text.
        model.modelReset.connect(self._on_new_board)
        model.paused_changed.connect(self._refresh)
        model.played.connect(self._on_played)

    def _add_row(self, *buttons: QWidget | None) -> None:
        page = QWidget()
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        for each in buttons:
            if each:
                row.addWidget(each)
            else:
                row.addStretch()
        self._buttons.addWidget(page)

    def tell(self, note: str) -> None:
        """Show a note until the next move."""
        self._note = note
        self._refresh()

    def show_report(self, session: Session, report: Report | None, is_best: bool = False) -> None:
        is_shown = session is self._model.session and session.game.is_over
        if report and is_shown and report is not self._report:
            self._report, self._is_best = report, is_best
            self._refresh()
            if report.loss:
                self.judged.emit(report.loss)
            self.announced.emit(self.spoken_text())

    def spoken_text(self) -> str:
        lines = [self.headline.text(), *self.detail.text().split("\n")]
        if self._report and self._report.loss:
            lines.insert(0, self.tr("You lost"))
        elif self._is_best:
            lines.insert(0, QCoreApplication.translate("Screens", "You won"))
        return " ".join(line if line[-1:] in ".!…。" else f"{line}." for line in lines)

    def add_height(self, pixels: int) -> None:
        self._added_height += pixels
        self._details.setFixedHeight(self._details.maximumHeight() + pixels)

    def give_height_back(self) -> None:
        self.height_wanted.emit(-self._added_height)

    def set_waiting(self, waiting: bool) -> None:
        if waiting != self._is_waiting:
            self._is_waiting = waiting
            self.tell(self.tr("Making a board without guessing…") if waiting else "")
            if waiting:
                self.announced.emit(self._note)

    def show_progress(self, share: float) -> None:
        self.progress.setValue(round(100 * share))

    def _on_new_board(self) -> None:
        self._report, self._is_best = None, False
        self.give_height_back()
        lines = 3 if self._model.visible.size.width >= _WIDE_BOARD else 4
        self._details.setFixedHeight(lines * self.detail.fontMetrics().lineSpacing() + _FRAME)
        self._forget_note()

    def _retranslate(self) -> None:
        """Keep room for the longest headline, which also keeps the text from being too narrow."""
        headlines = [reasoning.verdict_headline(kind) for kind in VerdictKind]
        widest = max(map(self.headline.fontMetrics().horizontalAdvance, headlines))
        with_button = widest + self._take_back.sizeHint().width() + _SPACING
        self._details.setMinimumWidth(max(with_button, _NARROWEST))
        self._forget_note()

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.changed or outcome.ended:
            self._forget_note()
        elif isinstance(outcome.move, Consult):  # The game is now practice.
            self._refresh()

    def _forget_note(self) -> None:
        self.tell("")

    def _refresh(self) -> None:
        session = self._model.session
        self.headline.setText(summary.headline(session, self._report, self._is_best))
        note = "" if session.is_paused else self._note  # It may tell of the hidden board.
        self.detail.setText(summary.details(session, self._report, note))
        self._take_back.setVisible(session.game.hit_a_fatal_mine and not session.is_watched)
        self._details.setAccessibleName(self.spoken_text())
        if self.isVisible() and (self._note or self._report):
            needed = self.detail.heightForWidth(self._details.width() - _FRAME) + _FRAME
            self.height_wanted.emit(max(0, needed - self._details.maximumHeight()))
        row = _REPLAY if session.is_watched else _OVER if session.game.is_over else _PLAYING
        self._buttons.setCurrentIndex(_WAITING if self._is_waiting else row)
