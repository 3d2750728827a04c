"""The About dialog, with the version and the licences of the bundled software."""

from PySide6.QtCore import QCoreApplication, Qt, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from qtmines import __version__, assets
from qtmines.ui.base.dialogs import Button, Dialog
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import ICON
from qtmines.ui.base.widgets import label, muted


def about_box(parent: QWidget) -> QDialog:
    dialog = Dialog(lambda: QCoreApplication.translate("About", "About qtmines"), parent)
    icon = QLabel()
    icon.setPixmap(QIcon(str(ICON)).pixmap(round(3.6 * plain_line(dialog))))
    detail = QCoreApplication.translate("About", "Minesweeper, made with Qt {qt} and PySide6.")
    words = QVBoxLayout()
    words.setSpacing(0)
    words.addWidget(label(lambda: f"qtmines {__version__}", scale=1))
    words.addWidget(muted(label(lambda: detail.format(qt=qVersion()))))
    words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    row = QHBoxLayout()
    row.addWidget(icon)
    row.addLayout(words, 1)
    dialog.body.addLayout(row)
    dialog.body.addWidget(_notices() if assets.NOTICES.exists() else _nothing_bundled())
    dialog.add_buttons(Button.Close).setFocus()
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
