"""Paints the wallpaper behind the window's screens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget

from qtmines.assets import RESOURCES
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.base.picture import drawing_covering, picture_covering, read_picture
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings

_SHARPEN_MS = 50
"""How long after a resize the wallpaper is drawn again. The old one is stretched meanwhile."""


class Backdrop(QStackedWidget):
    """Holds the window's screens, and paints the wallpaper behind them."""

    painted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._draw: Callable[[QSize], QImage] | None = None
        self._image = QImage()
        self._drawing = Jobs(self)
        self._sharpening = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._sharpening.timeout.connect(self._draw_in_background)
        settings.watch(self, self._choose, options.WALLPAPER, options.PICTURE, options.THEME)

    def _choose(self) -> None:
        name = self._settings[options.WALLPAPER]
        self._drawing.cancel()
        self._sharpening.stop()
        if name == "none" or self._settings[options.THEME] == "contrast":
            self._draw = None
            self._show(QImage())
        elif name == "picture":
            path = self._settings[options.PICTURE]
            self._drawing.run(partial(read_picture, path), self._on_read)
        else:
            self._draw = partial(drawing_covering, str(RESOURCES / "wallpapers" / f"{name}.svg"))
            self._show(QImage())  # The next paint draws it, at the size that the window has then.

    def _draw_in_background(self) -> None:
        assert self._draw
        size = self.size() * self.devicePixelRatioF()
        self._drawing.run(partial(self._draw, size), self._show)

    def _on_read(self, picture: QImage) -> None:
        if picture.isNull():
            # The fallback is not saved, since the picture's drive may be back next time.
            self._settings.override(options.WALLPAPER, options.WALLPAPER.default)
        else:
            self._draw = partial(picture_covering, picture)
            self._draw_in_background()

    def _show(self, image: QImage) -> None:
        self._image = image
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self._draw is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()
        size = self.size() * self.devicePixelRatioF()
        if self._draw and self._image.isNull() and not self._drawing.is_busy:
            self._image = self._draw(size)
        if self._image.isNull():
            return
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._image)
        is_coming = self._sharpening.isActive() or self._drawing.is_busy
        if self._image.size() != size and not is_coming:
            self._sharpening.start()
