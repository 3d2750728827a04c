"""The map of the course: a winding path with a stop for each lesson."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from qtmines.training.lessons import LESSONS
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.commands.key_events import ARROWS
from qtmines.ui.explain.overlay import INK, colour
from qtmines.ui.features.learn.text import lesson_text

_STOPS_A_ROW = 6
_TICK = ((-0.45, 0.05), (-0.12, 0.38), (0.45, -0.32))
"""The corners of a tick, in parts of a stop's radius."""


class _Stop(QRadioButton):
    """A lesson on the map. It is checked while it is shown, and has a tick once it is done."""

    stepped = Signal(int)

    def __init__(self, number: int, looks: Looks) -> None:
        super().__init__()
        self._number, self._looks = number, looks
        self.is_done = self.is_next = False

    def sizeHint(self) -> QSize:
        return QSize(22, 22) * plain_line(self) / 10

    minimumSizeHint = sizeHint

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Go along the path with the arrow keys. Qt would stop at the end of a row."""
        if direction := ARROWS.get(event.key()):
            self.stepped.emit(sum(direction))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        color, centre = self._looks.theme.color, QRectF(self.rect()).center()
        radius = min(self.width(), self.height()) / 2 - (3.5 if self.isChecked() else 5.5)
        if self.isChecked():
            fill, edge, ink = QColor(colour(0)), color("text"), QColor(INK)
        elif self.is_done:
            fill, edge, ink = color("accent"), color("accent"), color("on_accent")
        elif self.is_next:
            fill, edge, ink = color("panel"), color("accent"), color("accent")
        else:
            fill, edge, ink = color("button"), color("border"), color("muted")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(color("text"), 1.5))
                painter.drawEllipse(centre, radius + 2.7, radius + 2.7)
            painter.setPen(QPen(edge, 2))
            painter.setBrush(fill)
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(QPen(ink, radius / 5, c=Qt.PenCapStyle.RoundCap))
            if self.is_done:
                painter.drawPolyline(QPolygonF([centre + QPointF(*at) * radius for at in _TICK]))
            else:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, str(self._number + 1))


class CourseMap(QWidget):
    chosen = Signal(int)
    """Emitted with the place of the lesson that the player has picked."""

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks, self._caption = looks, muted(label())
        self.stops = [_Stop(number, looks) for number in range(len(LESSONS))]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 2, 0, 2)
        grid.setHorizontalSpacing(0)
        grid.setVerticalSpacing(4)
        grid.addWidget(self._caption, 0, 0, 1, _STOPS_A_ROW)
        for number, stop in enumerate(self.stops):
            row, column = divmod(number, _STOPS_A_ROW)
            grid.addWidget(stop, row + 1, column)
            stop.clicked.connect(partial(self._go, number, 0))
            stop.stepped.connect(partial(self._go, number))

    def show_progress(self, current: int, done: Collection[str], following: int | None) -> None:
        """Show which lesson is on the board, which are done, and which comes next."""
        self._caption.setText(self._place(current))
        for number, (stop, lesson) in enumerate(zip(self.stops, LESSONS, strict=True)):
            stop.is_done, stop.is_next = lesson.name in done, number == following
            title = lesson_text(lesson.name).title
            state = self.tr("done") if stop.is_done else self.tr("up next") if stop.is_next else ""
            stop.setAccessibleName(", ".join(filter(None, [self._place(number), title, state])))
            stop.setToolTip(title)
            is_current = number == current
            stop.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_current else Qt.FocusPolicy.NoFocus)
        self.stops[current].setChecked(True)
        self.update()

    def has_focus(self) -> bool:
        return any(stop.hasFocus() for stop in self.stops)

    def focus_current(self) -> None:
        next(stop for stop in self.stops if stop.isChecked()).setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the path between the stops. It is coloured as far as the lessons are done."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for stop, following in pairwise(self.stops):
                start, end = (QRectF(each.geometry()).center() for each in (stop, following))
                between = (start.y() + end.y()) / 2
                bends = QPointF(start.x(), between), QPointF(end.x(), between)
                shade = self._looks.theme.color("accent" if stop.is_done else "border")
                painter.setPen(QPen(shade, 2, j=Qt.PenJoinStyle.RoundJoin))
                painter.drawPolyline(QPolygonF([start, *bends, end]))

    def _place(self, number: int) -> str:
        return self.tr("Lesson {number} of {count}").format(number=number + 1, count=len(LESSONS))

    def _go(self, number: int, step: int) -> None:
        if 0 <= number + step < len(self.stops):
            self.chosen.emit(number + step)
