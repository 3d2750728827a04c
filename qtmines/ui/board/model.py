"""The game as a table. Every move goes through `BoardModel.play`."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from qtmines.engine.grid import Span
from qtmines.engine.moves import Move, Outcome
from qtmines.engine.visible import Position
from qtmines.play.session import Session
from qtmines.ui.board.overlays import Overlay
from qtmines.ui.text import speech

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_CELL_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemNeverHasChildren
_MANY_SPANS = 500


class BoardModel(QAbstractTableModel):
    played = Signal(Outcome)
    move_finished = Signal(Outcome)
    """Comes right after `played`, for whoever must act once the move has been shown and spoken."""
    paused_changed = Signal()
    layout_needed = Signal(Move)
    """Asks for a no-guess board. It carries the first click, which waits until that is made."""
    judgement_needed = Signal()
    """Asks whether Fair forgives the move that waits in the session. `end_wait` is the answer."""

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self._overlays: list[Overlay] = []

    @property
    def visible(self) -> Position:
        return self.session.visible

    def load(self, session: Session) -> None:
        self.beginResetModel()
        self.session = session
        for overlay in self._overlays:
            overlay.clear()
        self.endResetModel()

    def play(self, move: Move) -> None:
        if self.session.waits_for_layout(move):
            self.layout_needed.emit(move)
        elif self.session.must_wait(move):
            self.session.wait(move)
            if len(self.session.waiting) == 1:
                self.judgement_needed.emit()
        else:
            self._publish(self.session.play(move))

    def end_wait(self, is_forgiven: bool) -> None:
        """Play the move that Fair has judged, and then those that were made meanwhile."""
        outcome, later = self.session.end_wait(is_forgiven)
        self._publish(outcome)
        for move in later:
            self.play(move)

    def play_marks(self, moves: Sequence[Move]) -> None:
        """Log each of several marks, and report them as one, with one sound and one sentence."""
        if self.session.waiting:
            self.session.waiting += moves
            return
        outcomes = [self.session.play(move) for move in moves]
        self._publish(
            Outcome(
                next((each.move for each in reversed(outcomes) if each.move), None),
                [span for each in outcomes for span in each.changed],
                ended=any(each.ended for each in outcomes),
                faded=[span for each in outcomes for span in each.faded],
            )
        )

    def add_overlay(self, overlay: Overlay, beneath: Overlay | None = None) -> None:
        place = self._overlays.index(beneath) if beneath else len(self._overlays)
        self._overlays.insert(place, overlay)
        overlay.changed.connect(self._all_changed)

    def remove_overlay(self, overlay: Overlay) -> None:
        self._overlays.remove(overlay)
        overlay.changed.disconnect(self._all_changed)

    @property
    def overlays(self) -> Sequence[Overlay]:
        """The layers to draw over the cells. A pause hides them with the board."""
        return () if self.session.is_paused else self._overlays

    def advance(self) -> None:
        """Catch up with the game's clock."""
        self._publish(self.session.advance())

    def _publish(self, outcome: Outcome) -> None:
        if outcome.ended:
            self._all_changed()
        else:
            self._spans_changed(outcome.faded)
            self._spans_changed(outcome.changed)
        if outcome.move or outcome.ended:
            session = self.session
            self.played.emit(outcome)
            if session is self.session:
                self.move_finished.emit(outcome)

    def set_paused(self, paused: bool) -> None:
        self.advance()
        session, was_paused = self.session, self.session.is_paused
        if paused:
            session.pause()
        else:
            session.resume()
        if session.is_paused != was_paused:
            self._all_changed()
            self.paused_changed.emit()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.visible.size.height

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.visible.size.width

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _CELL_FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        at = index.column(), index.row()
        if role == Qt.ItemDataRole.DisplayRole:
            return chr(self.visible.at(*at))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return speech.cell_name(self.visible, at, *self._remarks(self.visible.size.cell(*at)))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> None:
        """Give no headers, since a screen reader would say them before each cell's own name."""

    def _remarks(self, cell: int) -> Iterator[str]:
        """Yield the words for all that is drawn over a cell."""
        if cell == self.session.ringed_cell:
            yield speech.first_cell()
        for overlay in reversed(self.overlays):
            yield from overlay.remarks(cell)

    def _all_changed(self) -> None:
        size = self.visible.size
        self.dataChanged.emit(self.index(0, 0), self.index(size.height - 1, size.width - 1))

    def _spans_changed(self, spans: Sequence[Span]) -> None:
        if not spans:
            return
        if len(spans) > _MANY_SPANS:
            self._all_changed()
            return
        width = self.visible.size.width
        left = min(start % width for start, _ in spans)
        right = max((stop - 1) % width for _, stop in spans)
        top, bottom = min(spans)[0] // width, max(spans)[0] // width
        self.dataChanged.emit(self.index(top, left), self.index(bottom, right))
