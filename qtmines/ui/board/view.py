"""The table that shows the board as square cells, scrolls it, and takes the mouse's events."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView, QWidget

from qtmines.engine.moves import Hint, Outcome
from qtmines.play.gestures import OFF_BOARD, Point
from qtmines.play.record import Held
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.voiceover import hide_table_from_voiceover
from qtmines.ui.board.animations import Animations
from qtmines.ui.board.delegate import CellDelegate
from qtmines.ui.board.keyboard import Keyboard
from qtmines.ui.board.model import BoardModel, Index
from qtmines.ui.board.spoken import spoken_cursor
from qtmines.ui.board.tiles import POINTER, Tiles
from qtmines.ui.commands.registry import Commands
from qtmines.ui.text import speech

_WHEEL_NOTCH = 120
_THREE_BUTTONS = 7
"""The bits of the left, right and middle buttons, which are the same in Qt and in `Held`."""


class BoardView(QTableView):
    zoom_asked = Signal(int)
    pressed_while_locked = Signal(int)
    """Emitted with a cell that was pressed while the board takes no moves, as in a review."""

    def __init__(
        self, model: BoardModel, looks: Looks, commands: Commands, parent: QWidget
    ) -> None:
        super().__init__(parent)
        hide_table_from_voiceover(self)
        self.setObjectName("board")
        # PySide 6.12 takes 15 ms to wrap the viewport that Qt makes, so give it one.
        self.setViewport(QWidget())
        self.board = model
        self._looks, self._commands = looks, commands
        self._wheel = 0
        self._pointer: QPointF | None = None
        self._mouse: QPointF | None = None
        """Where on the screen the mouse was last seen."""
        self._has_mouse = False
        self.delegate = CellDelegate(model, Tiles(looks.theme, 1, 1), self)
        self.setItemDelegate(self.delegate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)  # A click on a half-shown cell must not move the board.
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setMouseTracking(True)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.keyboard = Keyboard(self, model, self.delegate)
        self.animations = Animations(self, model)
        self.spoken = spoken_cursor(self, model, self.keyboard)
        self.setModel(model)
        model.modelReset.connect(self._on_new_board)  # After the view's own reset.
        keep_translated(self, self._rename)
        self.delegate.pressed_changed.connect(self.update_cells)
        self.delegate.hover_changed.connect(self.update_cells)
        model.played.connect(self._follow)
        model.played.connect(self._show_ending)
        commands.menus.opening.connect(self.delegate.release_all)
        looks.changed.connect(self.viewport().update)

    @property
    def cell_size(self) -> int:
        return self.horizontalHeader().defaultSectionSize()

    def set_cell_size(self, side: int) -> None:
        self.horizontalHeader().setDefaultSectionSize(side)
        self.verticalHeader().setDefaultSectionSize(side)
        self.updateGeometries()
        self._find_mouse()
        self.viewport().update()

    def board_pixels(self) -> QSize:
        size = self.board.visible.size
        return QSize(size.width, size.height) * self.cell_size

    def cell_at(self, point: QPointF) -> Point:
        """Return the cell under a point of the viewport, or `OFF_BOARD` if none is shown there."""
        port = self.viewport()
        if not (0 <= point.x() < port.width() and 0 <= point.y() < port.height()):
            return OFF_BOARD
        x = int(point.x() + self.horizontalOffset()) // self.cell_size
        y = int(point.y() + self.verticalOffset()) // self.cell_size
        return (x, y) if self.board.visible.size.contains(x, y) else OFF_BOARD

    def update_cells(self, cells: Iterable[int]) -> None:
        side, size = self.cell_size, self.board.visible.size
        for cell in cells:
            self.viewport().update(QRect(self._corner(*size.xy(cell)), QSize(side, side)))

    def _follow(self, outcome: Outcome) -> None:
        """Scroll to a hint or to a replay's move, which may be out of view."""
        move = outcome.move
        if move and (isinstance(move, Hint) or self.board.session.is_watched):
            self.scrollTo(self.board.index(move.y, move.x))

    def _show_ending(self, outcome: Outcome) -> None:
        """Paint a game's last move at once, since setting up its result takes a frame."""
        if outcome.ended:
            self.viewport().repaint()

    def bring_into_view(self, cell: int) -> None:
        x, y = self.board.visible.size.xy(cell)
        self.scrollTo(self.board.index(y, x))

    def show_pointer(self, at: tuple[float, float] | None) -> None:
        """Draw the pointer of a replay at a place given in cells."""
        self.viewport().update(self._pointer_rect())
        self._pointer = at and QPointF(*at)
        self.viewport().update(self._pointer_rect())

    def _pointer_rect(self) -> QRect:
        if self._pointer is None:
            return QRect()
        tip = self._corner(0, 0) + (self._pointer * self.cell_size).toPoint()
        return QRect(tip, QSize(self.cell_size, self.cell_size))

    def _corner(self, x: int, y: int) -> QPoint:
        side = self.cell_size
        return QPoint(x * side - self.horizontalOffset(), y * side - self.verticalOffset())

    def paintEvent(self, event: QPaintEvent) -> None:
        side, ratio, theme = self.cell_size, self.devicePixelRatioF(), self._looks.theme
        tiles = self.delegate.tiles
        if (tiles.side, tiles.ratio) != (side, ratio) or tiles.theme is not theme:
            self.delegate.tiles = Tiles(theme, side, ratio)
        size, origin = self.board.visible.size, self._corner(0, 0)
        with QPainter(self.viewport()) as painter:
            for rect in event.region():  # type: ignore[attr-defined]
                # One pixel more: at a fractional scale a tile can reach into its neighbour's place.
                dirty = rect.adjusted(-1, -1, 1, 1).translated(-origin)
                block = QRect(
                    QPoint(dirty.left() // side, dirty.top() // side),
                    QPoint(dirty.right() // side, dirty.bottom() // side),
                ).intersected(QRect(0, 0, size.width, size.height))
                painter.setClipRect(rect)
                painter.fillRect(rect, theme.color("grid"))
                self.delegate.paint_block(painter, block, origin + block.topLeft() * side)
            painter.setClipping(False)
            if self._pointer is not None:
                painter.drawPixmap(self._pointer_rect().topLeft(), self.delegate.tiles[POINTER])
            self.animations.paint(painter, theme)

    # In Qt 6.9 to 6.12, the usual route to the delegate loses the release after a drag, and the
    # second press of a right double click, so all four mouse handlers go straight there.
    def handle_mouse(self, event: QMouseEvent, point: QPointF) -> None:
        at = self.cell_at(point)
        if event.globalPosition() != self._mouse:  # Qt also sends a move when a widget appears.
            self.keyboard.follow_pointer()
        self._mouse, self._has_mouse = event.globalPosition(), at != OFF_BOARD
        if event.button() != Qt.MouseButton.NoButton:
            self.keyboard.rest_at(at)
        if self.board.session.takes_input:
            cells = (point - QPointF(self._corner(0, 0))) / self.cell_size
            self.board.session.point(cells.x(), cells.y())
            self.board.session.hold(Held(event.buttons().value & _THREE_BUTTONS))
        elif event.type() == QEvent.Type.MouseButtonPress and at != OFF_BOARD:
            self.pressed_while_locked.emit(self.board.visible.size.cell(*at))
        self.delegate.handle_mouse(event, at)
        event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.handle_mouse(event, event.position())

    mouseDoubleClickEvent = mouseMoveEvent = mouseReleaseEvent = mousePressEvent

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.keyboard.follow_pointer()
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if notches := int(self._wheel / _WHEEL_NOTCH):
            self._wheel -= notches * _WHEEL_NOTCH
            self.zoom_asked.emit(notches)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QEnterEvent):
            self._mouse, self._has_mouse = event.globalPosition(), True
            self._find_mouse()
        elif event.type() == QEvent.Type.Leave:
            self._has_mouse = False
            self.delegate.point_at(OFF_BOARD)
        return super().viewportEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._find_mouse()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._find_mouse()

    def _find_mouse(self) -> None:
        """Work out again which cell the mouse is over, after the board has moved under it."""
        if self._has_mouse and self._mouse is not None:
            self.delegate.point_at(self.cell_at(self.viewport().mapFromGlobal(self._mouse)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.delegate.has_focus = True
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.go_to(self.keyboard.at)
        self.spoken.arrive_soon()

    def _on_new_board(self) -> None:
        if not self.board.session.is_watched:
            self.spoken.arrive_soon()
        self.keyboard.begin_board()
        self._rename()

    def _rename(self) -> None:
        self.setAccessibleName(speech.board_name(self.board.session))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.delegate.has_focus = False
        self.delegate.release_all()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._commands.serve(event, on_board=True))

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.keyboard.follow_current()
        if self.spoken.follow():
            QAbstractItemView.currentChanged(self, current, previous)  # Without the table's report.
        else:
            super().currentChanged(current, previous)
