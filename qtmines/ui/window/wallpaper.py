"""Paints the wallpaper behind the window's screens."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QStackedWidget

from qtmines.assets import RESOURCES
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings

if TYPE_CHECKING:
    from PySide6.QtGui import QImage, QPaintEvent

    from qtmines.ui.base.jobs import Jobs

_COVER = Qt.AspectRatioMode.KeepAspectRatioByExpanding
_SHARPEN_MS = 50
"""How long after a resize the wallpaper is drawn again. The old one is stretched meanwhile."""


class Backdrop(QStackedWidget):
    """Holds the window's screens, and paints the wallpaper behind them."""

    painted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._source: QSvgRenderer | QImage | None = None
        self._scaled = QPixmap()
        self._reader: Jobs | None = None
        self._sharpening = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._sharpening.timeout.connect(self._sharpen)
        settings.watch(self, self._load, options.WALLPAPER, options.PICTURE, options.THEME)

    def _load(self) -> None:
        name = self._settings[options.WALLPAPER]
        if self._reader:
            self._reader.cancel()
        if name == "none" or self._settings[options.THEME] == "contrast":
            self._show(None)
        elif name == "picture":
            # These take a while to import, and most starts need neither.
            from qtmines.ui.base.jobs import Jobs
            from qtmines.ui.base.picture import read_picture

            self._reader = self._reader or Jobs(self)
            self._reader.run(partial(read_picture, self._settings[options.PICTURE]), self._on_read)
        else:
            self._show(QSvgRenderer(str(RESOURCES / "wallpapers" / f"{name}.svg")))

    def _on_read(self, picture: QImage) -> None:
        if picture.isNull():
            # The fallback is not saved, since the picture's drive may be back next time.
            self._settings.override(options.WALLPAPER, options.WALLPAPER.default)
        else:
            self._show(picture)

    def _show(self, source: QSvgRenderer | QImage | None) -> None:
        self._source, self._scaled = source, QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, source is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()
        if self._source is None:
            return
        if self._scaled.isNull():
            self._scale()
        with QPainter(self) as painter:
            if self._scaled.size() == self.size() * self.devicePixelRatioF():
                painter.drawPixmap(0, 0, self._scaled)
            else:
                painter.drawPixmap(self.rect(), self._scaled)
                if not self._sharpening.isActive():
                    self._sharpening.start()

    def _scale(self) -> None:
        if self._source is not None:
            ratio = self.devicePixelRatioF()
            self._scaled = _covering(self._source, self.size() * ratio)
            self._scaled.setDevicePixelRatio(ratio)

    def _sharpen(self) -> None:
        self._scale()
        self.update()


def _covering(source: QSvgRenderer | QImage, size: QSize) -> QPixmap:
    natural = source.defaultSize() if isinstance(source, QSvgRenderer) else source.size()
    place = QRectF(QPointF(), QSizeF(natural).scaled(QSizeF(size), _COVER))
    place.moveCenter(QPointF(size.width(), size.height()) / 2)
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.white)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if isinstance(source, QSvgRenderer):
            source.render(painter, place)
        else:
            painter.drawImage(place, source)
    return pixmap
