"""What this program is."""

from PySide6.QtCore import QCoreApplication, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMessageBox, QWidget

from qtmines import __version__
from qtmines.ui.theme import ICON
from qtmines.ui.widgets import message_box


def about_box(parent: QWidget) -> QMessageBox:
    detail = QCoreApplication.translate("About", "Minesweeper, made with Qt {qt} and PySide6.")
    box = message_box(parent, f"qtmines {__version__}", detail.format(qt=qVersion()))
    box.setWindowTitle(QCoreApplication.translate("About", "About qtmines"))
    box.setIconPixmap(QIcon(str(ICON)).pixmap(64))
    return box
