"""What this program is, and the licences of what comes with it."""

from PySide6.QtCore import QCoreApplication, Qt, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QPlainTextEdit,
    QWidget,
)

from qtmines import __version__, assets
from qtmines.ui.base.theme import ICON
from qtmines.ui.base.widgets import label


def about_box(parent: QWidget) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(QCoreApplication.translate("About", "About qtmines"))
    icon = QLabel()
    icon.setPixmap(QIcon(str(ICON)).pixmap(64))
    detail = QCoreApplication.translate("About", "Minesweeper, made with Qt {qt} and PySide6.")
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok)
    buttons.accepted.connect(dialog.accept)

    grid = QGridLayout(dialog)
    grid.setColumnStretch(1, 1)
    grid.addWidget(icon, 0, 0, 2, 1)
    grid.addWidget(label(lambda: f"qtmines {__version__}", scale=1.5), 0, 1)
    grid.addWidget(label(lambda: detail.format(qt=qVersion())), 1, 1)
    grid.addWidget(_notices() if assets.NOTICES.exists() else _nothing_bundled(), 2, 0, 1, 2)
    grid.addWidget(buttons, 3, 0, 1, 2)
    buttons.setFocus()
    return dialog


def _notices() -> QWidget:
    view = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    view.setPlainText(assets.NOTICES.read_text(encoding="utf-8"))
    view.setAccessibleName(QCoreApplication.translate("About", "Licence notices"))
    flag = Qt.TextInteractionFlag
    view.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
    metrics = view.fontMetrics()
    view.setMinimumSize(metrics.horizontalAdvance("n" * 76), 16 * metrics.lineSpacing())
    return view


def _nothing_bundled() -> QWidget:
    text = QCoreApplication.translate(
        "About", "This copy bundles no other software. Python and Qt have their own licences."
    )
    return label(lambda: text, wrap=True)
