"""Reads the picture of a wallpaper. Qt lets other threads run meanwhile."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

_LARGEST = QSize(3840, 3840)
_COVER = Qt.AspectRatioMode.KeepAspectRatioByExpanding


def read_picture(path: str, drawn_at: QSize | None = None) -> QImage:
    """Read a picture, shrunk if it is huge. The image is null if the file cannot be read.

    A drawing, which has no pixels of its own, is made large enough to cover `drawn_at`.
    """
    if not path:
        return QImage()
    reader = QImageReader(path)
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(not path.endswith(".svg"))  # That loads every decoder.
    if drawn_at and reader.format() == b"svg":
        reader.setScaledSize(reader.size().scaled(drawn_at, _COVER))
    elif (size := reader.size()).boundedTo(_LARGEST) != size:
        reader.setScaledSize(size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


def picture_covering(path: str, size: QSize) -> QImage:
    """Read a picture, and fill a size with its middle, on white. It is null if unreadable."""
    picture = read_picture(path, size)
    if picture.isNull():
        return picture
    covering = QImage(size, QImage.Format.Format_RGB32)
    covering.fill(Qt.GlobalColor.white)
    place = QRect(QPoint(), picture.size().scaled(size, _COVER))
    place.moveCenter(covering.rect().center())
    with QPainter(covering) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(place, picture)
    return covering
