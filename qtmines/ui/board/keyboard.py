"""Lets the player play by keys, with a cursor on the board."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QTableView

from qtmines.play.gestures import OFF_BOARD, Point, next_mark, open_or_chord
from qtmines.play.record import Origin
from qtmines.play.session import Session
from qtmines.ui.board.delegate import CellDelegate
from qtmines.ui.board.model import BoardModel


class Keyboard(QObject):
    """Moves the cursor and plays at it. The cursor shows from the first key to the next click."""

    confirmed = Signal()
    """Emitted when Space or Enter is pressed on a finished game or a replay."""

    stopped = Signal(str)
    """Emitted with the id of a command that could not move the cursor any further."""

    def __init__(self, view: QTableView, model: BoardModel, delegate: CellDelegate) -> None:
        super().__init__(view)
        self._view, self._model, self._delegate = view, model, delegate
        self._at: Point = (0, 0)
        self._session = model.session
        self._left_at: WeakKeyDictionary[Session, Point] = WeakKeyDictionary()
        self._shown = False
        self._has_used_mouse = False
        self._follows_pointer = False

    @property
    def at(self) -> Point:
        """The cell that a key acts on: under the pointer if that moved last, or else the cursor."""
        pointer = self._delegate.gestures.pointer
        if self._follows_pointer and self._model.visible.size.contains(*pointer):
            return pointer
        return self._at

    def open_cell(self) -> None:
        session = self._model.session
        if not (session.takes_input or session.is_paused):
            self.confirmed.emit()
        elif self._aim():
            self._delegate.play(open_or_chord(session.visible, self._at))

    def flag(self) -> None:
        if self._aim():
            habits = self._delegate.gestures.habits
            self._model.play(next_mark(self._model.visible, self._at, habits))

    def follow_pointer(self) -> None:
        """Make the next key act on the cell under the pointer, because that has moved."""
        self._follows_pointer = True

    def go_to(self, at: Point) -> None:
        self._shown, self._follows_pointer = True, False
        self._place(at)
        self._view.scrollTo(self._view.currentIndex())

    def rest_at(self, at: Point) -> None:
        """Hide the cursor and move it to a clicked cell, because the mouse has taken over."""
        self._has_used_mouse = self._follows_pointer = True
        was_shown, self._shown = self._shown, False
        if at != OFF_BOARD:
            self._at = at
        if was_shown:
            self._draw()

    def show_to_screen_reader(self) -> None:
        """Show the cursor unless the mouse is in use, so that keys act on the cell spoken."""
        if not self._has_used_mouse:
            self.go_to(self._at)

    def show_unless_pointing(self) -> None:
        """Show the cursor, but not to a player who clicks, and has the pointer on the board."""
        if not self._has_used_mouse or self._delegate.gestures.pointer == OFF_BOARD:
            self.go_to(self._at)

    def follow_current(self) -> None:
        """Show the cursor where something else, such as a screen reader, has put it."""
        current = self._view.currentIndex()
        if current.isValid() and (at := (current.column(), current.row())) != self._at:
            self.go_to(at)

    def move(self, command: str) -> None:
        if self._model.session.is_paused:
            return
        position, before = self._model.visible, self.at
        if command in ("next_number", "previous_number"):
            cell = position.next_number(position.size.cell(*before), command == "previous_number")
            self.go_to(before if cell is None else position.size.xy(cell))
        else:
            self.go_to(self._jumps()[command])
        if self._at == before:
            self.stopped.emit(command)

    def _aim(self) -> bool:
        """Show the cursor, and return whether a move may be made there."""
        session = self._model.session
        if session.is_paused:
            return False
        self.go_to(self.at)
        if session.takes_input:
            session.point(self._at[0] + 0.5, self._at[1] + 0.5)
        return session.takes_input

    def _jumps(self) -> dict[str, Point]:
        """Return where each movement command would take the cursor if the board had no edges."""
        (x, y), size = self.at, self._model.visible.size
        page = max(1, self._view.viewport().height() // self._view.rowHeight(0))
        return {
            "left": (x - 1, y),
            "right": (x + 1, y),
            "up": (x, y - 1),
            "down": (x, y + 1),
            "row_start": (0, y),
            "row_end": (size.width, y),
            "column_start": (x, 0),
            "column_end": (x, size.height),
            "page_up": (x, y - page),
            "page_down": (x, y + page),
            "first_cell": (0, 0),
            "last_cell": (size.width, size.height),
        }

    def begin_board(self) -> None:
        """Place the cursor on a new board. A game that comes back has it where it was left."""
        self._left_at[self._session] = self._at
        self._session = session = self._model.session
        record = session.record
        goes_on = record.origin is Origin.REPLAY and not session.is_watched
        start = None if goes_on else record.start
        first = self._at if start is None else record.rules.size.xy(start)
        self._place(self._left_at.get(session, first))

    def _place(self, at: Point) -> None:
        size = self._model.visible.size
        x, y = self._at = min(max(at[0], 0), size.width - 1), min(max(at[1], 0), size.height - 1)
        self._view.setCurrentIndex(self._model.index(y, x))
        self._draw()

    def _draw(self) -> None:
        self._delegate.cursor = self._model.visible.size.cell(*self._at) if self._shown else None
        self._view.update(self._view.currentIndex())
