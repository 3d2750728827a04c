"""The strip above the board: the mine counter, the face and the clock."""

from PySide6.QtCore import QEvent, QLocale, QSize, Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QHBoxLayout, QToolButton

from qtmines.engine.game import State
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import Panel, label, restyle
from qtmines.ui.board.delegate import CellDelegate
from qtmines.ui.game.controller import GameController
from qtmines.ui.text import wording

_FACE, _SYMBOL = 36, 24
_MOODS = ("calm", "tense", "won", "lost", "asleep")


class TopBar(Panel):
    def __init__(
        self, games: GameController, delegate: CellDelegate, looks: Looks, new_game: QAction
    ) -> None:
        super().__init__()
        self._model, self._delegate, self._looks = games.model, delegate, looks
        self.mood = ""
        self.counter, self.clock = label(scale=1.6), label(scale=1.6)
        self._counter_symbol, self._clock_symbol = label(), label()
        self.face = QToolButton()
        self.face.setIconSize(QSize(_FACE, _FACE))
        self.face.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.face.clicked.connect(new_game.trigger)
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 3, 12, 3)
        row.addWidget(self._counter_symbol)
        row.addWidget(self.counter, 1)
        row.addWidget(self.face)
        row.addWidget(self.clock, 1)
        row.addWidget(self._clock_symbol)
        self._draw_pictures()
        keep_translated(self, self._retranslate)
        looks.changed.connect(self._draw_pictures)
        games.ticker.ticked.connect(self._refresh)
        self._model.played.connect(self._refresh)
        delegate.pressed_changed.connect(self._show_mood)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._draw_pictures()
        return super().event(event)

    def _retranslate(self) -> None:
        self.face.setToolTip(self.tr("New game"))
        self.face.setAccessibleName(self.tr("New game"))
        self.counter.setToolTip(self.tr("Mines left"))
        self.clock.setToolTip(self.tr("Time"))
        self._refresh()

    def _draw_pictures(self) -> None:
        theme, ratio = self._looks.theme, self.devicePixelRatioF()
        self._counter_symbol.setPixmap(theme.pixmap(("counter",), _SYMBOL, ratio))
        self._clock_symbol.setPixmap(theme.pixmap(("clock",), _SYMBOL, ratio))
        self._faces = {
            mood: QIcon(theme.pixmap(("face", f"face_{mood}"), _FACE, ratio)) for mood in _MOODS
        }
        self.mood = ""
        self._refresh()

    def _refresh(self) -> None:
        session = self._model.session
        self.counter.setText(QLocale().toString(session.game.mines_left))
        left = session.seconds_left
        shown = wording.clock(session.clock.elapsed_ms // 1000 if left is None else left)
        self.clock.setText(f"! {shown}" if session.is_running_out else shown)
        restyle(self.clock, "warning", session.is_running_out)
        self._show_mood()

    def _show_mood(self) -> None:
        if (mood := self._mood()) != self.mood:
            self.mood = mood
            self.face.setIcon(self._faces[mood])

    def _mood(self) -> str:
        session = self._model.session
        if session.game.is_over:
            return "won" if session.game.state is State.WON else "lost"
        if session.is_paused:
            return "asleep"
        return "tense" if self._delegate.pressed or session.is_running_out else "calm"
