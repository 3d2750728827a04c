"""The panel under the board: the game in hand, and then its result."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from qtmines.formats.report import Report
from qtmines.play.session import Session
from qtmines.ui.actions import Actions
from qtmines.ui.board.model import BoardModel
from qtmines.ui.language import keep_translated
from qtmines.ui.screens import summary
from qtmines.ui.widgets import Panel, button, label, muted, scrolling

_DETAIL_LINES = 3
_REPLAY = 2
"""The row of buttons after those for a game in play and one that is over."""


class Footer(Panel):
    """It has one height in play and at the end, so that the result never moves the board."""

    def __init__(self, model: BoardModel, actions: Actions) -> None:
        super().__init__()
        self._model = model
        self._note = ""
        self._report: Report | None = None
        self._is_best = False
        self.headline = label(scale=1.2)
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.detail = muted(label(wrap=True))
        text = QWidget()
        lines = QVBoxLayout(text)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.addWidget(self.detail)
        lines.addStretch()
        details = scrolling(text)
        details.setFixedHeight(_DETAIL_LINES * self.detail.fontMetrics().lineSpacing() + 2)

        self._buttons = QStackedLayout()
        self._add_row(
            button(lambda: self.tr("Menu"), actions.game_menu.trigger),
            None,
            button(lambda: self.tr("Reveal a mine"), actions.hint.trigger),
        )
        self._add_row(
            button(lambda: self.tr("Play again"), actions.new_game.trigger, primary=True),
            button(lambda: self.tr("Retry this board"), actions.retry.trigger),
            button(lambda: self.tr("Start screen"), actions.start_screen.trigger),
        )
        self._add_row(
            button(lambda: self.tr("Play from here"), actions.play_from_here.trigger),
            None,
            button(lambda: self.tr("Close the replay"), actions.close_replay.trigger),
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 12, 8)
        column.setSpacing(3)
        column.addWidget(self.headline)
        column.addWidget(details)
        column.addLayout(self._buttons)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        keep_translated(self, self._forget_note)
        model.modelReset.connect(self._on_new_board)
        model.played.connect(self._forget_note)

    def _add_row(self, *buttons: QWidget | None) -> None:
        page = QWidget()
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        for each in buttons:
            row.addWidget(each) if each else row.addStretch()
        self._buttons.addWidget(page)

    def tell(self, note: str) -> None:
        """Show a note until the next move."""
        self._note = note
        self._refresh()

    def show_report(self, session: Session, report: Report | None, is_best: bool = False) -> None:
        if session is self._model.session and (report, is_best) != (self._report, self._is_best):
            self._report, self._is_best = report, is_best
            self._refresh()

    def _on_new_board(self) -> None:
        self._report, self._is_best = None, False
        self._forget_note()

    def _forget_note(self) -> None:
        self.tell("")

    def _refresh(self) -> None:
        session = self._model.session
        lines = [self._note, summary.facts(session)]
        if self._report and session.game.is_over:
            lines.append(summary.scores(self._report))
        elif not self._note:
            lines.append(summary.next_step(session))
        self.headline.setText(summary.headline(session, self._is_best))
        self.detail.setText("\n".join(filter(None, lines)))
        self._buttons.setCurrentIndex(_REPLAY if session.is_watched else session.game.is_over)
