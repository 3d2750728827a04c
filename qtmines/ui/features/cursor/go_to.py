"""Moving the cursor to a row and a column."""

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from qtmines.engine.grid import Size
from qtmines.play.gestures import Point
from qtmines.ui.base.dialogs import Button, Dialog


class GoToDialog(Dialog):
    def __init__(self, size: Size, at: Point, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Go to a Cell"), parent)
        self.row = QSpinBox(minimum=1, maximum=size.height)
        self.column = QSpinBox(minimum=1, maximum=size.width)
        self.row.setValue(at[1] + 1)
        self.column.setValue(at[0] + 1)
        self.row.selectAll()
        form = QFormLayout()
        self.body.addLayout(form)
        form.addRow(self.tr("&Row:"), self.row)
        form.addRow(self.tr("&Column:"), self.column)
        self.add_buttons(Button.Ok | Button.Cancel)

    @property
    def at(self) -> Point:
        return self.column.value() - 1, self.row.value() - 1
