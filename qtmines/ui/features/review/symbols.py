"""The symbols that stand for the marks of a review, on its timeline and in the legend."""

from enum import Enum, auto

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtmines.analysis.review import MISTAKES, Moment, MomentKind
from qtmines.ui.base.theme import Theme
from qtmines.ui.explain.overlay import INK, colour

translate = QCoreApplication.translate
_TRIANGLE = ((-1.1, -1), (1.1, -1), (0, 1.2))
_DIAMOND = ((-1.3, 0), (0, -1.3), (1.3, 0), (0, 1.3))


class Symbol(Enum):
    PAUSE = auto()
    GUESS = auto()
    MISTAKE = auto()
    MINE = auto()
    NOT_JUDGED = auto()


def symbol_of(moment: Moment) -> Symbol:
    if moment.hit:
        return Symbol.MINE
    if moment.kind in MISTAKES:
        return Symbol.MISTAKE
    others = {MomentKind.PAUSE: Symbol.PAUSE, MomentKind.NOT_JUDGED: Symbol.NOT_JUDGED}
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
    """Draw a symbol in the middle of a place. The bar of a pause takes its whole width."""
    centre, radius = place.center(), 0.3 * place.height()
    if symbol is Symbol.PAUSE:
        inset = 0.36 * place.height()
        painter.fillRect(place.adjusted(0, inset, 0, -inset), theme.color("muted"))
        return
    fills = {Symbol.MINE: theme.color("danger"), Symbol.NOT_JUDGED: theme.color("border")}
    painter.setPen(QPen(QColor(INK), 1))
    painter.setBrush(fills.get(symbol, QColor(colour(0))))
    if corners := {Symbol.MISTAKE: _TRIANGLE, Symbol.MINE: _DIAMOND}.get(symbol):
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) * radius for corner in corners]))
    else:
        painter.drawEllipse(centre, radius, radius)
