"""The symbols that stand for the marks of a review, on its timeline and in the legend."""

from enum import Enum, auto

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtmines.analysis.moments import Moment, MomentKind
from qtmines.analysis.time_split import Part
from qtmines.ui.base.theme import Theme
from qtmines.ui.explain.overlay import INK, colour

translate = QCoreApplication.translate
PART_COLOURS = {
    Part.OPENING: "#d9b36c",
    Part.STEADY: "#8e9bad",
    Part.TRAVEL: "#2fb5c4",
    Part.HESITATION: "#a266f2",
    Part.EXTRA: "#ff8a30",
}
_TRIANGLE = ((-1.1, -1), (1.1, -1), (0, 1.2))
_DIAMOND = ((-1.3, 0), (0, -1.3), (1.3, 0), (0, 1.3))


class Symbol(Enum):
    PAUSE = auto()
    HESITATION = auto()
    EXTRA_CLICKS = auto()
    GUESS = auto()
    MISTAKE = auto()
    MINE = auto()
    NOT_JUDGED = auto()


def symbol_of(moment: Moment) -> Symbol:
    if moment.hit:
        return Symbol.MINE
    if moment.is_mistake:
        return Symbol.MISTAKE
    others = {
        MomentKind.PAUSE: Symbol.PAUSE,
        MomentKind.HESITATION: Symbol.HESITATION,
        MomentKind.EXTRA_CLICKS: Symbol.EXTRA_CLICKS,
        MomentKind.NOT_JUDGED: Symbol.NOT_JUDGED,
    }
    return others.get(moment.kind, Symbol.GUESS)


def symbol_name(symbol: Symbol) -> str:
    return {
        Symbol.PAUSE: translate("Reviews", "Pause"),
        Symbol.GUESS: translate("Reviews", "Guess"),
        Symbol.MISTAKE: translate("Reviews", "Mistake"),
        Symbol.MINE: translate("Reviews", "Mine"),
        Symbol.NOT_JUDGED: translate("Reviews", "Not judged"),
    }[symbol]


def draw_symbol(painter: QPainter, symbol: Symbol, place: QRectF, theme: Theme) -> None:
    """Draw a symbol in the middle of a place. The bar of lost time takes its whole width."""
    centre, radius = place.center(), 0.3 * place.height()
    if symbol is Symbol.PAUSE:
        inset = 0.36 * place.height()
        painter.fillRect(place.adjusted(0, inset, 0, -inset), theme.color("muted"))
        return
    if symbol is Symbol.HESITATION:
        painter.fillRect(place.adjusted(0, 1, 0, -1), QColor(PART_COLOURS[Part.HESITATION]))
        return
    if symbol is Symbol.EXTRA_CLICKS:
        lowest_third = place.adjusted(0, 2 * place.height() / 3, 0, -1)
        painter.fillRect(lowest_third, QColor(PART_COLOURS[Part.EXTRA]))
        return
    fills = {Symbol.MINE: theme.color("danger"), Symbol.NOT_JUDGED: theme.color("border")}
    painter.setPen(QPen(QColor(INK), 1))
    painter.setBrush(fills.get(symbol, QColor(colour(0))))
    if corners := {Symbol.MISTAKE: _TRIANGLE, Symbol.MINE: _DIAMOND}.get(symbol):
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) * radius for corner in corners]))
    else:
        painter.drawEllipse(centre, radius, radius)
