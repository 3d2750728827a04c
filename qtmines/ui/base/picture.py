"""Reads the picture of a wallpaper. Qt lets other threads run meanwhile."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

_LARGEST = QSize(3840, 3840)
_COVER = Qt.AspectRatioMode.KeepAspectRatioByExpanding


def read_picture(path: str) -> QImage:
    """Read a picture, shrunk if it is huge. The image is null if the file cannot be read."""
    if not path:
        return QImage()
    reader = QImageReader(path)
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if (size := reader.size()).boundedTo(_LARGEST) != size:
        reader.setScaledSize(size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


def drawing_covering(path: str, size: QSize) -> QImage:
    """Fill a size with the middle of an SVG file that has no transparent parts."""
    reader = QImageReader(path, b"svg")
    reader.setScaledSize(reader.size().scaled(size, _COVER))
    reader.setScaledClipRect(_centred(size, reader.scaledSize()))
    image = reader.read()
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return image


def picture_covering(picture: QImage, size: QSize) -> QImage:
    """Fill a size with the middle of a picture, on white."""
    covering = QImage(size, QImage.Format.Format_RGB32)
    covering.fill(Qt.GlobalColor.white)
    with QPainter(covering) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(_centred(picture.size().scaled(size, _COVER), size), picture)
    return covering


def _centred(size: QSize, within: QSize) -> QRect:
    margin = (within - size) / 2
    return QRect(QPoint(margin.width(), margin.height()), size)
