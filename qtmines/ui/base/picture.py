"""Reads a picture that the player has chosen as the wallpaper."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageReader

_LARGEST = QSize(3840, 3840)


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
