"""One page of the side panel."""

from collections.abc import Iterator
from enum import IntEnum, auto

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtmines.ui.base.widgets import label, scrolling
from qtmines.ui.window.figures import Figures


class Rank(IntEnum):
    """Of the pages that want to be shown, the highest is. From VISIT on, they open the panel."""

    GAME = auto()
    RESULT = auto()
    VISIT = auto()
    """The page of a mode, such as a replay."""
    STUDY = auto()
    """One that takes the place of that, such as a review."""
    EXPLANATION = auto()
    WAIT = auto()


class PanelPage(QWidget):
    """A heading and a `body` that scroll together, above a `foot` whose buttons never move."""

    changed = Signal()
    """Emit it when the page's text changes, or whether it is wanted."""
    height_lines = 25
    """Of the window beside a small board, in lines of text. In a lower one, the page scrolls."""

    def __init__(self, rank: Rank) -> None:
        super().__init__()
        self.rank = rank
        self.heading = label(scale=1.25, wrap=True)
        self.note = label(wrap=True)
        """The panel puts passing messages here."""
        self.note.setObjectName("note")
        self.note.hide()
        self._text = QWidget()
        self.body, self.foot = QVBoxLayout(), QVBoxLayout()
        lines = QVBoxLayout(self._text)
        lines.addWidget(self.heading)
        lines.addLayout(self.body)
        lines.addWidget(self.note)
        lines.addStretch()
        self.scroller = scrolling(self._text)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._column = column = QVBoxLayout(self)
        column.addWidget(self.scroller, 1)
        column.addLayout(self.foot)
        for layout in (column, lines, self.body, self.foot):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(6)

    def add_above_foot(self, widget: QWidget) -> None:
        self._column.insertWidget(1, widget)
        widget.show()

    def is_wanted(self) -> bool:
        """Asked again whenever the game changes state, or a page has `changed`."""
        raise NotImplementedError

    def brief(self) -> list[str]:
        """Its line for the bar while the panel is hidden, in ever shorter forms."""
        return []

    def spoken_lines(self) -> list[str]:
        return list(_lines_of(self._text))

    def spoken_text(self) -> str:
        lines = filter(None, self.spoken_lines())
        return " ".join(line if line[-1] in ".!?…。" else f"{line}." for line in lines)


def _lines_of(widget: QWidget) -> Iterator[str]:
    for child in widget.children():
        if not isinstance(child, QWidget) or not child.isVisibleTo(widget):
            continue
        if isinstance(child, Figures):
            yield from (f"{name}: {value}" for name, value, _ in child.figures)
        elif isinstance(child, QLabel):
            yield from child.text().split("\n")
        else:
            yield from _lines_of(child)


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row


def show_text(shown: QLabel, text: str) -> None:
    """A label without text takes no room."""
    shown.setText(text)
    shown.setVisible(bool(text))
