"""The slider that moves through a replay."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyleOptionSlider


class ScrubBar(QSlider):
    """A slider over time. Keys and screen readers go by seconds, and the mouse by milliseconds."""

    scrubbed = Signal(int)
    """Emitted with the time that the player has moved to, in milliseconds."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._at_ms = self._length_ms = 0
        self.valueChanged.connect(lambda seconds: self._go_to(1000 * seconds))

    def show_time(self, at_ms: int, length_ms: int) -> None:
        self._at_ms, self._length_ms = at_ms, length_ms
        with QSignalBlocker(self):
            self.setMaximum(-(-length_ms // 1000))
            self.setPageStep(max(1, self.maximum() // 10))
            self.setValue(at_ms // 1000 if at_ms < length_ms else self.maximum())
        self.update()

    def initStyleOption(self, option: QStyleOptionSlider) -> None:
        super().initStyleOption(option)
        option.maximum, option.sliderPosition = self._length_ms, self._at_ms

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Jump to the place that is clicked. A plain slider would only move a page towards it."""
        self.sliderPressed.emit()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._go_to(round(self._length_ms * event.position().x() / self.width()))

    def _go_to(self, at_ms: int) -> None:
        self.scrubbed.emit(min(max(at_ms, 0), self._length_ms))
