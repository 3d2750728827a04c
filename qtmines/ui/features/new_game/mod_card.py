"""The card on which a mod is switched on and off."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QLabel, QWidget

from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Theme
from qtmines.ui.base.widgets import heading_font, label, muted, restyle

_PICTURE_LINES = 3.4


class ModCard(QFrame):
    """A picture, a check box and a line that explains it. A click anywhere ticks the box.

    `setting` is a control that belongs to the mod, and is enabled while the mod is on.
    """

    def __init__(self, theme: Theme, picture: str, setting: QWidget | None = None) -> None:
        super().__init__()
        self.setObjectName("mod")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.box = QCheckBox()
        self.box.setFont(heading_font(self, 1))
        self._line, self._setting = muted(label(wrap=True)), setting
        self._line.setIndent(4)  # In line with the check box, which has a border for its focus.
        drawn, side = QLabel(), round(_PICTURE_LINES * plain_line(self))
        drawn.setPixmap(theme.pixmap((picture,), side, self.devicePixelRatioF()))
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 8, 8, 8)
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.addWidget(drawn, 0, 0, 2, 1)
        grid.addWidget(self.box, 0, 1, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(self._line, 1, 1, 1, 2)
        if setting:
            grid.addWidget(setting, 0, 2)
        self.box.toggled.connect(self._show_state)
        self._show_state(False)

    def describe(self, title: str, line: str) -> None:
        self.box.setText(title)
        self.box.setAccessibleDescription(line)
        self._line.setText(line)

    def _show_state(self, is_on: bool) -> None:
        restyle(self, "on", is_on)
        if self._setting:
            self._setting.setEnabled(is_on)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take the press, so that its release comes here too."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_inside = self.rect().contains(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and is_inside:
            self.box.setFocus(Qt.FocusReason.MouseFocusReason)
            self.box.click()
