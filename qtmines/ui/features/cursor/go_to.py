"""Moving the cursor to a row and a column."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from qtmines.engine.grid import Size
from qtmines.play.gestures import Point


class GoToDialog(QDialog):
    def __init__(self, size: Size, at: Point, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Go to a Cell"))
        self.row = QSpinBox(minimum=1, maximum=size.height)
        self.column = QSpinBox(minimum=1, maximum=size.width)
        self.row.setValue(at[1] + 1)
        self.column.setValue(at[0] + 1)
        self.row.selectAll()
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(self.tr("&Row:"), self.row)
        form.addRow(self.tr("&Column:"), self.column)
        form.addRow(buttons)

    @property
    def at(self) -> Point:
        return self.column.value() - 1, self.row.value() - 1
