"""The dialog for choosing a custom board, and for keeping sizes under a name."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSignalBlocker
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
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.widgets import label
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Option, Settings
from qtmines.ui.text import formatting

_MAX_NAME = 30
_MAX_DIGITS = 7
_USUAL_DENSITY = PRESETS["intermediate"].mines / PRESETS["intermediate"].size.cells
_SENSIBLE_DENSITIES = 0.05, 0.3
"""A board's share of mines is carried over to another size only if it lies between these."""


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
        self.hardness = label(scale=1)
        self._density: float | None = None
        """The share of mines to keep as the size changes, or None once the player has set them."""
        self.name = QLineEdit(maxLength=_MAX_NAME)
        self.name.setPlaceholderText(self.tr("Optional: keeps this size"))
        self.name.setMinimumWidth(width_of_lines(self, 15))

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
        form.addRow(self.tr("Difficulty:"), self.hardness)
        form.addRow(self.tr("&Name:"), self.name)
        self.add_buttons(Button.Cancel, primary=QPushButton(self.tr("&Play")))

        self._show(settings[options.CUSTOM])
        self._list_saved()
        self.mines.valueChanged.connect(self._stop_following)
        self.mines.lineEdit().textEdited.connect(self._stop_following)
        for box in (self.columns, self.rows, self.mines):
            box.valueChanged.connect(self._on_edited)
            box.lineEdit().textEdited.connect(self._follow_size)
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
        self._stop_following()
        self.rows.setMinimum(1)
        self.columns.setValue(difficulty.size.width)
        self.rows.setValue(difficulty.size.height)
        self.mines.setMaximum(difficulty.size.cells - 1)
        self.mines.setValue(difficulty.mines)
        self.name.setText(difficulty.name)
        self._show_limits()
        density, (least, most) = difficulty.mines / difficulty.size.cells, _SENSIBLE_DENSITIES
        self._density = density if least <= density <= most else _USUAL_DENSITY

    def _stop_following(self) -> None:
        self._density = None

    def _on_edited(self) -> None:
        # Changing a saved size under its old name would overwrite it without a word.
        if not self.name.isModified():
            self.name.clear()
        self._show_limits()

    def _show_limits(self) -> None:
        self.rows.setMinimum(2 if self.columns.value() == 1 else 1)
        if self._density is None:
            self.mines.setMaximum(self.difficulty.size.cells - 1)
        self._follow_size()

    def _follow_size(self) -> None:
        """Fit the mines to the size as it is typed, unless the player has set them."""
        cells = max(2, self.columns.typed * self.rows.typed)
        if self._density is not None:
            with QSignalBlocker(self.mines):
                self.mines.setMaximum(cells - 1)
                self.mines.setValue(round(self._density * cells))
        self._show_hardness(min(self.mines.typed, cells - 1), cells)

    def _show_hardness(self, mines: int, cells: int) -> None:
        density = mines / cells
        # Beginner has a density of 0.12, Intermediate 0.16 and Expert 0.21.
        words = (
            (0.09, self.tr("Very easy")),
            (0.14, self.tr("Easy")),
            (0.185, self.tr("Medium")),
            (0.23, self.tr("Hard")),
            (0.3, self.tr("Very hard")),
            (1, self.tr("Mostly luck")),
        )
        word = next(word for limit, word in words if density < limit)
        text = self.tr("No more mines fit") if mines == cells - 1 else word
        if self._settings[options.DETAILS]:
            text += f" · {formatting.percent(density, 1)}"
        self.hardness.setText(text)
        self.mines.setAccessibleDescription(text)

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
