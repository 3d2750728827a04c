"""The bar above the board: the mine counter, the face and the clock."""

from html import escape

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from qtmines.engine.game import State
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import IconButton, Panel, follow, label, restyle
from qtmines.ui.board.delegate import CellDelegate
from qtmines.ui.board.model import BoardModel
from qtmines.ui.commands.registry import Commands
from qtmines.ui.game.ticker import Ticker
from qtmines.ui.text import formatting
from qtmines.ui.window.counter import Counter

_NARROWEST_LINES = 17


class TopBar(Panel):
    """The bar above the board. Its face stays in the middle, whatever stands beside it."""

    def __init__(
        self,
        model: BoardModel,
        ticker: Ticker,
        delegate: CellDelegate,
        looks: Looks,
        commands: Commands,
    ) -> None:
        super().__init__()
        self._model, self._delegate = model, delegate
        self.mood = "calm"
        self._lines: list[str] = []
        self._replaces_counter = False
        self.counter, self.clock = Counter(looks), Counter(looks)
        self.line = label(scale=1)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._flag = IconButton(looks, lambda: self.tr("Flag mode"), "counter")
        self.face = IconButton(looks, lambda: self.tr("New game"), "face", "face_calm", lines=2.2)
        toggle = IconButton(looks, lambda: self.tr("Side panel"), "panel")
        toggle.setObjectName("quiet")
        for control, command in (
            (self._flag, "flag_mode"),
            (self.face, "new_game"),
            (toggle, "panel"),
        ):
            follow(control, commands[command])
        self._left, right = QWidget(), QWidget()
        left_row, right_row, row = QHBoxLayout(self._left), QHBoxLayout(right), QHBoxLayout(self)
        left_row.addWidget(self._flag)
        left_row.addWidget(self.counter)
        left_row.addWidget(self.line, 1)
        right_row.addStretch()
        right_row.addWidget(self.clock)
        right_row.addWidget(toggle)
        for side, layout in ((self._left, left_row), (right, right_row)):
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            layout.setContentsMargins(0, 0, 0, 0)
        row.setContentsMargins(6, 1, 6, 1)
        row.addWidget(self._left, 1)
        row.addWidget(self.face)
        row.addWidget(right, 1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        keep_translated(self, self._retranslate)
        ticker.ticked.connect(self._refresh)
        model.played.connect(self._refresh)
        delegate.pressed_changed.connect(self._show_mood)

    def show_line(self, forms: list[str]) -> None:
        """Show the first of several wordings that fits. After a game, it replaces the counter."""
        replaces_counter = bool(forms) and self._model.session.game.is_over
        if (forms, replaces_counter) != (self._lines, self._replaces_counter):
            self._lines, self._replaces_counter = forms, replaces_counter
            self._flag.setVisible(not replaces_counter)
            self.counter.setVisible(not replaces_counter)
            self._fit_line()
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(width_of_lines(self, _NARROWEST_LINES), super().sizeHint().height())

    sizeHint = minimumSizeHint

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_line()

    def _fit_line(self) -> None:
        beside = self._flag.sizeHint().width() + self.counter.sizeHint().width() + 12
        room = self._left.width() - (0 if self._replaces_counter else beside)
        metrics, forms = self.line.fontMetrics(), self._lines or [""]
        text = next((form for form in forms if metrics.horizontalAdvance(form) <= room), forms[-1])
        self.line.setText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
        self.line.setToolTip(f"<p>{escape(forms[0])}</p>" if forms[0] else "")

    def _retranslate(self) -> None:
        self.counter.setToolTip(self.tr("Mines left"))
        self.clock.setToolTip(self.tr("Time"))
        self._refresh()

    def _refresh(self) -> None:
        session = self._model.session
        mines, left = session.game.mines_left, session.seconds_left
        seconds = session.clock.elapsed_ms // 1000 if left is None else left
        self.counter.show_figure(QLocale().toString(mines), mines)
        if self._replaces_counter:
            exact = session.game.time_ms // 10 / 100
            self.clock.show_figure(formatting.decimal(exact, 2), exact, places=2)
        else:
            shown = formatting.clock(seconds)
            self.clock.show_figure(f"! {shown}" if session.is_running_out else shown, seconds)
        restyle(self.clock, "warning", session.is_running_out)
        self._show_mood()

    def _show_mood(self) -> None:
        if (mood := self._mood()) != self.mood:
            self.mood = mood
            self.face.show_layers("face", f"face_{mood}")

    def _mood(self) -> str:
        session = self._model.session
        if session.game.is_over:
            return "won" if session.game.state is State.WON else "lost"
        if session.is_paused:
            return "asleep"
        return "tense" if self._delegate.pressed or session.is_running_out else "calm"
