"""Reading a player's own picture."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageReader

_LARGEST = QSize(3840, 3840)


def read_picture(path: str) -> QImage:
    """A null image, if the file has gone or is not a picture."""
    if not path:
        return QImage()
    reader = QImageReader(path)
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if (size := reader.size()).boundedTo(_LARGEST) != size:
        reader.setScaledSize(size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()
