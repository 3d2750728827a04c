"""Dims the numbers that have all their flags, for a player who asks for that."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QMargins, QModelIndex, QRect

from qtmines.engine import masks
from qtmines.engine.visible import FLAG, HIT, ZERO, Position
from qtmines.ui.board.overlays import Canvas, Overlay
from qtmines.ui.context import Context
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import switch

DIM_NUMBERS = switch("looks/dim_numbers", False)
_DIMMED = 0.68
"""The opacity of the blank cell that is drawn over a number."""
_ONE_ALL_ROUND = QMargins(1, 1, 1, 1)


def install(context: Context) -> None:
    Dimming(context)


class Dimming(Overlay):
    """Counts flags, right or wrong, against the numbers that show, so it gives nothing away."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._model, self._view, self._slides = context.model, context.board, context.slides.overlay
        self._settings = context.settings
        self._is_on = False
        self._model.add_overlay(self, beneath=self._slides)
        context.preferences.add_switch(
            Page.LOOKS, DIM_NUMBERS, lambda: self.tr("Di&m the numbers that have all their flags")
        )
        self._settings.watch(self, self._switch, DIM_NUMBERS)

    def paint(self, canvas: Canvas) -> None:
        if not self._is_on or self._model.session.game.is_over:
            return
        if self._slides.slide and self._slides.slide.letters:  # A proof's numbers must be legible.
            return
        canvas.painter.setOpacity(_DIMMED)
        for cell in _numbers_with_all_flags(canvas.position, canvas.block):
            canvas.draw(cell, canvas.tiles[ZERO])
        canvas.painter.setOpacity(1)

    def clear(self) -> None:
        """Do nothing, since the flags are counted anew at each painting."""

    def _switch(self) -> None:
        if self._is_on == self._settings[DIM_NUMBERS]:
            return
        self._is_on = not self._is_on
        if self._is_on:
            self._model.dataChanged.connect(self._repaint_neighbours)
        else:
            self._model.dataChanged.disconnect(self._repaint_neighbours)
        self.changed.emit()

    def _repaint_neighbours(self, first: QModelIndex, last: QModelIndex) -> None:
        view = self._view
        changed = view.visualRect(first).united(view.visualRect(last))
        view.viewport().update(changed + _ONE_ALL_ROUND * view.cell_size)


def _numbers_with_all_flags(position: Position, block: QRect) -> Iterator[int]:
    """Yield those numbers of a block, and maybe some beside it. A mine that was hit is a flag."""
    size = position.size
    near = (block + _ONE_ALL_ROUND).intersected(QRect(0, 0, size.width, size.height))
    flags: Counter[int] = Counter()
    for row in range(near.top(), near.bottom() + 1):
        start = size.cell(near.left(), row)
        marked = masks.where(position.cells[start : start + near.width()], bytes((FLAG, HIT)))
        for column in masks.members(marked):
            flags.update(size.neighbours(start + column))
    return (cell for cell, count in flags.items() if position.cells[cell] == ZERO + count)
