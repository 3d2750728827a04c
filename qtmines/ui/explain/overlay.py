"""Draws a slide on the board: lettered numbers, their cells shaded to match, and marks."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from qtmines.engine.grid import Size
from qtmines.engine.visible import FLAG, OPEN, ZERO, Position
from qtmines.ui.board.overlays import Canvas, Overlay
from qtmines.ui.board.tiles import Tiles
from qtmines.ui.explain.slides import Mark, Slide, letter, mark_name

COLOURS = ("#ffd43b", "#c9a7ff", "#8fd8ff", "#e0c39c")
"""The colours of the numbers to look at. None is green or red, which mean safe and mine."""
INK = "#16202e"
"""The colour of text that is drawn on any of `COLOURS`."""
_DIMMED = 0.6
_SIDE = 32
"""Pictures are drawn on a square of this side."""
_NUMBER_SIDE, _NUMBER_CORNER = 28, QPointF(6.6, 4.8)
"""Where a lettered number is drawn: a little smaller, and moved clear of its letter."""


def colour(place: int) -> str:
    return COLOURS[place % len(COLOURS)]


def mark_picture(mark: Mark, on_flag: bool = False) -> str:
    """Return the name of a mark's picture. On a flag, a mine's mark is small, to show the flag."""
    return (
        "mark_flagged_mine" if on_flag and mark is Mark.KNOWN_MINE else f"mark_{mark.name.lower()}"
    )


class Rewind(Overlay):
    """Shows an earlier position in place of the board's own."""

    position: Position | None = None

    def show(self, position: Position | None) -> None:
        if position is not self.position:
            self.position = position
            self.changed.emit()

    def clear(self) -> None:
        self.position = None

    def paint(self, canvas: Canvas) -> None:
        if earlier := self.position:
            for cell in canvas.cells():
                if earlier.cells[cell] != canvas.position.cells[cell]:
                    canvas.draw(cell, canvas.tiles[earlier.cells[cell]])


class SlideOverlay(Overlay):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slide: Slide | None = None
        self._position: Position | None = None
        self._shades: dict[int, tuple[int, ...]] = {}
        self._lit: set[int] = set()
        self._outline_of: dict[int, frozenset[int]] = {}

    def show(self, slide: Slide | None, position: Position) -> None:
        if slide is None and self.slide is None:
            return
        self.clear()
        if slide:
            self.slide, self._position = slide, position
            for clue, area in slide.areas.items():
                for cell in area:
                    self._shades[cell] = (*self._shades.get(cell, ()), slide.letters[clue])
            outlines = map(frozenset, slide.outlines)
            self._outline_of = {cell: cells for cells in outlines for cell in cells}
            near = (cell for clue in slide.letters for cell in position.size.neighbours(clue))
            self._lit = {
                *slide.letters,
                *slide.marks,
                *(c for c in near if position.cells[c] not in OPEN),
            }
        self.changed.emit()

    def clear(self) -> None:
        self.slide, self._position, self._shades, self._outline_of = None, None, {}, {}

    def covers(self, cell: int) -> bool:
        return self.slide is not None and (cell in self.slide.marks or cell in self._shades)

    def paint(self, canvas: Canvas) -> None:
        slide, tiles = self.slide, canvas.tiles
        if slide is None or self._position is None:
            return
        for cell in canvas.cells():
            mark, is_flag = slide.marks.get(cell), self._position.cells[cell] == FLAG
            if slide.dims and cell not in self._lit:
                canvas.draw(cell, tiles.extra("dimmed", _dimmed))
            if places := self._shades.get(cell):
                shade = places, mark is None, is_flag
                canvas.draw(cell, tiles.extra(("shade", shade), partial(_shade, *shade)))
            if cell in slide.letters:
                is_active = cell in slide.areas or not slide.step
                clue = slide.letters[cell], self._position.cells[cell] - ZERO, is_active
                canvas.draw(cell, tiles.extra(("clue", clue), partial(_clue, *clue)))
            if cell in self._outline_of:
                outside = _outside(self._position.size, self._outline_of[cell], cell)
                canvas.draw(cell, tiles.extra(("outline", outside), partial(_outline, outside)))
            if mark:
                canvas.draw(cell, tiles.named(mark_picture(mark, is_flag)))
            if cell == slide.supposition:
                canvas.draw(cell, tiles.extra("supposition", _supposition))

    def remarks(self, cell: int) -> Iterator[str]:
        if slide := self.slide:
            if cell in slide.marks:
                yield mark_name(slide.marks[cell])
            elif places := self._shades.get(cell):
                yield self.tr("beside {letters}").format(letters=" ".join(map(letter, places)))
            if cell in self._outline_of:
                yield mark_name(Mark.SEALED)
            if cell in slide.letters:
                yield self.tr("letter {letter}").format(letter=letter(slide.letters[cell]))


