"""The dialog in which the player says which names in the imported games are theirs."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from qtmines.formats.problem import excerpt
from qtmines.storage.history.claims import ImportedName, change_claims, imported_names
from qtmines.ui.base.dialogs import Button, Dialog, resize_in_lines, while_alive
from qtmines.ui.base.widgets import label, scrolling
from qtmines.ui.context import Context

_LONGEST_NAME = 40


class ClaimsDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("This Is Me"), parent)
        self._context = context
        self._boxes: dict[ImportedName, QCheckBox] = {}
        about = self.tr(
            "Tick your own names. Their games are then shown together with the ones played here, "
            "and drills are made from their mistakes."
        )
        names = QWidget()
        self._column = QVBoxLayout(names)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)
        self.setAccessibleDescription(about)
        self.body.addWidget(label(lambda: about, wrap=True))
        self.body.addWidget(scrolling(names), 1)
        self.add_buttons(Button.Ok | Button.Cancel)
        self.accepted.connect(self._save)
        resize_in_lines(self, 30, 22)
        context.history.ask(imported_names, while_alive(self, self._show))

    def _show(self, names: list[ImportedName]) -> None:
        for name in names:
            text = self.tr("{name} (%Ln game(s))", "", name.games)
            shown = excerpt(name.text, _LONGEST_NAME) if name.text else self.tr("No name")
            box = self._boxes[name] = QCheckBox(text.format(name=shown.replace("&", "&&")))
            box.setChecked(name.is_claimed)
            self._column.addWidget(box)
        self._column.addStretch()
        if names:
            self._boxes[names[0]].setFocus()

    def _save(self) -> None:
        changes = {
            name.text: box.isChecked()
            for name, box in self._boxes.items()
            if box.isChecked() != name.is_claimed
        }
        if changes:
            changed = self._context.history_changed
            self._context.history.ask(
                partial(change_claims, claims=changes), lambda _: changed.emit()
            )
