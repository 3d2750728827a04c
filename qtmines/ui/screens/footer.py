"""The panel under the board: the game in hand, and then its result."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from qtmines.engine.game import State
from qtmines.engine.moves import Outcome
from qtmines.ui import wording
from qtmines.ui.actions import Actions
from qtmines.ui.board.model import BoardModel
from qtmines.ui.language import keep_translated
from qtmines.ui.widgets import Panel, button, label, muted, scrolling

_DETAIL_LINES = 2


class Footer(Panel):
    """It has one height in play and at the end, so that the result never moves the board."""

    def __init__(self, model: BoardModel, actions: Actions) -> None:
        super().__init__()
        self._model = model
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
        self._add_row(button(lambda: self.tr("Menu"), actions.game_menu.trigger), None)
        self._add_row(
            button(lambda: self.tr("Play again"), actions.new_game.trigger, primary=True),
            button(lambda: self.tr("Retry this board"), actions.retry.trigger),
            button(lambda: self.tr("Start screen"), actions.start_screen.trigger),
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 12, 8)
        column.setSpacing(3)
        column.addWidget(self.headline)
        column.addWidget(details)
        column.addLayout(self._buttons)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        keep_translated(self, self._refresh)
        model.modelReset.connect(self._refresh)
        model.played.connect(self._on_played)

    def _add_row(self, *buttons: QWidget | None) -> None:
        page = QWidget()
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        for each in buttons:
            row.addWidget(each) if each else row.addStretch()
        self._buttons.addWidget(page)

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended or outcome.opened == self._model.session.game.opened:
            self._refresh()

    def _refresh(self) -> None:
        session = self._model.session
        game, difficulty = session.game, session.record.difficulty
        time = wording.seconds(session.clock.elapsed_ms)
        name, board = wording.difficulty_name(difficulty), wording.board(difficulty)
        if game.state is State.WON:
            headline, details = self.tr("You won in {time}").format(time=time), [name, board]
        elif game.state is State.LOST:
            headline, details = self.tr("You hit a mine"), [name, board, time]
        else:
            headline, details = name, [board]
        lines = [" · ".join(details)]
        if game.state is State.READY:
            lines.append(self._first_step())
        self.headline.setText(headline)
        self.detail.setText("\n".join(lines))
        self._buttons.setCurrentIndex(game.is_over)

    def _first_step(self) -> str:
        if self._model.session.record.start is not None:
            return self.tr("The ring marks the cell to begin with.")
        return self.tr("Click a cell to open it. Right-click to flag a mine.")