def _dimmed(tiles: Tiles) -> QPixmap:
    picture, veil = tiles.theme.pixmap((), tiles.side, tiles.ratio), tiles.theme.color("panel")
    veil.setAlphaF(_DIMMED)
    picture.fill(veil)
    return picture


def _painter(picture: QPixmap, tiles: Tiles) -> QPainter:
    painter = QPainter(picture)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(tiles.side / _SIDE, tiles.side / _SIDE)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def _write(painter: QPainter, place: QRectF, text: str, size: int) -> None:
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(size if len(text) < 2 else size * 2 // 3)
    painter.setFont(font)
    painter.setPen(QColor(INK))
    painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)


def _shade(places: tuple[int, ...], is_lettered: bool, is_flag: bool, tiles: Tiles) -> QPixmap:
    """Draw a cell's shade, split between the colours of the numbers beside it, with letters."""
    picture, face = tiles.theme.pixmap((), tiles.side, tiles.ratio), QRectF(2, 2, 28, 28)
    with _painter(picture, tiles) as painter:
        painter.setBrush(QColor(colour(places[0])))
        painter.drawRoundedRect(face, 3, 3)
        if len(places) > 1:
            painter.setBrush(QColor(colour(places[-1])))
            painter.drawPolygon(QPolygonF([face.topRight(), face.bottomRight(), face.bottomLeft()]))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(INK), 1.6))
            painter.drawRoundedRect(face, 3, 3)
        if is_flag:
            painter.drawPixmap(QRectF(0, 0, _SIDE, _SIDE).toRect(), tiles.named("flag"))
        elif is_lettered and len(places) > 1:
            _write(painter, QRectF(3, 3, 15, 15), letter(places[0]), 13)
            _write(painter, QRectF(14, 13, 15, 15), letter(places[-1]), 13)
        elif is_lettered:
            _write(painter, face, letter(places[0]), 15)
    return picture


def _outside(size: Size, cells: frozenset[int], cell: int) -> tuple[tuple[int, int], ...]:
    """Return the steps from a cell of a set to those of its neighbours that are not in the set."""
    x, y = size.xy(cell)
    return tuple(
        (dx, dy)
        for dx, dy in product((-1, 0, 1), repeat=2)
        if not (size.contains(x + dx, y + dy) and size.cell(x + dx, y + dy) in cells)
    )


def _outline(outside: tuple[tuple[int, int], ...], tiles: Tiles) -> QPixmap:
    """Draw a cell's share of an outline: a band along each side or corner that faces outside."""
    picture = tiles.theme.pixmap((), tiles.side, tiles.ratio)
    with _painter(picture, tiles) as painter:
        for paint, width in ((INK, 4), (colour(0), 3)):
            for dx, dy in outside:
                beyond = QRectF(dx * _SIDE, dy * _SIDE, _SIDE, _SIDE)
                painter.fillRect(beyond.adjusted(-width, -width, width, width), QColor(paint))
    return picture


def _supposition(tiles: Tiles) -> QPixmap:
    picture, badge = tiles.theme.pixmap((), tiles.side, tiles.ratio), QRectF(0.4, 0.4, 14, 14)
    with _painter(picture, tiles) as painter:
        painter.setPen(QPen(QColor(INK), 1))
        painter.setBrush(QColor(colour(0)))
        painter.drawEllipse(badge)
        _write(painter, badge, "?", 12)
    return picture


def _clue(place: int, number: int, is_active: bool, tiles: Tiles) -> QPixmap:
    """Draw a lettered number's whole cell, with the letter beside the number."""
    picture, badge = tiles.theme.pixmap(("open",), tiles.side, tiles.ratio), QRectF(1, 1, 13, 13)
    if 1 <= number <= 8:
        scale = tiles.side / _SIDE
        digit = tiles.theme.pixmap((str(number),), round(_NUMBER_SIDE * scale), tiles.ratio)
        with QPainter(picture) as painter:
            painter.drawPixmap((_NUMBER_CORNER * scale).toPoint(), digit)
    with _painter(picture, tiles) as painter:
        if is_active:
            painter.setPen(QPen(QColor(colour(place)), 3))
            painter.drawRoundedRect(QRectF(1.5, 1.5, 29, 29), 4, 4)
        painter.setPen(QPen(QColor(INK), 0.8))
        painter.setBrush(QColor(colour(place)))
        painter.drawRoundedRect(badge, 3, 3)
        _write(painter, badge, letter(place), 11)
    return picture
