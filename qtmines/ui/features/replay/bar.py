"""The controls of a replay."""

from PySide6.QtCore import QLocale, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSlider, QToolButton

from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import Panel
from qtmines.ui.commands.registry import Commands
from qtmines.ui.game.replay_player import ReplayPlayer

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_SYMBOL = 20


class _ScrubBar(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Go to the place that is clicked, where a slider would move a page towards it."""
        self.setValue(round(self.maximum() * event.position().x() / self.width()))
        super().mousePressEvent(event)


class ReplayBar(Panel):
    def __init__(self, player: ReplayPlayer, commands: Commands, looks: Looks) -> None:
        super().__init__()
        self._player, self._looks = player, looks
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(8, 4, 8, 4)
        self._back = self._button(commands["step_back"], lambda: self.tr("Previous move"))
        self._play = self._button(commands["pause"], lambda: self.tr("Play or pause"))
        self._forward = self._button(commands["step_forward"], lambda: self.tr("Next move"))
        self.scrub = _ScrubBar(Qt.Orientation.Horizontal)
        self.scrub.valueChanged.connect(player.seek)
        self.scrub.sliderPressed.connect(lambda: player.set_playing(False))
        self.speed = QComboBox()
        self.speed.addItems([""] * len(_SPEEDS))
        self.speed.setCurrentIndex(_SPEEDS.index(player.speed))
        self.speed.currentIndexChanged.connect(self._set_speed)
        self._row.addWidget(self.scrub, 1)
        self._row.addWidget(self.speed)
        for control in (self.scrub, self.speed):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._draw_symbols()
        self.hide()
        keep_translated(self, self._retranslate)
        player.moved.connect(self.refresh)
        looks.changed.connect(self._draw_symbols)

    def _button(self, action: QAction, name: Text) -> QToolButton:
        def rename() -> None:
            button.setText(name())
            button.setToolTip(name())

        button = QToolButton()
        button.setIconSize(QSize(_SYMBOL, _SYMBOL))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(action.trigger)
        keep_translated(button, rename)
        self._row.addWidget(button)
        return button

    def _retranslate(self) -> None:
        self.scrub.setAccessibleName(self.tr("Moment of the replay"))
        self.speed.setAccessibleName(self.tr("Speed"))
        for index, speed in enumerate(_SPEEDS):
            self.speed.setItemText(index, f"{QLocale().toString(speed)}×")

    def _set_speed(self, index: int) -> None:
        self._player.speed = _SPEEDS[index]

    def refresh(self) -> None:
        replay = self._player.replay
        self.setVisible(replay is not None)
        if replay is None:
            return
        with QSignalBlocker(self.scrub):
            self.scrub.setMaximum(replay.record.elapsed_ms)
            self.scrub.setSingleStep(1000)
            self.scrub.setPageStep(max(1, replay.record.elapsed_ms // 10))
            self.scrub.setValue(replay.at_ms)
        if self._shows_playing != self._player.is_playing:
            self._draw_symbols()

    def _draw_symbols(self) -> None:
        self._shows_playing = self._player.is_playing
        symbols = ("back", "pause" if self._shows_playing else "play", "forward")
        for button, symbol in zip((self._back, self._play, self._forward), symbols, strict=True):
            button.setIcon(self._looks.theme.pixmap((symbol,), _SYMBOL, self.devicePixelRatioF()))
