"""The pictures of a win: a medal, and for a first win or a best time a cup and confetti."""

from math import sin, tau
from random import Random

from PySide6.QtCore import QRectF, QSize, Qt, QVariantAnimation, SignalInstance
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks

_LARGE_LINES, _SMALL_LINES = 7, 3
_COLOURS = ("#ffd43b", "#ff8fd0", "#6fe3d2", "#c3a6ff", "#ff9d3d")
_PIECES = 140
_FALL_MS = 2400


class Award(QLabel):
    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks, self._lines = looks, _LARGE_LINES
        self.picture_name = "medal"

    def present(self, is_milestone: bool, is_large: bool) -> None:
        self.picture_name = "cup" if is_milestone else "medal"
        self._lines = _LARGE_LINES if is_large else _SMALL_LINES
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * self._lines * plain_line(self)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        side, ratio = self.sizeHint().width(), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._looks.theme.pixmap((self.picture_name,), side, ratio))


class Confetti(QWidget):
    """Falls once over a screen, and lets every click through. The signal `until` ends it early."""

    def __init__(self, screen: QWidget, until: SignalInstance) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_FALL_MS)
        self._fall.valueChanged.connect(self._follow_screen)
        self._fall.finished.connect(self.deleteLater)
        until.connect(self.deleteLater)
        self._screen = screen
        self._fall.start()
        self.show()

    def _follow_screen(self) -> None:
        self.setGeometry(self._screen.rect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        progress, side = self._fall.currentValue(), 0.6 * plain_line(self)
        chance = Random(0)  # Each frame draws the same pieces.
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for piece in range(_PIECES):
                across, delay, phase = chance.random(), chance.random(), chance.random()
                sway = sin(tau * (2 * progress + phase))
                down = 2.1 * progress - delay - 0.05
                painter.resetTransform()
                painter.translate(across * self.width() + 2 * side * sway, down * self.height())
                painter.rotate(360 * phase + 90 * sway)
                colour = QColor(_COLOURS[piece % len(_COLOURS)])
                painter.fillRect(QRectF(0, 0, side, side / 2), colour)
