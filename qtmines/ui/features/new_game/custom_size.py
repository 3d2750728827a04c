"""The dialog for choosing a custom board, and for keeping sizes under a name."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from qtmines.engine.grid import MAX_SIDE, Size
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.formats.problem import Problem
from qtmines.ui.base.dialogs import Button, Dialog
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Option, Settings
from qtmines.ui.text import formatting

_MAX_NAME = 30
_MAX_DIGITS = 7


def _parse_sizes(text: str) -> tuple[Difficulty, ...]:
    sizes = []
    for line in text.split("\n"):
        with suppress(Problem, ValueError):  # One damaged size must not cost the others.
            sizes.append(options.parse_difficulty(line))
    return tuple(size for size in sizes if size.name)


def _write_sizes(sizes: tuple[Difficulty, ...]) -> str:
    return "\n".join(map(options.write_difficulty, sizes))


NAMED_SIZES: Option[tuple[Difficulty, ...]] = Option(
    "game/named_sizes", (), _parse_sizes, _write_sizes
)


class _CountBox(QSpinBox):
    """A spin box that takes a number that is too large, and lowers it when the typing is done."""

    def __init__(self) -> None:
        super().__init__(minimum=1, maximum=MAX_SIDE)
        # Otherwise the "1" on the way to "16" would cut the number of mines down.
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setAccelerated(True)

    @property
    def typed(self) -> int:
        return max(self.valueFromText(self.cleanText()), self.minimum())

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if text.isdecimal() and len(text) <= _MAX_DIGITS:
            return QValidator.State.Acceptable, text, position
        return super().validate(text, position)

    def valueFromText(self, text: str) -> int:
        return min(int(text), self.maximum()) if text.isdecimal() else self.value()


class CustomSizeDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Custom Board"), parent)
        self._settings = settings
        self.saved = QComboBox(placeholderText=self.tr("Choose a saved size"))
        self.forget = QPushButton(self.tr("&Delete"), autoDefault=False)
        self.columns, self.rows, self.mines = (_CountBox() for _ in range(3))
        self.density = label()
        self.name = QLineEdit(maxLength=_MAX_NAME)
        self.name.setPlaceholderText(self.tr("Optional: keeps this size"))

        self._form = form = QFormLayout()
        self.body.addLayout(form)
        self._saved_row = QHBoxLayout()
        self._saved_row.addWidget(self.saved, 1)
        self._saved_row.addWidget(self.forget)
        saved_label = label(lambda: self.tr("&Saved sizes:"))
        saved_label.setBuddy(self.saved)
        form.addRow(saved_label, self._saved_row)
        form.addRow(self.tr("&Width:"), self.columns)
        form.addRow(self.tr("&Height:"), self.rows)
        form.addRow(self.tr("&Mines:"), self.mines)
        form.addRow(self.tr("Density:"), self.density)
        form.addRow("", muted(label(self._usual_densities)))
        form.addRow(self.tr("&Name:"), self.name)
        self.add_buttons(Button.Cancel, primary=QPushButton(self.tr("&Play")))

        self._show(settings[options.CUSTOM])
        self._list_saved()
        for box in (self.columns, self.rows, self.mines):
            box.valueChanged.connect(self._on_edited)
            box.lineEdit().textEdited.connect(self._show_density)
        self.saved.activated.connect(self._on_picked)
        self.forget.clicked.connect(self._forget)
        self.columns.setFocus()
        self.columns.selectAll()

    @property
    def difficulty(self) -> Difficulty:
        size = Size(self.columns.value(), self.rows.value())
        return Difficulty(size, self.mines.value(), " ".join(self.name.text().split()))

    def accept(self) -> None:
        for box in (self.columns, self.rows, self.mines):
            box.interpretText()
        chosen = self._settings[options.CUSTOM] = self.difficulty
        if chosen.name:
            self._settings.amend(NAMED_SIZES, lambda sizes: (chosen, *_all_but(chosen.name, sizes)))
        super().accept()

    def _show(self, difficulty: Difficulty) -> None:
        self.rows.setMinimum(1)
        self.columns.setValue(difficulty.size.width)
        self.rows.setValue(difficulty.size.height)
        self.mines.setMaximum(difficulty.size.cells - 1)
        self.mines.setValue(difficulty.mines)
        self.name.setText(difficulty.name)
        self._show_limits()

    def _on_edited(self) -> None:
        # Changing a saved size under its old name would overwrite it without a word.
        if not self.name.isModified():
            self.name.clear()
        self._show_limits()

    def _show_limits(self) -> None:
        self.rows.setMinimum(2 if self.columns.value() == 1 else 1)
        self.mines.setMaximum(self.difficulty.size.cells - 1)
        self._show_density()

    def _show_density(self) -> None:
        cells = max(2, self.columns.typed * self.rows.typed)
        mines = min(self.mines.typed, cells - 1)
        density = formatting.percent(mines / cells, 1)
        at_limit = self.tr("{density}, the most that fit").format(density=density)
        self.density.setText(at_limit if mines == cells - 1 else density)

    def _usual_densities(self) -> str:
        shares = {key: formatting.percent(p.mines / p.size.cells) for key, p in PRESETS.items()}
        return self.tr("Beginner has {beginner}, Expert {expert}.").format(**shares)

    def _list_saved(self) -> None:
        sizes = self._settings.fresh(NAMED_SIZES)
        self.saved.clear()
        self.saved.addItems([f"{size.name} ({formatting.board(size)})" for size in sizes])
        self.saved.setCurrentIndex(sizes.index(self.difficulty) if self.difficulty in sizes else -1)
        self.forget.setEnabled(self.saved.currentIndex() >= 0)
        self._form.setRowVisible(self._saved_row, bool(sizes))

    def _on_picked(self, index: int) -> None:
        self._show(self._settings[NAMED_SIZES][index])
        self.forget.setEnabled(True)

    def _forget(self) -> None:
        gone = self._settings[NAMED_SIZES][self.saved.currentIndex()]
        self._settings.amend(NAMED_SIZES, partial(_all_but, gone.name))
        if self._settings[options.CUSTOM] == gone:
            self._settings[options.CUSTOM] = Difficulty(gone.size, gone.mines)
        self.name.clear()
        self._list_saved()


def _all_but(name: str, sizes: tuple[Difficulty, ...]) -> tuple[Difficulty, ...]:
    return tuple(size for size in sizes if size.name != name)
